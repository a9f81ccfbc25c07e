use std::ops::{BitAnd, BitOr, Sub};

use crate::face_table::{COLORED_RANKS, ENTRIES, FACE_COUNT, LANE, NUMBERS, lookup_table};
use crate::{Color, Deck, Face, Rank, Side};

/// Faces of the side in play, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FaceSet(u128);

/// The first place of each color's lane.
const COLOR_LANES: u128 = 1 | 1 << LANE | 1 << (2 * LANE) | 1 << (3 * LANE);
const FIRST_COLOR: u128 = (1 << COLORED_RANKS) - 1;

/// The bits of the faces on one side for which something holds, at compile time.
macro_rules! places_where {
    ($side:expr, |$entry:ident| $holds:expr) => {{
        let (mut bits, mut place) = (0u128, 0);
        while place < 128 {
            let number = NUMBERS[$side as usize][place] as usize;
            let $entry = ENTRIES[number];
            bits |= ((number > 0 && $holds) as u128) << place;
            place += 1;
        }
        bits
    }};
}

impl FaceSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((COLOR_LANES * FIRST_COLOR) | Self::WILDS.0);
    pub const WILDS: Self = Self(places_where!(Side::Light, |it| it.color.is_none()));
    /// The wilds that add to a stack.
    pub const COUNTED_WILDS: Self =
        Self(places_where!(Side::Light, |it| it.color.is_none() && it.rank.penalty() > 0));
    /// The wild draw cards that are a bluff from a hand with the current color. The mercy deck's never are.
    pub const BLUFFS: Self =
        Self(places_where!(Side::Light, |it| matches!(it.rank, Rank::WildDraw(2 | 4) | Rank::WildColor)));
    pub const DISCARD_ALLS: Self = Self(places_where!(Side::Light, |it| matches!(it.rank, Rank::DiscardAll)));

    /// What a card of `deck` can be, and a little more. `hard` orders its guesses by the sizes of these
    /// sets, so a face that is added for one deck must not change them for another.
    pub fn possible_in(deck: Deck) -> Self {
        const CLASSIC_AND_FLIP: u128 = places_where!(Side::Light, |it| match it.color {
            Some(_) => !matches!(it.rank, Rank::Draw(4) | Rank::SkipAll | Rank::DiscardAll),
            None => matches!(it.rank, Rank::Wild | Rank::WildDraw(2 | 4) | Rank::WildColor),
        });
        if matches!(deck, Deck::Classic | Deck::Flip) { Self(CLASSIC_AND_FLIP) } else { Self::ALL }
    }

    #[inline]
    pub fn numbers(side: Side) -> Self {
        const SETS: &[u128; 2] =
            lookup_table!(|side in ..2| places_where!(side, |it| matches!(it.rank, Rank::Number(_))));
        Self(SETS[side as usize])
    }

    #[inline]
    pub fn skips_and_reverses(side: Side) -> Self {
        const SETS: &[u128; 2] = lookup_table!(|side in ..2| places_where!(side, |it| matches!(it.rank, Rank::Skip | Rank::Reverse)));
        Self(SETS[side as usize])
    }

    /// The draw cards that add at least as much to a stack as `face`, if that adds anything.
    #[inline]
    pub fn worth_at_least(face: Face) -> Self {
        const SETS: &[u128; 256] = lookup_table!(|number in ..256| {
            let (least, color) = (ENTRIES[number].rank.penalty(), ENTRIES[number].color);
            // No wild of the dark side adds to a stack.
            let is_dark = matches!(color, Some(color) if color as u8 >= 4);
            if number <= FACE_COUNT && least > 0 { places_where!(is_dark, |it| it.rank.penalty() >= least) } else { 0 }
        });
        Self(SETS[face.number()])
    }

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
