use std::ops::{BitAnd, BitOr, Sub};

use crate::face_table::{COLORED_RANKS, ENTRIES, FACE_COUNT, LANE, NUMBERS, lookup_table};
use crate::{Color, Deck, Dice, Face, Rank, Side};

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

    #[inline]
    pub fn colored_draws(side: Side) -> Self {
        const SETS: &[u128; 2] =
            lookup_table!(|side in ..2| places_where!(side, |it| matches!(it.rank, Rank::Draw(_))));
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
        const SETS: &[u128; 9] =
            lookup_table!(|color in ..9| if color < 8 { FIRST_COLOR << (color as u8 % 4 * LANE) } else { 0 });
        Self(SETS[color.map_or(8, |color| color as usize)])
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

    /// For each of the side's colors, a bit for each [`column`](Face::column) that it has in that color.
    #[inline]
    pub fn columns(self) -> [u32; 4] {
        [0, 1, 2, 3].map(|color| (self.0 >> (color * LANE) & FIRST_COLOR) as u32)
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

    /// One of the faces, as `dice.pick` would take it from a list of them.
    #[inline(always)]
    pub fn pick(self, side: Side, dice: &mut Dice) -> Option<Face> {
        // Counting bits and leaving a loop of random length are both slow, and few hands have more choices.
        let second = self.without_first();
        let third = second.without_first();
        if !third.without_first().is_empty() {
            return self.pick_among_many(side, dice);
        }
        let count = 1 + u32::from(!second.is_empty()) + u32::from(!third.is_empty());
        [self, second, third].get(dice.below(count) as usize)?.faces(side).next()
    }

    #[inline(never)]
    fn pick_among_many(self, side: Side, dice: &mut Dice) -> Option<Face> {
        let passed = 0..dice.below(self.len());
        passed.fold(self, |rest, _| rest.without_first()).faces(side).next()
    }

    #[inline(always)]
    fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    #[inline(always)]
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
