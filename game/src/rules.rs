use std::time::Duration;

use crate::{Deck, Teams};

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
    /// Any draw card that is worth at least the last one.
    Rising,
}

/// Which cards may empty a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// All.
    Any,
    /// Only numbers.
    Number,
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
    pub(crate) multi_play: bool,
    pub(crate) deflect: bool,
    pub(crate) must_play: bool,
    pub(crate) mercy: u8,
    pub(crate) teams: Teams,
    pub(crate) finish: Finish,
    pub(crate) hand_size: u8,
    pub(crate) catch_penalty: u8,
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
    multi_play: false,
    deflect: false,
    must_play: false,
    mercy: 0,
    teams: Teams::Off,
    finish: Finish::Any,
    hand_size: 7,
    catch_penalty: 2,
};

const OFFICIAL: Rules = Rules {
    stacking: Stacking::Off,
    bluff: true,
    opening: Opening::Official,
    points_to_win: 500,
    hint_chance: 0.0,
    ..PARTY
};

const MERCY: Rules = Rules {
    deck: Deck::Mercy,
    stacking: Stacking::Rising,
    draw_until_playable: true,
    force_play: true,
    seven_zero: true,
    mercy: 25,
    ..PARTY
};

impl Default for Rules {
    fn default() -> Self {
        PARTY
    }
}

impl Rules {
    /// Every preset with its name, the default first.
    pub const PRESETS: &[(&str, Self)] = &[
        ("party", PARTY),
        ("official", OFFICIAL),
        ("flip", Self { deck: Deck::Flip, ..PARTY }),
        ("mercy", MERCY),
    ];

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

    /// Which cards answer a draw card.
    pub fn stacking(&self) -> Stacking {
        self.stacking
    }

    /// Whether several cards of one number can be played at once.
    pub fn multi_play(&self) -> bool {
        self.multi_play
    }

    /// Whether a skip or a reverse of the current color answers a stack.
    pub fn deflect(&self) -> bool {
        self.deflect
    }

    /// The size at which a hand is out of the round, if there is such a limit.
    pub fn mercy(&self) -> Option<usize> {
        (self.mercy > 0).then_some(self.mercy.into())
    }

    /// Whether seats play in pairs.
    pub fn teams(&self) -> Teams {
        self.teams
    }

    /// Which cards may empty a hand.
    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// How many cards each seat is dealt.
    pub fn hand_size(&self) -> usize {
        self.hand_size.into()
    }

    /// How many cards it costs to be caught. With 0, nobody can be.
    pub fn catch_penalty(&self) -> usize {
        self.catch_penalty.into()
    }

    /// How recent a program must be to follow a game by these rules: 1 for the options up to
    /// `hint_chance` with the classic and flip decks, 2 with blitz or knockout, and 3 with any other.
    pub fn edition(&self) -> u8 {
        let second = Self {
            deck: if self.deck == Deck::Flip { Deck::Flip } else { Deck::Classic },
            stacking: if self.stacking == Stacking::Rising { Stacking::Mixed } else { self.stacking },
            multi_play: PARTY.multi_play,
            deflect: PARTY.deflect,
            must_play: PARTY.must_play,
            mercy: PARTY.mercy,
            teams: PARTY.teams,
            finish: PARTY.finish,
            hand_size: PARTY.hand_size,
            catch_penalty: PARTY.catch_penalty,
            ..*self
        };
        if *self != second { 3 } else { 1 + u8::from(self.blitz > 0 || self.knockout) }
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
