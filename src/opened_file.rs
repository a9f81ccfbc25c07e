//! What a file that was picked or dropped turns out to be.

use wildstack_replay::MAX_FILE_BYTES;
use wildstack_ui::state::OpenedReplay;
use wildstack_ui::{ArchiveFault, Fault, ReplayFault};

/// Of an archive, and of the replay files in it together.
pub const MAX_ARCHIVE_BYTES: usize = 64 << 20;

const ZIP_MAGIC: &[u8] = b"PK";
const ARCHIVE_ENDINGS: [&str; 7] = [".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz"];

pub enum OpenedFile {
    Replay(OpenedReplay),
    /// `place` is a path or a file's name.
    Archive {
        place: String,
        bytes: Vec<u8>,
    },
}

impl OpenedFile {
    /// How much to read of a file of this size: all of it, or enough to say why it is refused.
    pub fn bytes_needed(size: u64) -> usize {
        if size > MAX_ARCHIVE_BYTES as u64 { MAX_FILE_BYTES + 1 } else { MAX_ARCHIVE_BYTES }
    }

    /// Its contents decide what it is, and its name only how a failure is worded.
    pub fn new(place: String, size: u64, read: Result<Vec<u8>, ReplayFault>) -> Result<Self, Fault> {
        let name = place.to_ascii_lowercase();
        let opened = read.and_then(|bytes| match bytes.starts_with(ZIP_MAGIC) {
            true if size > MAX_ARCHIVE_BYTES as u64 => Err(ReplayFault::Archive(ArchiveFault::TooLarge)),
            true => Ok(Self::Archive { place: place.clone(), bytes }),
            false => OpenedReplay::from_bytes(&bytes).map(Self::Replay).map_err(|cause| {
                let is_archive = ARCHIVE_ENDINGS.iter().any(|ending| name.ends_with(ending));
                if is_archive { ReplayFault::Archive(ArchiveFault::NotZip) } else { cause }
            }),
        });
        opened.map_err(|cause| Fault::ReplayAt { place, cause })
    }
}
