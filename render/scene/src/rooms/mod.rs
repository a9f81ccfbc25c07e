//! The three rooms. They are seen blurred, so they are built of a few bold shapes and many lights.

mod cabin;
mod loft;
mod terrace;

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3, Vec4, vec3};
use wildstack_assets::Mesh::{Ball, Brick, Drum, Shade};

use crate::components::scatter;
use crate::props::{Builder, Frame, Pattern, Props, linear};
use crate::shot::Room;

/// From the table to each wall.
pub const HALF_WIDTH: f32 = 11.0;
pub const FLOOR_LAMP: Vec3 = vec3(8.6, 1.5, -8.6);
const FLOOR: f32 = -2.0;
const WALL: f32 = -HALF_WIDTH;

impl Room {
    pub fn furniture(self) -> Props {
        let mut props = Props::default();
        let (wall, floor): (fn(&mut Builder, usize), _) = match self {
            Self::Loft => (loft::wall, [0x4a3028, 0x5a2440, 0x8a4a58]),
            Self::Cabin => (cabin::wall, [0x5e3c22, 0x6e2420, 0xb08a58]),
            Self::Terrace => (terrace::wall, [0x6a4636, 0x1e3c5c, 0x8a8aa0]),
        };
        let mut parts = props.within(Frame::WORLD);
        (parts.add(
            Brick,
            [0.0, FLOOR - 0.1, 0.0],
            [1.08 * HALF_WIDTH, 0.1, 1.08 * HALF_WIDTH],
            linear(floor[0]),
        ))
        .painted(Pattern::Boards, [Vec4::ZERO; 3]);
        for (layer, (radius, color)) in
            [(7.6, floor[1]), (7.1, floor[2]), (6.9, floor[1])].into_iter().enumerate()
        {
            parts.add(Drum, [0.0, FLOOR, 0.0], [radius, 0.02 + 0.02 * layer as f32, radius], linear(color));
        }
        floor_lamp(&mut parts);
        // Each wall is built as if it were the far one.
        for side in 0..4 {
            parts.frame = Frame { rotation: Quat::from_rotation_y(FRAC_PI_2 * side as f32), ..Frame::WORLD };
            wall(&mut parts, side);
        }
        props
    }
}

/// A flat thing against the wall, `out` in front of it, between two corners.
fn panel<'a>(
    parts: &'a mut Builder,
    [left, bottom, right, top]: [f32; 4],
    out: f32,
    color: u32,
) -> &'a mut crate::props::Prop {
    let center = [(left + right) / 2.0, (bottom + top) / 2.0, WALL + out - 0.02];
    parts.add(Brick, center, [(right - left) / 2.0, (top - bottom) / 2.0, 0.02], linear(color))
}

/// `colors` go from the horizon up.
fn sky(parts: &mut Builder, corners: [f32; 4], out: f32, colors: [u32; 3]) {
    let [_, middle, top] = colors.map(|color| linear(color).extend(0.0));
    panel(parts, corners, out, colors[0]).painted(Pattern::Gradient, [middle, top, Vec4::ZERO]);
}

fn floor_lamp(parts: &mut Builder) {
    let Vec3 { x, y, z } = FLOOR_LAMP;
    parts.add(Drum, [x, (y + FLOOR) / 2.0, z], [0.06, (y - FLOOR) / 2.0, 0.06], linear(0x201814));
    parts.add(Shade, [x, y, z], [0.85, 0.55, 0.85], linear(0xd08840)).shining(0.75);
    parts.ball([x, y - 0.45, z + 0.3], 0.3, linear(0xffb060)).shining(3.5);
}

/// A garland of bulbs along a whole wall, which sags between its hooks.
fn string_lights(parts: &mut Builder, height: f32, radius: f32, count: usize, colors: &[u32]) {
    for bulb in 0..count {
        let x = HALF_WIDTH * (2.0 * (bulb as f32 + 0.5) / count as f32 - 1.0);
        let at = [x, height - 0.75 * (0.43 * x).sin().abs(), WALL + 1.5];
        parts.ball(at, radius, linear(colors[bulb % colors.len()])).shining((0.55 / radius).max(1.8));
    }
}

fn potted_plant(parts: &mut Builder, x: f32, z: f32, pot: u32) {
    parts.add(Shade, [x, FLOOR + 0.5, z], [0.62, 0.5, 0.62], linear(pot)).turned(2.0 * FRAC_PI_2, 0.0, 0.0);
    for leaf in 0..13 {
        let (around, lean) = (2.4 * leaf as f32, 0.5 + 0.35 * scatter(leaf, 7));
        let way = Quat::from_rotation_y(around) * Quat::from_rotation_z(lean) * Vec3::Y;
        let at = vec3(x, FLOOR + 0.9, z) + way * (1.35 + 0.55 * scatter(leaf, 8));
        let green = linear(if leaf % 2 == 0 { 0x2f8a58 } else { 0x48a868 });
        parts.add(Ball, at.into(), [0.2, 0.8, 0.3], green).turned(0.0, around, lean);
    }
}

fn bookcase(parts: &mut Builder, left: f32, right: f32) {
    const SPINES: [u32; 5] = [0xb8484c, 0xd0a040, 0x348c6c, 0x4a6cc0, 0xd8d0c0];
    panel(parts, [left, FLOOR, right, 4.6], 0.2, 0x2e1c18);
    for shelf in 0..4 {
        let height = FLOOR + 0.75 + 1.45 * shelf as f32;
        let middle = [(left + right) / 2.0, height, WALL + 0.6];
        parts.add(Brick, middle, [(right - left) / 2.0, 0.08, 0.5], linear(0x8a5834));
        for book in 0..((right - left) / 0.4) as usize {
            let random = |salt| scatter(book + 20 * shelf, salt);
            let (half, color) = (0.42 + 0.1 * random(1), SPINES[(2.49 * (random(2) + 1.0)) as usize]);
            if random(3) > -0.6 {
                let at = [left + 0.25 + 0.4 * book as f32, height + 0.08 + half, WALL + 0.6];
                parts.add(Brick, at, [0.17, half, 0.35], linear(color));
            }
        }
    }
}
