use glam::Vec4;
use wildstack_assets::Mesh::{Brick, Cushion, Drum};

use super::{FLOOR, HALF_WIDTH, WALL, bookcase, panel, potted_plant, sky, string_lights};
use crate::components::scatter;
use crate::props::{Builder, Pattern, linear};

pub fn wall(parts: &mut Builder, side: usize) {
    panel(parts, [-1.1 * HALF_WIDTH, FLOOR - 1.0, 1.1 * HALF_WIDTH, 22.0], 0.0, 0x342c70);
    panel(parts, [-HALF_WIDTH, FLOOR, HALF_WIDTH, FLOOR + 0.9], 0.1, 0x4a2c2c);
    string_lights(parts, 2.55, 0.1, 26, &[0xffac50]);
    if side.is_multiple_of(2) {
        window(parts);
        bookcase(parts, -10.6, -7.0);
        potted_plant(parts, 7.0, WALL + 1.6, 0xd07a50);
    } else {
        sofa(parts);
    }
}

fn window(parts: &mut Builder) {
    sky(parts, [-5.3, -1.0, 5.3, 7.0], 0.15, [0xc05888, 0x44288c, 0x0e1450]);
    for tower in 0..13 {
        let (left, height) = (-5.25 + 0.8 * tower as f32, 0.55 + 1.15 * scatter(tower, 3));
        (panel(parts, [left, -1.0, left + 0.72, height], 0.22, 0x0c1034))
            .painted(Pattern::Windows, [Vec4::ZERO; 3]);
    }
    for x in [-5.3, -1.8, 1.8, 5.3] {
        panel(parts, [x - 0.09, -1.0, x + 0.09, 7.0], 0.3, 0x1c1630);
    }
    parts.add(Brick, [0.0, -1.05, WALL + 0.4], [5.6, 0.1, 0.4], linear(0x7a4c30));
    for fold in 0..8 {
        let x = (5.2 + 0.36 * (fold / 2) as f32) * if fold % 2 == 0 { 1.0 } else { -1.0 };
        parts.add(Drum, [x, 3.2, WALL + 0.7], [0.23, 5.0, 0.23], linear(0x981c38));
    }
}

fn sofa(parts: &mut Builder) {
    parts.add(Cushion, [0.0, FLOOR + 0.55, WALL + 1.6], [3.6, 0.5, 1.1], linear(0x2a6c78));
    parts.add(Cushion, [0.0, FLOOR + 1.4, WALL + 0.7], [3.6, 0.8, 0.4], linear(0x2a6c78));
    for (x, color) in [(-2.6, 0xe09c48), (0.0, 0xd06070), (2.6, 0x6c8ce0)] {
        panel(parts, [x - 1.0, 1.0, x + 1.0, 3.8], 0.1, 0x1c1630);
        panel(parts, [x - 0.8, 1.2, x + 0.8, 3.6], 0.16, color).shining(0.15);
    }
    potted_plant(parts, -5.6, WALL + 1.6, 0xd8d0c0);
}
