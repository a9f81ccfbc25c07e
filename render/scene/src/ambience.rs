//! What the table itself shows: the ring, the light on the seat whose turn it is, and the side in play.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::{Vec2, Vec3, Vec4, vec4};
use wildstack_assets::{Glyph, palette};
use wildstack_game::{Color, Phase, Side, View};

use crate::draw_list::Globals;
use crate::layout::Layout;
use crate::motion::{approach, ease};

/// The values that ease toward their goals, by index.
const TINT: usize = 0;
const VISIBLE: usize = 3;
const TURNED: usize = 4;
const DIRECTION: usize = 5;
const DARK: usize = 6;
const SPOT: usize = 7;

#[derive(Clone, Debug, Default)]
pub struct Ambience {
    values: [f32; 10],
    /// How far the ring is to be turned, in quarters.
    quarters: f32,
    color: Option<Color>,
    /// From 1 when a ripple starts to 0 when it has faded.
    ripple_left: f32,
}

fn unit(rgb: palette::Rgb) -> Vec3 {
    Vec3::from(rgb.map(f32::from)) / 255.0
}

impl Ambience {
    /// Turns the ring on in the direction of play, as after each card.
    pub fn turn(&mut self, view: &View, quarters: f32) {
        self.quarters += quarters * f32::from(view.direction().sign());
    }

    pub fn ripple(&mut self) {
        self.ripple_left = 1.0;
    }

    /// `spot` is where on the table the seat on turn is.
    pub fn update(&mut self, view: &View, spot: Vec2, secs: f32) -> bool {
        self.color = view.color();
        let tint = unit(view.color().map_or(palette::PAPER, |color| palette::CARD_COLORS[color as usize]));
        let (dealt, running) = (f32::from(view.top().is_some()), f32::from(view.phase() != Phase::Over));
        let (direction, dark) = (view.direction().sign().into(), f32::from(view.side() == Side::Dark));
        let goals = [tint.x, tint.y, tint.z, dealt, self.quarters, direction, dark, spot.x, spot.y, running];
        let rippling = self.ripple_left > 0.0;
        self.ripple_left = (self.ripple_left - secs / 0.8).max(0.0);
        let amount = approach(7.0, secs);
        self.values
            .iter_mut()
            .zip(goals)
            .fold(rippling, |moving, (value, goal)| ease(value, goal, amount) | moving)
    }

    pub fn globals(&self, layout: &Layout) -> Globals {
        let (values, camera) = (&self.values, &layout.camera);
        let shape = self.color.map_or(-1.0, |color| Glyph::Shape(color as u8).cell().into());
        let colors = palette::CARD_COLORS.map(|color| unit(color).extend(1.0));
        Globals {
            clip_from_world: camera.clip_from_world(),
            table_from_clip: camera.table_from_clip(),
            eye: camera.eye.extend(values[DARK]),
            oval: layout.oval,
            spot: Vec3::from_slice(&values[SPOT..]).extend(0.0),
            ring_color: Vec3::from_slice(&values[TINT..]).extend(values[VISIBLE]),
            ring: vec4(
                FRAC_PI_4 + FRAC_PI_2 * values[TURNED].rem_euclid(4.0),
                values[DIRECTION],
                shape,
                1.0 - self.ripple_left.powi(2),
            ),
            palette: std::array::from_fn(|index| {
                colors.get(index).copied().unwrap_or(Vec4::from((unit(palette::PAPER), 1.0)))
            }),
        }
    }
}
