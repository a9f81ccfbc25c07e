use std::{fmt, num::NonZeroU8, str::FromStr};

use crate::{Color, Deck, Side};

/// The number or symbol on a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rank {
    /// 0 to 9.
    Number(u8),
    /// The next seat is passed over.
    Skip,
    /// The same seat plays again.
    SkipAll,
    /// The direction turns.
    Reverse,
    /// The next seat draws this many: 1, 2 or 5.
    Draw(u8),
    /// Every card turns over.
    Flip,
    /// Its player names a color.
    Wild,
    /// A wild after which the next seat draws this many: 2 or 4.
    WildDraw(u8),
    /// A wild after which the next seat draws until the named color comes.
    WildColor,
}

/// One face of a card, such as `red-5` or `wild+4`. Faces order by color, with wilds last.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Face(NonZeroU8);

/// A side has 64 places for faces: this many for each color, and then the wilds. So a face is a
/// byte and a set of them a word, which is what makes searching cheap.
pub(crate) const RANKS_PER_COLOR: u8 = 15;
pub(crate) const FIRST_WILD: u8 = 4 * RANKS_PER_COLOR;
const DARK: u8 = 64;
const ALWAYS_SET: NonZeroU8 = NonZeroU8::new(128).unwrap();

/// The color and the rank at each place of the light side, then of the dark one.
const PARTS: [(Option<Color>, Rank); 128] = {
    use Rank::*;
    let symbols = [[Skip, Reverse, Draw(1), Draw(2), Flip], [SkipAll, Reverse, Draw(5), Draw(5), Flip]];
    let wilds = [Wild, WildDraw(2), WildDraw(4), WildColor];
    let (mut parts, mut index) = ([(None, Wild); 128], 0);
    while index < 128 {
        let (side, place) = (index / 64, index % 64);
        let (color, rank) = (place / RANKS_PER_COLOR as usize, place % RANKS_PER_COLOR as usize);
        parts[index] = match (color, rank) {
            (4, _) => (None, wilds[rank]),
            (_, 0..10) => (Some(Color::ALL[4 * side + color]), Number(rank as u8)),
            _ => (Some(Color::ALL[4 * side + color]), symbols[side][rank - 10]),
        };
        index += 1;
    }
    parts
};

impl Face {
    /// The face with this color and rank, if any deck has one.
    pub fn new(color: Option<Color>, rank: Rank) -> Option<Self> {
        let index = PARTS.iter().position(|&parts| parts == (color, rank))?;
        let is_dark_zero = rank == Rank::Number(0) && index >= DARK.into();
        (!is_dark_zero).then_some(Self(ALWAYS_SET | index as u8))
    }

    pub(crate) fn at(place: u8, side: Side) -> Self {
        Self(ALWAYS_SET | place | if side == Side::Dark && place < FIRST_WILD { DARK } else { 0 })
    }

    pub(crate) fn place(self) -> u8 {
        self.0.get() % DARK
    }

    /// A place means another face on each side.
    pub(crate) fn is_on(self, side: Side) -> bool {
        self == Self::at(self.place(), side)
    }

    /// The printed color; a wild has none.
    pub fn color(self) -> Option<Color> {
        PARTS[usize::from(self.0.get() % 128)].0
    }

    /// The number or symbol.
    pub fn rank(self) -> Rank {
        PARTS[usize::from(self.0.get() % 128)].1
    }

    /// Whether its player names a color.
    pub fn is_wild(self) -> bool {
        self.place() >= FIRST_WILD
    }

    /// Whether it makes the next seat draw.
    pub fn is_draw_card(self) -> bool {
        matches!(self.rank(), Rank::Draw(_) | Rank::WildDraw(_) | Rank::WildColor)
    }

    /// How many cards it adds to a stack.
    pub fn penalty(self) -> u8 {
        match self.rank() {
            Rank::Draw(count) | Rank::WildDraw(count) => count,
            _ => 0,
        }
    }

    /// What it scores for the winner when it is left in a hand.
    pub fn points(self, deck: Deck) -> u32 {
        match self.rank() {
            Rank::Number(number) => number.into(),
            Rank::Draw(1) => 10,
            Rank::Skip | Rank::Reverse | Rank::Draw(_) | Rank::Flip => 20,
            Rank::SkipAll => 30,
            Rank::Wild if deck == Deck::Flip => 40,
            Rank::Wild | Rank::WildDraw(_) => 50,
            Rank::WildColor => 60,
        }
    }
}

impl Ord for Face {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let key = |face: &Self| (face.is_wild(), face.0);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Face {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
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
            Rank::Wild => Ok(()),
        }
    }
}

impl FromStr for Face {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        parse(name).ok_or_else(|| UnknownName::new("card", name))
    }
}

fn parse(name: &str) -> Option<Face> {
    let (color, symbol) = name.split_at(name.find(['-', '+']).unwrap_or(name.len()));
    let color = if color == "wild" { None } else { Some(color.parse().ok()?) };
    let rank = match symbol.as_bytes() {
        b"" => Rank::Wild,
        b"-skip" => Rank::Skip,
        b"-skipall" => Rank::SkipAll,
        b"-reverse" => Rank::Reverse,
        b"-flip" => Rank::Flip,
        b"-color" => Rank::WildColor,
        [b'-', digit @ b'0'..=b'9'] => Rank::Number(digit - b'0'),
        [b'+', digit @ b'0'..=b'9'] if color.is_none() => Rank::WildDraw(digit - b'0'),
        [b'+', digit @ b'0'..=b'9'] => Rank::Draw(digit - b'0'),
        _ => return None,
    };
    Face::new(color, rank)
}

/// Text that names no card, color, side or bot level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not a {kind}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
}

impl UnknownName {
    pub(crate) fn new(kind: &'static str, name: &str) -> Self {
        Self { kind, name: name.to_owned() }
    }
}
