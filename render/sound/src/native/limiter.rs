use super::mixer::Stereo;

/// A change of rate may yet overshoot it a little.
const CEILING: f32 = 0.9;
/// In a sample, so that the level is back after a few tenths of a second.
const RECOVERY: f32 = 1.0 / 6000.0;

/// Turns both channels down at once where they would clip, and slowly up again.
#[derive(Default)]
pub struct Limiter {
    /// By how much the last peak lay over the ceiling, less what has been recovered since.
    excess: f32,
}

impl Limiter {
    pub fn apply(&mut self, [left, right]: &mut Stereo) {
        for (left, right) in left.iter_mut().zip(right) {
            let left_over = if self.excess > 1e-5 { self.excess * (1.0 - RECOVERY) } else { 0.0 };
            self.excess = left_over.max(left.abs().max(right.abs()) - CEILING);
            let gain = CEILING / (CEILING + self.excess);
            (*left, *right) = (*left * gain, *right * gain);
        }
    }
}
