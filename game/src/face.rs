use std::{fmt, num::NonZeroU8, str::FromStr, sync::LazyLock};

use crate::face_table::{ENTRIES, Entry, FACE_COUNT, FIRST_WILD, LANE, NUMBERS, lookup_table};
use crate::{Color, Rank, Side, UnknownName};

/// One face of a card, such as `red-5` or `wild+4`. Faces order by color, with wilds last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(NonZeroU8);

impl Face {
    /// How many faces all decks have between them.
    pub const COUNT: usize = FACE_COUNT;

    pub(crate) const FIRST: Self = Self(NonZeroU8::MIN);

    /// Every face of every deck, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT as u8).filter_map(NonZeroU8::new).map(Self)
    }

    /// The face with this color and rank, if any deck has one.
    pub fn new(color: Option<Color>, rank: Rank) -> Option<Self> {
        Self::all().find(|face| (face.color(), face.rank()) == (color, rank))
    }

    #[inline]
    pub(crate) fn at(place: u8, side: Side) -> Option<Self> {
        NonZeroU8::new(*NUMBERS[side as usize].get(usize::from(place))?).map(Self)
    }

    /// The face with this [`number`](Self::number), which is never 0.
    #[inline]
    pub(crate) fn numbered(number: u8) -> Option<Self> {
        NonZeroU8::new(number).map(Self)
    }

    /// Its index in tables that have an entry for each face.
    #[inline]
    pub(crate) fn number(self) -> usize {
        self.0.get().into()
    }

    #[inline]
    fn entry(self) -> &'static Entry {
        &ENTRIES[self.number()]
    }

    /// Its rank's place in the lane of its color, or of the wilds.
    #[inline]
    pub(crate) fn column(self) -> usize {
        const COLUMNS: &[u8; 256] = lookup_table!(|number in ..256| ENTRIES[number].place % LANE);
        COLUMNS[self.number()].into()
    }

    /// A place means another face on each side.
    #[inline]
    pub(crate) fn is_on(self, side: Side) -> bool {
        const SIDES: &[u8; 256] = lookup_table!(|number in ..256| match ENTRIES[number].color {
            Some(color) => 1 << (color as u8 / 4),
            None => 0b11,
        });
        SIDES[self.number()] >> side as u8 & 1 == 1
    }

    /// The printed color; a wild has none.
    #[inline]
    pub fn color(self) -> Option<Color> {
        self.entry().color
    }

    /// The number or symbol.
    #[inline]
    pub fn rank(self) -> Rank {
        self.entry().rank
    }

    #[inline]
    pub(crate) fn is_number(self) -> bool {
        matches!(self.rank(), Rank::Number(_))
    }

    /// Whether it has no color.
    #[inline]
    pub fn is_wild(self) -> bool {
        self.0.get() >= FIRST_WILD
    }

    /// Whether its player names a color, as for every wild but the roulette.
    #[inline]
    pub fn needs_color(self) -> bool {
        self.is_wild() && self.rank() != Rank::WildRoulette
    }

    /// Whether it makes the next seat draw.
    #[inline]
    pub fn is_draw_card(self) -> bool {
        const DRAWS: &[u8; 256] = lookup_table!(|number in ..256| ENTRIES[number].rank.makes_draw() as u8);
        DRAWS[self.number()] == 1
    }

    /// How many cards it adds to a stack.
    #[inline]
    pub fn penalty(self) -> u8 {
        const PENALTIES: &[u8; 256] = lookup_table!(|number in ..256| ENTRIES[number].rank.penalty());
        PENALTIES[self.number()]
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.color().map_or("wild", Color::name))?;
        match self.rank() {
            Rank::Number(number) => write!(f, "-{number}"),
            Rank::Draw(count) | Rank::WildDraw(count) => write!(f, "+{count}"),
            Rank::Skip => f.write_str("-skip"),
            Rank::SkipAll => f.write_str("-skipall"),
            Rank::Reverse => f.write_str("-reverse"),
            Rank::Flip => f.write_str("-flip"),
            Rank::WildColor => f.write_str("-color"),
            Rank::DiscardAll => f.write_str("-discardall"),
            Rank::WildReverseDraw(count) => write!(f, "-reverse+{count}"),
            Rank::WildRoulette => f.write_str("-roulette"),
            Rank::WildSwap => f.write_str("-swap"),
            Rank::WildShuffle => f.write_str("-shuffle"),
            Rank::Wild => Ok(()),
        }
    }
}

impl FromStr for Face {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        static NAMES: LazyLock<Vec<(String, Face)>> =
            LazyLock::new(|| Face::all().map(|face| (face.to_string(), face)).collect());
        let known = NAMES.iter().find(|(known, _)| known == name);
        known.map(|&(_, face)| face).ok_or_else(|| UnknownName::new("card", name))
    }
}
