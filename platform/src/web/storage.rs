use std::io;

use data_encoding::BASE64;

const PREFIX: &str = "wildstack/";

/// Named blobs in the site's `localStorage`.
///
/// A value is the time of its last change, and then each appended part in base64, between commas.
#[derive(Clone, Debug, Default)]
pub struct Device;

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
    let value = format!("{},{parts}", crate::clock::date().as_millis());
    // It fails for no other reason.
    local()?.set_item(&format!("{PREFIX}{key}"), &value).map_err(|_| io::ErrorKind::StorageFull.into())
}

impl Device {
    pub(crate) fn place(&self, key: &str) -> String {
        format!("{key} in the browser's storage")
    }

    pub(crate) async fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        let parts: Result<Vec<_>, _> =
            get(key)?.1.split(',').map(|part| BASE64.decode(part.as_bytes())).collect();
        Ok(parts.map_err(|_| io::ErrorKind::InvalidData)?.concat())
    }

    pub(crate) async fn write(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        set(key, &BASE64.encode(&bytes))
    }

    pub(crate) async fn create(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        get(key)
            .map_or_else(|_| set(key, &BASE64.encode(&bytes)), |_| Err(io::ErrorKind::AlreadyExists.into()))
    }

    pub(crate) async fn append(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        set(key, &format!("{},{}", get(key)?.1, BASE64.encode(&bytes)))
    }

    pub(crate) async fn remove(&self, key: &str) -> io::Result<()> {
        local()?.remove_item(&format!("{PREFIX}{key}")).map_err(|_| io::ErrorKind::PermissionDenied.into())
    }

    pub(crate) async fn list(&self, folder: &str) -> Vec<String> {
        let Ok(storage) = local() else { return Vec::new() };
        let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let ours = all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        let mut keys: Vec<_> =
            ours.filter(|key| key.starts_with(&format!("{folder}/")) && !key.contains("/.")).collect();
        keys.sort_by_cached_key(|key| std::cmp::Reverse(get(key).map_or(0, |(time, _)| time)));
        keys
    }

    /// Tabs tell which seat is whose by other means, so nothing here is ever in use.
    pub(crate) async fn lock(&self, _key: &str) -> Option<impl Send + Sync + use<>> {
        Some(())
    }
}
