use glam::{Mat4, Quat, Vec2, Vec3, Vec4, vec2, vec3, vec4};

use crate::area::Area;
use crate::components::Pose;

const NEAR: f32 = 1.0;
const FAR: f32 = 80.0;
/// The player's own cards are this share of the way to the table, where nothing comes before them.
const HAND_DEPTH: f32 = 0.36;

/// It looks at the middle of the table, and its lens is shifted to put that anywhere on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub screen: Vec2,
    /// Where on screen the middle of the table is.
    pub center: Vec2,
    pub focal_points: f32,
    pub yaw: f32,
    /// How far it looks down, in radians.
    pub pitch: f32,
    distance: f32,
    pub eye: Vec3,
    /// Also the rotation of a card that faces the player squarely.
    pub world_from_view: Quat,
}

impl Camera {
    pub fn new(screen: Vec2, yaw: f32, pitch: f32, distance: f32) -> Self {
        let world_from_view = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch);
        let eye = world_from_view * Vec3::Z * distance;
        Self { screen, center: Vec2::ZERO, focal_points: 1.0, yaw, pitch, distance, eye, world_from_view }
    }

    /// From another side, with the same lens.
    pub fn turned_to(self, yaw: f32, pitch: f32) -> Self {
        let Self { center, focal_points, .. } = self;
        Self { center, focal_points, ..Self::new(self.screen, yaw, pitch, self.distance) }
    }

    /// With the lens that makes `points` as large as they can be in `area`.
    pub fn fitted(self, points: impl IntoIterator<Item = Vec3>, area: Area) -> Self {
        let seen = Area::holding(points.into_iter().map(|point| self.project(point)));
        let zoom = (area.size().max(Vec2::splat(20.0)) / seen.size()).min_element();
        let zoomed = self.zoomed(zoom, seen.center());
        Self { center: zoomed.center + area.center() - seen.center(), ..zoomed }
    }

    pub fn zoomed(self, zoom: f32, about: Vec2) -> Self {
        Self { center: about + (self.center - about) * zoom, focal_points: self.focal_points * zoom, ..self }
    }

    pub fn lerp(self, to: Self, amount: f32) -> Self {
        let between = |from: f32, to: f32| from + (to - from) * amount;
        let (yaw, pitch) = (between(self.yaw, to.yaw), between(self.pitch, to.pitch));
        Self {
            center: self.center.lerp(to.center, amount),
            focal_points: between(self.focal_points, to.focal_points),
            ..Self::new(to.screen, yaw, pitch, between(self.distance, to.distance))
        }
    }

    /// Whether the two show the table within a point of each other.
    pub fn is_near(self, other: Self) -> bool {
        [Vec3::ZERO, vec3(4.0, 1.0, -2.0)]
            .into_iter()
            .all(|point| self.project(point).distance(other.project(point)) < 0.7)
    }

    pub fn depth(&self, world: Vec3) -> f32 {
        (self.eye - world).dot(self.eye) / self.distance
    }

    /// How long a unit looks at a place, in points.
    pub fn scale_at(&self, world: Vec3) -> f32 {
        self.focal_points / self.depth(world)
    }

    pub fn project(&self, world: Vec3) -> Vec2 {
        let view = self.world_from_view.inverse() * (world - self.eye);
        self.center + vec2(view.x, -view.y) * self.focal_points / -view.z
    }

    fn unproject(&self, screen: Vec2, depth: f32) -> Vec3 {
        let offset = (screen - self.center) / self.focal_points;
        self.eye + self.world_from_view * vec3(offset.x, -offset.y, -1.0) * depth
    }

    /// A card that is held up facing the player, `length_points` long and turned clockwise by `roll`.
    pub fn held_up(&self, screen: Vec2, length_points: f32, roll: f32) -> Pose {
        let depth = HAND_DEPTH * self.distance;
        let rotation = self.world_from_view * Quat::from_rotation_z(-roll);
        Pose {
            position: self.unproject(screen, depth),
            rotation,
            scale: length_points * depth / self.focal_points,
        }
    }

    /// The pose that looks to this camera as `pose` did to the one `before`.
    pub fn carried(&self, before: &Self, pose: Pose) -> Pose {
        let depth = before.depth(pose.position) * self.distance / before.distance;
        Pose {
            position: self.unproject(before.project(pose.position), depth),
            rotation: (self.world_from_view * before.world_from_view.inverse() * pose.rotation).normalize(),
            scale: pose.scale * before.scale_at(pose.position) * depth / self.focal_points,
        }
    }

    pub fn clip_from_world(&self) -> Mat4 {
        let zoom = 2.0 * self.focal_points / self.screen;
        let shift = (2.0 * self.center / self.screen - 1.0) * vec2(1.0, -1.0);
        let range = FAR / (NEAR - FAR);
        let clip_from_view = Mat4::from_cols(
            Vec4::X * zoom.x,
            Vec4::Y * zoom.y,
            vec4(-shift.x, -shift.y, range, -1.0),
            Vec4::Z * range * NEAR,
        );
        clip_from_view * Mat4::from_rotation_translation(self.world_from_view, self.eye).inverse()
    }
}
