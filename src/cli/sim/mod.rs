//! `sim`: rounds between bots, on the engine that tables use, in virtual time.

mod external_bot;
mod round;

use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use wildstack_game::{MAX_SEATS, MIN_SEATS, Seed};
use wildstack_platform::{date, runtime};
use wildstack_replay::{Header, Replay};
use wildstack_session::ReplayStore;
use wildstack_table::TableSettings;

use self::round::{Player, Round};
use super::args::{GlobalArgs, SimArgs};
use super::bot_spec::BotSpec;
use super::output::print;
use super::replay_folder::replay_folder;
use super::seed::seed_or_random;
use super::usage::Usage;

struct Sim<'a> {
    args: &'a SimArgs,
    settings: TableSettings,
    seed: Seed,
    replays: Option<ReplayStore>,
    next_game: AtomicU64,
}

#[derive(Default)]
struct Tally {
    turns: u64,
    /// In the order of `--seats`.
    wins: [u64; MAX_SEATS],
}

pub fn sim(args: &SimArgs, global: &GlobalArgs) -> Result<ExitCode> {
    if !(MIN_SEATS..=MAX_SEATS).contains(&args.seats.len()) {
        return Err(Usage(format!(
            "--seats takes {MIN_SEATS} to {MAX_SEATS} bots, not {}",
            args.seats.len()
        ))
        .into());
    }
    Usage::check_mix(global.settings().rules, Some(args.seats.len()))?;
    let replays = args.record.as_deref().map(replay_folder).transpose()?;
    let seed = seed_or_random(global.seed);
    let started = Instant::now();
    let tallies = Sim { args, settings: global.settings(), seed, replays, next_game: 0.into() }.run()?;
    let seconds = started.elapsed().as_secs_f64();

    let turns: u64 = tallies.iter().map(|tally| tally.turns).sum();
    let wins: Vec<u64> =
        (0..args.seats.len()).map(|bot| tallies.iter().map(|tally| tally.wins[bot]).sum()).collect();
    let intervals: Vec<_> =
        wins.iter().map(|&wins| wilson_interval(wins as f64, args.games.into())).collect();
    if args.json {
        print(
            json!({ "games": args.games, "turns": turns, "seconds": seconds, "wins": wins, "intervals": intervals }),
        )?;
        return Ok(ExitCode::SUCCESS);
    }
    let width = args.seats.iter().map(|bot| bot.to_string().len()).max().unwrap_or_default();
    for ((bot, wins), interval) in args.seats.iter().zip(wins).zip(intervals) {
        let (rate, [low, high]) =
            (100.0 * wins as f64 / f64::from(args.games), interval.map(|share| 100.0 * share));
        print(format_args!("{bot:<width$}{wins:>10} wins{rate:>7.1}%   95% interval {low:.1} to {high:.1}"))?;
    }
    print(format_args!("{} games and {turns} turns in {seconds:.3} s", args.games))?;
    Ok(ExitCode::SUCCESS)
}

/// At 95%. Unlike the usual interval, it holds for few games and for rates near 0 or 1.
fn wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|spread| ((wins + Z * Z / 2.0 + spread) / (games + Z * Z)).clamp(0.0, 1.0))
}

impl Sim<'_> {
    fn run(&self) -> Result<Vec<Tally>> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = self.args.threads.map_or_else(cores, usize::from).min(self.args.games as usize);
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left")?;
        let (bar, (sender, done)) =
            (ProgressBar::new(self.args.games.into()).with_style(style), mpsc::channel());
        let mut tallies = Vec::new();
        std::thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, threads) {
                // One failure stops the other threads too.
                let give_up = |_: &_| self.next_game.store(self.args.games.into(), Ordering::Relaxed);
                scope.spawn(move || sender.send(self.work().inspect_err(give_up)).ok());
            }
            loop {
                match done.recv_timeout(Duration::from_millis(100)) {
                    Ok(tally) => tallies.push(tally),
                    Err(RecvTimeoutError::Timeout) => {
                        bar.set_position(self.next_game.load(Ordering::Relaxed))
                    }
                    Err(RecvTimeoutError::Disconnected) => return bar.finish_and_clear(),
                }
            }
        });
        tallies.into_iter().collect()
    }

    fn work(&self) -> Result<Tally> {
        let mut players = self.args.seats.iter().map(Player::new).collect::<Result<Vec<_>>>()?;
        let (seats, mut tally) = (players.len(), Tally::default());
        let numbers = std::iter::repeat_with(|| self.next_game.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < self.args.games.into()) {
            let first = number as usize % seats;
            let mut round = Round::deal(
                self.settings.rules,
                self.seed.child(number as u32),
                &mut players,
                first,
                self.replays.is_some(),
            )?;
            let winner = round.play()?;
            // The seats rotate together, so bots are partners just as seats are.
            let partner = self.settings.rules.partner(winner, seats);
            partner.into_iter().chain([winner]).for_each(|bot| tally.wins[bot] += 1);
            tally.turns += round.turns;
            if let Some(replays) = &self.replays {
                let mut replay = Replay::new(self.header(first));
                replay.push(wildstack_replay::Round::Full(round.steps.into()));
                runtime()
                    .block_on(replays.write_new(&format!("game-{:06}", number + 1), &replay.to_bytes()))?;
            }
        }
        Ok(tally)
    }

    /// `first` is the bot in seat 0.
    fn header(&self, first: usize) -> Header {
        let name = |(bot, index): (&BotSpec, usize)| match bot {
            BotSpec::BuiltIn(level) => format!("{level} {index}"),
            BotSpec::Exec(_) => format!("exec {index}"),
        };
        let mut header =
            Header::new(self.settings.rules, self.args.seats.iter().zip(1..).map(name).collect());
        header.names.rotate_left(first);
        // A seeded run has no date, so that its files are the same every time.
        header.seeded = self.settings.seed.is_some();
        header.began = if header.seeded { 0 } else { date().as_secs() };
        header
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |wins, games| super::wilson_interval(wins, games).map(|it| (it * 1e4).round() / 1e4);
        assert_eq!([rounded(50.0, 100.0), rounded(0.0, 10.0)], [[0.4038, 0.5962], [0.0, 0.2775]]);
    }
}
