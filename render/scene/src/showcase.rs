//! Where a roulette's cards are held up for everyone to read.

use glam::{Vec2, vec2};

use crate::area::Area;
use crate::camera::Camera;
use crate::components::{CARD_WIDTH, Pose};
use crate::layout::Table;

/// Of a card, in points.
const SHORTEST: f32 = 72.0;
/// In card lengths: from one card to the next when there is room, the least that leaves a corner in sight,
/// and from one row to the next.
const WIDEST_STEP: f32 = 0.7;
const NARROWEST_STEP: f32 = 0.3;
const ROW_STEP: f32 = 0.42;

/// Rows over the far half of the ring.
#[derive(Clone, Copy)]
pub struct Showcase {
    camera: Camera,
    center: Vec2,
    length: f32,
    width: f32,
}

impl Showcase {
    /// `area` is the part of the screen that the table has.
    pub fn new(camera: Camera, table: Table, area: Area) -> Self {
        let ring = camera.project(table.ring_center);
        let length = (0.8 * camera.scale_at(table.ring_center) * table.card_length).max(SHORTEST);
        let width = (area.size().x - 16.0).min(5.5 * length);
        Self { camera, center: vec2(area.center().x, ring.y - 0.2 * length), length, width }
    }

    /// For cards that stay while somebody decides, and so must leave the piles in sight.
    pub fn in_front_of_the_piles(self) -> Self {
        Self { center: self.center + Vec2::Y * 1.2 * self.length, ..self }
    }

    pub fn pose(&self, index: usize, count: usize) -> Pose {
        let room = (self.width / self.length - CARD_WIDTH).max(NARROWEST_STEP);
        let rows = count.div_ceil(1 + (room / NARROWEST_STEP) as usize);
        let columns = count.div_ceil(rows);
        let step = (room / (columns - 1).max(1) as f32).min(WIDEST_STEP);
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let middle = vec2(columns as f32 - 1.0, rows as f32 - 1.0) / 2.0;
        let center = self.center + (place - middle) * vec2(step, ROW_STEP) * self.length;
        self.camera.held_up(center, self.length, 0.0)
    }
}
