use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Quat, Vec3, vec3};
use wildstack_assets::Mesh::{Ball, Cone, Dome, Drum, Hoop, Roll};
use wildstack_assets::{Costume, Hat};

use super::dressing::skin_of;
use crate::props::{Builder, linear, linear_of};

const WOOL: u32 = 0xf4f1ea;
const GOLD: u32 = 0xffc23d;
const BLACK: u32 = 0x2a2640;

/// `parts` has the body's frame. `flop` is how far what is loose has swung aside.
pub fn add(parts: &mut Builder, costume: Costume, is_crowned: bool, flop: f32) {
    let (shape, cloth) = (costume.shape, linear_of(costume.cloth()));
    let (skin, body, top) = (skin_of(costume), parts.frame, shape.top());
    // From here on, the origin is the top of the head.
    parts.frame = body.moved(Vec3::Y * top, Quat::from_rotation_x(-0.12), Vec3::ONE);
    let band = shape.radius_at(top - 0.2) + 0.03;
    match costume.hat {
        _ if is_crowned => crown(parts),
        Hat::Bare => {
            for (x, lean) in [(-0.08, 0.5), (0.0, 0.0), (0.08, -0.5)] {
                parts.add(Ball, [x, 0.06, 0.0], [0.045, 0.15, 0.045], skin * 0.8).turned(
                    0.0,
                    0.0,
                    lean + flop,
                );
            }
        }
        Hat::Beanie => {
            parts.add(Dome, [0.0, -0.17, 0.0], [band, 0.43, band], cloth);
            parts.add(Roll, [0.0, -0.15, 0.0], [band + 0.07, 0.1, band + 0.07], cloth * 1.3);
            parts.ball([-0.3 * flop, 0.36, 0.0], 0.15, linear(WOOL));
        }
        Hat::Sprout => {
            let green = linear(0x3c9c48);
            parts.add(Drum, [0.0, 0.1, 0.0], [0.028, 0.14, 0.028], green);
            for side in [-1.0, 1.0] {
                (parts.add(Ball, [0.19 * side, 0.31 + 0.19 * side * flop, 0.0], [0.23, 0.1, 0.12], green))
                    .turned(0.0, 0.0, 0.5 * side + flop)
                    .glossy(0.3);
            }
        }
        Hat::Ears => {
            for side in [-1.0, 1.0] {
                let (x, lean) = (0.29 * side - 0.25 * flop, flop - 0.25 * side);
                parts
                    .add(Ball, [x, 0.17, 0.0], [0.15, 0.42, 0.11], skin)
                    .turned(0.0, 0.0, lean)
                    .shining(0.05);
                parts
                    .add(Ball, [1.03 * x, 0.22, 0.07], [0.08, 0.28, 0.06], linear(0xffa8bc))
                    .turned(0.0, 0.0, lean);
            }
        }
        Hat::Headphones => {
            let (drop, width) = (top - shape.face(), shape.radius_at(shape.face()));
            let reach = [1.12 * width + 0.05, 0.09, drop + 0.14];
            parts.frame = body.moved(Vec3::Y * shape.face(), Quat::IDENTITY, Vec3::ONE);
            parts
                .add(Hoop, [0.0, 0.12, 0.0], [reach[0] - 0.04, reach[1], reach[2] - 0.12], linear(BLACK))
                .turned(FRAC_PI_2, 0.0, 0.0);
            for side in [-1.0, 1.0] {
                parts
                    .add(Ball, [side * (width + 0.04), 0.02, 0.0], [0.15, 0.28, 0.25], linear(BLACK))
                    .glossy(0.4);
                parts.add(Ball, [side * (width + 0.15), 0.02, 0.0], [0.06, 0.16, 0.15], cloth * 1.5);
            }
        }
        Hat::Party => {
            parts.frame =
                parts.frame.moved(vec3(0.1, -0.07, 0.0), Quat::from_rotation_z(flop - 0.22), Vec3::ONE);
            parts.add(Cone, [0.0, 0.3, 0.0], [0.3, 0.3, 0.3], cloth * 1.4).glossy(0.3);
            parts.add(Roll, [0.0, 0.02, 0.0], [0.34, 0.05, 0.34], linear(WOOL));
            parts.ball([0.0, 0.6, 0.0], 0.085, linear(GOLD));
        }
        Hat::Topper => {
            parts.frame =
                parts.frame.moved(Vec3::NEG_Y * 0.07, Quat::from_rotation_z(0.1 + 0.5 * flop), Vec3::ONE);
            parts.add(Ball, [0.0; 3], [0.58, 0.05, 0.56], linear(BLACK)).glossy(0.3);
            parts.add(Drum, [0.0, 0.26, 0.0], [0.34, 0.26, 0.34], linear(BLACK)).glossy(0.3);
            parts.add(Drum, [0.0, 0.11, 0.0], [0.355, 0.065, 0.355], cloth * 1.4);
        }
        Hat::Cap => {
            parts.add(Dome, [0.0, -0.2, 0.0], [band + 0.02, 0.38, band + 0.02], cloth);
            parts
                .add(Ball, [0.22, -0.13, 0.85 * band], [0.4, 0.04, 0.36], cloth * 0.7)
                .turned(-0.25, 0.45, 0.0);
            parts.ball([0.0, 0.19, 0.0], 0.055, linear(WOOL));
        }
        Hat::Bow => {
            parts.frame =
                parts.frame.moved(vec3(0.22, 0.03, 0.12), Quat::from_rotation_z(flop - 0.35), Vec3::ONE);
            parts.ball([0.0; 3], 0.1, cloth * 1.5).glossy(0.3);
            for side in [-1.0, 1.0] {
                parts.add(Ball, [0.23 * side, 0.03, 0.0], [0.2, 0.17, 0.1], cloth * 1.2).glossy(0.3);
            }
        }
        Hat::Antenna => {
            parts.frame = parts.frame.moved(Vec3::NEG_Y * 0.02, Quat::from_rotation_z(1.5 * flop), Vec3::ONE);
            parts.add(Dome, [0.0, -0.02, 0.0], [0.17, 0.1, 0.17], linear(0x8890b0)).glossy(0.6);
            parts.add(Drum, [0.0, 0.2, 0.0], [0.022, 0.2, 0.022], linear(0x8890b0));
            parts.ball([0.0, 0.44, 0.0], 0.1, linear(0xffe0b0)).shining(2.6);
        }
    }
}

fn crown(parts: &mut Builder) {
    parts.add(Drum, [0.0, 0.02, 0.0], [0.36, 0.11, 0.36], linear(GOLD)).glossy(0.8).shining(0.2);
    for point in 0..6 {
        let (x, z) = (TAU * point as f32 / 6.0).sin_cos();
        parts
            .add(Cone, [0.26 * x, 0.24, 0.26 * z], [0.105, 0.12, 0.105], linear(GOLD))
            .glossy(0.8)
            .shining(0.2);
        parts.ball([0.26 * x, 0.38, 0.26 * z], 0.045, linear(0xffe8b0)).shining(1.6);
    }
}
