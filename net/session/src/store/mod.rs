//! What a player's program keeps, and under which names. No name has any player's text in it.

mod replays;
mod seats;
mod tables;

pub use self::replays::ReplayStore;
pub use self::seats::{KeptSeat, Seats};
pub use self::tables::TableKind;
use crate::platform::Storage;
use crate::{BadSave, in_plain_words};

const SETTINGS: &str = "settings.json";

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("can't {doing} {place}: {}", in_plain_words(.cause))]
    Io { doing: &'static str, place: String, cause: std::io::Error },
    #[error("{cause} ({place})")]
    BadSave { cause: BadSave, place: String },
    #[error("there is no table to resume in {0}")]
    NoTable(String),
    #[error("that table is already being hosted by another running Wildstack")]
    InUse,
}

fn attempt<T>(
    storage: &Storage,
    doing: &'static str,
    key: &str,
    work: impl FnOnce(&Storage, &str) -> std::io::Result<T>,
) -> Result<T, StoreError> {
    work(storage, key).map_err(|cause| StoreError::Io { doing, place: storage.place(key), cause })
}

/// A data folder, or a site's storage in a browser.
#[derive(Clone, Debug)]
pub struct Store(Storage);

impl Store {
    pub fn new(storage: Storage) -> Self {
        Self(storage)
    }

    pub fn place(&self) -> String {
        self.0.place("")
    }

    pub fn settings_place(&self) -> String {
        self.0.place(SETTINGS)
    }

    /// Settings that were never written are empty.
    pub fn read_settings(&self) -> Result<Vec<u8>, StoreError> {
        attempt(&self.0, "read", SETTINGS, |storage, key| match storage.read(key) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Vec::new()),
            read => read,
        })
    }

    pub fn write_settings(&self, json: &[u8]) -> Result<(), StoreError> {
        attempt(&self.0, "write", SETTINGS, |storage, key| storage.write(key, json))
    }

    /// Deletes all but the newest `kept` of a folder, as far as they are `spent` and not in use.
    fn prune(&self, folder: &str, kept: usize, spent: impl Fn(&str) -> bool) {
        for key in
            self.0.list(folder).iter().skip(kept).filter(|key| spent(key) && self.0.claim(key).is_some())
        {
            self.0.remove(key).ok();
        }
    }
}
