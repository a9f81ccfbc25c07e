use std::{fmt, str::FromStr};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    color: Option<Color>,
    rank: Rank,
}

impl Face {
    /// The face with this color and rank, if any deck has one.
    pub fn new(color: Option<Color>, rank: Rank) -> Option<Self> {
        let exists = matches!(
            (color.map(Color::side), rank),
            (None, Rank::Wild | Rank::WildDraw(2 | 4) | Rank::WildColor)
                | (Some(_), Rank::Number(1..=9) | Rank::Reverse | Rank::Flip)
                | (Some(Side::Light), Rank::Number(0) | Rank::Skip | Rank::Draw(1 | 2))
                | (Some(Side::Dark), Rank::SkipAll | Rank::Draw(5))
        );
        exists.then_some(Self { color, rank })
    }

    /// The printed color; a wild has none.
    pub fn color(self) -> Option<Color> {
        self.color
    }

    /// The number or symbol.
    pub fn rank(self) -> Rank {
        self.rank
    }

    /// Whether its player names a color.
    pub fn is_wild(self) -> bool {
        self.color.is_none()
    }

    /// Whether it makes the next seat draw.
    pub fn is_draw_card(self) -> bool {
        matches!(self.rank, Rank::Draw(_) | Rank::WildDraw(_) | Rank::WildColor)
    }

    /// How many cards it adds to a stack.
    pub fn penalty(self) -> u8 {
        match self.rank {
            Rank::Draw(count) | Rank::WildDraw(count) => count,
            _ => 0,
        }
    }

    /// What it scores for the winner when it is left in a hand.
    pub fn points(self, deck: Deck) -> u32 {
        match self.rank {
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
        let key = |face: &Self| (face.is_wild(), face.color, face.rank);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Face {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.color.map_or("wild", Color::name))?;
        match self.rank {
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
