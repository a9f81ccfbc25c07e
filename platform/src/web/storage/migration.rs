//! Moving blobs from `localStorage`, where the first release kept them, to the database.
//!
//! A blob leaves the one only after the other has it on disk, and readers look in both. So a move may
//! be cut off anywhere, or be made by two tabs at once.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use super::blob::Blob;
use super::database::{self, Edits, Survives};
use super::local;

/// A tab of the first release may still be adding to a blob that has changed more recently.
const QUIET_MILLIS: u64 = 3_600_000;

/// Moves what has lain quiet in these folders. What it leaves after a failure waits for the next visit.
pub async fn move_quiet_blobs(folders: &[&str]) -> io::Result<()> {
    let now = crate::clock::date().as_millis() as u64;
    for (key, changed) in folders.iter().flat_map(|folder| local::list(folder)) {
        if now.abs_diff(changed) > QUIET_MILLIS {
            move_blob(&key).await?;
        }
    }
    Ok(())
}

/// Does nothing if `localStorage` has no readable blob of that key.
pub async fn move_blob(key: &str) -> io::Result<()> {
    if local::get(key).is_err() {
        return Ok(());
    }
    let moved = Rc::new(RefCell::new(None));
    let (own_key, noted) = (key.to_owned(), moved.clone());
    // Read within the transaction, or a blob that another tab has just moved and deleted would be back.
    let decide = move |held| {
        let arriving = local::get(&own_key).ok();
        noted.replace(arriving.clone());
        Ok(arriving.map(|arriving| merge(&own_key, held, arriving)).unwrap_or_default())
    };
    database::update(key, Survives::PowerCut, Box::new(decide)).await?;
    // Unless an old tab has written to it meanwhile.
    if local::get(key).ok() == moved.take() {
        local::remove(key);
    }
    Ok(())
}

/// The later blob gets the key. If the other has anything that it lacks, that one is kept beside it.
fn merge(key: &str, held: Option<Blob>, arriving: Blob) -> Edits {
    let (later, earlier) = match held {
        Some(held) if held.changed >= arriving.changed => (held, Some(arriving)),
        held => (arriving, held),
    };
    let spare = earlier.filter(|earlier| !later.bytes.starts_with(&earlier.bytes));
    let spare = spare.map(|spare| (spare_key(key, spare.changed), Some(spare)));
    spare.into_iter().chain([(key.to_owned(), Some(later))]).collect()
}

/// A spare replay shows in the library. A spare table mustn't show, since its id is the other's.
fn spare_key(key: &str, changed: u64) -> String {
    key.strip_suffix(".wsr")
        .map_or_else(|| format!("{key}.{changed}"), |stem| format!("{stem}-{changed}.wsr"))
}
