use std::fmt;

use crate::exhaustive::counted;

/// A place at the table, counted from 0.
pub type Seat = usize;

/// The fewest seats that can play.
pub const MIN_SEATS: usize = 2;

/// The most seats that can play.
pub const MAX_SEATS: usize = 10;

counted! {
    /// Whether a seat takes part.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Presence {
        /// At the table.
        Here,
        /// Its link is lost: it is passed over, but keeps its hand.
        Away,
        /// Gone for the rest of the match.
        Left,
    }
}

/// The way that the turn moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward rising seat numbers.
    #[default]
    Rising,
    /// Toward falling seat numbers.
    Falling,
}

impl Direction {
    /// 1 or -1.
    pub fn sign(self) -> i8 {
        match self {
            Self::Rising => 1,
            Self::Falling => -1,
        }
    }

    /// The other way.
    pub fn reversed(self) -> Self {
        match self {
            Self::Rising => Self::Falling,
            Self::Falling => Self::Rising,
        }
    }
}

counted! {
    /// What the seat on turn has to decide.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Phase {
        /// Play a card or draw.
        Turn,
        /// Play the card just drawn, or keep it.
        Drawn,
        /// Answer a draw card, challenge it, or take what is pending.
        Stack,
        /// Name the color for a wild that was turned up, or for a roulette.
        Color,
        /// Nothing: the round has ended.
        Over,
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Turn => "turn",
            Self::Drawn => "drawn",
            Self::Stack => "stack",
            Self::Color => "color",
            Self::Over => "over",
        })
    }
}
