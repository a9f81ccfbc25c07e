use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::sync::Once;

use wasm_bindgen_futures::JsFuture;

use super::blob::{Blob, Change};
use super::database::{self, Survives};
use super::{local, migration};
use crate::storage::Listed;
use crate::web::spawn;

/// These go to the database. The others are small, and `localStorage` has them written by the time a
/// page could be closed.
const LARGE_FOLDERS: [&str; 5] = ["solo", "tables", "replays", "record", "reviews"];

/// Named blobs in the site's storage.
///
/// A large one may be in `localStorage` too, from an older version or from a time when the database
/// couldn't be used. Then the one that changed last counts.
#[derive(Clone, Debug)]
pub struct Device(());

/// Hidden blobs are marks, such as that of a failed save, and so must not depend on the database.
fn is_large(key: &str) -> bool {
    key.split_once('/')
        .is_some_and(|(folder, name)| LARGE_FOLDERS.contains(&folder) && !name.starts_with('.'))
}

async fn change(key: &str, change: Change, bytes: Vec<u8>) -> io::Result<()> {
    let new = Blob::new(bytes);
    if !is_large(key) {
        return local::change(key, change, &new);
    }
    match change_in_database(key, change, new.clone()).await {
        // What overflowed into `localStorage` would take the room of seats and settings.
        Err(error)
            if !matches!(
                error.kind(),
                ErrorKind::StorageFull | ErrorKind::NotFound | ErrorKind::AlreadyExists
            ) =>
        {
            local::change(key, change, &new)
                .map_err(|also| if also.kind() == ErrorKind::NotFound { error } else { also })
        }
        outcome => outcome,
    }
}

async fn change_in_database(key: &str, change: Change, new: Blob) -> io::Result<()> {
    migration::move_blob(key).await?;
    let own_key = key.to_owned();
    let decide = move |old| Ok(vec![(own_key.clone(), Some(change.apply(old, &new)?))]);
    database::update(key, Survives::Crash, Box::new(decide)).await
}

impl Device {
    /// Also starts to move what an older version has stored. Nothing waits for that.
    pub fn open() -> Self {
        spawn(async { _ = migration::move_quiet_blobs(&LARGE_FOLDERS).await });
        Self(())
    }

    pub(crate) fn place(&self, key: &str) -> String {
        format!("{key}{}the browser's storage", if key.is_empty() { "" } else { " in " })
    }

    pub(crate) async fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        // In the order in which blobs move, so that one on its way is found.
        let local = local::get(key);
        let blob = match (local, if is_large(key) { Some(database::get(key).await) } else { None }) {
            (Ok(local), Some(Ok(held))) if local.changed > held.changed => local,
            (_, Some(Ok(blob))) | (Ok(blob), _) => blob,
            (Err(absent), Some(Err(error))) if absent.kind() == ErrorKind::NotFound => return Err(error),
            (Err(error), _) => return Err(error),
        };
        Ok(blob.bytes)
    }

    /// Only Wildstack puts blobs here, so none is past a limit.
    pub(crate) async fn read_many(&self, keys: Vec<String>, _limit: usize) -> Vec<Option<Vec<u8>>> {
        let (mut held, mut blobs) =
            (database::get_many(keys.clone()).await.unwrap_or_default().into_iter(), Vec::new());
        for key in &keys {
            let held = held.next().flatten().filter(|_| local::get(key).is_err());
            blobs.push(if held.is_some() { held } else { self.read(key).await.ok() });
        }
        blobs
    }

    pub(crate) async fn write(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        change(key, Change::Replace, bytes).await
    }

    pub(crate) async fn create(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        change(key, Change::Create, bytes).await
    }

    pub(crate) async fn append(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        change(key, Change::Append, bytes).await
    }

    pub(crate) async fn remove(&self, key: &str) -> io::Result<()> {
        let was_local = local::remove(key);
        if !is_large(key) {
            return Ok(());
        }
        let own_key = key.to_owned();
        let decide = move |_| Ok(vec![(own_key.clone(), None)]);
        let removed = database::update(key, Survives::Crash, Box::new(decide)).await;
        if was_local { Ok(()) } else { removed }
    }

    pub(crate) async fn listing(&self, folder: &str) -> Vec<Listed> {
        let mut times: BTreeMap<_, _> = local::list(folder).into_iter().collect();
        if LARGE_FOLDERS.contains(&folder) {
            for (key, changed) in database::list(folder).await.unwrap_or_default() {
                let time = times.entry(key).or_default();
                *time = changed.max(*time);
            }
        }
        let by_time: BTreeSet<_> = times.into_iter().map(|(key, time)| (time, key)).collect();
        by_time.into_iter().map(|(stamp, key)| Listed { key, stamp }).collect()
    }

    /// Tabs tell which seat is whose by other means, so nothing here is ever in use.
    pub(crate) async fn lock(&self, _key: &str) -> Option<impl Send + Sync + use<>> {
        Some(())
    }

    pub(crate) fn ask_to_persist(&self) {
        static ASKED: Once = Once::new();
        ASKED.call_once(|| {
            // A page on plain HTTP has no storage manager.
            let manager = web_sys::window().map(|window| window.navigator().storage());
            if let Some(answer) = manager.filter(|it| !it.is_undefined()).and_then(|it| it.persist().ok()) {
                spawn(async { _ = JsFuture::from(answer).await });
            }
        });
    }
}
