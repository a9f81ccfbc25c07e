use std::time::Duration;

use wildstack_game::{Action, Bot, Event, Glimpse, Level, Phase, Seat, Seed, Step, Stream, Thought, View};
use wildstack_protocol::GameLog;

use crate::bot_timing::BotTiming;

/// A [`Bot`] with [`BotTiming`], that plays one seat as time passes.
#[derive(Clone, Debug)]
pub struct Autopilot {
    bot: Bot,
    level: Level,
    seat: Seat,
    timing: BotTiming,
    history: Vec<Step<Glimpse>>,
    /// The decision that it last planned for.
    decision: Option<u32>,
    plans: Vec<(Duration, Plan)>,
    thought: Option<Thought>,
    is_halted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Plan {
    Decide,
    /// The play that follows a call.
    Finish(Action),
    /// After the play.
    Call,
    Catch(Seat),
}

impl Autopilot {
    pub fn new(level: Level, seed: Seed, seat: Seat, pace: Duration) -> Self {
        let (bot, timing) =
            (Bot::new(level, seed, seat), BotTiming::new(seed.dice(Stream::BotManners(seat)), pace));
        Self {
            bot,
            level,
            seat,
            timing,
            history: Vec::new(),
            decision: None,
            plans: Vec::new(),
            thought: None,
            is_halted: false,
        }
    }

    /// Plans afresh, as when it has just sat down or its move was refused. `history` is the round so far.
    pub fn look(&mut self, view: &View, history: &[Step<Glimpse>], now: Duration) {
        (self.decision, self.thought, self.history) = (None, None, history.to_vec());
        self.plan_turn(view, now);
    }

    /// For a bot that is a guest, whose own clock runs on while the table is halted.
    pub fn set_halted(&mut self, is_halted: bool, game: &GameLog, now: Duration) {
        if std::mem::replace(&mut self.is_halted, is_halted) && !is_halted {
            self.plans.clear();
            self.look(game.view(), game.round_so_far(), now);
        }
    }

    pub(crate) fn change_pace(&mut self, pace: Duration, now: Duration) {
        let paced = self.plans.iter_mut().filter(|(_, plan)| *plan == Plan::Decide);
        self.timing.change_pace(pace, paced.map(|(due, _)| due), now);
    }

    /// Reacts to `step`, which led to `view`.
    pub fn notice(&mut self, view: &View, step: &Step<Glimpse>, now: Duration) {
        let player = step.events().iter().find_map(|event| match *event {
            Event::Played { seat, .. } => Some(seat),
            _ => None,
        });
        if let Some(exposed) = player.filter(|&seat| is_exposed(view, seat)) {
            self.plan_reaction(view, exposed, step, now);
        }
        for event in step.events() {
            match *event {
                Event::Began { .. } => (self.decision, self.plans, self.history) = Default::default(),
                // A catch changes a hand, and so its choices, in the middle of a decision.
                Event::CameBack { seat } | Event::Caught { victim: seat, .. } if seat == self.seat => {
                    self.decision = None
                }
                _ => {}
            }
        }
        self.thought = None;
        self.history.push(step.clone());
        self.plan_turn(view, now);
    }

    fn plan_turn(&mut self, view: &View, now: Duration) {
        if self.decision.replace(view.decision()) == Some(view.decision()) {
            return;
        }
        self.plans.retain(|(_, plan)| !matches!(plan, Plan::Decide | Plan::Finish(_)));
        let wants_to_move = match view.turn() == self.seat {
            true => view.phase() != Phase::Over && view.forced().is_none(),
            false => !view.legal().is_empty() && self.timing.notices(self.level, false),
        };
        if wants_to_move {
            self.plans.push((now + self.timing.pause(view.phase(), self.history.len() == 1), Plan::Decide));
        }
    }

    fn plan_reaction(&mut self, view: &View, exposed: Seat, step: &Step<Glimpse>, now: Duration) {
        let would_catch = view.rules().catch_penalty() > 0
            && view.is_in_round(self.seat)
            && view.partner(self.seat) != Some(exposed);
        if exposed == self.seat {
            // Before such a play, its hand was too large to call.
            let is_prompt = lays_several_cards(step) && !self.timing.forgets_to_call(self.level);
            let delay = if is_prompt { Duration::ZERO } else { self.timing.time_to_call_late() };
            self.plans.push((now + delay, Plan::Call));
        } else if would_catch && self.timing.notices(self.level, step.events().contains(&Event::Hinted)) {
            self.plans.push((now + self.timing.time_to_catch(), Plan::Catch(exposed)));
        }
    }

    /// Whether it is in the middle of a search, of which each timeout does one slice.
    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    /// When it next wants to do something.
    pub fn poll_timeout(&self) -> Option<Duration> {
        self.plans.iter().map(|&(due, _)| due).min().filter(|_| !self.is_halted)
    }

    /// Carries out one plan that is due, if it still makes sense.
    pub fn handle_timeout(&mut self, view: &View, now: Duration) -> Option<Action> {
        let due = self.poll_timeout().filter(|&due| due <= now)?;
        let (_, plan) = self.plans.remove(self.plans.iter().position(|&(at, _)| at == due)?);
        let action = match plan {
            Plan::Decide => self.decide(view, now)?,
            Plan::Finish(action) => action,
            Plan::Call => is_exposed(view, self.seat).then_some(Action::Uno)?,
            Plan::Catch(seat) => is_exposed(view, seat).then_some(Action::Catch)?,
        };
        view.check(action).is_ok().then_some(action)
    }

    fn decide(&mut self, view: &View, now: Duration) -> Option<Action> {
        let mut thought = self.thought.take().unwrap_or_else(|| self.bot.think(view, &self.history));
        if thought.work() {
            self.thought = Some(thought);
            self.plans.push((now, Plan::Decide));
            return None;
        }
        let action = thought.finish()?;
        let should_call = matches!(action, Action::Play(_))
            && view.hand(self.seat).len() == 2
            && !view.has_called(self.seat);
        if should_call && !self.timing.forgets_to_call(self.level) {
            self.plans.push((now, Plan::Finish(action)));
            return Some(Action::Uno);
        }
        Some(action)
    }
}

pub(crate) fn lays_several_cards<C>(step: &Step<C>) -> bool {
    let is_laid = |event: &&Event<C>| matches!(event, Event::Played { .. } | Event::Discarded { .. });
    step.events().iter().filter(is_laid).count() > 1
}

fn is_exposed(view: &View, seat: Seat) -> bool {
    view.hand(seat).len() == 1 && !view.has_called(seat)
}
