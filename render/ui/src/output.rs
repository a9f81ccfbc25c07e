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
    /// How far the room has been dragged round since the last frame, while it is held.
    pub look: Option<glam::Vec2>,
}

impl Output {
    pub(crate) fn push(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }
}
