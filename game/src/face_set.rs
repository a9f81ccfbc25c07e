use std::ops::{BitAnd, BitOr, Sub};

use crate::face_table::{COLORED_RANKS, ENTRIES, LANE, WILD_LANE, WILD_RANKS, lookup_table};
use crate::{Color, Face, Side};

/// Faces of the side in play, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FaceSet(u128);

/// The first place of each color's lane.
const COLOR_LANES: u128 = 1 | 1 << LANE | 1 << (2 * LANE) | 1 << (3 * LANE);
const FIRST_COLOR: u128 = (1 << COLORED_RANKS) - 1;

macro_rules! wilds_where {
    (|$rank:ident| $holds:expr) => {{
        let (mut bits, mut column) = (0, 0);
        while column < WILD_RANKS.len() {
            let $rank = WILD_RANKS[column];
            bits |= ($holds as u128) << column;
            column += 1;
        }
        FaceSet(bits << (WILD_LANE * LANE))
    }};
}

impl FaceSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((COLOR_LANES * FIRST_COLOR) | Self::WILDS.0);
    pub const WILDS: Self = wilds_where!(|_rank| true);
    /// The wilds that add to a stack.
    pub const COUNTED_WILDS: Self = wilds_where!(|rank| rank.penalty() > 0);
    pub const WILD_DRAWS: Self = wilds_where!(|rank| rank.makes_draw());

    #[inline]
    pub fn of(face: Face) -> Self {
        const SETS: &[u128; 256] = lookup_table!(|number in ..256| 1 << ENTRIES[number].place);
        Self(SETS[face.number()])
    }

    #[inline]
    pub fn of_color(color: Option<Color>) -> Self {
        const SETS: &[u128; 8] = lookup_table!(|color in ..8| FIRST_COLOR << (color as u8 % 4 * LANE));
        Self(color.map_or(0, |color| SETS[color as usize]))
    }

    /// The faces with the number or symbol of `face`.
    #[inline]
    pub fn of_rank(face: Face) -> Self {
        const SETS: &[u128; 256] = lookup_table!(|number in ..256| match ENTRIES[number].color {
            Some(_) => COLOR_LANES << (ENTRIES[number].place % LANE),
            None => 1 << ENTRIES[number].place,
        });
        Self(SETS[face.number()])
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
            Face::at(place, side)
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
