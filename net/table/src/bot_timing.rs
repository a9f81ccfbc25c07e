use std::time::Duration;

use wildstack_game::{Dice, Level, Phase};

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
            _ if just_dealt => 200..=260,
            _ => 70..=150,
        };
        self.pace * self.dice.within(hundredths) / 100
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
