//! What a screen asks the scene to show behind it.

use wildstack_game::Seat;

use crate::area::Area;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shot {
    /// The table, from the player's chair.
    #[default]
    Play,
    /// A game among bots, from close by.
    Title,
    /// Those who have sat down, and a chair for the next.
    Lobby,
    /// The player's own character.
    Wardrobe,
    /// The hands that were left at the end of a round.
    Tally,
    /// The first three of a game, the winner first.
    Podium([Option<Seat>; 3]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    pub shot: Shot,
    /// The part of the screen that no panel covers. With `None`, that is all of it.
    pub clear: Option<Area>,
}

/// Where the table stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Room {
    /// High over a city at dusk.
    #[default]
    Loft,
    /// Logs, a fire, and snow outside.
    Cabin,
    /// Lanterns by the sea at sunset.
    Terrace,
}

impl Room {
    pub const ALL: [Self; 3] = [Self::Loft, Self::Cabin, Self::Terrace];

    /// As the settings hold it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Loft => "loft",
            Self::Cabin => "cabin",
            Self::Terrace => "terrace",
        }
    }
}

/// How much the renderer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum QualityLevel {
    Low,
    Medium,
    High,
}

impl QualityLevel {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    /// As the settings, `--quality` and `&quality=` have it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
        }
    }
}
