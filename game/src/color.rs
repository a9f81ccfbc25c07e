use std::{fmt, str::FromStr};

use crate::UnknownName;

/// A card's color: four for each [`Side`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
    Pink,
    Teal,
    Orange,
    Purple,
}

impl Color {
    /// The light side's colors, then the dark side's.
    pub const ALL: [Self; 8] = {
        use Color::*;
        [Red, Yellow, Green, Blue, Pink, Teal, Orange, Purple]
    };

    /// The side that has this color.
    pub fn side(self) -> Side {
        if self < Self::Pink { Side::Light } else { Side::Dark }
    }

    /// Its place among its side's four.
    pub(crate) fn index(self) -> usize {
        self as usize % 4
    }

    /// The lower-case name.
    pub fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue", "pink", "teal", "orange", "purple"][self as usize]
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Color {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let known = Self::ALL.into_iter().find(|color| color.name() == name);
        known.ok_or_else(|| UnknownName::new("color", name))
    }
}

/// Which face of the cards is in play. Only the flip deck has a dark side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// Red, yellow, green and blue.
    #[default]
    Light,
    /// Pink, teal, orange and purple.
    Dark,
}

impl Side {
    /// This side's colors.
    pub fn colors(self) -> [Color; 4] {
        use Color::*;
        match self {
            Self::Light => [Red, Yellow, Green, Blue],
            Self::Dark => [Pink, Teal, Orange, Purple],
        }
    }

    /// The side that a flip turns to.
    pub fn other(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Light => "light",
            Self::Dark => "dark",
        })
    }
}

impl FromStr for Side {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name {
            "light" => Ok(Self::Light),
            "dark" => Ok(Self::Dark),
            _ => Err(UnknownName::new("side", name)),
        }
    }
}
