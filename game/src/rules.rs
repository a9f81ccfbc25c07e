use std::time::Duration;

use crate::Deck;

/// Which cards answer a draw card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stacking {
    /// None.
    Off,
    /// A draw card of the same kind.
    Same,
    /// That, or a wild draw card on a colored one.
    Mixed,
}

/// Which card may open the discards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// Only a number.
    Number,
    /// Any but a wild +4, and it takes effect.
    Official,
}

/// A table's options, which [`RuleOption::ALL`](crate::RuleOption::ALL) lists. The default is the `party` preset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub(crate) deck: Deck,
    pub(crate) stacking: Stacking,
    pub(crate) bluff: bool,
    pub(crate) opening: Opening,
    pub(crate) points_to_win: u32,
    pub(crate) draw_until_playable: bool,
    pub(crate) force_play: bool,
    pub(crate) seven_zero: bool,
    pub(crate) jump_in: bool,
    pub(crate) hint_chance: f64,
    pub(crate) blitz: u32,
    pub(crate) knockout: bool,
}

const PARTY: Rules = Rules {
    deck: Deck::Classic,
    stacking: Stacking::Mixed,
    bluff: false,
    opening: Opening::Number,
    points_to_win: 0,
    draw_until_playable: false,
    force_play: false,
    seven_zero: false,
    jump_in: false,
    hint_chance: 0.28,
    blitz: 0,
    knockout: false,
};

const OFFICIAL: Rules = Rules {
    stacking: Stacking::Off,
    bluff: true,
    opening: Opening::Official,
    points_to_win: 500,
    hint_chance: 0.0,
    ..PARTY
};

impl Default for Rules {
    fn default() -> Self {
        PARTY
    }
}

impl Rules {
    /// Every preset with its name, the default first.
    pub const PRESETS: &[(&str, Self)] =
        &[("party", PARTY), ("official", OFFICIAL), ("flip", Self { deck: Deck::Flip, ..PARTY })];

    /// The name of the preset that has exactly these options, if any does.
    pub fn preset_name(&self) -> Option<&'static str> {
        Self::PRESETS.iter().find(|(_, preset)| preset == self).map(|&(name, _)| name)
    }

    /// The cards in use.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// Whether a card can be played out of turn.
    pub fn jump_in(&self) -> bool {
        self.jump_in
    }

    /// How long a round may last, if there is a limit.
    pub fn blitz(&self) -> Option<Duration> {
        (self.blitz > 0).then(|| Duration::from_secs(self.blitz.into()))
    }

    /// Whether the highest hand drops out after each round.
    pub fn knockout(&self) -> bool {
        self.knockout
    }

    /// Whether a game can have more than one round.
    pub fn is_match(&self) -> bool {
        self.points_to_win > 0 || self.knockout
    }

    /// The total that ends a match; 0 makes it one round, unless it is a knockout.
    pub fn points_to_win(&self) -> u32 {
        self.points_to_win
    }
}
