//! Trading looks for frame rate. The lowest level also draws moving frames smaller where it must;
//! the one that stays on screen is always drawn in full.

use std::ops::RangeInclusive;
use std::time::Duration;

use wildstack_scene::QualityLevel::{self, High, Low, Medium};

const SLOW: Duration = Duration::from_millis(22);
/// A display's own rate hides how much time is to spare, so the only way to know is to try.
const FAST: Duration = Duration::from_millis(18);
const FRAMES_JUDGED: usize = 9;
/// How many fast verdicts in a row lead to a step up at first. Each step down doubles it.
const FIRST_PATIENCE: usize = 4;
const STEPS: [(QualityLevel, f32); 6] =
    [(Low, 0.35), (Low, 0.5), (Low, 0.7), (Low, 1.0), (Medium, 1.0), (High, 1.0)];
const BEST_LOW_STEP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    pub level: QualityLevel,
    pub scale: f32,
    pub is_at_rest: bool,
}

pub struct AdaptiveQuality {
    allowed: RangeInclusive<usize>,
    step: usize,
    frames: Vec<Duration>,
    typical_frame: Duration,
    /// The step at which frames became slow, and how long they took there.
    slowed: Option<(usize, Duration)>,
    /// Frames take this long at any step, as with a slow display or processor.
    floor: Duration,
    fast_verdicts: usize,
    patience: usize,
}

impl Default for AdaptiveQuality {
    fn default() -> Self {
        Self::within(0..=STEPS.len() - 1)
    }
}

impl AdaptiveQuality {
    fn within(allowed: RangeInclusive<usize>) -> Self {
        Self {
            step: *allowed.end(),
            allowed,
            frames: Vec::new(),
            typical_frame: Duration::ZERO,
            slowed: None,
            floor: Duration::ZERO,
            fast_verdicts: 0,
            patience: FIRST_PATIENCE,
        }
    }

    /// Starts over if the player's choice or the GPU has changed. Where the processor draws, even
    /// a try at a higher level would stall the game.
    pub fn choose(&mut self, level: Option<QualityLevel>, is_software: bool) {
        let allowed = match level {
            None if !is_software => 0..=STEPS.len() - 1,
            None | Some(Low) => 0..=BEST_LOW_STEP,
            Some(level) => BEST_LOW_STEP + level as usize..=BEST_LOW_STEP + level as usize,
        };
        if allowed != self.allowed {
            *self = Self::within(allowed);
        }
    }

    pub fn current(&self, is_moving: bool) -> Quality {
        let (level, scale) = STEPS[self.step];
        Quality { level, scale: if is_moving { scale } else { 1.0 }, is_at_rest: !is_moving && level == Low }
    }

    /// The time between two frames in which the characters only breathe and blink.
    pub fn idle_interval(&self) -> Duration {
        match STEPS[self.step] {
            (Low, scale) => self.typical_frame.mul_f32(8.0 / scale).clamp(FAST * 6, Duration::from_secs(1)),
            _ => (self.typical_frame * 2).max(Duration::from_millis(60)),
        }
    }

    /// Takes the time between two frames of one movement.
    pub fn note(&mut self, frame: Duration) {
        self.frames.push(frame);
        if self.frames.len() < FRAMES_JUDGED {
            return;
        }
        self.frames.sort();
        self.typical_frame = std::mem::take(&mut self.frames)[FRAMES_JUDGED / 2];
        self.floor = self.floor.min(self.typical_frame);
        if self.typical_frame > SLOW.max(self.floor.mul_f32(1.2)) {
            self.step_down();
        } else {
            self.slowed = None;
            self.fast_verdicts = if self.typical_frame < FAST.max(self.floor.mul_f32(1.08)) {
                self.fast_verdicts + 1
            } else {
                0
            };
            if self.fast_verdicts >= self.patience && self.step < *self.allowed.end() {
                (self.step, self.fast_verdicts) = (self.step + 1, 0);
            }
        }
    }

    fn step_down(&mut self) {
        self.fast_verdicts = 0;
        if self.slowed.is_none() {
            self.patience = self.patience.saturating_mul(2);
        }
        let (first_step, first_frame) = *self.slowed.get_or_insert((self.step, self.typical_frame));
        if self.step > *self.allowed.start() {
            self.step -= 1;
            return;
        }
        (self.floor, self.slowed) = (self.typical_frame, None);
        if self.typical_frame > first_frame.mul_f32(0.9) {
            // Nothing has helped, so the looks may as well stay.
            self.step = first_step;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives each frame's step, where a frame takes at least `least_ms`, and `high_ms` at the top.
    fn run(adaptive: &mut AdaptiveQuality, least_ms: f32, high_ms: f32) -> Vec<usize> {
        let frame = |_| {
            let Quality { level, scale, .. } = adaptive.current(true);
            let ms = high_ms * [0.3, 0.7, 1.0][level as usize] * scale * scale;
            adaptive.note(Duration::from_secs_f32(least_ms.max(ms) / 1000.0));
            adaptive.step
        };
        (0..3000).map(frame).collect()
    }

    fn usual(steps: &[usize]) -> (QualityLevel, f32) {
        STEPS[(0..STEPS.len()).max_by_key(|step| steps.iter().filter(|it| *it == step).count()).unwrap()]
    }

    #[test]
    fn it_steps_down_as_far_as_helps() {
        let settles = |least_ms, high_ms| usual(&run(&mut AdaptiveQuality::default(), least_ms, high_ms));
        assert_eq!(
            [settles(16.7, 5.0), settles(16.7, 24.0), settles(33.3, 5.0)],
            [(High, 1.0), (Medium, 1.0), (High, 1.0)]
        );
        assert_eq!(
            [settles(16.7, 50.0), settles(16.7, 200.0), settles(16.7, 9e3)],
            [(Low, 1.0), (Low, 0.5), (Low, 0.35)]
        );
    }

    #[test]
    fn a_display_at_30_hz_gets_the_best_level_that_keeps_up_with_it() {
        assert_eq!(usual(&run(&mut AdaptiveQuality::default(), 33.3, 45.0)), (Medium, 1.0));
    }

    #[test]
    fn it_steps_up_once_the_load_is_gone_and_tries_ever_more_rarely_while_it_lasts() {
        let mut adaptive = AdaptiveQuality::default();
        let steps = run(&mut adaptive, 16.7, 50.0);
        let tries = |steps: &[usize]| steps.windows(2).filter(|pair| pair[1] > pair[0]).count();
        assert!(tries(&steps[..1500]) >= 3 && tries(&steps[1500..]) <= 1);
        let later: Vec<_> = (0..3).flat_map(|_| run(&mut adaptive, 16.7, 5.0)).collect();
        assert_eq!(STEPS[later[later.len() - 1]], (High, 1.0));
    }

    #[test]
    fn a_chosen_level_stays_and_a_software_renderer_keeps_to_the_lowest() {
        let level_with = |choice, is_software, high_ms| {
            let mut adaptive = AdaptiveQuality::default();
            adaptive.choose(choice, is_software);
            usual(&run(&mut adaptive, 16.7, high_ms)).0
        };
        assert_eq!(
            [level_with(Some(High), true, 900.0), level_with(Some(Medium), false, 1.0)],
            [High, Medium]
        );
        assert_eq!([level_with(Some(Low), false, 1.0), level_with(None, true, 1.0)], [Low, Low]);
    }
}
