use std::ops::{BitAnd, BitOr, Sub};

use crate::face::{FIRST_WILD, RANKS_PER_COLOR};
use crate::{Color, Face, Side};

/// Faces of the side in play, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FaceSet(u64);

impl FaceSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);
    pub const WILDS: Self = Self(0b1111 << FIRST_WILD);
    /// The wild +2 and +4.
    pub const COUNTED_WILDS: Self = Self(0b0110 << FIRST_WILD);
    pub const WILD_DRAWS: Self = Self(0b1110 << FIRST_WILD);

    pub fn of(face: Face) -> Self {
        Self(1 << face.place())
    }

    pub fn of_color(color: Option<Color>) -> Self {
        Self(color.map_or(0, |color| ((1 << RANKS_PER_COLOR) - 1) << (color as u8 % 4 * RANKS_PER_COLOR)))
    }

    /// The faces with the number or symbol of `face`.
    pub fn of_rank(face: Face) -> Self {
        const ZEROS: u64 = ((1 << FIRST_WILD) - 1) / ((1 << RANKS_PER_COLOR) - 1);
        if face.is_wild() { Self::of(face) } else { Self(ZEROS << (face.place() % RANKS_PER_COLOR)) }
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, face: Face) -> bool {
        !(self & Self::of(face)).is_empty()
    }

    /// The same as `faces(side).nth(index)`.
    #[inline]
    pub fn nth(mut self, index: u32, side: Side) -> Option<Face> {
        // A loop of random length is slow to leave, and few hands have more choices than this.
        const UNROLLED: u32 = 3;
        (0..UNROLLED).for_each(|passed| self.0 &= self.0.wrapping_sub((passed < index).into()));
        self.faces(side).nth(index.saturating_sub(UNROLLED) as usize)
    }

    pub fn faces(mut self, side: Side) -> impl Iterator<Item = Face> {
        std::iter::from_fn(move || {
            let place = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(Face::at(place, side))
        })
    }
}

impl FromIterator<Face> for FaceSet {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        faces.into_iter().fold(Self::NONE, |set, face| set | Self::of(face))
    }
}

impl BitOr for FaceSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for FaceSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for FaceSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
