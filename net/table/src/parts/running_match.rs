mod amendments;
mod slow_turns;

use std::ops::Range;
use std::time::Duration;

use wildstack_game::{Action, Event, Game, Level, Match, Refusal, Seat, Seed, Shares, Step, View, Viewer};
use wildstack_protocol::limits::begins_turn;
use wildstack_protocol::{Cursor, MatchInfo, PlayerId, RoundId, Tally, ToGuest};
use wildstack_replay::{Header, Replay, Round};

use crate::autopilot::lays_several_cards;
use crate::round_runner::RoundRunner;

/// The game on the table, with every card: one round, or a match of several. Times are those of play.
#[derive(Clone, Debug)]
pub struct RunningMatch {
    number: u32,
    info: MatchInfo,
    header: Header,
    standings: Match,
    /// The current round, or the last.
    round: RoundRunner,
    shares: Option<Shares>,
    steps: Vec<Step>,
    /// Each round's seed, and the index of its first step.
    rounds: Vec<(Seed, usize)>,
    began: Duration,
    turn_began: Duration,
    /// Since when the seat on turn has been away, if it is.
    away_since: Duration,
}

/// A round as it has just been dealt.
pub(super) struct Deal {
    pub round: Game,
    pub step: Step,
    pub seed: Seed,
    pub shares: Option<Shares>,
}

impl RunningMatch {
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn info(&self) -> &MatchInfo {
        &self.info
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn standings(&self) -> &Match {
        &self.standings
    }

    /// The current round, or the last.
    pub fn round(&self) -> &Game {
        self.round.game()
    }

    /// The same, as everyone sees it.
    pub fn public(&self) -> &View {
        self.round.public()
    }

    /// Those of that round.
    pub fn shares(&self) -> Option<&Shares> {
        self.shares.as_ref()
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn round_count(&self) -> usize {
        self.rounds.len()
    }

    pub fn round_seed(&self, round: usize) -> Seed {
        self.rounds[round].0
    }

    pub fn round_range(&self, round: usize) -> Range<usize> {
        self.rounds[round].1..self.rounds.get(round + 1).map_or(self.steps.len(), |&(_, start)| start)
    }

    pub fn round_steps(&self, round: usize) -> &[Step] {
        &self.steps[self.round_range(round)]
    }

    pub fn round_is_over(&self) -> bool {
        self.public().is_over()
    }

    pub fn finished_rounds(&self) -> usize {
        self.rounds.len() - usize::from(!self.round_is_over())
    }

    /// The round whose results are up.
    pub fn finished_round(&self) -> Option<RoundId> {
        self.round_is_over().then_some(RoundId { game: self.number, round: self.rounds.len() as u32 })
    }

    /// All that the public learns of that round's hands.
    pub(crate) fn tally(&self) -> Option<Tally> {
        let round = self.finished_round()?;
        Some(Tally { round, points: Tally::points_in(&self.round().view(Viewer::All)) })
    }

    pub fn last_move(&self) -> Duration {
        self.began + self.steps.last().map_or(Duration::ZERO, Step::time)
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.info.seating.seat_of(player)
    }

    pub fn replay(&self) -> Replay {
        let mut replay = Replay::new(self.header.clone());
        (0..self.rounds.len()).for_each(|round| replay.push(Round::Full(self.round_steps(round).into())));
        replay
    }

    /// Whether `cursor` is a place in this game, as `viewer` has seen it.
    pub(crate) fn holds(&self, cursor: &Cursor, viewer: Viewer) -> bool {
        let checksum = |steps: &[Step]| Cursor::checksum_of(steps, |step| step.seen_by(viewer));
        (cursor.game, cursor.elections) == (self.number, self.info.elections)
            && self.steps.get(..cursor.steps as usize).map(checksum) == Some(cursor.checksum)
    }

    pub(super) fn full_log(&self, round: usize) -> Vec<ToGuest> {
        ToGuest::reveal(round as u32, self.header.rules, self.round_steps(round))
    }

    /// The game whose rounds had these seeds and steps, on a clock that starts with it. `revealed` is
    /// the step that will show the shares of the last.
    pub(crate) fn restore(
        (number, info, mut header): (u32, MatchInfo, Header),
        logs: Vec<(Seed, Vec<Step>)>,
        revealed: Option<Step>,
        pace: Duration,
    ) -> Option<Self> {
        info.note_in(&mut header);
        let mut standings = Match::new(header.rules, header.names.len());
        standings.set_lead(header.lead);
        let (mut steps, mut rounds, mut last) = (Vec::new(), Vec::new(), None);
        for (seed, log) in logs {
            // Dealing again moves the lead on, as it did the first time.
            standings.deal(log.first()?.seats()?, seed, Duration::ZERO).ok()?;
            let round = Game::resume(header.rules, seed, &log).ok()?;
            standings.score(last.insert(RoundRunner::new(round, seed, pace, log.last()?.time())).public());
            rounds.push((seed, steps.len()));
            steps.extend(log);
        }
        let deal = &steps[rounds.last()?.1];
        let shares = match revealed {
            Some(revealed) => Shares::of_log(header.rules, deal.seats()?, &[deal.clone(), revealed]).ok()?,
            None => None,
        };
        let [began, turn_began, away_since] = [Duration::ZERO; 3];
        let mut game = Self {
            number,
            info,
            header,
            standings,
            round: last?,
            shares,
            steps,
            rounds,
            began,
            turn_began,
            away_since,
        };
        game.heed_early_end();
        Some(game)
    }

    pub(super) fn begin(
        (number, info, mut header): (u32, MatchInfo, Header),
        standings: Match,
        deal: Deal,
        pace: Duration,
        now: Duration,
    ) -> Self {
        info.note_in(&mut header);
        let mut game = Self {
            number,
            info,
            header,
            standings,
            round: RoundRunner::just_dealt(deal.round, deal.seed, pace, Duration::ZERO),
            shares: deal.shares,
            steps: Vec::new(),
            rounds: vec![(deal.seed, 0)],
            began: now,
            turn_began: now,
            away_since: now,
        };
        game.record(deal.step, now);
        game
    }

    pub(super) fn deal_next_round(
        &mut self,
        seats: &[wildstack_game::Presence],
        (seed, shares): (Seed, Option<Shares>),
        pace: Duration,
        now: Duration,
    ) {
        let time = now - self.began;
        let (round, deal) = self.standings.deal(seats, seed, time).expect("an undecided match has two seats");
        (self.round, self.shares) = (RoundRunner::just_dealt(round, seed, pace, time), shares);
        self.rounds.push((seed, self.steps.len()));
        self.record(deal, now);
    }

    /// For a table that goes on after a break, perhaps at another pace.
    pub(super) fn go_on(&mut self, pace: Duration) {
        self.restart_turn(self.last_move());
        self.round.set_pace(pace, self.last_move() - self.began);
    }

    pub(super) fn change_pace(&mut self, pace: Duration, now: Duration) {
        self.round.change_pace(pace, now - self.began);
    }

    pub(super) fn restart_turn(&mut self, now: Duration) {
        (self.turn_began, self.away_since) = (now, now);
    }

    /// When the turn began, and since when its seat has been away.
    pub(super) fn turn_clocks(&self) -> (Duration, Duration) {
        (self.turn_began, self.away_since)
    }

    pub(super) fn set_bot(&mut self, seat: Seat, level: Option<Level>, now: Duration) {
        let so_far = &self.steps[self.round_range(self.rounds.len() - 1)];
        self.round.set_bot(seat, level, so_far, now - self.began);
    }

    pub(super) fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        now: Duration,
        lag: Duration,
    ) -> Result<(), Refusal> {
        let step = self.round.apply(seat, action, now - self.began, lag)?;
        self.record(step, now);
        Ok(())
    }

    /// The same, with an UNO! if a play leaves one card. A larger hand than two can call only afterwards.
    pub(super) fn apply_with_call(
        &mut self,
        seat: Seat,
        action: Action,
        now: Duration,
        lag: Duration,
    ) -> Result<(), Refusal> {
        let (held, is_play) = (self.round().count(seat), matches!(action, Action::Play(_)));
        if is_play && held == 2 && self.round().view(Viewer::Seat(seat)).check(action).is_ok() {
            self.apply(seat, Action::Uno, now, lag).ok();
        }
        self.apply(seat, action, now, lag)?;
        if self.round().count(seat) == 1 && self.steps.last().is_some_and(lays_several_cards) {
            self.apply(seat, Action::Uno, now, lag).ok();
        }
        Ok(())
    }

    pub(super) fn abandon(&mut self, leaving: Seat, now: Duration) {
        let step =
            self.round.abandon(Some(leaving), now - self.began).expect("a running round can be abandoned");
        self.record(step, now);
    }

    /// How far into the game a time of play is.
    pub(crate) fn time_at(&self, now: Duration) -> Duration {
        now.saturating_sub(self.began)
    }

    /// When the round has had its time, if it is a blitz and still running.
    pub(crate) fn blitz_deadline(&self) -> Option<Duration> {
        let length = self.header.rules.blitz().filter(|_| !self.round_is_over())?;
        Some(self.began + self.steps[self.rounds.last()?.1].time() + length)
    }

    pub(super) fn call_time(&mut self, now: Duration) {
        if let Some(step) = self.round.call_time(now - self.began) {
            self.record(step, now);
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.round.is_thinking()
    }

    /// When a bot's move, or a forced one, is due.
    pub(crate) fn next_move_at(&self) -> Option<Duration> {
        Some(self.began + self.round.poll_timeout()?)
    }

    pub(super) fn make_due_move(&mut self, now: Duration) {
        if let Some(step) = self.round.handle_timeout(now - self.began) {
            self.record(step, now);
        }
    }

    /// Adds a step to the log, from which it is saved and sent.
    fn record(&mut self, step: Step, now: Duration) {
        if begins_turn(&step) {
            self.restart_turn(now);
        } else if step.events().contains(&Event::WentAway { seat: self.public().turn() }) {
            self.away_since = now;
        }
        if step.ends_round() {
            self.standings.score(self.round.public());
            self.heed_early_end();
        }
        self.steps.push(self.shares.iter().fold(step, |step, shares| shares.attach_to(step)));
    }
}
