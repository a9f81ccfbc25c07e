//! What the table itself shows: the ring, a wild's wash, the light on the seat whose turn it is, the
//! stack, a shuffle, and the side in play.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec4};
use wildstack_assets::{Glyph, palette};
use wildstack_game::{Color, Seat, Side, View};

use crate::draw_list::Marks;
use crate::layout::Table;
use crate::motion::{approach, ease};
use crate::script::RIFFLE_SECS;

/// The values that ease toward their goals, by index.
const TINT: usize = 0;
const VISIBLE: usize = 3;
const TURNED: usize = 4;
const DIRECTION: usize = 5;
const DARK: usize = 6;
const SPOT: usize = 7;
/// Ripples and washes are at least this far apart in real time, however fast the play.
const FLASH_GAP_SECS: f32 = 0.4;

/// The table as of the last card that has landed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settled {
    pub color: Option<Color>,
    pub stack: u8,
    /// `None` before the deal and after the end.
    pub turn: Option<Seat>,
    is_dealt: bool,
    is_reversed: bool,
    is_dark: bool,
}

impl Settled {
    pub fn of(view: &View) -> Self {
        Self {
            color: view.color(),
            stack: if view.is_over() { 0 } else { view.pending() },
            turn: (view.top().is_some() && !view.is_over()).then(|| view.turn()),
            is_dealt: view.top().is_some(),
            is_reversed: view.direction().sign() < 0,
            is_dark: view.side() == Side::Dark,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Ambience {
    pub settled: Settled,
    values: [f32; 10],
    /// How far the ring is to be turned, in quarters.
    quarters: f32,
    /// Each of these goes from 1 as it starts to 0 when it is over.
    ripple_left: f32,
    wash_left: f32,
    riffle_left: f32,
    wash_color: Vec3,
    next_flash_in_secs: f32,
}

fn unit(rgb: palette::Rgb) -> Vec3 {
    Vec3::from(rgb.map(f32::from)) / 255.0
}

impl Ambience {
    /// Turns the ring on in the direction of play, as after each card.
    pub fn spin(&mut self, quarters: f32) {
        self.quarters += quarters * self.direction();
    }

    fn direction(&self) -> f32 {
        if self.settled.is_reversed { -1.0 } else { 1.0 }
    }

    fn may_flash(&mut self) -> bool {
        let may = self.next_flash_in_secs <= 0.0;
        self.next_flash_in_secs = if may { FLASH_GAP_SECS } else { self.next_flash_in_secs };
        may
    }

    pub fn ripple(&mut self) {
        if self.may_flash() {
            self.ripple_left = 1.0;
        }
    }

    pub fn wash(&mut self, color: Color) {
        if self.may_flash() {
            (self.wash_left, self.wash_color) = (1.0, unit(palette::CARD_COLORS[color as usize]));
        }
    }

    pub fn riffle(&mut self) {
        self.riffle_left = 1.0;
    }

    /// From 0 to 1, while there is one.
    pub fn riffle_progress(&self) -> Option<f32> {
        (self.riffle_left > 0.0).then_some(1.0 - self.riffle_left)
    }

    /// Where the light on the seat on turn has got to.
    pub fn spot(&self) -> Vec3 {
        Vec3::new(self.values[SPOT], 0.0, self.values[SPOT + 1])
    }

    /// How far the room has turned to the deck's dark side.
    pub fn darkness(&self) -> f32 {
        self.values[DARK]
    }

    /// `spot` is where on the table the seat on turn is, and `has_marks` is false behind menus. What
    /// changes the light goes by `real_secs`, which nothing hurries.
    pub fn update(&mut self, spot: Vec3, has_marks: bool, secs: f32, real_secs: f32) -> bool {
        let Settled { color, turn, is_dealt, is_dark, .. } = self.settled;
        let tint = unit(color.map_or(palette::PAPER, |color| palette::CARD_COLORS[color as usize]));
        let [visible, running] = [is_dealt, turn.is_some()].map(|it| f32::from(it && has_marks));
        let goals = [
            tint.x,
            tint.y,
            tint.z,
            visible,
            self.quarters,
            self.direction(),
            is_dark.into(),
            spot.x,
            spot.z,
            running,
        ];
        let mut moving = self.ripple_left + self.wash_left + self.riffle_left > 0.0;
        self.next_flash_in_secs -= real_secs;
        self.ripple_left = (self.ripple_left - real_secs / 0.8).max(0.0);
        self.wash_left = (self.wash_left - real_secs / 0.85).max(0.0);
        self.riffle_left = (self.riffle_left - secs / RIFFLE_SECS).max(0.0);
        for (index, (value, goal)) in self.values.iter_mut().zip(goals).enumerate() {
            moving |= ease(value, goal, approach(if index == DARK { 5.0 } else { 8.0 }, real_secs));
        }
        moving
    }

    pub fn marks(&self, table: Table) -> Marks {
        let values = &self.values;
        let shape = self.settled.color.map_or(-1.0, |color| Glyph::Shape(color as u8).cell().into());
        let colors = palette::CARD_COLORS.into_iter().chain([palette::PAPER]);
        let mut marks = Marks {
            spot: Vec3::from_slice(&values[SPOT..]).extend(0.6 + 1.2 * table.rail),
            ring_place: vec4(table.ring_center.x, table.ring_center.z, table.card_length, 0.0),
            ring_color: Vec3::from_slice(&values[TINT..]).extend(values[VISIBLE]),
            ring: vec4(
                FRAC_PI_2 * values[TURNED].rem_euclid(4.0),
                values[DIRECTION],
                shape,
                1.0 - self.ripple_left.powi(2),
            ),
            wash: self.wash_color.extend(1.0 - self.wash_left),
            palette: Default::default(),
        };
        marks.palette.iter_mut().zip(colors).for_each(|(slot, color)| *slot = unit(color).extend(1.0));
        marks
    }
}
