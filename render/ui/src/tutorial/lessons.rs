//! What is taught. The player has seat 0, and the teacher seat 1.

use wildstack_game::{Action, Card, Color, Deck, Play, Position, Rules, Side};

/// One for each deck. The first teaches the game itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Course {
    Basics,
    Flip,
    Modern,
    Mercy,
}

impl Course {
    pub const ALL: [Self; 4] = [Self::Basics, Self::Flip, Self::Modern, Self::Mercy];

    /// That of its deck, as a flag or an address names it.
    pub fn key(self) -> &'static str {
        ["classic", "flip", "modern", "mercy"][self as usize]
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|course| course.key() == key)
    }

    pub fn of_deck(deck: Deck) -> Self {
        match deck {
            Deck::Flip => Self::Flip,
            Deck::Modern => Self::Modern,
            Deck::Mercy => Self::Mercy,
            _ => Self::Basics,
        }
    }

    pub(super) fn rules(self) -> Rules {
        let mut rules =
            Rules::preset(if self == Self::Mercy { "mercy" } else { "party" }).unwrap_or_default();
        rules.set("deck", self.key()).and(rules.set("hint_chance", "0")).expect("both are options");
        rules
    }

    pub(super) fn lessons(self) -> &'static [Lesson] {
        match self {
            Self::Basics => &[MATCHING, WILDS_AND_STACKS, CALLS],
            Self::Flip => &[FLIP],
            Self::Modern => &[MODERN],
            Self::Mercy => &[MERCY],
        }
    }
}

/// What the teacher says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Say {
    MatchColor,
    MatchNumber,
    Draw,
    PlayDrawn,
    Matched,
    Wild,
    Stack,
    Stacked,
    Uno,
    PlayAfterUno,
    Catch,
    LastCard,
    Won,
    Flip,
    SkipAll,
    DrawFive,
    Flipped,
    Shuffle,
    Swap,
    Swapped,
    DiscardAll,
    Roulette,
    BeginStack,
    Rise,
    KnockedOut,
}

/// A move is written as a card with any color that it names, a color alone, or an action's name.
#[derive(Clone, Copy)]
pub(super) enum Beat {
    Player(Say, &'static str),
    Teacher(&'static str),
}

pub(super) struct Lesson {
    hands: [&'static str; 2],
    /// Top last.
    discards: &'static str,
    draw: &'static str,
    pub beats: &'static [Beat],
    pub moral: Say,
}

impl Lesson {
    pub fn position(&self) -> Position {
        let card = |name| Card::parse(name, Side::Light).expect("a lesson names only cards");
        let cards = |names: &'static str| names.split_whitespace().map(card).collect();
        let mut position = Position::default();
        (position.hands, position.discards) = (self.hands.map(cards).into(), cards(self.discards));
        position.draw = cards(self.draw);
        position
    }
}

pub(super) fn action(written: &str) -> Action {
    let (first, color) = written.split_once(' ').unwrap_or((written, ""));
    match (first, first.parse::<Color>()) {
        ("draw", _) => Action::Draw,
        ("take", _) => Action::Take,
        ("uno", _) => Action::Uno,
        ("catch", _) => Action::Catch,
        (_, Ok(color)) => Action::Color(color),
        _ => {
            Play::new(first.parse().expect("a lesson names only cards")).with_color(color.parse().ok()).into()
        }
    }
}

use Beat::{Player, Teacher};

/// It is long enough to look like a pile, and to pay the largest stack here.
const PILE: &str = "blue-2 green-1 yellow-8 green-6 yellow-6 blue-9 green-8 yellow-5 blue-5 green-7 yellow-7 \
    blue-8 blue-2 green-1 yellow-8 green-6 yellow-6 blue-9 green-8 yellow-5 blue-5 green-7 yellow-7 blue-8";

const MATCHING: Lesson = Lesson {
    hands: ["red-8 yellow-1 green-9 blue-4", "red-4 blue-6 green-2 yellow-3"],
    discards: "red-3",
    draw: PILE,
    beats: &[
        Player(Say::MatchColor, "red-8"),
        Teacher("red-4"),
        Player(Say::MatchNumber, "blue-4"),
        Teacher("blue-6"),
        Player(Say::Draw, "draw"),
        Player(Say::PlayDrawn, "blue-2"),
    ],
    moral: Say::Matched,
};

const WILDS_AND_STACKS: Lesson = Lesson {
    hands: ["yellow+2 green-5 green-9 wild", "green+2 red-2 yellow-3 red-6"],
    discards: "blue-1",
    draw: PILE,
    beats: &[
        Player(Say::Wild, "wild green"),
        Teacher("green+2"),
        Player(Say::Stack, "yellow+2"),
        Teacher("take"),
    ],
    moral: Say::Stacked,
};

const CALLS: Lesson = Lesson {
    hands: ["red-1 green-4", "red-4 blue-6"],
    discards: "red-5",
    draw: PILE,
    beats: &[
        Player(Say::Uno, "uno"),
        Player(Say::PlayAfterUno, "red-1"),
        Teacher("red-4"),
        Player(Say::Catch, "catch"),
        Player(Say::LastCard, "green-4"),
    ],
    moral: Say::Won,
};

const FLIP: Lesson = Lesson {
    hands: [
        "red-flip/pink-9 blue-1/teal-skipall green-2/teal+5 yellow-4/orange-2 blue-8/purple-6",
        "blue-3/teal-1 green-4/pink-4 yellow-6/orange-8",
    ],
    discards: "green-5/teal-7 red-5/pink-1",
    draw: "green-1/pink-2 yellow-1/pink-3 red-2/orange-1 blue-2/purple-1 green-3/purple-2 yellow-3/orange-3 \
        red-6/pink-5 blue-6/purple-5 green-7/orange-7 yellow-8/teal-8",
    beats: &[
        Player(Say::Flip, "red-flip"),
        Teacher("teal-1"),
        Player(Say::SkipAll, "teal-skipall"),
        Player(Say::DrawFive, "teal+5"),
        Teacher("take"),
    ],
    moral: Say::Flipped,
};

const MODERN: Lesson = Lesson {
    hands: ["red-1 red-2 yellow-3 yellow-4 green-9 blue-6 wild-swap", "wild-shuffle red-6 blue-3"],
    discards: "green-3",
    draw: PILE,
    // The swap comes first, since nobody knows the hands after a shuffle.
    beats: &[Player(Say::Swap, "wild-swap red"), Teacher("red-1"), Player(Say::Shuffle, "wild-shuffle")],
    moral: Say::Swapped,
};

const MERCY: Lesson = Lesson {
    hands: [
        "red-1 red-2 red-discardall yellow+2 green-3 blue-1 wild+10 wild-roulette",
        "red-6 green+4 red-3 red-4 blue-3 blue-4 green-2 green-4 red-9",
    ],
    discards: "red-5",
    draw: PILE,
    beats: &[
        Player(Say::DiscardAll, "red-discardall"),
        Teacher("red-6"),
        Player(Say::Roulette, "wild-roulette"),
        Teacher("yellow"),
        Player(Say::BeginStack, "yellow+2"),
        Teacher("green+4"),
        Player(Say::Rise, "wild+10"),
        Teacher("take"),
    ],
    moral: Say::KnockedOut,
};
