//! The tables and solo games that this program has hosted.

use wildstack_net_types::LongId;
use wildstack_platform::{Claim, date};
use wildstack_protocol::{LossCause, StoreAction, StoreFault};
use wildstack_table::{SavedTable, TableSettings, TableWrite};

use super::root::{Store, explain};

/// Older ones are deleted once they are finished, unless they are a group's.
const KEPT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    Solo,
    Online,
}

impl TableKind {
    pub fn of(settings: &TableSettings) -> Self {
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
    pub async fn table(&self, kind: TableKind, id: LongId) -> Result<SavedTable, StoreFault> {
        self.read_table(&kind.key(id)).await
    }

    pub(super) async fn table_keys(&self, kind: TableKind) -> Vec<String> {
        self.0.list(kind.folder()).await.into_iter().filter(|key| key.ends_with(".wst")).collect()
    }

    /// Each saved table, or why it can't be gone on with, the one saved last first.
    pub async fn tables(&self, kind: TableKind) -> Vec<Result<SavedTable, StoreFault>> {
        let mut tables = Vec::new();
        for key in self.table_keys(kind).await {
            tables.push(self.read_table(&key).await);
        }
        tables
    }

    /// The table that was saved last, and why any newer ones were passed over for it. Then it must
    /// be unfinished, since it isn't the one that was asked for.
    pub async fn last_table(&self, kind: TableKind) -> Result<(SavedTable, Vec<StoreFault>), StoreFault> {
        let mut obstacles = Vec::new();
        for key in self.table_keys(kind).await {
            match self.read_table(&key).await {
                Ok(table) if obstacles.is_empty() || table.is_unfinished() => return Ok((table, obstacles)),
                Ok(_) => {}
                Err(obstacle) => obstacles.push(obstacle),
            }
        }
        Err(obstacles.into_iter().next().unwrap_or_else(|| StoreFault::NoTable(self.0.place(kind.folder()))))
    }

    async fn read_table(&self, key: &str) -> Result<SavedTable, StoreFault> {
        self.0.claim(key).await.ok_or(StoreFault::InUse)?;
        let bytes = explain(self.0.read(key).await, StoreAction::Read, &self.0, key)?;
        let mut table = SavedTable::read(&bytes, date().as_secs())
            .map_err(|cause| StoreFault::BadSave { cause, place: self.0.place(key) })?;
        if self.0.read(&stale_mark(key)).await.is_ok() {
            table.note_loss(LossCause::Unwritten);
        }
        Ok(table)
    }

    /// Keeps a copy of a table that is about to be resumed with a loss, and so to be written over.
    pub(crate) async fn set_aside(&self, kind: TableKind, id: LongId) {
        let key = kind.key(id);
        if let Ok(bytes) = self.0.read(&key).await {
            self.0.write(&format!("{key}.before-resume"), bytes).await.ok();
        }
    }

    pub async fn discard_table(&self, kind: TableKind, id: LongId) -> Result<(), StoreFault> {
        let key = kind.key(id);
        self.0.claim(&key).await.ok_or(StoreFault::InUse)?;
        explain(self.0.remove(&key).await, StoreAction::Delete, &self.0, &key)
    }

    pub(crate) async fn claim_table(&self, kind: TableKind, id: LongId) -> Option<Claim> {
        let claim = self.0.claim(&kind.key(id)).await;
        for key in self.table_keys(kind).await.iter().skip(KEPT) {
            if self.read_table(key).await.is_ok_and(|table| !table.is_unfinished() && table.group().is_none())
            {
                self.0.remove(key).await.ok();
            }
        }
        claim
    }

    pub(crate) async fn save_table(
        &self,
        kind: TableKind,
        id: LongId,
        write: TableWrite,
    ) -> Result<(), StoreFault> {
        let key = kind.key(id);
        let (saved, is_whole) = match write {
            TableWrite::Replace(bytes) => (self.0.write(&key, bytes).await, true),
            TableWrite::Append(bytes) => (self.0.append(&key, bytes).await, false),
        };
        if saved.is_err() {
            self.0.write(&stale_mark(&key), Vec::new()).await.ok();
        } else if is_whole {
            self.0.remove(&stale_mark(&key)).await.ok();
        }
        explain(saved, StoreAction::SaveTable, &self.0, &key)
    }
}
