use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::storage::Listed;

/// Storage that lasts as long as any clone of it.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    /// The one written last comes last. Each has the number of its write.
    blobs: Vec<(String, Vec<u8>, u64)>,
    writes: u64,
    locks: BTreeMap<String, Weak<()>>,
    is_full: bool,
}

impl Memory {
    /// While it is full, only empty blobs can be written, as on a disk.
    pub fn set_full(&self, is_full: bool) {
        self.contents().is_full = is_full;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        let blob = self.contents().blobs.iter().find(|blob| blob.0 == key).map(|blob| blob.1.clone());
        Ok(blob.ok_or(ErrorKind::NotFound)?)
    }

    pub(crate) fn write(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.is_full && !bytes.is_empty() {
            return Err(ErrorKind::StorageFull.into());
        }
        contents.blobs.retain(|blob| blob.0 != key);
        contents.writes += 1;
        let blob = (key.to_owned(), bytes, contents.writes);
        contents.blobs.push(blob);
        Ok(())
    }

    pub(crate) fn create(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        self.read(key).map_or_else(|_| self.write(key, bytes), |_| Err(ErrorKind::AlreadyExists.into()))
    }

    pub(crate) fn append(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        self.write(key, [self.read(key)?, bytes].concat())
    }

    pub(crate) fn remove(&self, key: &str) -> io::Result<()> {
        Ok(self
            .contents()
            .blobs
            .extract_if(.., |blob| blob.0 == key)
            .next()
            .map(drop)
            .ok_or(ErrorKind::NotFound)?)
    }

    pub(crate) fn listing(&self, folder: &str) -> Vec<Listed> {
        let is_listed = |key: &str| {
            let (parent, name) = key.rsplit_once('/').unwrap_or(("", key));
            parent == folder && !name.starts_with('.')
        };
        let contents = self.contents();
        let listed = contents.blobs.iter().filter(|blob| is_listed(&blob.0));
        listed.map(|(key, _, stamp)| Listed { key: key.clone(), stamp: *stamp }).collect()
    }

    pub(crate) fn lock(&self, key: &str) -> Option<Arc<()>> {
        let (mut contents, lock) = (self.contents(), Arc::new(()));
        let holder = contents.locks.entry(key.to_owned()).or_default();
        (holder.strong_count() == 0).then(|| *holder = Arc::downgrade(&lock))?;
        Some(lock)
    }
}
