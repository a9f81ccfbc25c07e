use glam::{Quat, Vec3, vec3};
use wildstack_assets::Mesh::{Ball, Brick, Drum};

use super::{FLOOR, HALF_WIDTH, WALL, panel, potted_plant, sky, string_lights};
use crate::components::scatter;
use crate::props::{Builder, linear};

const HORIZON: f32 = 0.3;

pub fn wall(parts: &mut Builder, side: usize) {
    let wide = 1.2 * HALF_WIDTH;
    panel(parts, [-wide, 6.0, wide, 24.0], -0.4, 0x1c2460).shining(0.9);
    sky(parts, [-wide, HORIZON - 0.3, wide, 7.5], -0.3, [0xe07c40, 0x903470, 0x1c2460]);
    sky(parts, [-wide, FLOOR - 1.0, wide, HORIZON], 0.0, [0x0c2444, 0x143c64, 0x505c94]);
    if side == 0 {
        parts
            .add(Ball, [-1.4, HORIZON + 0.25, WALL - 0.2], [0.95, 0.95, 0.04], linear(0xffc070))
            .shining(2.2);
        for glint in 0..6 {
            let (y, half) = (HORIZON - 0.18 - 0.27 * glint as f32, 0.9 - 0.1 * glint as f32);
            let x = -1.4 + 0.2 * scatter(glint, 1);
            panel(parts, [x - half, y - 0.05, x + half, y + 0.05], 0.06, 0xf0985c).shining(0.8);
        }
    }
    parts.add(Ball, [5.0, HORIZON, WALL - 0.15], [2.6, 0.6, 0.04], linear(0x30244c)).shining(0.7);
    parts.add(Brick, [0.0, -0.65, WALL + 0.6], [HALF_WIDTH, 0.08, 0.14], linear(0x9a6840));
    for post in -6..=6 {
        parts.add(Drum, [1.7 * post as f32, FLOOR + 0.65, WALL + 0.6], [0.08, 0.65, 0.08], linear(0x7a4c30));
    }
    string_lights(parts, 2.6, 0.24, 14, &[0xffb060, 0xff7890, 0xffe0a0, 0x70d8d0]);
    palm(parts, -7.6);
    potted_plant(parts, 6.6, WALL + 1.8, 0x5c8cb0);
}

fn palm(parts: &mut Builder, x: f32) {
    let crown = vec3(x + 0.55, 3.0, WALL + 1.1);
    parts.add(Drum, [x, 0.5, crown.z], [0.2, 2.6, 0.2], linear(0x5a3c2c)).turned(0.0, 0.0, -0.21);
    for frond in 0..8 {
        let angle = 0.62 * (frond as f32 - 3.5);
        let at = crown + Quat::from_rotation_z(angle) * Vec3::Y * 1.25;
        parts.add(Ball, at.into(), [0.28, 1.35, 0.1], linear(0x1c5c44)).turned(0.0, 0.0, 1.08 * angle);
    }
}
