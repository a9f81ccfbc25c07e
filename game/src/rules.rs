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

/// A table's options. The default is the `party` preset.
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
};

const OFFICIAL: Rules = Rules {
    stacking: Stacking::Off,
    bluff: true,
    opening: Opening::Official,
    points_to_win: 500,
    hint_chance: 0.0,
    ..PARTY
};

const PRESETS: &[(&str, Rules)] =
    &[("party", PARTY), ("official", OFFICIAL), ("flip", Rules { deck: Deck::Flip, ..PARTY })];
const DECKS: &[(&str, Deck)] = &[("classic", Deck::Classic), ("flip", Deck::Flip)];
const STACKINGS: &[(&str, Stacking)] =
    &[("off", Stacking::Off), ("same", Stacking::Same), ("mixed", Stacking::Mixed)];
const OPENINGS: &[(&str, Opening)] = &[("number", Opening::Number), ("official", Opening::Official)];
const SWITCH: &[(&str, bool)] = &[("true", true), ("false", false)];

impl Default for Rules {
    fn default() -> Self {
        PARTY
    }
}

impl Rules {
    /// `party`, `official` or `flip`.
    pub fn preset(name: &str) -> Result<Self, BadOption> {
        choice("rules", name, PRESETS)
    }

    /// Sets one option by its name, as in `set("stacking", "off")`.
    pub fn set(&mut self, option: &str, value: &str) -> Result<(), BadOption> {
        match option {
            "deck" => self.deck = choice(option, value, DECKS)?,
            "stacking" => self.stacking = choice(option, value, STACKINGS)?,
            "bluff" => self.bluff = choice(option, value, SWITCH)?,
            "opening" => self.opening = choice(option, value, OPENINGS)?,
            "draw_until_playable" => self.draw_until_playable = choice(option, value, SWITCH)?,
            "force_play" => self.force_play = choice(option, value, SWITCH)?,
            "seven_zero" => self.seven_zero = choice(option, value, SWITCH)?,
            "jump_in" => self.jump_in = choice(option, value, SWITCH)?,
            "points_to_win" => {
                let points = value.parse().ok();
                self.points_to_win = points.ok_or_else(|| bad(option, value, "a whole number from 0"))?;
            }
            "hint_chance" => {
                let chance = value.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
                self.hint_chance = chance.ok_or_else(|| bad(option, value, "a number from 0 to 1"))?;
            }
            _ => return Err(bad("an option", option, &one_of(&PARTY.options()))),
        }
        Ok(())
    }

    /// Every option with its value, as [`set`](Self::set) takes them.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        vec![
            ("deck", name_of(self.deck, DECKS)),
            ("stacking", name_of(self.stacking, STACKINGS)),
            ("bluff", self.bluff.to_string()),
            ("opening", name_of(self.opening, OPENINGS)),
            ("points_to_win", self.points_to_win.to_string()),
            ("draw_until_playable", self.draw_until_playable.to_string()),
            ("force_play", self.force_play.to_string()),
            ("seven_zero", self.seven_zero.to_string()),
            ("jump_in", self.jump_in.to_string()),
            ("hint_chance", self.hint_chance.to_string()),
        ]
    }

    /// The [`options`](Self::options) that differ from the `party` preset.
    pub fn changes(&self) -> Vec<(String, String)> {
        let party = PARTY.options();
        let changed = self.options().into_iter().filter(|option| !party.contains(option));
        changed.map(|(option, value)| (option.to_owned(), value)).collect()
    }

    /// The `party` preset with these [`changes`](Self::changes). Any that this version lacks are left out.
    pub fn with_changes(changes: &[(String, String)]) -> Self {
        let mut rules = PARTY;
        changes.iter().for_each(|(option, value)| drop(rules.set(option, value)));
        rules
    }

    /// Whether this version has `option`, and that value for it.
    pub fn knows(option: &str, value: &str) -> bool {
        Self::default().set(option, value).is_ok()
    }

    /// The cards in use.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// Whether a card can be played out of turn.
    pub fn jump_in(&self) -> bool {
        self.jump_in
    }

    /// The total that ends a match; 0 makes it one round.
    pub fn points_to_win(&self) -> u32 {
        self.points_to_win
    }
}

/// An unknown preset or option, or a value that an option doesn't take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be {expected}, not {given:?}")]
pub struct BadOption {
    what: String,
    given: String,
    expected: String,
}

fn bad(what: &str, given: &str, expected: &str) -> BadOption {
    BadOption { what: what.into(), given: given.into(), expected: expected.into() }
}

fn choice<T: Copy>(what: &str, given: &str, choices: &[(&str, T)]) -> Result<T, BadOption> {
    let found = choices.iter().find(|(name, _)| *name == given);
    found.map(|&(_, value)| value).ok_or_else(|| bad(what, given, &one_of(choices)))
}

fn one_of<T>(choices: &[(&str, T)]) -> String {
    let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
    format!("one of {}", names.join(", "))
}

fn name_of<T: PartialEq>(value: T, choices: &[(&str, T)]) -> String {
    choices.iter().filter(|(_, choice)| *choice == value).map(|(name, _)| *name).collect()
}
