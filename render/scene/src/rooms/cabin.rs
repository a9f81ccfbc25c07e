use std::f32::consts::FRAC_PI_2;

use glam::Vec3;
use wildstack_assets::Mesh::{Ball, Brick, Cone, Cushion, Drum};

use super::{FLOOR, HALF_WIDTH, WALL, bookcase, panel, sky, string_lights};
use crate::components::scatter;
use crate::props::{Builder, linear};

pub fn wall(parts: &mut Builder, side: usize) {
    panel(parts, [-1.1 * HALF_WIDTH, FLOOR - 1.0, 1.1 * HALF_WIDTH, 22.0], -0.3, 0x3a2214);
    for log in 0..13 {
        let bark = linear(0x84522c) * (1.0 + 0.2 * scatter(log, 1));
        let at = [0.0, FLOOR + 0.4 + 0.8 * log as f32, WALL - 0.3];
        parts.add(Drum, at, [0.43, HALF_WIDTH + 0.5, 0.43], bark).turned(0.0, 0.0, FRAC_PI_2);
    }
    string_lights(parts, 2.5, 0.1, 22, &[0xffac50, 0xff5848, 0xffac50, 0x68e070]);
    if side.is_multiple_of(2) {
        [1.6, 5.8].into_iter().for_each(|x| window(parts, x));
        bookcase(parts, -10.6, -7.6);
        // In the middle, it would be behind a player.
        parts.frame.origin = parts.frame.point(Vec3::X * -4.0);
        fireplace(parts);
    } else {
        window(parts, 3.5);
        bookcase(parts, -5.5, -1.0);
    }
}

fn fireplace(parts: &mut Builder) {
    for stone in 0..48 {
        let (row, column) = (stone / 4, stone % 4);
        let x = 1.15 * (column as f32 - 1.5) + if row % 2 == 0 { 0.12 } else { -0.12 };
        let grey = linear(0x80767a) * (1.0 + 0.35 * scatter(stone, 2));
        parts.add(Cushion, [x, FLOOR + 0.4 + 0.8 * row as f32, WALL + 0.4], [0.6, 0.41, 0.4], grey);
    }
    parts.add(Brick, [0.0, 1.75, WALL + 0.9], [2.7, 0.16, 0.45], linear(0x6a3c1c));
    panel(parts, [-1.55, FLOOR, 1.55, 1.2], 0.9, 0x50180a).shining(0.5);
    for flame in 0..5 {
        let (x, height) = (0.5 * (flame as f32 - 2.0), 1.2 - 0.22 * (flame as f32 - 2.0).abs());
        parts
            .add(Ball, [x, -1.2 + 0.6 * height, WALL + 1.0], [0.3, height, 0.1], linear(0xff6c20))
            .shining(2.6);
        parts
            .add(
                Ball,
                [0.7 * x, -1.1 + 0.3 * height, WALL + 1.15],
                [0.2, 0.7 * height, 0.1],
                linear(0xffc050),
            )
            .shining(3.0);
    }
    for x in [-2.1, -1.6, 1.9] {
        parts.ball([x, 2.3, WALL + 1.0], 0.1, linear(0xffd890)).shining(5.0);
    }
}

fn window(parts: &mut Builder, x: f32) {
    panel(parts, [x - 1.95, -0.85, x + 1.95, 4.15], 0.2, 0x4a2814);
    sky(parts, [x - 1.7, -0.6, x + 1.7, 3.9], 0.26, [0x8cacdc, 0x3458a8, 0x101c50]);
    for pine in 0..4 {
        let height = 0.95 + 0.3 * scatter(pine, x as u32);
        let at = [x + 0.8 * (pine as f32 - 1.5), height - 0.4, WALL + 0.3];
        parts.add(Cone, at, [0.48, height, 0.02], linear(0x10283c)).shining(0.8);
    }
    panel(parts, [x - 1.7, -0.6, x + 1.7, -0.1], 0.38, 0xb0c4f0).shining(0.6);
    panel(parts, [x - 0.08, -0.6, x + 0.08, 3.9], 0.44, 0x4a2814);
    panel(parts, [x - 1.7, 1.6, x + 1.7, 1.76], 0.44, 0x4a2814);
}
