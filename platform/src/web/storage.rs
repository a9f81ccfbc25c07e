use std::io;

use data_encoding::BASE64;

const PREFIX: &str = "wildstack/";

/// Named blobs in the site's `localStorage`, which is synchronous: what was written outlives the tab.
///
/// A value is the time of its last change, and then each appended part in base64, between commas.
#[derive(Clone, Debug, Default)]
pub struct Storage;

/// Tabs tell which seat is whose by other means, so nothing here is ever in use.
#[derive(Debug)]
pub struct Claim;

fn local() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| io::Error::other("this browser allows the page no storage"))
}

/// When `key` last changed, and its parts.
fn get(key: &str) -> io::Result<(u64, String)> {
    let value = local()?.get_item(&format!("{PREFIX}{key}")).ok().flatten().ok_or(io::ErrorKind::NotFound)?;
    let (time, parts) = value.split_once(',').ok_or(io::ErrorKind::InvalidData)?;
    Ok((time.parse().unwrap_or_default(), parts.to_owned()))
}

fn set(key: &str, parts: &str) -> io::Result<()> {
    let value = format!("{},{parts}", crate::platform::date().as_millis());
    // It fails for no other reason.
    local()?.set_item(&format!("{PREFIX}{key}"), &value).map_err(|_| io::ErrorKind::StorageFull.into())
}

impl Storage {
    /// Where `key` is, in words for a person.
    pub fn place(&self, key: &str) -> String {
        format!("{key} in the browser's storage")
    }

    pub fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        let parts: Result<Vec<_>, _> =
            get(key)?.1.split(',').map(|part| BASE64.decode(part.as_bytes())).collect();
        Ok(parts.map_err(|_| io::ErrorKind::InvalidData)?.concat())
    }

    /// Replaces a blob atomically.
    pub fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        set(key, &BASE64.encode(bytes))
    }

    /// Writes a blob unless there is one.
    pub fn create(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        get(key).map_or_else(|_| self.write(key, bytes), |_| Err(io::ErrorKind::AlreadyExists.into()))
    }

    pub fn append(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        set(key, &format!("{},{}", get(key)?.1, BASE64.encode(bytes)))
    }

    pub fn remove(&self, key: &str) -> io::Result<()> {
        local()?.remove_item(&format!("{PREFIX}{key}")).map_err(|_| io::ErrorKind::PermissionDenied.into())
    }

    /// The keys in `folder`, the one written last first.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let Ok(storage) = local() else { return Vec::new() };
        let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let ours = all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        let mut keys: Vec<_> =
            ours.filter(|key| key.starts_with(&format!("{folder}/")) && !key.contains("/.")).collect();
        keys.sort_by_cached_key(|key| std::cmp::Reverse(get(key).map_or(0, |(time, _)| time)));
        keys
    }

    pub fn claim(&self, _key: &str) -> Option<Claim> {
        Some(Claim)
    }
}
