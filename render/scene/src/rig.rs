//! Moves the camera: to each shot, after the player's drag, and after the play for those who watch.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2};

use crate::camera::Camera;
use crate::layout::Stage;
use crate::motion::approach;

/// Radians for each point of a drag.
const DRAG_RATE: f32 = 0.0045;
/// How far a player can look round from their chair, in yaw and pitch.
const GLANCE: Vec2 = vec2(0.55, 0.28);
const LOWEST_PITCH: f32 = 0.22;
const TOP_PITCH: f32 = 1.42;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CameraMode {
    /// It stays put, and eases back after a drag.
    #[default]
    Chair,
    /// It leans toward the seat on turn, and moves in on big moments.
    Director,
    /// It stays where it is dragged.
    Orbit,
    Top,
}

pub struct Rig {
    pub camera: Camera,
    mode: CameraMode,
    /// The yaw and pitch that dragging has added.
    dragged: Vec2,
    is_held: bool,
    /// What it has moved in on, and for how much longer.
    close_up: Option<(Vec3, f32)>,
}

impl Rig {
    pub fn new(camera: Camera) -> Self {
        Self { camera, mode: CameraMode::Chair, dragged: Vec2::ZERO, is_held: false, close_up: None }
    }

    pub fn mode(&self) -> CameraMode {
        self.mode
    }

    pub fn set_mode(&mut self, mode: CameraMode) {
        if std::mem::replace(&mut self.mode, mode) != mode {
            // After several turns round the table, the way back is the short one.
            let yaw = (self.camera.yaw + PI).rem_euclid(TAU) - PI;
            (self.camera, self.dragged) = (self.camera.turned_to(yaw, self.camera.pitch), Vec2::ZERO);
        }
    }

    /// `by` is in points, and `None` lets go.
    pub fn drag(&mut self, by: Option<Vec2>) {
        self.is_held = by.is_some();
        self.dragged += by.unwrap_or_default() * vec2(-DRAG_RATE, DRAG_RATE);
    }

    pub fn move_in_on(&mut self, place: Vec3, secs: f32) {
        self.close_up = Some((place, secs));
    }

    pub fn move_out(&mut self) {
        self.close_up = None;
    }

    /// `on_turn` is where the play is. Says whether the camera is still moving.
    pub fn update(&mut self, stage: &Stage, on_turn: Option<Vec3>, secs: f32) -> bool {
        let was_close = self.close_up.is_some();
        self.close_up =
            self.close_up.map(|(place, left)| (place, left - secs)).filter(|(_, left)| *left > 0.0);
        let goal = self.goal(stage, on_turn);
        let rate = if self.is_held { 16.0 } else { 6.5 };
        self.camera = self.camera.lerp(goal, approach(rate, secs));
        if self.camera.is_near(goal) {
            self.camera = goal;
        }
        self.camera != goal || was_close
    }

    fn goal(&mut self, stage: &Stage, on_turn: Option<Vec3>) -> Camera {
        let home = stage.camera;
        self.dragged = match self.mode {
            CameraMode::Orbit => {
                self.dragged.with_y(self.dragged.y.clamp(LOWEST_PITCH - home.pitch, TOP_PITCH - home.pitch))
            }
            _ if self.is_held => self.dragged.clamp(-GLANCE, GLANCE),
            _ => Vec2::ZERO,
        };
        let (yaw, pitch) = (home.yaw + self.dragged.x, (home.pitch + self.dragged.y).max(LOWEST_PITCH));
        let camera = match (self.mode, on_turn) {
            (CameraMode::Orbit, _) => return stage.seen_whole(yaw, pitch),
            (CameraMode::Top, _) => return stage.seen_whole(0.0, TOP_PITCH),
            (CameraMode::Director, Some(place)) => {
                stage.seen_from(yaw - 0.07 * place.x / stage.table.radii.x, pitch)
            }
            _ => home.turned_to(yaw, pitch),
        };
        self.close_up.map_or(camera, |(place, _)| camera.zoomed(1.13, camera.project(place)))
    }
}
