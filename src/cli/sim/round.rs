//! One simulated round. It makes steps only if a file or a bot needs them, and plays the same either way.

use std::time::Duration;

use anyhow::{Context, Result};
use wildstack_game::{Action, Bot, Game, Level, Phase, Refusal, Rules, Seat, Seed, Step, Stream, TICK};
use wildstack_protocol::limits::DEFAULT_PACE;
use wildstack_table::BotTiming;

use super::external_bot::ExternalBot;
use crate::cli::bot_spec::BotSpec;

/// Longer than any catch window, and than the lock after a wrong catch.
const CALM: Duration = Duration::from_secs(4);

pub enum Player {
    BuiltIn(Level),
    ExternalBot(ExternalBot),
}

impl Player {
    pub fn new(spec: &BotSpec) -> Result<Self> {
        Ok(match spec {
            BotSpec::BuiltIn(level) => Self::BuiltIn(*level),
            BotSpec::Exec(command) => Self::ExternalBot(ExternalBot::start(command)?),
        })
    }
}

pub struct Round<'a> {
    game: Game,
    /// Seat 0 has the player at `first`.
    players: &'a mut [Player],
    first: usize,
    /// One for each level that plays, whichever seats have it.
    bots: [Option<Box<Bot>>; Level::ALL.len()],
    seed: Seed,
    rules: Rules,
    timing: BotTiming,
    /// The engine's clock moves only to end catch windows. The log has the time that people would see.
    now: Duration,
    log_time: Option<Box<(Duration, BotTiming)>>,
    pub steps: Vec<Step>,
    pub turns: u64,
}

impl<'a> Round<'a> {
    pub fn deal(
        rules: Rules,
        seed: Seed,
        players: &'a mut [Player],
        first: usize,
        records: bool,
    ) -> Result<Self> {
        let (game, deal) = Game::new(rules, players.len(), seed)?;
        let needs_log = |player: &Player| {
            matches!(player, Player::ExternalBot(_) | Player::BuiltIn(Level::Hard | Level::Expert))
        };
        let timing = |stream| BotTiming::new(seed.dice(stream), DEFAULT_PACE);
        Ok(Self {
            bots: Default::default(),
            seed,
            rules,
            timing: timing(Stream::BotManners(0)),
            now: Duration::ZERO,
            log_time: (records || rules.blitz().is_some() || players.iter().any(needs_log))
                .then(|| Box::new((Duration::ZERO, timing(Stream::Pauses)))),
            steps: vec![deal],
            turns: 0,
            game,
            players,
            first,
        })
    }

    fn index_of(&self, seat: Seat) -> usize {
        let index = seat + self.first;
        index - std::hint::select_unpredictable(index < self.players.len(), 0, self.players.len())
    }

    fn level_of(&self, seat: Seat) -> Option<Level> {
        if let Player::BuiltIn(level) = self.players[self.index_of(seat)] { Some(level) } else { None }
    }

    /// Gives the index of the player who wins.
    pub fn play(&mut self) -> Result<usize> {
        loop {
            if let Some(winner) = self.game.winner() {
                for seat in 0..self.players.len() {
                    if let Player::ExternalBot(external) = &mut self.players[self.index_of(seat)] {
                        external.see_the_end(&self.game, seat, &self.steps)?;
                    }
                }
                return Ok(self.index_of(winner));
            }
            self.turns += u64::from(matches!(self.game.phase(), Phase::Turn | Phase::Stack));
            let seat = if self.rules.jump_in() { self.first_to_move() } else { self.game.turn() };
            let (held, discards) = (self.game.count(seat), self.game.discard_pile().len());
            let has_called = match self.level_of(seat) {
                Some(level) => self.move_bot(seat, level)?,
                None => self.move_external_bot(seat)?,
            };
            if has_called || self.game.count(seat) != 1 {
                continue;
            }
            // Before a play of several cards, the hand was too large to call.
            let laid_several = self.game.discard_pile().len() > discards + 1;
            if laid_several && self.level_of(seat).is_some_and(|level| !self.timing.forgets_to_call(level)) {
                self.apply(seat, Action::Uno).ok();
            } else if laid_several || held == 2 {
                self.let_the_others_catch(seat);
            }
        }
    }

    fn first_to_move(&mut self) -> Seat {
        let (turn, seats) = (self.game.turn(), self.players.len());
        let jumps_in = |&seat: &Seat| {
            let can = seat != turn && self.choose(seat, Level::Random).is_some();
            can && self.level_of(seat).is_some_and(|level| self.timing.notices(level, false))
        };
        (0..seats).find(jumps_in).unwrap_or(turn)
    }

    #[inline]
    fn choose(&mut self, seat: Seat, level: Level) -> Option<Action> {
        let new_bot = || Box::new(Bot::new(level, self.seed, level as usize));
        self.bots[level as usize].get_or_insert_with(new_bot).choose_in(&self.game, seat, &self.steps)
    }

    /// These two say whether the seat is known to have called.
    fn move_bot(&mut self, seat: Seat, level: Level) -> Result<bool> {
        let action = self.choose(seat, level).context("a bot has no move")?;
        self.pause();
        let calls = self.game.count(seat) == 2
            && matches!(action, Action::Play(_))
            && !self.timing.forgets_to_call(level);
        if calls {
            self.apply(seat, Action::Uno).ok();
        }
        self.apply(seat, action)?;
        Ok(calls)
    }

    fn move_external_bot(&mut self, seat: Seat) -> Result<bool> {
        let (index, mut refusal) = (self.index_of(seat), None);
        self.pause();
        while let Player::ExternalBot(external) = &mut self.players[index] {
            let action = external.choose(&self.game, seat, &self.steps, refusal)?;
            refusal = self.apply(seat, action).err();
            if refusal.is_none() && action.is_turn_action() || self.game.winner().is_some() {
                break;
            }
        }
        Ok(self.game.view(wildstack_game::Viewer::Public).has_called(seat))
    }

    fn let_the_others_catch(&mut self, exposed: Seat) {
        let seats = self.players.len();
        let notices = |&seat: &Seat| {
            let is_rival = self.rules.team(seat, seats) != self.rules.team(exposed, seats);
            let would_catch = is_rival && self.game.count(seat) > 0 && self.rules.catch_penalty() > 0;
            would_catch && self.level_of(seat).is_some_and(|it| self.timing.notices(it, false))
        };
        let reaction = match (0..seats).find(notices) {
            Some(catcher) => Some((catcher, Action::Catch)),
            None => self.level_of(exposed).map(|_| (exposed, Action::Uno)),
        };
        if let Some((seat, action)) = reaction {
            if let Some((time, pauses)) = self.log_time.as_deref_mut() {
                *time += pauses.time_to_catch();
            }
            self.apply(seat, action).ok();
        }
        self.now += CALM;
    }

    fn pause(&mut self) {
        if let Some((time, pauses)) = self.log_time.as_deref_mut() {
            *time += pauses.pause(self.game.phase(), self.steps.len() == 1);
        }
    }

    #[inline(always)]
    fn apply(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match self.log_time.as_deref() {
            Some(&(time, _)) => self.apply_logged(seat, action, time),
            None => self.game.apply_unlogged(seat, action, self.now),
        }
    }

    fn apply_logged(&mut self, seat: Seat, action: Action, time: Duration) -> Result<(), Refusal> {
        if let Some(length) = self.rules.blitz().filter(|&length| time >= length) {
            self.steps.extend(self.game.call_time(length));
            return Ok(());
        }
        let events = self.game.apply(seat, action, self.now)?.events().to_vec();
        self.steps.push(Step::new((time.as_millis() / TICK.as_millis()) as u32, events));
        Ok(())
    }
}
