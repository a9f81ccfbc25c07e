//! Clips: a stretch of a replay, played out on a table and a clock of its own.

mod film;
mod stretch;

pub use self::film::{FRAME_TIME, Film, PIXELS, PIXELS_PER_POINT, Take};
pub use self::stretch::{LONGEST, Stretch};

/// What a player is told of a clip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClipNews {
    Begun,
    Cancelled,
    Busy,
    /// With its length in seconds.
    TooLong(u64),
    Empty,
    Failed,
}
