//! What a player's program keeps, and under which names. No name has any player's text in it.

mod archives;
mod groups;
mod import;
mod mutes;
mod record;
mod replays;
mod reviews;
mod root;
mod seats;
mod tables;

pub use self::import::Import;
pub use self::mutes::Mutes;
pub use self::replays::ReplayStore;
pub use self::root::{Store, fresh_secrets};
pub use self::seats::{KeptSeat, Seats};
pub use self::tables::TableKind;
