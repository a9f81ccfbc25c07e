use crate::Malformed;

/// Why nothing of a file can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// It doesn't start with the right magic number.
    #[error("it is not a Wildstack replay")]
    WrongKind,
    /// It has a format version that this program doesn't know.
    #[error("it is from a newer version of Wildstack (format {0}); please update")]
    Newer(u8),
    /// It is, or expands to be, too large.
    #[error("it is too large: the limit is 8 MiB, and 4 MiB of events once expanded")]
    TooLarge,
    /// The damage begins before the first deal.
    #[error("it is damaged: {0}")]
    Damaged(Damage),
}

// Not as its source, which would have the cause told twice.
impl From<Damage> for Unreadable {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl From<Malformed> for Unreadable {
    fn from(malformed: Malformed) -> Self {
        match malformed {
            Malformed::TooLarge => Self::TooLarge,
            Malformed::Garbled => Damage::Corrupt.into(),
        }
    }
}

/// Why a file could be read only up to some point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// It ends within a record, or before all the rounds that its header names.
    #[error("the recording is cut off")]
    CutOff,
    /// A checksum or an event is wrong.
    #[error("a part of it fails its check")]
    Corrupt,
}
