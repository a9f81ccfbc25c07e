//! The lamps of each room, on both sides of the deck, and the room's own camera.

use glam::{Mat4, Quat, Vec3, Vec4, vec2, vec3, vec4};

use crate::camera::Camera;
use crate::draw_list::Setting;
use crate::layout::Table;
use crate::props::linear;
use crate::rooms::{FLOOR_LAMP, HALF_WIDTH};
use crate::shot::Room;

const KEY_LIGHT: Vec3 = vec3(-2.0, 7.6, 2.2);
/// How far from the table's middle shadows are cast.
const SHADOW_REACH: f32 = 8.0;

/// A room's colors.
#[derive(Clone, Copy)]
pub struct Palette {
    key: Vec3,
    /// From behind, where it outlines the characters.
    back: Vec3,
    side: Vec3,
    sky: Vec3,
    tint: Vec3,
    felt: Vec3,
    leather: Vec3,
    pub chairs: Vec3,
}

impl Palette {
    /// `dark` is how far the deck has turned to its dark side.
    pub fn of(room: Room, dark: f32) -> Self {
        let light = match room {
            Room::Loft => [0xffecd2, 0x93a6ff, 0xffb787, 0x6e6c96, 0xffffff, 0x187072, 0x441c26, 0x8c2a44],
            Room::Cabin => [0xffe6c4, 0xd0a890, 0xa9c4ff, 0x70646e, 0xe4e4e4, 0x2a6b4a, 0x54301c, 0x9a5a2c],
            Room::Terrace => [0xfff0dc, 0xe0a0a0, 0x9fb4ff, 0x706890, 0xd4d4d4, 0x1a6478, 0x20294d, 0x1f7a80],
        };
        let flipped = [0xded6ff, 0x30f0ff, 0xff4fc0, 0x5a46a0, 0x9a6cf0, 0x2e2850, 0x241a48, 0x4a2a8c];
        let [key, back, side, sky, tint, felt, leather, chairs] =
            std::array::from_fn(|index| linear(light[index]).lerp(linear(flipped[index]), dark));
        Self { key, back, side, sky, tint, felt, leather, chairs }
    }

    pub fn at_the_table(self, camera: &Camera, table: Table) -> Setting {
        // The two that outline go round with the camera, as a photographer's would.
        let behind = |place| Quat::from_rotation_y(camera.yaw) * place;
        let light_from_view = Quat::from_rotation_arc((KEY_LIGHT * vec3(0.8, 1.0, 0.2)).normalize(), Vec3::Z);
        Setting {
            light_from_world: Mat4::from_translation(Vec3::Z * 0.5)
                * Mat4::from_scale(vec3(1.0, 1.0, -0.4) / SHADOW_REACH)
                * Mat4::from_quat(light_from_view),
            oval: vec4(table.radii.x, table.radii.y, table.rail, 0.0),
            lamps: [
                lamp(KEY_LIGHT, 0.005, self.key * 1.85, 0.0),
                lamp(behind(vec3(-9.0, 7.0, -16.0)), 0.0, self.back * 0.36, 2.2),
                lamp(behind(vec3(17.0, 5.0, -8.0)), 0.0, self.side * 0.3, 1.2),
            ],
            fill: (self.key * 0.22).extend(0.0),
            felt: self.felt.extend(0.0),
            leather: self.leather.extend(0.0),
            ..self.seen_by(camera, 0.5)
        }
    }

    pub fn in_the_room(self, camera: &Camera, table: Table) -> Setting {
        let warm = linear(0xffbd80) * self.tint;
        Setting {
            lamps: [
                lamp(vec3(0.0, 3.5, -1.0), 0.012, self.key * self.tint * 0.62, 0.0),
                lamp(FLOOR_LAMP + Vec3::Z * 1.2, 0.04, warm * 1.5, 0.0),
                lamp(vec3(-7.0, 2.0, -7.0), 0.04, warm * 1.7, 0.0),
            ],
            ..self.seen_by(&room_camera(camera, table), 0.55)
        }
    }

    fn seen_by(self, camera: &Camera, ambient: f32) -> Setting {
        Setting {
            clip_from_world: camera.clip_from_world(),
            eye: camera.eye.extend(0.0),
            sky: (self.sky * ambient).extend(0.0),
            ground: (self.sky * vec3(0.55, 0.4, 0.35) * ambient).extend(0.0),
            tint: self.tint.extend(0.0),
            ..Setting::default()
        }
    }
}

fn lamp(position: Vec3, fading: f32, color: Vec3, outline: f32) -> [Vec4; 2] {
    [position.extend(fading), color.extend(outline)]
}

/// A camera that looks down on the cards would see only floor behind the characters. So the room has
/// a flatter one, which keeps the foot of the far wall behind the far rail.
fn room_camera(camera: &Camera, table: Table) -> Camera {
    let overhead = ((camera.pitch - 1.05) / 0.35).clamp(0.0, 1.0);
    let flat = 0.16 + 0.24 * camera.pitch;
    let mut room = Camera::new(camera.screen, camera.yaw, flat + (camera.pitch - flat) * overhead, 9.5);
    room.focal_points = (camera.screen * vec2(0.86, 1.0)).max_element() * (1.0 - 0.5 * overhead);
    let away = Quat::from_rotation_y(camera.yaw) * Vec3::NEG_Z * (1.0 - overhead);
    let far_rail = away * ((vec2(away.x, away.z) * table.radii).length() + 0.6);
    room.center = camera.project(far_rail) - room.project(away * HALF_WIDTH - Vec3::Y * 1.5);
    room
}
