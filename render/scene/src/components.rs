//! What cards and confetti are made of.

use glam::{Quat, Vec2, Vec3, vec2};
use wildstack_assets::Glyph;
use wildstack_game::{Color, Face, Rank, Seat, Side};

/// A card's width, in card lengths.
pub const CARD_WIDTH: f32 = 0.66;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zone {
    Draw,
    Discards,
    Hand(Seat),
    /// The hands of seats that are out.
    Aside,
    /// These two are for an `Interlude`.
    Shown,
    Gathered,
}

/// Where a card belongs: `index` of `count`, from the bottom of a pile or the left of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub zone: Zone,
    pub index: usize,
    pub count: usize,
}

/// A card's front is its +z side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: f32,
}

impl Pose {
    pub fn lerp(self, to: Self, amount: f32) -> Self {
        Self {
            position: self.position.lerp(to.position, amount),
            rotation: self.rotation.slerp(to.rotation, amount),
            scale: self.scale + (to.scale - self.scale) * amount,
        }
    }

    /// `tolerance` is a distance, and an angle in radians.
    pub fn is_near(self, other: Self, tolerance: f32) -> bool {
        let turned = self.rotation.dot(other.rotation).abs() < 1.0 - 0.5 * tolerance * tolerance;
        self.position.distance(other.position).max((self.scale - other.scale).abs()) < tolerance && !turned
    }

    /// The world position of a point on the card, given in card lengths from its middle.
    pub fn point(self, on_card: Vec2) -> Vec3 {
        self.position + self.rotation * on_card.extend(0.0) * self.scale
    }
}

/// What is drawn later covers what is drawn earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Aside(usize),
    Draw(usize),
    Discards(usize),
    /// By how near the seat is.
    Fan(u32, usize),
    /// Hovering.
    Stack(usize),
    Shown(usize),
    Air(usize),
    /// The top discard, while others go under it.
    Raised,
    OwnHand(usize),
}

impl Layer {
    pub fn is_held(self) -> bool {
        matches!(self, Self::OwnHand(_) | Self::Fan(..))
    }
}

/// What a card moves toward. The layout sets it afresh each frame, so a flight can be redirected.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub pose: Pose,
    pub layer: Layer,
    pub highlight: Highlight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Highlight {
    pub dim: f32,
    pub glow: f32,
}

/// A card on its way from one zone to another.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub from: Pose,
    pub from_layer: Layer,
    /// Negative while the card waits for its turn to go.
    pub elapsed_secs: f32,
    /// Whether it spins once round, as all cards do when the table flips.
    pub twirls: bool,
    /// The zone that it left, if it makes a sound. A scrub makes none.
    pub heard_from: Option<Zone>,
}

/// The symbol in the middle and the corners of a face.
pub fn glyph_of(face: Face) -> Glyph {
    match face.rank() {
        Rank::Number(digit) => Glyph::Digit(digit),
        Rank::Draw(count) | Rank::WildDraw(count) => Glyph::Plus(count),
        Rank::Skip => Glyph::Skip,
        Rank::SkipAll => Glyph::SkipAll,
        Rank::Reverse => Glyph::Reverse,
        Rank::Flip => Glyph::Flip,
        Rank::WildColor => Glyph::PlusUnknown,
        Rank::DiscardAll => Glyph::DiscardAll,
        Rank::WildReverseDraw(_) => Glyph::ReversePlus,
        Rank::WildRoulette => Glyph::Roulette,
        Rank::WildSwap => Glyph::Swap,
        Rank::WildShuffle => Glyph::Shuffle,
        _ => Glyph::Wild,
    }
}

/// The picture on one side of a card, as the shader takes it: a glyph and a style.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Art(pub Vec2);

impl Art {
    const LIGHT_WILD: u8 = 8;
    const NAMED_WILD: u8 = 11;
    pub const BACK: Self = Self(vec2(Glyph::Emblem.cell() as f32, 10.0));
    /// For a card of which only the edge shows.
    pub const BLANK: Self = Self(vec2(-1.0, 10.0));

    pub fn of(face: Option<Face>, side: Side) -> Self {
        let Some(face) = face else { return Self::BACK };
        let style = face.color().map_or(Self::LIGHT_WILD + side as u8, |color| color as u8);
        Self(vec2(glyph_of(face).cell().into(), style.into()))
    }

    /// A wild that has been played takes on the color that was named.
    pub fn named(self, color: Color) -> Self {
        let is_wild = (0.0..2.0).contains(&(self.0.y - f32::from(Self::LIGHT_WILD)));
        if is_wild { Self(self.0.with_y((Self::NAMED_WILD + color as u8).into())) } else { self }
    }

    pub fn plain(color_index: usize) -> Self {
        Self(vec2(-1.0, color_index as f32))
    }
}

/// What a card shows. A face that is no longer known stays until the card has landed face down.
#[derive(Clone, Copy, Debug)]
pub struct Sides {
    pub front: Art,
    pub back: Art,
}

#[derive(Clone, Copy, Debug)]
pub struct Confetti {
    pub velocity: Vec3,
    pub spin: Vec3,
    pub secs_left: f32,
}

/// A number from -1 to 1 that looks random, and is always the same for `index` and `salt`.
pub fn scatter(index: usize, salt: u32) -> f32 {
    let mixed = (index as u32 ^ salt.wrapping_mul(0x9e37_79b9)).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35);
    (mixed >> 8) as f32 / (1 << 23) as f32 - 1.0
}
