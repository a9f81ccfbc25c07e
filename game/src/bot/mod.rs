mod normal;

use std::{fmt, str::FromStr};

use crate::{Action, Dice, Face, Seat, Seed, Stream, UnknownName, View};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any playable card, any color. It draws or takes only when it must, and never challenges.
    Random,
    /// Any playable card, but it names the color that it holds most of.
    Easy,
    /// Plans how to get rid of its hand, and hits seats that are about to win.
    #[default]
    Normal,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Normal];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
        })
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let known = Self::ALL.iter().copied().find(|level| level.to_string() == name);
        known.ok_or_else(|| UnknownName::new("bot level (random, easy or normal)", name))
    }
}

/// A player that knows only its own [`View`].
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    dice: Dice,
}

impl Bot {
    /// A bot that draws on `seat`'s own stream of `seed`.
    pub fn new(level: Level, seed: Seed, seat: Seat) -> Self {
        Self { level, dice: seed.dice(Stream::Bot(seat)) }
    }

    /// One of the view's legal actions, if it has any.
    pub fn choose(&mut self, view: &View) -> Option<Action> {
        let legal = view.legal();
        match self.level {
            _ if legal.len() < 2 => legal.first().copied(),
            Level::Random => {
                let choices = self.ways_to_play_any_card(&legal);
                self.dice.pick(&choices)
            }
            Level::Easy => {
                let held = |action: &Action| {
                    own_faces(view).filter(|face| face.color() == normal::color_after(*action)).count()
                };
                self.ways_to_play_any_card(&legal).into_iter().max_by_key(held)
            }
            Level::Normal => normal::choose(view, &legal, &mut self.dice),
        }
    }

    /// The actions that play one card picked at random, or else the rest but for a challenge.
    fn ways_to_play_any_card(&mut self, legal: &[Action]) -> Vec<Action> {
        let mut faces: Vec<_> = legal.iter().filter_map(|&action| played_face(action)).collect();
        faces.dedup();
        let face = self.dice.pick(&faces);
        legal
            .iter()
            .copied()
            .filter(|&action| played_face(action) == face && action != Action::Challenge)
            .collect()
    }
}

fn played_face(action: Action) -> Option<Face> {
    match action {
        Action::Play(play) => Some(play.face()),
        _ => None,
    }
}

fn own_faces(view: &View) -> impl Iterator<Item = Face> {
    let hand = view.viewer().seat().map_or(&[][..], |seat| view.hand(seat));
    hand.iter().filter_map(|card| card.front())
}
