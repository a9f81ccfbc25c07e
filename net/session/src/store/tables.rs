//! The tables and solo games that this program has hosted.

use super::{Store, StoreError, attempt};
use crate::platform::{self, Claim, Storage};
use crate::{LongId, SavedTable, Settings};

/// Older ones are deleted, once they are finished.
const KEPT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    Solo,
    Online,
}

impl TableKind {
    pub fn of(settings: &Settings) -> Self {
        if settings.endpoint.is_some() { Self::Online } else { Self::Solo }
    }

    fn folder(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Online => "tables",
        }
    }

    fn key(self, id: LongId) -> String {
        format!("{}/{id}.wst", self.folder())
    }
}

/// An empty blob that says that a save has failed. A full disk still has room for that.
fn stale_mark(key: &str) -> String {
    key.replacen('/', "/.", 1) + ".stale"
}

impl Store {
    pub fn table(&self, kind: TableKind, id: LongId) -> Result<SavedTable, StoreError> {
        self.read_table(&kind.key(id))
    }

    /// Each saved table, or why it can't be gone on with, the one saved last first.
    pub fn tables(&self, kind: TableKind) -> impl Iterator<Item = Result<SavedTable, StoreError>> {
        let keys = self.0.list(kind.folder()).into_iter().filter(|key| key.ends_with(".wst"));
        keys.map(|key| self.read_table(&key))
    }

    /// The table that was saved last, and why any newer ones were passed over for it. Then it must
    /// be unfinished, since it isn't the one that was asked for.
    pub fn last_table(&self, kind: TableKind) -> Result<(SavedTable, Vec<StoreError>), StoreError> {
        let mut obstacles = Vec::new();
        for table in self.tables(kind) {
            match table {
                Ok(table) if obstacles.is_empty() || table.is_unfinished() => return Ok((table, obstacles)),
                Ok(_) => {}
                Err(obstacle) => obstacles.push(obstacle),
            }
        }
        Err(obstacles.into_iter().next().unwrap_or_else(|| StoreError::NoTable(self.0.place(kind.folder()))))
    }

    fn read_table(&self, key: &str) -> Result<SavedTable, StoreError> {
        self.0.claim(key).ok_or(StoreError::InUse)?;
        let bytes = attempt(&self.0, "read", key, Storage::read)?;
        let mut table = SavedTable::read(&bytes, platform::date().as_secs())
            .map_err(|cause| StoreError::BadSave { cause, place: self.0.place(key) })?;
        if self.0.read(&stale_mark(key)).is_ok() {
            table.note_loss("is out of date, as it could not be written");
        }
        Ok(table)
    }

    /// Keeps a copy of a table that is about to be resumed with a loss, and so to be written over.
    pub(crate) fn set_aside(&self, kind: TableKind, id: LongId) {
        let key = kind.key(id);
        self.0.read(&key).and_then(|bytes| self.0.write(&format!("{key}.before-resume"), &bytes)).ok();
    }

    pub fn discard_table(&self, kind: TableKind, id: LongId) -> Result<(), StoreError> {
        self.0.claim(&kind.key(id)).ok_or(StoreError::InUse)?;
        attempt(&self.0, "delete", &kind.key(id), Storage::remove)
    }

    pub(crate) fn claim_table(&self, kind: TableKind, id: LongId) -> Option<Claim> {
        let claim = self.0.claim(&kind.key(id));
        let is_finished =
            |key: &str| key.ends_with(".wst") && self.read_table(key).is_ok_and(|it| !it.is_unfinished());
        self.prune(kind.folder(), KEPT, is_finished);
        claim
    }

    pub(crate) fn save_table(
        &self,
        kind: TableKind,
        id: LongId,
        bytes: &[u8],
        append: bool,
    ) -> Result<(), StoreError> {
        let (key, save) = (kind.key(id), if append { Storage::append } else { Storage::write });
        let saved = attempt(&self.0, "save the table to", &key, |storage, key| save(storage, key, bytes));
        match saved {
            Err(_) => drop(self.0.write(&stale_mark(&key), &[])),
            Ok(()) if !append => drop(self.0.remove(&stale_mark(&key))),
            Ok(()) => {}
        }
        saved
    }
}
