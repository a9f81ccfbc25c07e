//! What a seat should play, and how well it did. All of it follows from what that seat saw.
//!
//! A [`Weighing`] gives each move of one choice its chance of winning the round. A [`Reviewer`] does that
//! for every choice that a seat made in a round. Both work in slices of about a millisecond, and give the
//! same figures every time.
//!
//! ```
//! use wildstack_game::coach::Weighing;
//! use wildstack_game::{Game, Rules, Seed, Viewer};
//!
//! let (game, deal) = Game::new(Rules::default(), 2, Seed::from_number(7))?;
//! let me = Viewer::Seat(game.turn());
//! if let Some(weighing) = Weighing::new(&game.view(me), &[deal.seen_by(me)]) {
//!     let best = weighing.finish()[0];
//!     assert!(game.legal().contains(&best.action) && best.loss == 0.0);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod effort;
mod moves;
mod reason;
mod review;
mod reviewer;
mod tally;
mod unseen;
mod weighing;

pub use self::advice::{Advice, Adviser};
pub use self::reason::{Reason, reason_for};
pub use self::review::{Choice, Luck, Review, accuracy};
pub use self::reviewer::Reviewer;
pub use self::unseen::unseen_faces;
pub use self::weighing::{Weighed, Weighing};
