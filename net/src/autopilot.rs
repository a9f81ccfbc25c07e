use std::ops::RangeInclusive;
use std::time::Duration;

use wildstack_game::{Action, Bot, Dice, Event, Glimpse, Level, Phase, Seat, Seed, Step, Stream, View};

/// How long a forced move waits, in hundredths of the pace. A bot that has drawn waits as long, so
/// its timing doesn't tell whether it had a choice.
pub(crate) const GLANCE: RangeInclusive<u32> = 50..=90;
const THINK: RangeInclusive<u32> = 70..=150;
/// Time for everyone to see their hand arrive.
const AFTER_DEAL: RangeInclusive<u32> = 200..=260;
/// Reactions race against the catch window, which the pace doesn't shorten, so they are in ms.
const CATCH_REACTION_MS: RangeInclusive<u32> = 800..=1450;
const LATE_CALL_MS: RangeInclusive<u32> = 1000..=2600;

/// A [`Bot`] with a person's manners: it pauses, calls UNO!, sometimes forgets, and sometimes catches.
#[derive(Clone, Debug)]
pub struct Autopilot {
    bot: Bot,
    seat: Seat,
    pace: Duration,
    dice: Dice,
    forgetfulness: f64,
    alertness: f64,
    /// The decision that it last planned for.
    decision: Option<u32>,
    plans: Vec<(Duration, Plan)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Plan {
    Decide,
    /// The play that follows a call.
    Finish(Action),
    CallLate,
    Catch(Seat),
}

pub(crate) fn pause(pace: Duration, hundredths: RangeInclusive<u32>, dice: &mut Dice) -> Duration {
    pace * dice.within(hundredths) / 100
}

impl Autopilot {
    pub fn new(level: Level, seed: Seed, seat: Seat, pace: Duration) -> Self {
        let (forgetfulness, alertness) = if level == Level::Easy { (0.3, 0.2) } else { (0.12, 0.4) };
        Self {
            bot: Bot::new(level, seed, seat),
            seat,
            pace,
            dice: seed.dice(Stream::BotManners(seat)),
            forgetfulness,
            alertness,
            decision: None,
            plans: Vec::new(),
        }
    }

    /// Plans afresh, as when it has just sat down or its move was refused.
    pub fn look(&mut self, view: &View, now: Duration) {
        self.decision = None;
        self.plan_turn(view, THINK, now);
    }

    /// Reacts to `step`, which led to `view`.
    pub fn notice(&mut self, view: &View, step: &Step<Glimpse>, now: Duration) {
        for event in step.events() {
            match *event {
                Event::Played { seat, .. } if is_exposed(view, seat) => {
                    self.plan_reaction(seat, step.events().contains(&Event::Hinted), now);
                }
                Event::Began { .. } => (self.decision, self.plans) = (None, Vec::new()),
                Event::CameBack { seat } if seat == self.seat => self.decision = None,
                _ => {}
            }
        }
        self.plan_turn(view, if step.begins_round() { AFTER_DEAL } else { THINK }, now);
    }

    fn plan_turn(&mut self, view: &View, think: RangeInclusive<u32>, now: Duration) {
        if self.decision.replace(view.decision()) == Some(view.decision()) {
            return;
        }
        self.plans.retain(|(_, plan)| !matches!(plan, Plan::Decide | Plan::Finish(_)));
        let wants_to_move = match view.turn() == self.seat {
            true => view.phase() != Phase::Over && view.forced().is_none(),
            false => !view.legal().is_empty() && self.dice.chance(self.alertness),
        };
        if wants_to_move {
            let hundredths = if view.phase() == Phase::Drawn { GLANCE } else { think };
            self.plans.push((now + pause(self.pace, hundredths, &mut self.dice), Plan::Decide));
        }
    }

    fn plan_reaction(&mut self, exposed: Seat, hinted: bool, now: Duration) {
        let (wait_ms, plan) = match exposed == self.seat {
            true => (LATE_CALL_MS, Plan::CallLate),
            false if self.dice.chance(self.alertness * if hinted { 2.0 } else { 1.0 }) => {
                (CATCH_REACTION_MS, Plan::Catch(exposed))
            }
            false => return,
        };
        self.plans.push((now + Duration::from_millis(self.dice.within(wait_ms).into()), plan));
    }

    /// When it next wants to do something.
    pub fn poll_timeout(&self) -> Option<Duration> {
        self.plans.iter().map(|&(due, _)| due).min()
    }

    /// Carries out one plan that is due, if it still makes sense.
    pub fn handle_timeout(&mut self, view: &View, now: Duration) -> Option<Action> {
        let due = self.poll_timeout().filter(|&due| due <= now)?;
        let (_, plan) = self.plans.remove(self.plans.iter().position(|&(at, _)| at == due)?);
        let action = match plan {
            Plan::Decide => self.decide(view, now)?,
            Plan::Finish(action) => action,
            Plan::CallLate => is_exposed(view, self.seat).then_some(Action::Uno)?,
            Plan::Catch(seat) => is_exposed(view, seat).then_some(Action::Catch)?,
        };
        view.check(action).is_ok().then_some(action)
    }

    fn decide(&mut self, view: &View, now: Duration) -> Option<Action> {
        let action = self.bot.choose(view)?;
        let should_call = matches!(action, Action::Play(_))
            && view.hand(self.seat).len() == 2
            && !view.has_called(self.seat);
        if should_call && !self.dice.chance(self.forgetfulness) {
            self.plans.push((now, Plan::Finish(action)));
            return Some(Action::Uno);
        }
        Some(action)
    }
}

fn is_exposed(view: &View, seat: Seat) -> bool {
    view.hand(seat).len() == 1 && !view.has_called(seat)
}
