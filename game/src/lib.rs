//! The rules of Wildstack, with no I/O and no clock.
//!
//! A [`Game`] is one round, secrets included. Each accepted [`Action`] gives a [`Step`] of
//! [`Event`]s. [`Step::seen_by`] cuts a step down to what one [`Viewer`] may know, and a [`View`]
//! folds such steps into that viewer's picture of the table.
//!
//! ```
//! use std::time::Duration;
//! use wildstack_game::{Bot, Game, Level, Rules, Seed, View, Viewer};
//!
//! let (rules, seed, now) = (Rules::default(), Seed::from_number(7), Duration::ZERO);
//! let (mut game, deal) = Game::new(rules, 2, seed)?;
//! let mut audience = View::new(rules, Viewer::Public);
//! audience.apply(&deal.seen_by(Viewer::Public))?;
//!
//! let mut bot = Bot::new(Level::Normal, seed, 0);
//! while let Some(action) = bot.choose(&game.view(Viewer::Seat(game.turn()))) {
//!     let step = game.apply(game.turn(), action, now)?;
//!     audience.apply(&step.seen_by(Viewer::Public))?;
//! }
//! assert!(audience.winner().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod action;
mod bot;
mod card;
mod chances;
pub mod coach;
mod color;
mod deck;
mod event;
mod exhaustive;
mod face;
mod face_set;
mod face_table;
mod foul;
mod game;
mod glimpse;
mod hand;
mod inference;
mod late_seats;
mod legal;
mod matches;
mod mix;
mod multi_play;
mod position;
mod rank;
mod refusal;
mod rule_option;
mod rule_text;
mod rules;
mod seating;
mod seed;
mod shares;
mod step;
mod table;
mod teams;
mod turn;
mod unknown_name;
mod view;
mod viewer;

pub use action::{Action, Play};
pub use bot::{Bot, Level, Thought};
pub use card::Card;
pub use chances::win_chances;
pub use color::{Color, Side};
pub use deck::Deck;
pub use event::{Commitment, DrawCause, Event, ExhaustiveEvent, Share};
pub use face::Face;
pub use foul::Foul;
pub use game::{Game, OUT_POINTS, Shuffle};
pub use glimpse::Glimpse;
pub use matches::Match;
pub use mix::BadMix;
pub use position::{BadPosition, Position};
pub use rank::Rank;
pub use refusal::Refusal;
pub use rule_option::{BadOption, RuleOption, Values};
pub use rules::{Finish, Opening, Rules, Stacking};
pub use seed::{Dice, Seed, Stream};
pub use shares::Shares;
pub use step::{Step, TICK};
pub use table::Inconsistent;
pub use teams::Teams;
pub use turn::{Direction, MAX_SEATS, MIN_SEATS, Phase, Presence, Seat};
pub use unknown_name::UnknownName;
pub use view::View;
pub use viewer::Viewer;
