//! Trading the table's sharpness for frame rate on a slow GPU. Only moving frames give way: the one
//! that stays on screen is always drawn in full.

use std::time::Duration;

const SLOW: Duration = Duration::from_millis(22);
const FRAMES_JUDGED: usize = 9;
const STEPS: [Quality; 4] = [
    Quality::FULL,
    Quality { scale: 0.7, shadows: true },
    Quality { scale: 0.5, shadows: true },
    Quality { scale: 0.35, shadows: false },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    pub scale: f32,
    pub shadows: bool,
}

impl Quality {
    pub const FULL: Self = Self { scale: 1.0, shadows: true };
}

#[derive(Default)]
pub struct AdaptiveQuality {
    step: usize,
    frames: Vec<Duration>,
    /// How long frames took at the step before.
    before: Option<Duration>,
    /// Stepping down has not helped, as with a slow display or processor.
    is_settled: bool,
}

impl AdaptiveQuality {
    pub fn current(&self) -> Quality {
        STEPS[self.step]
    }

    /// Takes the time between two frames of one movement.
    pub fn note(&mut self, frame: Duration) {
        self.frames.push(frame);
        if self.frames.len() < FRAMES_JUDGED {
            return;
        }
        self.frames.sort();
        let median = std::mem::take(&mut self.frames)[FRAMES_JUDGED / 2];
        match self.before.take() {
            Some(before) if median > before.mul_f32(0.95) => {
                (self.step, self.is_settled) = (self.step - 1, true)
            }
            _ if median > SLOW && !self.is_settled && self.step + 1 < STEPS.len() => {
                (self.step, self.before) = (self.step + 1, Some(median))
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_steps_down_as_far_as_helps() {
        let scale_with = |fixed_ms: f32, ms_at_full_size: f32| {
            let mut adaptive = AdaptiveQuality::default();
            for _ in 0..100 {
                let ms = fixed_ms.max(ms_at_full_size * adaptive.current().scale.powi(2));
                adaptive.note(Duration::from_secs_f32(ms / 1000.0));
            }
            adaptive.current().scale
        };
        assert_eq!(
            [scale_with(16.7, 5.0), scale_with(16.7, 60.0), scale_with(16.7, 900.0), scale_with(33.3, 5.0)],
            [1.0, 0.5, 0.35, 1.0]
        );
    }
}
