use std::time::Duration;

use wildstack_replay::Timeline;

use crate::output::Output;
use crate::playback::Playback;

/// Where the presenter will be in a timeline, once this frame's intents are carried out.
pub struct Playhead<'a> {
    pub timeline: &'a Timeline,
    position: usize,
    out: &'a mut Output,
}

impl<'a> Playhead<'a> {
    pub fn new(timeline: &'a Timeline, position: usize, out: &'a mut Output) -> Self {
        Self { timeline, position, out }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_at_the_end(&self) -> bool {
        self.position >= self.timeline.len()
    }

    /// As the game was played.
    pub fn time_to_next_step(&self) -> Option<Duration> {
        let mut steps = self.timeline.steps_after(self.position.saturating_sub(1));
        let (shown, next) = (steps.next()?, steps.next()?);
        Some(next.time().saturating_sub(shown.time()))
    }

    pub fn go(&mut self, playback: Playback) {
        let wanted = match playback {
            Playback::Advance => self.position + 1,
            Playback::Seek(position) => position,
        };
        self.position = wanted.min(self.timeline.len());
        self.out.push(playback);
    }
}
