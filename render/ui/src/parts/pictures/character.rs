//! A character, seen flat from the front.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Painter, Rect, Vec2};
use wildstack_assets::{BodyShape, Costume, Hat};

use super::{Easel, hex};
use crate::theme::{self, GOLD, GOOD, PANEL, PAPER};

const SLATE: Color32 = hex(0x566190);
const BLUSH: Color32 = hex(0xff8fa8);

/// As large as fits in `room`, hat and all.
pub fn paint(painter: &Painter, room: Rect, costume: Costume) {
    let unit = room.size().min_elem() / 2.0;
    let (easel, skin) =
        (Easel { painter, origin: room.center(), unit: Vec2::splat(unit) }, theme::of_costume(costume));
    // Half its width and height, how much wider it is below, and how round.
    let [width, height, taper, roundness] = match costume.shape {
        BodyShape::Egg => [0.58, 0.72, 0.08, 0.92],
        BodyShape::Round => [0.7, 0.66, 0.0, 1.0],
        BodyShape::Pear => [0.6, 0.72, 0.26, 0.68],
        BodyShape::Block => [0.6, 0.68, 0.0, 0.4],
    };
    let middle = 0.98 - height;
    let outline: [[f32; 2]; 32] = std::array::from_fn(|index| {
        let (sin, cos) = (index as f32 * TAU / 32.0).sin_cos();
        let [x, y] = [cos, sin].map(|it| it.signum() * it.abs().powf(roundness));
        [x * width * (1.0 + taper * y), middle + y * height]
    });
    easel.shape(&outline, skin);
    for side in [-1.0, 1.0] {
        easel.oval([0.21 * side, 0.2], [0.15, 0.18], Color32::WHITE);
        easel.dot([0.19 * side, 0.22], 0.09, PANEL);
        easel.oval([0.4 * side, 0.47], [0.09, 0.055], BLUSH.gamma_multiply(0.7));
    }
    easel.line(&[[-0.14, 0.52], [-0.07, 0.6], [0.07, 0.6], [0.14, 0.52]], 0.06, PANEL);
    let top = easel.at([0.0, middle - height]);
    paint_hat(&Easel { origin: top, ..easel }, costume.hat, skin, theme::of_cloth(costume));
}

/// The upper half of an oval that stands on `y`.
fn dome(y: f32, width: f32, height: f32) -> [[f32; 2]; 13] {
    std::array::from_fn(|index| {
        let (sin, cos) = (PI + index as f32 * PI / 12.0).sin_cos();
        [cos * width, y + sin * height]
    })
}

/// The easel's origin is the top of the head.
fn paint_hat(easel: &Easel, hat: Hat, skin: Color32, cloth: Color32) {
    match hat {
        Hat::Bare => {}
        Hat::Beanie => {
            easel.dot([0.0, -0.27], 0.14, PAPER);
            easel.shape(&dome(0.25, 0.5, 0.44), cloth);
            easel.block([-0.56, 0.18], [0.56, 0.36], 0.09, cloth.lerp_to_gamma(PAPER, 0.3));
        }
        Hat::Sprout => {
            easel.line(&[[0.0, 0.04], [0.0, -0.26]], 0.07, GOOD);
            easel.shape(&[[0.0, -0.22], [0.1, -0.44], [0.44, -0.5], [0.3, -0.25]], GOOD);
            easel.shape(&[[0.0, -0.22], [-0.3, -0.25], [-0.44, -0.5], [-0.1, -0.44]], GOOD);
        }
        Hat::Ears => {
            for side in [-0.25, 0.25] {
                easel.oval([side, -0.16], [0.15, 0.38], skin);
                easel.oval([side, -0.2], [0.07, 0.24], BLUSH);
            }
        }
        Hat::Headphones => {
            easel.line(&dome(0.55, 0.63, 0.62), 0.11, SLATE);
            [-1.0, 1.0]
                .into_iter()
                .for_each(|side| easel.block([0.5 * side, 0.42], [0.78 * side, 0.88], 0.12, cloth));
        }
        Hat::Party => {
            easel.shape(&[[0.0, -0.46], [0.3, 0.16], [-0.3, 0.16]], cloth);
            easel.shape(&[[-0.14, -0.17], [0.14, -0.17], [0.21, -0.03], [-0.21, -0.03]], PAPER);
            easel.dot([0.0, -0.46], 0.09, GOLD);
        }
        Hat::Topper => {
            easel.block([-0.32, -0.48], [0.32, 0.1], 0.06, SLATE);
            easel.block([-0.32, -0.08], [0.32, 0.06], 0.0, cloth);
            easel.block([-0.56, 0.05], [0.56, 0.19], 0.07, SLATE);
        }
        Hat::Cap => {
            easel.shape(&dome(0.3, 0.5, 0.42), cloth);
            easel.block([-0.2, 0.21], [0.86, 0.35], 0.07, cloth.lerp_to_gamma(PANEL, 0.25));
        }
        Hat::Bow => {
            easel.shape(&[[0.0, -0.02], [0.44, -0.28], [0.44, 0.2]], cloth);
            easel.shape(&[[0.0, -0.02], [-0.44, 0.2], [-0.44, -0.28]], cloth);
            easel.dot([0.0, -0.02], 0.12, cloth.lerp_to_gamma(PAPER, 0.3));
        }
        Hat::Antenna => {
            easel.line(&[[0.0, 0.04], [0.0, -0.34]], 0.06, PAPER);
            easel.dot([0.0, -0.38], 0.14, GOLD);
        }
    }
}
