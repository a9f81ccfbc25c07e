pub(crate) mod expert;
pub(crate) mod normal;
mod random;
mod search;
mod sight;
mod tactics;
mod thought;

use std::{fmt, str::FromStr, time::Duration};

use self::expert::Deliberation;
use self::search::Search;
pub(crate) use self::sight::Sight;
pub use self::thought::Thought;
use crate::glimpse::Known;
use crate::{Action, Dice, Game, Glimpse, Seat, Seed, Step, Stream, UnknownName, View, Viewer};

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
    /// Tries each move on many deals that fit what it has seen.
    Hard,
    /// Searches as `Hard` does, with a learned way of playing and closer guesses at the hidden cards.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Normal, Self::Hard, Self::Expert];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let known = Self::ALL.iter().copied().find(|level| level.to_string() == name);
        known.ok_or_else(|| UnknownName::new("bot level (random, easy, normal, hard or expert)", name))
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

    /// Whether it makes use of the round's history.
    pub fn remembers(&self) -> bool {
        matches!(self.level, Level::Hard | Level::Expert)
    }

    /// One of the view's legal actions, if it has any.
    pub fn choose(&mut self, view: &View) -> Option<Action> {
        self.think(view, &[]).finish()
    }

    /// Starts to choose. `history` is the round so far, as the view's seat saw it.
    pub fn think(&mut self, view: &View, history: &[Step<Glimpse>]) -> Thought {
        match view.viewer().seat() {
            Some(seat) if self.remembers() => {
                let dice = Seed::from_number(self.dice.below(u32::MAX).into()).dice(Stream::Guesses);
                match self.level {
                    Level::Expert => Deliberation::start(view, seat, history, dice),
                    _ => Search::start(view, seat, history, dice),
                }
            }
            seat => Thought::settled(seat.and_then(|seat| self.glance(Sight::new(&view.table, seat)))),
        }
    }

    /// Chooses for `seat` just as from its view of `game` and of the round's `steps`, but faster.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn choose_in(&mut self, game: &Game, seat: Seat, steps: &[Step]) -> Option<Action> {
        match self.remembers() {
            true => self.search_in(game, seat, steps),
            false => self.glance(Sight::new(&game.table, seat)),
        }
    }

    /// Makes the moves that [`choose_in`](Self::choose_in) would choose for each seat on turn that it
    /// `plays`, faster and with no steps. It stops before a play for which a seat may want to call UNO!,
    /// and the levels above `easy` make no move at all. Gives how many turns began, stacks included.
    pub fn play_on(&mut self, game: &mut Game, plays: &[bool], now: Duration) -> u64 {
        match self.level {
            Level::Random | Level::Easy => {
                random::play_on(game, plays, now, self.level == Level::Easy, &mut self.dice)
            }
            Level::Normal | Level::Hard | Level::Expert => 0,
        }
    }

    fn search_in(&mut self, game: &Game, seat: Seat, steps: &[Step]) -> Option<Action> {
        let history: Vec<_> = steps.iter().map(|step| step.seen_by(Viewer::Seat(seat))).collect();
        self.think(&game.view(Viewer::Seat(seat)), &history).finish()
    }

    #[inline(always)]
    fn glance<C: Known>(&mut self, sight: Sight<'_, C>) -> Option<Action> {
        match self.level {
            Level::Random | Level::Easy => random::choose(sight, self.level == Level::Easy, &mut self.dice),
            Level::Normal | Level::Hard | Level::Expert => normal::choose(sight, &mut self.dice),
        }
    }
}
