use std::time::Duration;

use wildstack_game::{Action, Game, Level, Phase, Refusal, Seat, Seed, Step, Stream, View, Viewer};

use crate::autopilot::Autopilot;
use crate::bot_timing::BotTiming;

/// A round that moves by itself where no person has a choice: it plays the bots' seats, and makes
/// the forced `keep` and `take`. Times count from the game's start.
#[derive(Clone, Debug)]
pub struct RoundRunner {
    game: Game,
    public: View,
    seed: Seed,
    pace: Duration,
    pauses: BotTiming,
    /// Each bot has only its own view.
    bots: Vec<Option<(Autopilot, View)>>,
    /// When the forced move for this decision is due.
    forced: Option<(Duration, u32)>,
    /// Nothing moves by itself before this, so that the deal can be watched.
    dealt_at: Duration,
}

impl RoundRunner {
    pub fn new(game: Game, seed: Seed, pace: Duration, now: Duration) -> Self {
        let public = game.view(Viewer::Public);
        let bots = vec![None; public.seats()];
        let mut runner = Self {
            game,
            public,
            seed,
            pace,
            pauses: BotTiming::new(seed.dice(Stream::Pauses), pace),
            bots,
            forced: None,
            dealt_at: now,
        };
        runner.plan_forced_move(now);
        runner
    }

    pub fn just_dealt(game: Game, seed: Seed, pace: Duration, now: Duration) -> Self {
        let runner = Self::new(game, seed, pace, now);
        Self { dealt_at: now + runner.pauses.time_to_deal(), ..runner }
    }

    /// Stretches or shortens what is left of each pause.
    pub fn change_pace(&mut self, pace: Duration, now: Duration) {
        let dues = self.forced.iter_mut().map(|(due, _)| due).chain([&mut self.dealt_at]);
        self.pauses.change_pace(pace, dues, now);
        self.bots.iter_mut().flatten().for_each(|(bot, _)| bot.change_pace(pace, now));
        self.pace = pace;
    }

    /// Sends its bots away, to be seated again at the new pace.
    pub fn set_pace(&mut self, pace: Duration, now: Duration) {
        *self = Self::new(self.game.clone(), self.seed, pace, now);
    }

    /// The round as everyone sees it.
    pub fn public(&self) -> &View {
        &self.public
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Hands `seat` to a bot, or takes it away from one. `steps` are the round so far.
    pub fn set_bot(&mut self, seat: Seat, level: Option<Level>, steps: &[Step], now: Duration) {
        if self.bots[seat].is_some() == level.is_some() {
            return;
        }
        self.bots[seat] = level.map(|level| {
            let view = self.game.view(Viewer::Seat(seat));
            let mut bot = Autopilot::new(level, self.seed, seat, self.pace);
            bot.look(&view, &steps.iter().map(|step| step.seen_by(view.viewer())).collect::<Vec<_>>(), now);
            (bot, view)
        });
    }

    /// Does `action` for a seat whose link has a round-trip time of `lag`.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        now: Duration,
        lag: Duration,
    ) -> Result<Step, Refusal> {
        let step = self.game.apply_with_lag(seat, action, now, lag)?;
        Ok(self.follow(step, now))
    }

    /// Ends the round with no winner, as the seat `leaving` goes, if any does.
    pub fn abandon(&mut self, leaving: Option<Seat>, now: Duration) -> Result<Step, Refusal> {
        let step = self.game.abandon(leaving, now)?;
        Ok(self.follow(step, now))
    }

    /// Ends a blitz round.
    pub fn call_time(&mut self, now: Duration) -> Option<Step> {
        let step = self.game.call_time(now)?;
        Some(self.follow(step, now))
    }

    fn follow(&mut self, step: Step, now: Duration) -> Step {
        let follow = |view: &mut View| {
            let seen = step.seen_by(view.viewer());
            view.apply(&seen).expect("a game's own steps fit its views");
            seen
        };
        follow(&mut self.public);
        for (bot, view) in self.bots.iter_mut().flatten() {
            let seen = follow(view);
            bot.notice(view, &seen, now);
        }
        self.plan_forced_move(now);
        step
    }

    fn plan_forced_move(&mut self, now: Duration) {
        let decision = self.public.decision();
        if self.game.forced().is_none() {
            self.forced = None;
        } else if self.forced.is_none_or(|(_, planned_for)| planned_for != decision) {
            self.forced = Some((now + self.pauses.pause(Phase::Drawn, false), decision));
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.bots.iter().flatten().any(|(bot, _)| bot.is_thinking())
    }

    /// When the next automatic move is due.
    pub fn poll_timeout(&self) -> Option<Duration> {
        self.next_due().map(|(due, _)| due)
    }

    /// With the seat of the bot that is due, or none for a forced move.
    fn next_due(&self) -> Option<(Duration, Option<Seat>)> {
        let bots = self
            .bots
            .iter()
            .enumerate()
            .filter_map(|(seat, bot)| Some((bot.as_ref()?.0.poll_timeout()?, Some(seat))));
        let (due, seat) = bots.chain(self.forced.map(|(due, _)| (due, None))).min()?;
        (!self.public.is_over()).then_some((due.max(self.dealt_at), seat))
    }

    /// Makes at most one move that is due.
    pub fn handle_timeout(&mut self, now: Duration) -> Option<Step> {
        let (seat, action) = match self.next_due().filter(|&(due, _)| due <= now)?.1 {
            Some(seat) => {
                let (bot, view) = self.bots[seat].as_mut()?;
                (seat, bot.handle_timeout(view, now)?)
            }
            None => (self.game.turn(), self.game.forced()?),
        };
        // A bot's catch can come too late, like anyone's.
        self.apply(seat, action, now, Duration::ZERO).ok()
    }
}
