//! Blobs in `localStorage`. A value is the time of its last change, and then parts in base64, between
//! commas.

use std::io;

use data_encoding::BASE64;

use super::blob::{Blob, Change, forbidden};

const PREFIX: &str = "wildstack/";

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn value(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

fn time_of(value: &str) -> u64 {
    value.split(',').next().and_then(|time| time.parse().ok()).unwrap_or_default()
}

/// Where storage is forbidden, there is nothing to be found.
pub fn get(key: &str) -> io::Result<Blob> {
    let value = value(key).ok_or(io::ErrorKind::NotFound)?;
    let (_, parts) = value.split_once(',').ok_or(io::ErrorKind::InvalidData)?;
    let parts: Result<Vec<_>, _> = parts.split(',').map(|part| BASE64.decode(part.as_bytes())).collect();
    Ok(Blob { changed: time_of(&value), bytes: parts.map_err(|_| io::ErrorKind::InvalidData)?.concat() })
}

pub fn change(key: &str, change: Change, new: &Blob) -> io::Result<()> {
    let storage = storage().ok_or_else(forbidden)?;
    let Blob { changed, bytes } = change.apply(get(key).ok(), new)?;
    let value = format!("{changed},{}", BASE64.encode(&bytes));
    // It fails for no other reason.
    storage.set_item(&format!("{PREFIX}{key}"), &value).map_err(|_| io::ErrorKind::StorageFull.into())
}

/// Says whether it was there.
pub fn remove(key: &str) -> bool {
    value(key).is_some() && storage().is_some_and(|it| it.remove_item(&format!("{PREFIX}{key}")).is_ok())
}

/// The keys in `folder`, each with the time of its last change.
pub fn list(folder: &str) -> Vec<(String, u64)> {
    let (Some(storage), start) = (storage(), format!("{folder}/")) else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let ours = all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
    let dated = |key: String| value(&key).map(|value| (key, time_of(&value)));
    ours.filter(|key| key.starts_with(&start) && !key.contains("/.")).filter_map(dated).collect()
}
