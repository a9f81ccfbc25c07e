use wildstack_replay::Replay;

use super::{Store, StoreError, attempt};
use crate::platform::Storage;

/// A place for replay files.
#[derive(Clone, Debug)]
pub struct ReplayStore {
    storage: Storage,
    folder: &'static str,
}

/// What came of [`ReplayStore::keep`].
pub struct Kept {
    /// The file that is now exactly this replay. There is none if a longer record holds it already.
    pub name: Option<String>,
    /// The first record of the same game that has moves which this replay lacks.
    pub longer: Option<String>,
}

impl Store {
    pub fn replays(&self) -> ReplayStore {
        ReplayStore { storage: self.0.clone(), folder: "replays/" }
    }
}

/// `STEM.wsr`, and then numbered names.
fn names_for(stem: &str) -> impl Iterator<Item = String> {
    std::iter::once(format!("{stem}.wsr")).chain((2..).map(move |copy| format!("{stem}-{copy}.wsr")))
}

impl ReplayStore {
    /// The top of `storage` itself.
    pub fn new(storage: Storage) -> Self {
        Self { storage, folder: "" }
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.folder)
    }

    /// The names of the replays, the newest first.
    pub fn list(&self) -> Vec<String> {
        let keys = self.storage.list(self.folder.trim_end_matches('/')).into_iter();
        keys.filter_map(|key| Some(key.split_once('/')?.1.to_owned()))
            .filter(|name| name.ends_with(".wsr"))
            .collect()
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>, StoreError> {
        attempt(&self.storage, "read", &self.key(name), Storage::read)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        attempt(&self.storage, "write", &self.key(name), |storage, key| storage.write(key, bytes))
    }

    /// Finds out whether replays can be written here, before any game is played.
    pub fn try_out(&self) -> Result<(), StoreError> {
        let trial = self.key(".trial");
        let outcome = self.storage.write(&trial, &[0]).map(|()| drop(self.storage.remove(&trial)));
        attempt(&self.storage, "write replays to", self.folder, |_, _| outcome)
    }

    /// Writes `STEM.wsr`, or a numbered name if another replay has that one.
    pub fn write_new(&self, stem: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let free = names_for(stem).find(|name| self.read(name).ok().is_none_or(|old| old == bytes));
        self.write(&free.expect("some number is free"), bytes)
    }

    /// Brings a game's record up to `replay`. A record with anything that `replay` lacks is never
    /// written over: a game that has taken another course goes on under a numbered name.
    pub(crate) fn keep(&self, stem: &str, replay: &Replay) -> Result<Kept, StoreError> {
        let mut longer = None;
        for name in names_for(stem) {
            let old = self.read(&name).ok().and_then(|bytes| Replay::read(&bytes).ok());
            let Some((old, _)) = old.filter(|(old, _)| !replay.covers(old)) else {
                self.write(&name, &replay.to_bytes())?;
                return Ok(Kept { name: Some(name), longer });
            };
            longer.get_or_insert(name);
            if old.covers(replay) {
                break;
            }
        }
        Ok(Kept { name: None, longer })
    }

    pub(crate) fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        attempt(&self.storage, "write", &self.key(name), |storage, key| storage.append(key, bytes))
    }

    pub fn remove(&self, name: &str) -> Result<(), StoreError> {
        attempt(&self.storage, "delete", &self.key(name), Storage::remove)
    }
}
