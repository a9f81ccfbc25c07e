//! Wildstack's event log: how steps are encoded, the `.wsr` file, and a timeline to seek in.
//!
//! ```
//! use wildstack_game::{Game, Rules, Seed, Viewer};
//! use wildstack_replay::{Header, Replay, Round};
//!
//! let (_, deal) = Game::new(Rules::default(), 2, Seed::from_number(7))?;
//! let mut replay = Replay::new(Header::new(Rules::default(), vec!["Ana".into(), "Ben".into()]));
//! replay.push(Round::Full(vec![deal].into()));
//!
//! let (opened, damage) = Replay::read(&replay.to_bytes())?;
//! assert!(damage.is_none());
//! let timeline = opened.timeline(Viewer::Seat(1))?;
//! assert_eq!(timeline.view_at(timeline.len()).hand(1).len(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod amendments;
mod card_code;
pub mod codec;
mod faces;
mod file;
mod header;
mod journal;
mod log;
mod mark;
mod replay;
mod reviews;
mod stored;
mod timeline;
mod unreadable;

pub use codec::Malformed;
pub use file::MAX_FILE_BYTES;
pub use header::Header;
pub use journal::Journal;
pub use log::Log;
pub use mark::Mark;
pub use replay::{Replay, Round};
pub use reviews::Reviews;
pub use stored::{StoredCard, StoredStep};
pub use timeline::Timeline;
pub use unreadable::{Damage, Unreadable};
