//! What a player's program keeps, and under which names. No name has any player's text in it.

use serde::{Deserialize, Serialize};

use crate::platform::{self, Claim, Storage};
use crate::{BadSave, LongId, RoomCode, SavedTable, SeatPass};

const SEAT_FORMAT: u32 = 1;
/// Older seats and tables are deleted. Replays never are.
const SEATS_KEPT: usize = 32;
const TABLES_KEPT: usize = 8;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("can't {doing} {place}: {cause}")]
    Io { doing: &'static str, place: String, cause: std::io::Error },
    #[error("{cause} ({place})")]
    BadSave { cause: BadSave, place: String },
    #[error("there is no table to resume in {0}")]
    NoTable(String),
    #[error("that table is already being hosted by another running Wildstack")]
    InUse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    Solo,
    Online,
}

impl TableKind {
    fn folder(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Online => "tables",
        }
    }
}

/// A place for replay files.
#[derive(Clone, Debug)]
pub struct Shelf {
    storage: Storage,
    folder: &'static str,
}

impl Shelf {
    /// The top of `storage` itself.
    pub fn new(storage: Storage) -> Self {
        Self { storage, folder: "." }
    }

    fn key(&self, name: &str) -> String {
        format!("{}/{name}", self.folder)
    }

    /// The names of the replays, the newest first.
    pub fn list(&self) -> Vec<String> {
        let names = self
            .storage
            .list(self.folder)
            .into_iter()
            .filter_map(|key| Some(key.split_once('/')?.1.to_owned()));
        names.filter(|name| name.ends_with(".wsr")).collect()
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>, StoreError> {
        attempt(&self.storage, "read", &self.key(name), Storage::read)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        attempt(&self.storage, "write", &self.key(name), |storage, key| storage.write(key, bytes))
    }

    /// Writes `STEM.wsr`, or a numbered name if another replay has that one.
    pub fn write_new(&self, stem: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let mut names =
            std::iter::once(format!("{stem}.wsr")).chain((2..).map(|copy| format!("{stem}-{copy}.wsr")));
        let free = names.find(|name| self.read(name).ok().is_none_or(|old| old == bytes));
        self.write(&free.expect("some number is free"), bytes)
    }

    pub(crate) fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        attempt(&self.storage, "write", &self.key(name), |storage, key| storage.append(key, bytes))
    }

    pub fn remove(&self, name: &str) -> Result<(), StoreError> {
        attempt(&self.storage, "delete", &self.key(name), Storage::remove)
    }
}

fn attempt<T>(
    storage: &Storage,
    doing: &'static str,
    key: &str,
    work: impl FnOnce(&Storage, &str) -> std::io::Result<T>,
) -> Result<T, StoreError> {
    work(storage, key).map_err(|cause| StoreError::Io { doing, place: storage.place(key), cause })
}

#[derive(Serialize, Deserialize)]
struct SeatFile {
    version: u32,
    name: String,
    pass: SeatPass,
}

/// A seat that is kept for some room.
#[derive(Clone, Debug)]
pub struct KeptSeat {
    pub name: String,
    pub pass: SeatPass,
    /// Whether another running program plays it.
    pub in_use: bool,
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

    pub fn replays(&self) -> Shelf {
        Shelf { storage: self.0.clone(), folder: "replays" }
    }

    pub fn read_settings(&self) -> Option<Vec<u8>> {
        self.0.read("settings.json").ok()
    }

    pub fn write_settings(&self, json: &[u8]) -> Result<(), StoreError> {
        attempt(&self.0, "write", "settings.json", |storage, key| storage.write(key, json))
    }

    /// The seats kept for a room, the one used last first.
    pub fn seats(&self, code: &RoomCode) -> Vec<KeptSeat> {
        let kept = |key: String| {
            let file: SeatFile = serde_json::from_slice(&self.0.read(&key).ok()?).ok()?;
            let in_use = self.0.claim(&key).is_none();
            (file.version <= SEAT_FORMAT).then_some(KeptSeat { name: file.name, pass: file.pass, in_use })
        };
        self.0
            .list("seats")
            .into_iter()
            .filter(|key| key.starts_with(&format!("seats/{code}-")))
            .filter_map(kept)
            .collect()
    }

    fn seat_key(code: &RoomCode, pass: &SeatPass) -> String {
        format!("seats/{code}-{}.json", data_encoding::HEXLOWER.encode(&pass.token.fingerprint()))
    }

    pub(crate) fn keep_seat(&self, code: &RoomCode, name: &str, pass: &SeatPass) -> Result<(), StoreError> {
        let file = SeatFile { version: SEAT_FORMAT, name: name.to_owned(), pass: pass.clone() };
        let json = serde_json::to_vec(&file).expect("a seat is plain data");
        attempt(&self.0, "write", &Self::seat_key(code, pass), |storage, key| storage.write(key, &json))?;
        self.prune("seats", SEATS_KEPT);
        Ok(())
    }

    pub(crate) fn claim_seat(&self, code: &RoomCode, pass: &SeatPass) -> Option<Claim> {
        self.0.claim(&Self::seat_key(code, pass))
    }

    pub(crate) fn forget_seat(&self, code: &RoomCode, pass: &SeatPass) {
        self.0.remove(&Self::seat_key(code, pass)).ok();
    }

    fn table_key(kind: TableKind, id: LongId) -> String {
        format!("{}/{id}.wst", kind.folder())
    }

    /// The table with this id, or else the one that was saved last.
    pub fn table(&self, kind: TableKind, id: Option<LongId>) -> Result<SavedTable, StoreError> {
        let key =
            id.map(|id| Self::table_key(kind, id)).or_else(|| self.0.list(kind.folder()).into_iter().next());
        let key = key.ok_or_else(|| StoreError::NoTable(self.0.place(kind.folder())))?;
        self.0.claim(&key).ok_or(StoreError::InUse)?;
        let bytes = attempt(&self.0, "read", &key, Storage::read)?;
        SavedTable::read(&bytes, platform::date().as_secs())
            .map_err(|cause| StoreError::BadSave { cause, place: self.0.place(&key) })
    }

    pub(crate) fn claim_table(&self, kind: TableKind, id: LongId) -> Option<Claim> {
        self.prune(kind.folder(), TABLES_KEPT);
        self.0.claim(&Self::table_key(kind, id))
    }

    pub(crate) fn save_table(
        &self,
        kind: TableKind,
        id: LongId,
        bytes: &[u8],
        append: bool,
    ) -> Result<(), StoreError> {
        let save = if append { Storage::append } else { Storage::write };
        attempt(&self.0, "save the table to", &Self::table_key(kind, id), |storage, key| {
            save(storage, key, bytes)
        })
    }

    fn prune(&self, folder: &str, kept: usize) {
        for key in self.0.list(folder).iter().skip(kept).filter(|key| self.0.claim(key).is_some()) {
            self.0.remove(key).ok();
        }
    }
}
