use std::any::Any;
use std::io;

use crate::memory::Memory;
use crate::system::Device;

/// Named blobs in folders. What was written survives the program being killed, once the write is done.
#[derive(Clone, Debug)]
pub enum Storage {
    /// A folder, or a site's storage in a browser.
    Device(Device),
    Memory(Memory),
}

/// Marks a blob as in use by a running program, until it is dropped.
#[derive(Debug)]
pub struct Claim {
    _lock: Box<dyn Any + Send + Sync>,
}

/// A blob of a folder.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub key: String,
    /// Differs once the blob has been changed or replaced.
    pub stamp: u64,
}

impl Storage {
    /// Where `key` is, in words for a person.
    pub fn place(&self, key: &str) -> String {
        match self {
            Self::Device(device) => device.place(key),
            Self::Memory(_) => key.to_owned(),
        }
    }

    pub async fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        match self {
            Self::Device(device) => device.read(key).await,
            Self::Memory(memory) => memory.read(key),
        }
    }

    /// Many small blobs, far sooner than one by one. There is none for a blob that can't be read, and one
    /// that is longer than `limit` may be cut off there.
    pub async fn read_many(&self, keys: Vec<String>, limit: usize) -> Vec<Option<Vec<u8>>> {
        match self {
            Self::Device(device) => device.read_many(keys, limit).await,
            Self::Memory(memory) => keys.iter().map(|key| memory.read(key).ok()).collect(),
        }
    }

    /// Replaces a blob atomically.
    pub async fn write(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        match self {
            Self::Device(device) => device.write(key, bytes).await,
            Self::Memory(memory) => memory.write(key, bytes),
        }
    }

    /// Writes a blob unless there is one, atomically.
    pub async fn create(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        match self {
            Self::Device(device) => device.create(key, bytes).await,
            Self::Memory(memory) => memory.create(key, bytes),
        }
    }

    /// Adds to a blob that is there. A crash may leave only the start of `bytes`.
    pub async fn append(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        match self {
            Self::Device(device) => device.append(key, bytes).await,
            Self::Memory(memory) => memory.append(key, bytes),
        }
    }

    pub async fn remove(&self, key: &str) -> io::Result<()> {
        match self {
            Self::Device(device) => device.remove(key).await,
            Self::Memory(memory) => memory.remove(key),
        }
    }

    /// The keys in `folder`, the one written last first. Those whose names start with a dot are left out.
    pub async fn list(&self, folder: &str) -> Vec<String> {
        self.listing(folder).await.into_iter().rev().map(|blob| blob.key).collect()
    }

    /// The same with their stamps, the one written last last.
    pub async fn listing(&self, folder: &str) -> Vec<Listed> {
        match self {
            Self::Device(device) => device.listing(folder).await,
            Self::Memory(memory) => memory.listing(folder),
        }
    }

    /// Asks a browser not to clear the site's storage for lack of room. Firefox asks the player in turn.
    pub fn ask_to_persist(&self) {
        if let Self::Device(device) = self {
            device.ask_to_persist();
        }
    }

    /// Marks `key` as in use, unless another running program has.
    pub async fn claim(&self, key: &str) -> Option<Claim> {
        let _lock: Box<dyn Any + Send + Sync> = match self {
            Self::Device(device) => Box::new(device.lock(key).await?),
            Self::Memory(memory) => Box::new(memory.lock(key)?),
        };
        Some(Claim { _lock })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_and_files_keep_the_same_promises() {
        let folder = tempfile::tempdir().unwrap();
        for storage in
            [Storage::Memory(Memory::default()), Storage::Device(Device::new(folder.path().into()))]
        {
            crate::runtime().block_on(async {
                assert_eq!(storage.read("a/x").await.unwrap_err().kind(), io::ErrorKind::NotFound);
                assert_eq!(storage.append("a/x", vec![0]).await.unwrap_err().kind(), io::ErrorKind::NotFound);
                storage.create("a/x", vec![1]).await.unwrap();
                assert_eq!(
                    storage.create("a/x", vec![9]).await.unwrap_err().kind(),
                    io::ErrorKind::AlreadyExists
                );
                let before = storage.listing("a").await;
                assert_eq!(storage.listing("a").await, before);
                storage.append("a/x", vec![2]).await.unwrap();
                assert_ne!(storage.listing("a").await, before);
                let both = storage.read_many(vec!["a/none".into(), "a/x".into()], 9).await;
                assert_eq!(both, [None, Some(vec![1, 2])]);
                assert_eq!(storage.read("a/x").await.unwrap(), [1, 2]);

                for key in ["a/y", "a/.hidden", "ab/z"] {
                    storage.write(key, vec![3]).await.unwrap();
                }
                assert_eq!(storage.list("a").await, ["a/y", "a/x"]);
                storage.remove("a/y").await.unwrap();
                assert_eq!(storage.list("a").await, ["a/x"]);

                let claim = storage.claim("a/x").await;
                assert!(claim.is_some() && storage.claim("a/x").await.is_none());
                drop(claim);
                assert!(storage.claim("a/x").await.is_some());
            });
        }
    }
}
