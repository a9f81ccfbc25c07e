//! `sim`: rounds between bots, on the dealer that tables use, in virtual time.

use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;
use wildstack_game::{Event, Game, Level, MAX_SEATS, MIN_SEATS, Phase, Seed, Step};
use wildstack_net::limits::DEFAULT_PACE;
use wildstack_net::{Dealer, Settings, Shelf, random_seed};
use wildstack_replay::{Header, Replay, Round};

use super::Usage;
use super::args::{Shared, SimArgs};
use super::host::shelf_at;
use super::output::print;

struct Sim<'a> {
    levels: &'a [Level],
    settings: Settings,
    seed: Seed,
    shelf: Option<Shelf>,
}

#[derive(Default)]
struct Tally {
    turns: u64,
    /// In the order of `--seats`.
    wins: [u64; MAX_SEATS],
}

pub fn sim(args: &SimArgs, shared: &Shared) -> Result<ExitCode> {
    if !(MIN_SEATS..=MAX_SEATS).contains(&args.seats.len()) {
        return Err(Usage(format!(
            "--seats takes {MIN_SEATS} to {MAX_SEATS} bots, not {}",
            args.seats.len()
        ))
        .into());
    }
    let shelf = args.record.as_deref().map(shelf_at).transpose()?;
    let sim = Sim {
        levels: &args.seats,
        settings: shared.settings(),
        seed: shared.seed.map_or_else(random_seed, Seed::from_number),
        shelf,
    };
    let threads =
        args.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
    let (next_game, started) = (AtomicU64::new(0), Instant::now());
    let work = || {
        let mut tally = Tally::default();
        let games = std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
        games
            .take_while(|&game| game < args.games.into())
            .try_for_each(|game| sim.play(game as u32, &mut tally))
            .map(|()| tally)
    };
    let tallies: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("games don't panic")).collect::<Result<_>>()
    })?;
    let seconds = started.elapsed().as_secs_f64();
    let turns: u64 = tallies.iter().map(|tally| tally.turns).sum();
    let wins: Vec<u64> =
        (0..args.seats.len()).map(|bot| tallies.iter().map(|tally| tally.wins[bot]).sum()).collect();
    if args.json {
        print(json!({ "games": args.games, "turns": turns, "seconds": seconds, "wins": wins }))?;
    } else {
        for (level, wins) in args.seats.iter().zip(wins) {
            print(format_args!(
                "{:<8}{wins:>10} wins{:>8.1}%",
                level.to_string(),
                100.0 * wins as f64 / f64::from(args.games)
            ))?;
        }
        print(format_args!("{} games and {turns} turns in {seconds:.3} s", args.games))?;
    }
    Ok(ExitCode::SUCCESS)
}

impl Sim<'_> {
    fn play(&self, number: u32, tally: &mut Tally) -> Result<()> {
        let (seed, seats) = (self.seed.child(number), self.levels.len());
        let bot_in = |seat| (seat + number as usize) % seats;
        let (game, deal) = Game::new(self.settings.rules, seats, seed)?;
        let mut dealer = Dealer::new(game, seed, DEFAULT_PACE, Duration::ZERO);
        (0..seats).for_each(|seat| {
            dealer.set_bot(seat, Some(self.levels[bot_in(seat)]), Some(&deal), Duration::ZERO)
        });
        let mut steps = vec![deal];
        while let Some(now) = dealer.poll_timeout() {
            steps.extend(dealer.handle_timeout(now));
        }
        let begins_turn =
            |event: &&Event| matches!(event, Event::Turn { phase: Phase::Turn | Phase::Stack, .. });
        tally.turns += steps.iter().flat_map(Step::events).filter(begins_turn).count() as u64;
        dealer.public().winner().into_iter().for_each(|seat| tally.wins[bot_in(seat)] += 1);
        if let Some(shelf) = &self.shelf {
            let names = (0..seats).map(|seat| format!("{} {}", self.levels[bot_in(seat)], bot_in(seat) + 1));
            let mut header = Header::new(self.settings.rules, names.collect());
            // A seeded run has no date, so that its files are the same every time.
            header.seeded = self.settings.seed.is_some();
            header.began = if header.seeded { 0 } else { wildstack_net::platform::date().as_secs() };
            let mut replay = Replay::new(header);
            replay.push(Round::Full(steps));
            shelf.write_new(&format!("game-{:06}", number + 1), &replay.to_bytes())?;
        }
        Ok(())
    }
}
