use std::time::Duration;

use wildstack_game::{Dice, Level, Phase};

/// In hundredths of the pace. A deal's animation takes 2.2 s, at the speed at which the pace is 1 s.
const DEAL: u32 = 230;

/// What makes a bot seem a person: it pauses, sometimes forgets to call, and sometimes catches.
#[derive(Clone, Debug)]
pub struct BotTiming {
    dice: Dice,
    pace: Duration,
}

impl BotTiming {
    pub fn new(dice: Dice, pace: Duration) -> Self {
        Self { dice, pace }
    }

    /// A forced move waits as long as a bot that has drawn, so timing doesn't tell who had a choice.
    /// After the deal, everyone gets time to see their hand arrive.
    pub fn pause(&mut self, phase: Phase, just_dealt: bool) -> Duration {
        let hundredths = match phase {
            Phase::Drawn => 50..=90,
            _ if just_dealt => DEAL..=DEAL + 60,
            _ => 70..=150,
        };
        self.pace * self.dice.within(hundredths) / 100
    }

    pub(crate) fn time_to_deal(&self) -> Duration {
        self.pace * DEAL / 100
    }

    /// Also moves `dues`, the ends of pauses that have begun, as if their rest went at the new pace.
    pub(crate) fn change_pace<'a>(
        &mut self,
        pace: Duration,
        dues: impl Iterator<Item = &'a mut Duration>,
        now: Duration,
    ) {
        let old = std::mem::replace(&mut self.pace, pace);
        for due in dues.filter(|due| **due > now && old != pace && !old.is_zero()) {
            *due = now + (*due - now).mul_f64(pace.div_duration_f64(old));
        }
    }

    pub fn forgets_to_call(&mut self, level: Level) -> bool {
        self.dice.chance(if level == Level::Easy { 0.3 } else { 0.12 })
    }

    /// Whether it sees a chance to catch or to jump in.
    pub fn notices(&mut self, level: Level, hinted: bool) -> bool {
        self.dice.chance(if level == Level::Easy { 0.2 } else { 0.4 } * if hinted { 2.0 } else { 1.0 })
    }

    /// These two race against the catch window, which the pace doesn't shorten.
    pub fn time_to_catch(&mut self) -> Duration {
        Duration::from_millis(self.dice.within(800..=1450).into())
    }

    pub fn time_to_call_late(&mut self) -> Duration {
        Duration::from_millis(self.dice.within(1000..=2600).into())
    }
}
