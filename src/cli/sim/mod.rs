//! `sim`: rounds between bots, on the engine that tables use, in virtual time.

mod external_bot;
mod round;
mod tally;

use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use wildstack_game::{Game, MAX_SEATS, MIN_SEATS, Seed};
use wildstack_platform::{date, runtime};
use wildstack_replay::{Header, Replay};
use wildstack_session::ReplayStore;
use wildstack_table::TableSettings;

use self::round::{Player, Round};
use self::tally::Tally;
use super::args::{GlobalArgs, SimArgs};
use super::bot_spec::BotSpec;
use super::output::print;
use super::replay_folder::replay_folder;
use super::seed::seed_or_random;
use super::usage::Usage;

struct Sim<'a> {
    args: &'a SimArgs,
    bots: &'a [BotSpec],
    settings: TableSettings,
    seed: Seed,
    replays: Option<ReplayStore>,
    games_per_deal: u64,
    deals: u64,
    next_deal: AtomicU64,
}

pub fn sim(args: &SimArgs, global: &GlobalArgs) -> Result<ExitCode> {
    let bots = &Vec::from_iter(args.lists.iter().flat_map(|list| list.0.clone()));
    if !(MIN_SEATS..=MAX_SEATS).contains(&bots.len()) {
        // A mistyped level after a command has become a part of that.
        let read: Vec<_> = bots.iter().map(|bot| format!("`{bot}`")).collect();
        let (count, read) = (bots.len(), read.join(", "));
        return Err(
            Usage(format!("--seats takes {MIN_SEATS} to {MAX_SEATS} bots, not {count}: {read}")).into()
        );
    }
    let (settings, seed) = (global.settings(), seed_or_random(global.seed));
    Usage::check_mix(settings.rules, Some(bots.len()))?;
    let replays = args.record.as_deref().map(replay_folder).transpose()?;
    let games_per_deal = if args.paired { bots.len() as u64 } else { 1 };
    let deals = u64::from(args.games).div_ceil(games_per_deal);
    let started = Instant::now();
    let tally =
        Sim { args, bots, settings, seed, replays, games_per_deal, deals, next_deal: 0.into() }.run()?;
    let seconds = started.elapsed().as_secs_f64();
    match args.json {
        true => print(tally.json(bots.len(), seconds))?,
        false => print(tally.lines(bots, seconds).join("\n"))?,
    }
    Ok(ExitCode::SUCCESS)
}

impl Sim<'_> {
    fn run(&self) -> Result<Tally> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = self.args.threads.map_or_else(cores, usize::from).min(self.deals as usize);
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left")?;
        let (bar, (sender, done)) =
            (ProgressBar::new(self.deals * self.games_per_deal).with_style(style), mpsc::channel());
        let mut tallies = Vec::new();
        std::thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, threads) {
                // One failure stops the other threads too.
                let give_up = |_: &_| self.next_deal.store(self.deals, Ordering::Relaxed);
                scope.spawn(move || sender.send(self.work().inspect_err(give_up)).ok());
            }
            loop {
                match done.recv_timeout(Duration::from_millis(100)) {
                    Ok(tally) => tallies.push(tally),
                    Err(RecvTimeoutError::Timeout) => {
                        bar.set_position(self.next_deal.load(Ordering::Relaxed) * self.games_per_deal)
                    }
                    Err(RecvTimeoutError::Disconnected) => return bar.finish_and_clear(),
                }
            }
        });
        tallies.into_iter().try_fold(Tally::default(), |sum, tally| Ok(sum.plus(tally?)))
    }

    fn work(&self) -> Result<Tally> {
        let mut players = self.bots.iter().map(Player::new).collect::<Result<Vec<_>>>()?;
        let (mut tally, mut last_game) = (Tally::default(), None);
        let deals = std::iter::repeat_with(|| self.next_deal.fetch_add(1, Ordering::Relaxed));
        for deal in deals.take_while(|&deal| deal < self.deals) {
            let (seed, wins_before) = (self.seed.child(deal as u32), tally.wins);
            for game in deal * self.games_per_deal..(deal + 1) * self.games_per_deal {
                self.play(game, seed, &mut players, &mut last_game, &mut tally)?;
            }
            if self.args.paired {
                tally.close_deal(wins_before);
            }
        }
        Ok(tally)
    }

    /// Games are numbered from 0.
    fn play(
        &self,
        number: u64,
        seed: Seed,
        players: &mut [Player],
        last_game: &mut Option<Game>,
        tally: &mut Tally,
    ) -> Result<()> {
        let (rules, seats) = (self.settings.rules, players.len());
        let first = number as usize % seats;
        for player in &mut *players {
            if let Player::ExternalBot(external) = player {
                external.begin(self.header(first));
            }
        }
        let mut round = Round::deal(last_game, rules, seed, players, first, self.replays.is_some())?;
        let winner = round.play()?;
        // The seats rotate together, so bots are partners just as seats are.
        rules.partner(winner, seats).into_iter().chain([winner]).for_each(|bot| tally.wins[bot] += 1);
        round.caught.iter().for_each(|&bot| tally.caught[bot] += 1);
        (tally.games, tally.turns) = (tally.games + 1, tally.turns + round.turns);
        if let Some(replays) = &self.replays {
            let mut replay = Replay::new(self.header(first));
            replay.push(wildstack_replay::Round::Full(round.steps.into()));
            runtime().block_on(replays.write_new(&format!("game-{:06}", number + 1), &replay.to_bytes()))?;
        }
        Ok(())
    }

    /// `first` is the bot in seat 0.
    fn header(&self, first: usize) -> Header {
        let name = |(bot, index): (&BotSpec, usize)| match bot {
            BotSpec::BuiltIn(level) => format!("{level} {index}"),
            BotSpec::Exec(_) => format!("exec {index}"),
        };
        let mut header = Header::new(self.settings.rules, self.bots.iter().zip(1..).map(name).collect());
        header.names.rotate_left(first);
        // A seeded run has no date, so that its files are the same every time.
        header.seeded = self.settings.seed.is_some();
        header.began = if header.seeded { 0 } else { date().as_secs() };
        header
    }
}
