//! What the cards in the middle do for a moment, without changing their slots.

use std::f32::consts::PI;

const LUNGE_SECS: f32 = 0.6;
const QUAKE_SECS: f32 = 0.45;
/// In radians a second.
const WHIRL_RATE: f32 = 7.0;

/// Each `_secs` is how long that goes on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flourishes {
    raised_secs: f32,
    whirl_secs: f32,
    lunge_secs: f32,
    quake_secs: f32,
    quake_height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flourish {
    /// The top discard makes way for others to go under it, for so many seconds.
    Raise(f32),
    /// The gathered hands go round, for so many seconds.
    Whirl(f32),
    /// The stack darts at the seat that it is now aimed at.
    Lunge,
    /// The piles jump by so many card lengths.
    Quake(f32),
}

impl Flourishes {
    pub fn start(&mut self, flourish: Flourish) {
        match flourish {
            Flourish::Raise(secs) => self.raised_secs = secs,
            Flourish::Whirl(secs) => self.whirl_secs = secs,
            Flourish::Lunge => self.lunge_secs = LUNGE_SECS,
            Flourish::Quake(height) => (self.quake_secs, self.quake_height) = (QUAKE_SECS, height),
        }
    }

    /// Says whether any was going on.
    pub fn pass(&mut self, secs: f32) -> bool {
        let all = [&mut self.raised_secs, &mut self.whirl_secs, &mut self.lunge_secs, &mut self.quake_secs];
        let was_moving = all.iter().any(|left| **left > 0.0);
        all.into_iter().for_each(|left| *left = (*left - secs).max(0.0));
        was_moving
    }

    pub fn is_top_raised(self) -> bool {
        self.raised_secs > 0.0
    }

    pub fn whirl_angle(self) -> f32 {
        -WHIRL_RATE * self.whirl_secs
    }

    /// From 0 to 1 and back.
    pub fn lunge(self) -> f32 {
        (PI * self.lunge_secs / LUNGE_SECS).sin()
    }

    /// In card lengths: one bounce, and a smaller one.
    pub fn quake(self) -> f32 {
        let left = self.quake_secs / QUAKE_SECS;
        self.quake_height * left * (2.0 * PI * left).sin().abs()
    }
}
