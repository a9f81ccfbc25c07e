//! What a character can look like. The wire and replays hold these by number, so new ones go at the end.

use crate::palette::{CLOTH_COLORS, Rgb, SKIN_COLORS};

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
    /// Heights are from the top of the table.
    pub const BOTTOM: f32 = -0.6;

    pub fn top(self) -> f32 {
        [1.68, 1.5, 1.8, 1.58][self as usize]
    }

    /// The height of the middle of the face.
    pub fn face(self) -> f32 {
        [1.0, 0.84, 1.1, 0.96][self as usize]
    }

    pub fn radius_at(self, height: f32) -> f32 {
        // The radii of head and belly, the height over which the head rounds off, and how square it is.
        let (head, belly, cap, squareness): (f32, f32, f32, f32) = match self {
            Self::Egg => (0.65, 0.76, 0.72, 2.0),
            Self::Round => (0.82, 0.86, 1.0, 2.0),
            Self::Pear => (0.57, 0.88, 0.58, 2.0),
            Self::Block => (0.7, 0.72, 0.42, 2.5),
        };
        let rounding = |left: f32, over: f32, power: f32| {
            (1.0 - (1.0 - left / over).clamp(0.0, 1.0).powf(power)).powf(1.0 / power)
        };
        let down = ((self.top() - 0.6 * cap - height) / (self.top() - 0.6 * cap + 0.1)).clamp(0.0, 1.0);
        (head + (belly - head) * down * down * (3.0 - 2.0 * down))
            * rounding(self.top() - height, cap, squareness)
            * rounding(height - Self::BOTTOM, 0.5, 2.3)
    }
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

    /// What its hat is made of.
    pub fn cloth(self) -> Rgb {
        CLOTH_COLORS[usize::from(self.color) % CLOTH_COLORS.len()]
    }

    pub fn skin(self) -> Rgb {
        SKIN_COLORS[usize::from(self.color) % SKIN_COLORS.len()]
    }
}
