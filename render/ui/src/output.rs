use wildstack_scene::{Framing, Offer};

use crate::intent::Intent;

/// What comes of showing a screen for one frame.
#[derive(Debug, Default)]
#[must_use]
pub struct Output {
    pub intents: Vec<Intent>,
    /// The height of the screen's bar at the bottom, which the table keeps clear of.
    pub footer: f32,
    /// Which cards are to rise, dim and glow.
    pub offer: Offer,
    pub framing: Framing,
}

impl Output {
    pub(crate) fn push(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }
}
