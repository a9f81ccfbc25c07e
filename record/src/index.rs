//! What is kept of each replay from one opening to the next. It can always be made again from the replays.

use serde::{Deserialize, Serialize};
use wildstack_replay::{Journal, Unreadable};

use crate::summary::Summary;

/// Any change to a [`Summary`], or to how one is worked out, takes a new version. An index of another
/// version is made again.
const VERSION: u8 = 2;
const WSI: Journal = Journal::new(*b"\x89WSI", VERSION);

/// One file of the library.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub file: String,
    /// Differs once the file has changed. `None` has it read again the next time.
    pub stamp: Option<u64>,
    /// An unreadable file has none.
    pub(crate) summary: Option<Summary>,
    /// The same for all files that were added from one archive. The index doesn't keep it.
    #[serde(skip)]
    pub archive: Option<usize>,
}

impl Entry {
    /// There are no `bytes` if the file couldn't be read.
    pub fn new(file: &str, stamp: u64, bytes: Option<&[u8]>) -> Self {
        let read = bytes.map(|bytes| Summary::read(file, bytes));
        let may_open_later = matches!(read, None | Some(Err(Unreadable::Newer(_))));
        let (stamp, summary) = ((!may_open_later).then_some(stamp), read.and_then(Result::ok));
        Self { file: file.to_owned(), stamp, summary, archive: None }
    }
}

/// An index that is damaged, or of another version, is empty.
pub fn read_index(bytes: &[u8]) -> Vec<Entry> {
    let records = WSI.read::<Vec<Entry>>(bytes).ok().filter(|_| bytes[4] == VERSION);
    records.and_then(|mut records| records.next()?.ok()).unwrap_or_default()
}

pub fn write_index(entries: &[Entry]) -> Vec<u8> {
    WSI.write([entries])
}
