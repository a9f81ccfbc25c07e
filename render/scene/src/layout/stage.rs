//! What stands in world space: the table, the chairs, and the camera that shows them.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3, vec2, vec3};
use wildstack_assets::RAIL_WIDTH;

use crate::area::Area;
use crate::camera::Camera;
use crate::props::Frame;

/// The ring with its marks, in card lengths.
pub const RING_RADIUS: f32 = 1.33;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    /// Of the felt, in x and z.
    pub radii: Vec2,
    /// The rail's scale, which follows the characters'.
    pub rail: f32,
    pub ring_center: Vec3,
    /// The length of a card in the piles.
    pub card_length: f32,
}

impl Table {
    pub fn new(radii: Vec2, character_scale: f32) -> Self {
        Self {
            radii,
            rail: (0.4 + 0.6 * character_scale).min(1.0),
            ring_center: Vec3::ZERO,
            card_length: 1.1,
        }
    }

    /// `angle` goes clockwise from the far side, and `outside` is from the felt's edge.
    pub fn edge(self, angle: f32, outside: f32) -> Vec3 {
        let around = vec2(angle.sin(), -angle.cos());
        let point = around * self.radii + (around / self.radii).normalize() * outside;
        vec3(point.x, 0.0, point.y)
    }

    pub fn outline(self) -> impl Iterator<Item = Vec3> {
        (0..24).map(move |step| self.edge(TAU * step as f32 / 24.0, RAIL_WIDTH * self.rail))
    }

    /// A place that is given in card lengths from the ring's center.
    pub fn in_ring(self, offset: Vec3) -> Vec3 {
        self.ring_center + offset * self.card_length
    }

    pub fn ring_outline(self) -> impl Iterator<Item = Vec3> {
        let around = (0..48).map(|step| Vec2::from_angle(TAU * step as f32 / 48.0) * RING_RADIUS);
        around.map(move |point| self.in_ring(vec3(point.x, 0.0, point.y)))
    }

    /// A chair at the rail, turned partly to the table and partly to `eye`, so that its face shows.
    pub fn chair(self, angle: f32, scale: f32, eye: Vec3) -> Chair {
        let position = self.edge(angle, RAIL_WIDTH * self.rail + 0.52 * scale);
        let facing = 0.42 * (-position).normalize() + 0.58 * (eye - position).with_y(0.0).normalize();
        Chair { position, yaw: facing.x.atan2(facing.z), scale, furniture: 1.0 }
    }

    /// Moves `amount` of the way to `goal`, and says whether it has further to go.
    pub fn ease(&mut self, goal: Self, amount: f32) -> bool {
        self.radii = self.radii.lerp(goal.radii, amount);
        self.ring_center = self.ring_center.lerp(goal.ring_center, amount);
        self.rail += (goal.rail - self.rail) * amount;
        self.card_length += (goal.card_length - self.card_length) * amount;
        let left = self.radii.distance(goal.radii) + self.ring_center.distance(goal.ring_center);
        if left + (self.rail - goal.rail).abs() + (self.card_length - goal.card_length).abs() < 0.006 {
            *self = goal;
        }
        *self != goal
    }
}

/// Where a character is. It faces its own +z, and its origin is level with the table's top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chair {
    pub position: Vec3,
    pub yaw: f32,
    /// 0 for one that is not shown.
    pub scale: f32,
    /// 0 for one that stands.
    pub furniture: f32,
}

impl Chair {
    /// The player's own, which the camera stands in for.
    pub fn unseen(table: Table) -> Self {
        Self { position: vec3(0.0, 0.0, table.radii.y + 1.2), yaw: 0.0, scale: 0.0, furniture: 1.0 }
    }

    pub fn is_shown(self) -> bool {
        self.scale > 0.02
    }

    pub fn frame(self) -> Frame {
        Frame {
            origin: self.position,
            rotation: Quat::from_rotation_y(self.yaw),
            scale: Vec3::splat(self.scale),
        }
    }

    pub fn point(self, local: Vec3) -> Vec3 {
        self.frame().point(local)
    }

    /// Its frame, leaning away from a camera that looks down on it, so that its face shows.
    pub fn leaning(self, camera: &Camera) -> Frame {
        let lean =
            Quat::from_axis_angle(camera.world_from_view * Vec3::X, -0.7 * (camera.pitch - 0.25).max(0.0));
        Frame { rotation: lean * self.frame().rotation, ..self.frame() }
    }

    /// The point at this height on its body.
    pub fn on_body(self, height: f32, camera: &Camera) -> Vec3 {
        self.leaning(camera).point(Vec3::Y * height)
    }

    /// Where it holds its cards, and the plane in which it fans them out.
    pub fn grip(self, camera: &Camera) -> Frame {
        let held = self.point(vec3(-0.05, 0.16, 1.2));
        let turn = camera.yaw + 0.3 * (self.yaw - camera.yaw).sin();
        Frame {
            // Nearer to the eye, it looks the same and clears the rail and the body.
            origin: held + (camera.eye - held).normalize() * 0.45 * self.scale,
            rotation: Quat::from_rotation_y(turn) * Quat::from_rotation_x(-0.85 * camera.pitch),
            scale: Vec3::splat(self.scale),
        }
    }

    /// What must be in the picture for all of it to show.
    pub fn extremes(self, camera: &Camera) -> [Vec3; 4] {
        let [side, chest] = [camera.world_from_view * Vec3::X * 0.95 * self.scale, self.on_body(0.7, camera)];
        [self.on_body(2.2, camera), chest - side, chest + side, self.point(vec3(0.0, 0.0, 1.7))]
    }

    pub fn ease(&mut self, goal: Self, amount: f32) -> bool {
        self.position = self.position.lerp(goal.position, amount);
        let mut left = self.position.distance(goal.position);
        for (value, goal) in
            [(&mut self.yaw, goal.yaw), (&mut self.scale, goal.scale), (&mut self.furniture, goal.furniture)]
        {
            *value += (goal - *value) * amount;
            left += (goal - *value).abs();
        }
        if left < 0.008 {
            *self = goal;
        }
        *self != goal
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub table: Table,
    /// By seat. In a lobby, an empty one follows.
    pub chairs: Vec<Chair>,
    /// 0 for a seat that has no plate.
    pub plate_widths: Vec<f32>,
    /// Whether some plates or faces had to overlap.
    pub is_crowded: bool,
    pub camera: Camera,
    /// From 0 for a top card that lies flat to 1 for one that is large and stands up.
    pub top_card_emphasis: f32,
    /// The part of the screen that it is fitted to.
    pub area: Area,
}

impl Stage {
    fn extremes(&self, camera: Camera) -> impl Iterator<Item = Vec3> {
        self.chairs.iter().filter(|chair| chair.is_shown()).flat_map(move |chair| chair.extremes(&camera))
    }

    /// A camera a little off the usual one, that leaves nobody out.
    pub fn seen_from(&self, yaw: f32, pitch: f32) -> Camera {
        let room = Area::holding(
            self.extremes(self.camera)
                .chain(self.table.ring_outline())
                .map(|point| self.camera.project(point)),
        );
        let camera = self.camera.turned_to(yaw, pitch);
        camera.fitted(self.extremes(camera).chain(self.table.ring_outline()), room)
    }

    /// A camera from any side that shows the whole table.
    pub fn seen_whole(&self, yaw: f32, pitch: f32) -> Camera {
        let camera = self.camera.turned_to(yaw, pitch);
        camera.fitted(self.extremes(camera).chain(self.table.outline()), self.area)
    }
}
