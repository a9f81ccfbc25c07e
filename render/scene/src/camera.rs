use glam::{Mat3, Mat4, Quat, Vec2, Vec3, Vec4, vec2, vec3, vec4};

use crate::components::Pose;

/// How far the player looks down at the table, in radians.
pub const PITCH: f32 = 0.87;

/// The player's eye. The layout is made on screen, and this finds what lies behind each point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    screen: Vec2,
    /// Where on screen the middle of the table is.
    center: Vec2,
    focal_points: f32,
    pub eye: Vec3,
    /// Also the rotation of a card that faces the player squarely.
    pub world_from_view: Quat,
}

impl Camera {
    /// `unit_points` is how long a card at the middle of the table looks when it faces the player.
    pub fn new(screen: Vec2, center: Vec2, unit_points: f32) -> Self {
        // Far enough back that the horizon is never on screen.
        let focal_points = 1.55 * screen.y.max(0.55 * screen.x);
        let world_from_view = Quat::from_rotation_x(-PITCH);
        Self {
            screen,
            center,
            focal_points,
            eye: world_from_view * Vec3::Z * focal_points / unit_points,
            world_from_view,
        }
    }

    pub fn project(&self, world: Vec3) -> Vec2 {
        let view = self.world_from_view.inverse() * (world - self.eye);
        self.center + vec2(view.x, -view.y) * self.focal_points / -view.z
    }

    /// The point behind `screen` at this height over the table, and its depth.
    pub fn unproject(&self, screen: Vec2, height: f32) -> (Vec3, f32) {
        let offset = (screen - self.center) / self.focal_points;
        let ray = self.world_from_view * vec3(offset.x, -offset.y, -1.0);
        let depth = (height - self.eye.y) / ray.y;
        (self.eye + ray * depth, depth)
    }

    /// A card that is held up facing the player, `length_points` long and turned clockwise by `roll`.
    pub fn held_up(&self, screen: Vec2, length_points: f32, roll: f32, height: f32) -> Pose {
        let (position, depth) = self.unproject(screen, height);
        let rotation = self.world_from_view * Quat::from_rotation_z(-roll);
        Pose { position, rotation, scale: length_points * depth / self.focal_points }
    }

    /// There is no depth buffer, so z is just something within range.
    pub fn clip_from_world(&self) -> Mat4 {
        let zoom = 2.0 * self.focal_points / self.screen;
        let shift = (2.0 * self.center / self.screen - 1.0) * vec2(1.0, -1.0);
        let clip_from_view = Mat4::from_cols(
            Vec4::X * zoom.x,
            Vec4::Y * zoom.y,
            vec4(-shift.x, -shift.y, -0.5, -1.0),
            Vec4::ZERO,
        );
        clip_from_view * Mat4::from_rotation_translation(self.world_from_view, self.eye).inverse()
    }

    pub fn table_from_clip(&self) -> Mat4 {
        let matrix = self.clip_from_world();
        let [x, z, w] =
            [matrix.x_axis, matrix.z_axis, matrix.w_axis].map(|column| vec3(column.x, column.y, column.w));
        let inverse = Mat3::from_cols(x, z, w).inverse();
        Mat4::from_cols(
            inverse.x_axis.extend(0.0),
            inverse.y_axis.extend(0.0),
            Vec4::ZERO,
            inverse.z_axis.extend(0.0),
        )
    }
}
