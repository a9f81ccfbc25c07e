//! The one table of options. Parsing, storing, menus and the check of the docs all go through it.

use crate::{Deck, Finish, Opening, Rules, Stacking, Teams};

/// One option of the [`Rules`], with no words for a player in it. Its values are text, as they are
/// typed, stored and sent.
///
/// ```
/// use wildstack_game::{RuleOption, Rules, Values};
///
/// let (stacking, mut rules) = (RuleOption::named("stacking")?, Rules::default());
/// assert_eq!(stacking.values(), Values::Names(&["off", "same", "mixed", "rising"]));
/// stacking.set(&mut rules, "off")?;
/// assert_eq!([stacking.get(&rules), stacking.default_value()], ["off", "mixed"]);
/// # Ok::<(), wildstack_game::BadOption>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RuleOption {
    key: &'static str,
    values: Values,
    menu: Menu,
    read: fn(&Rules) -> String,
    write: fn(&mut Rules, &str) -> Option<()>,
}

/// What an option can be set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Values {
    /// `true` or `false`.
    Switch,
    /// One of these names.
    Names(&'static [&'static str]),
    /// A whole number from 0.
    Whole,
    /// A number from 0 to 1.
    Chance,
    /// A whole number from the first to the second.
    Within(u32, u32),
    /// 0 for off, or a whole number from the first to the second.
    OffOrWithin(u32, u32),
}

/// An option's row in a menu, and the values that it offers there.
#[derive(Clone, Copy, Debug)]
struct Menu(u8, &'static [&'static str]);

const OFF_ON: &[&str] = &["false", "true"];

/// An option whose field is an enum. A variant without a name doesn't compile.
macro_rules! named {
    ($field:ident, [$($name:literal => $variant:path),+], $menu:expr) => {
        RuleOption {
            key: stringify!($field),
            values: Values::Names(&[$($name),+]),
            menu: $menu,
            read: |rules| String::from(match rules.$field { $($variant => $name),+ }),
            write: |rules, text| {
                let value = match text { $($name => $variant,)+ _ => return None };
                rules.$field = value;
                Some(())
            },
        }
    };
}

/// An option whose field reads and writes its own text.
macro_rules! parsed {
    ($field:ident, $values:expr, $menu:expr) => {
        RuleOption {
            key: stringify!($field),
            values: $values,
            menu: $menu,
            read: |rules| rules.$field.to_string(),
            write: |rules, text| text.parse().ok().map(|value| rules.$field = value),
        }
    };
}

impl RuleOption {
    /// Every option. A host's commitment hashes them in this order, so new ones come last.
    pub const ALL: &[Self] = &[
        named!(
            deck,
            ["classic" => Deck::Classic, "modern" => Deck::Modern, "flip" => Deck::Flip, "mercy" => Deck::Mercy],
            Menu(0, &["classic", "modern", "flip", "mercy"])
        ),
        named!(
            stacking,
            ["off" => Stacking::Off, "same" => Stacking::Same, "mixed" => Stacking::Mixed, "rising" => Stacking::Rising],
            Menu(2, &["mixed", "same", "rising", "off"])
        ),
        parsed!(bluff, Values::Switch, Menu(5, OFF_ON)),
        named!(
            opening,
            ["number" => Opening::Number, "official" => Opening::Official],
            Menu(13, &["number", "official"])
        ),
        parsed!(points_to_win, Values::Whole, Menu(1, &["0", "100", "250", "500"])),
        parsed!(draw_until_playable, Values::Switch, Menu(9, OFF_ON)),
        parsed!(force_play, Values::Switch, Menu(10, OFF_ON)),
        parsed!(seven_zero, Values::Switch, Menu(6, OFF_ON)),
        parsed!(jump_in, Values::Switch, Menu(7, OFF_ON)),
        parsed!(hint_chance, Values::Chance, Menu(19, &["0.28", "1", "0"])),
        parsed!(blitz, Values::Whole, Menu(16, &["0", "60", "120", "180", "300", "600"])),
        parsed!(knockout, Values::Switch, Menu(17, OFF_ON)),
        parsed!(multi_play, Values::Switch, Menu(8, OFF_ON)),
        parsed!(deflect, Values::Switch, Menu(4, OFF_ON)),
        parsed!(must_play, Values::Switch, Menu(11, OFF_ON)),
        parsed!(mercy, Values::OffOrWithin(10, 50), Menu(14, &["0", "15", "20", "25", "30", "40"])),
        named!(
            teams,
            ["off" => Teams::Off, "pairs" => Teams::Pairs, "open" => Teams::Open],
            Menu(3, &["off", "pairs", "open"])
        ),
        named!(finish, ["any" => Finish::Any, "number" => Finish::Number], Menu(15, &["any", "number"])),
        parsed!(hand_size, Values::Within(2, 15), Menu(12, &["7", "10", "12", "15", "3", "5"])),
        parsed!(catch_penalty, Values::Within(0, 6), Menu(18, &["2", "4", "6", "0", "1"])),
    ];

    /// Every option, in the order in which a menu lists them.
    pub fn in_menu_order() -> Vec<Self> {
        let mut options = Self::ALL.to_vec();
        options.sort_by_key(|option| option.menu.0);
        options
    }

    /// The option with this [`key`](Self::key).
    pub fn named(key: &str) -> Result<Self, BadOption> {
        let found = Self::ALL.iter().find(|option| option.key == key).copied();
        found.ok_or_else(|| BadOption::new("an option", key, one_of(Self::ALL.iter().map(Self::key))))
    }

    /// Its name, such as `jump_in`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// All that it can be set to.
    pub fn values(&self) -> Values {
        self.values
    }

    /// The values that a menu steps through, the default first. For a number, these are only a few.
    pub fn menu_values(&self) -> &'static [&'static str] {
        self.menu.1
    }

    /// Its value in the `party` preset.
    pub fn default_value(&self) -> String {
        self.get(&Rules::default())
    }

    /// Its value in `rules`.
    pub fn get(&self, rules: &Rules) -> String {
        (self.read)(rules)
    }

    /// Sets it in `rules`, which an error leaves as they were.
    pub fn set(&self, rules: &mut Rules, value: &str) -> Result<(), BadOption> {
        let written = if self.values.admit(value) { (self.write)(rules, value) } else { None };
        written.ok_or_else(|| BadOption::new(self.key, value, self.values.expected()))
    }
}

impl Values {
    /// The limits that a field's type doesn't set by itself.
    fn admit(self, text: &str) -> bool {
        match self {
            Self::Switch | Self::Names(_) | Self::Whole => true,
            Self::Chance => text.parse().is_ok_and(|chance: f64| (0.0..=1.0).contains(&chance)),
            Self::Within(least, most) => text.parse().is_ok_and(|it: u32| (least..=most).contains(&it)),
            Self::OffOrWithin(least, most) => {
                Self::Within(0, 0).admit(text) || Self::Within(least, most).admit(text)
            }
        }
    }

    fn expected(self) -> String {
        match self {
            Self::Switch => one_of(["true", "false"]),
            Self::Names(names) => one_of(names.iter().copied()),
            Self::Whole => "a whole number from 0".into(),
            Self::Chance => "a number from 0 to 1".into(),
            Self::Within(least, most) => format!("a whole number from {least} to {most}"),
            Self::OffOrWithin(least, most) => format!("0, or a whole number from {least} to {most}"),
        }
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

impl BadOption {
    pub(crate) fn new(what: &str, given: &str, expected: String) -> Self {
        Self { what: what.into(), given: given.into(), expected }
    }
}

pub(crate) fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    format!("one of {}", Vec::from_iter(names).join(", "))
}
