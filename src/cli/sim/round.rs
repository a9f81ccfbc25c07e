//! One simulated round. It makes steps only if a file or a bot needs them, and plays the same either way.

use std::time::Duration;

use anyhow::{Context, Result};
use wildstack_game::{
    Action, Bot, Event, Game, Level, MAX_SEATS, Phase, Refusal, Rules, Seat, Seed, Step, Stream, TICK, Viewer,
};
use wildstack_protocol::limits::DEFAULT_PACE;
use wildstack_table::BotTiming;

use super::external_bot::{ExternalBot, Offer};
use crate::cli::bot_spec::BotSpec;

/// Longer than any catch window, and than the lock after a wrong catch.
const CALM: Duration = Duration::from_secs(4);

pub enum Player {
    BuiltIn(Level),
    ExternalBot(Box<ExternalBot>),
}

impl Player {
    pub fn new(spec: &BotSpec) -> Result<Self> {
        Ok(match spec {
            BotSpec::BuiltIn(level) => Self::BuiltIn(*level),
            BotSpec::Exec(command) => Self::ExternalBot(ExternalBot::start(command)?.into()),
        })
    }
}

pub struct Round<'a> {
    game: &'a mut Game,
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
    /// The index of the player, each time that one is caught.
    pub caught: Vec<usize>,
}

impl<'a> Round<'a> {
    /// A round that needs no steps reuses the `last_game`, which has the same rules and seats.
    pub fn deal(
        last_game: &'a mut Option<Game>,
        rules: Rules,
        seed: Seed,
        players: &'a mut [Player],
        first: usize,
        records: bool,
    ) -> Result<Self> {
        let needs_log = |player: &Player| {
            matches!(player, Player::ExternalBot(_) | Player::BuiltIn(Level::Hard | Level::Expert))
        };
        let is_logged = records || rules.blitz().is_some() || players.iter().any(needs_log);
        let (game, steps) = match (last_game, is_logged) {
            (Some(game), false) => game.deal_again(seed).map(|()| (game, Vec::new()))?,
            (last_game, _) => Game::new(rules, players.len(), seed)
                .map(|(game, deal)| (last_game.insert(game), vec![deal]))?,
        };
        let timing = |stream| BotTiming::new(seed.dice(stream), DEFAULT_PACE);
        Ok(Self {
            bots: Default::default(),
            seed,
            rules,
            timing: timing(Stream::BotManners(0)),
            now: Duration::ZERO,
            log_time: is_logged.then(|| Box::new((Duration::ZERO, timing(Stream::Pauses)))),
            steps,
            turns: 0,
            caught: Vec::new(),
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
        let is_unwatched = self.log_time.is_none() && !self.rules.jump_in();
        let plays_on: [bool; MAX_SEATS] = std::array::from_fn(|seat| {
            is_unwatched && seat < self.players.len() && self.level_of(seat) == Some(Level::Random)
        });
        loop {
            if plays_on[self.game.turn()] {
                let bot = bot(&mut self.bots, Level::Random, self.seed);
                self.turns += bot.play_on(self.game, &plays_on, self.now);
            }
            if let Some(winner) = self.game.winner() {
                for seat in 0..self.players.len() {
                    if let Player::ExternalBot(external) = &mut self.players[self.index_of(seat)] {
                        external.catch_up(self.game, seat, &self.steps)?;
                    }
                }
                return Ok(self.index_of(winner));
            }
            self.turns += u64::from(matches!(self.game.phase(), Phase::Turn | Phase::Stack));
            let jump_in = if self.rules.jump_in() { self.first_to_jump_in()? } else { None };
            let (seat, chosen) = jump_in.unwrap_or((self.game.turn(), None));
            let (held, discards) = (self.game.count(seat), self.game.discard_pile().len());
            let has_called = match self.level_of(seat) {
                Some(level) => self.move_bot(seat, level)?,
                None => self.move_external_bot(seat, chosen)?,
            };
            if has_called || self.game.count(seat) != 1 {
                continue;
            }
            // Before a play of several cards, the hand was too large to call.
            let laid_several = self.game.discard_pile().len() > discards + 1;
            if laid_several && self.calls_afterwards(seat)? {
                self.apply(seat, Action::Uno).ok();
            } else if laid_several || held == 2 {
                self.let_the_others_catch(seat)?;
            }
        }
    }

    fn offer(&mut self, offer: Offer, seat: Seat) -> Result<Option<Action>> {
        match &mut self.players[self.index_of(seat)] {
            Player::ExternalBot(external) if self.game.winner().is_none() => {
                external.offer(offer, self.game, seat, &self.steps)
            }
            _ => Ok(None),
        }
    }

    fn calls_afterwards(&mut self, seat: Seat) -> Result<bool> {
        Ok(match self.level_of(seat) {
            Some(level) => !self.timing.forgets_to_call(level),
            None => self.offer(Offer::Call, seat)?.is_some(),
        })
    }

    /// With its play, if it is a program.
    fn first_to_jump_in(&mut self) -> Result<Option<(Seat, Option<Action>)>> {
        for seat in 0..self.players.len() {
            if seat == self.game.turn() || self.choose(seat, Level::Random).is_none() {
                continue;
            }
            if self.level_of(seat).is_some_and(|level| self.timing.notices(level, false)) {
                return Ok(Some((seat, None)));
            }
            while let Some(action) = self.offer(Offer::JumpIn, seat)? {
                if action.is_turn_action() {
                    return Ok(Some((seat, Some(action))));
                }
                self.apply(seat, action)?;
            }
        }
        Ok(None)
    }

    #[inline]
    fn choose(&mut self, seat: Seat, level: Level) -> Option<Action> {
        bot(&mut self.bots, level, self.seed).choose_in(self.game, seat, &self.steps)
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

    fn move_external_bot(&mut self, seat: Seat, mut chosen: Option<Action>) -> Result<bool> {
        let (index, mut refusal) = (self.index_of(seat), None);
        self.pause();
        while let Player::ExternalBot(external) = &mut self.players[index]
            && self.game.winner().is_none()
        {
            let action =
                chosen.take().map_or_else(|| external.choose(self.game, seat, &self.steps, refusal), Ok)?;
            refusal = self.apply(seat, action).err();
            if refusal.is_none() && action.is_turn_action() {
                break;
            }
        }
        Ok(self.game.view(Viewer::Public).has_called(seat))
    }

    fn first_to_catch(&mut self, exposed: Seat) -> Result<Option<Seat>> {
        let (rules, seats) = (self.rules, self.players.len());
        let moves_hands = |event: &Event| {
            matches!(event, Event::Swapped { .. } | Event::Rotated { .. } | Event::Redealt { .. })
        };
        for seat in (0..seats).filter(|&seat| rules.team(seat, seats) != rules.team(exposed, seats)) {
            let catches = match self.level_of(seat) {
                _ if self.game.count(seat) == 0 || rules.catch_penalty() == 0 => false,
                Some(level) => self.timing.notices(level, false),
                // Such a play opens no window.
                None if self.steps.last().is_some_and(|step| step.events().iter().any(moves_hands)) => false,
                None => self.offer(Offer::Catch, seat)?.is_some(),
            };
            if catches {
                return Ok(Some(seat));
            }
        }
        Ok(None)
    }

    fn let_the_others_catch(&mut self, exposed: Seat) -> Result<()> {
        let reaction = match self.first_to_catch(exposed)? {
            Some(catcher) => Some((catcher, Action::Catch)),
            None => self.level_of(exposed).map(|_| (exposed, Action::Uno)),
        };
        if let Some((seat, action)) = reaction {
            if let Some((time, pauses)) = self.log_time.as_deref_mut() {
                *time += pauses.time_to_catch();
            }
            if self.apply(seat, action).is_ok() && seat != exposed && self.game.winner().is_none() {
                self.caught.push(self.index_of(exposed));
            }
        }
        self.now += CALM;
        Ok(())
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

#[inline]
fn bot(bots: &mut [Option<Box<Bot>>], level: Level, seed: Seed) -> &mut Bot {
    bots[level as usize].get_or_insert_with(|| Box::new(Bot::new(level, seed, level as usize)))
}
