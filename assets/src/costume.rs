//! What a character can look like. The wire and replays hold these by number, so new ones go at the end.

use crate::palette::{Rgb, SKIN_COLORS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BodyShape {
    #[default]
    Egg,
    Round,
    Pear,
    Block,
}

impl BodyShape {
    pub const ALL: [Self; 4] = [Self::Egg, Self::Round, Self::Pear, Self::Block];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Hat {
    #[default]
    Bare,
    Beanie,
    Sprout,
    Ears,
    Headphones,
    Party,
    Topper,
    Cap,
    Bow,
    Antenna,
}

impl Hat {
    pub const ALL: [Self; 10] = [
        Self::Bare,
        Self::Beanie,
        Self::Sprout,
        Self::Ears,
        Self::Headphones,
        Self::Party,
        Self::Topper,
        Self::Cap,
        Self::Bow,
        Self::Antenna,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Costume {
    pub shape: BodyShape,
    /// An index into [`SKIN_COLORS`].
    pub color: u8,
    pub hat: Hat,
}

impl Costume {
    /// A number that only a newer version knows wraps round to one that this has.
    pub fn from_numbers([shape, color, hat]: [u8; 3]) -> Self {
        Self {
            shape: BodyShape::ALL[usize::from(shape) % BodyShape::ALL.len()],
            color: color % SKIN_COLORS.len() as u8,
            hat: Hat::ALL[usize::from(hat) % Hat::ALL.len()],
        }
    }

    pub fn numbers(self) -> [u8; 3] {
        [self.shape as u8, self.color, self.hat as u8]
    }

    pub fn skin(self) -> Rgb {
        SKIN_COLORS[usize::from(self.color) % SKIN_COLORS.len()]
    }
}
