use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::tasks::{map_on_all_cores, runtime};
use crate::storage::Listed;

/// Blobs as the files of a folder.
#[derive(Clone, Debug)]
pub struct Device {
    root: PathBuf,
}

impl Device {
    pub fn new(root: PathBuf) -> Self {
        Self { root }
    }

    pub(crate) fn place(&self, key: &str) -> String {
        self.root.join(key).display().to_string()
    }

    /// Does `work` on the file of `key`, on a thread that may wait for the disk.
    async fn at<T: Send + 'static>(&self, key: &str, work: impl FnOnce(&Path) -> T + Send + 'static) -> T {
        let path = self.root.join(key);
        runtime().spawn_blocking(move || work(&path)).await.expect("work on a file doesn't panic")
    }

    pub(crate) async fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        self.at(key, |path| fs::read(path)).await
    }

    pub(crate) async fn read_many(&self, keys: Vec<String>, limit: usize) -> Vec<Option<Vec<u8>>> {
        let read = move |path: PathBuf| {
            // Opening a pipe would wait for its writer.
            let size = path.metadata().ok().filter(fs::Metadata::is_file)?.len().min(limit as u64);
            let mut bytes = Vec::with_capacity(size as usize);
            File::open(path).ok()?.take(size).read_to_end(&mut bytes).ok()?;
            Some(bytes)
        };
        self.at("", move |root| map_on_all_cores(&keys, |key| read(root.join(key)))).await
    }

    pub(crate) async fn write(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        self.at(key, move |path| put(path, &bytes, |draft| fs::rename(draft, path))).await
    }

    pub(crate) async fn create(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        let link =
            |draft: &Path, path: &Path| fs::hard_link(draft, path).and_then(|()| fs::remove_file(draft));
        self.at(key, move |path| put(path, &bytes, |draft| link(draft, path))).await
    }

    pub(crate) async fn append(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        self.at(key, move |path| File::options().append(true).open(path)?.write_all(&bytes)).await
    }

    pub(crate) async fn remove(&self, key: &str) -> io::Result<()> {
        let remove = |path: &Path| {
            fs::remove_file(sibling(path, "lock")?).ok();
            fs::remove_file(path)
        };
        self.at(key, remove).await
    }

    pub(crate) async fn listing(&self, folder: &str) -> Vec<Listed> {
        let dated = |entry: fs::DirEntry| {
            let metadata = entry.metadata().ok()?;
            Some((metadata.modified().ok()?, entry.file_name().into_string().ok()?, metadata.len()))
        };
        let read =
            move |path: &Path| fs::read_dir(path).into_iter().flatten().flatten().filter_map(dated).collect();
        let mut names: Vec<_> = self.at(folder, read).await;
        names.sort();
        let shown = names.into_iter().filter(|(_, name, _)| !name.starts_with('.'));
        let listed = shown.map(|(time, name, size)| {
            // A file system may keep whole seconds only, so the size counts too.
            let nanos = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64;
            Listed { key: format!("{folder}/{name}"), stamp: nanos ^ size.rotate_right(24) }
        });
        listed.collect()
    }

    /// Files stay without asking.
    pub(crate) fn ask_to_persist(&self) {}

    pub(crate) async fn lock(&self, key: &str) -> Option<Option<File>> {
        let lock = |path: &Path| match sibling(path, "lock").and_then(File::create) {
            Ok(file) if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) => None,
            // Where locks don't work, nothing is ever in use.
            file => Some(file.ok()),
        };
        self.at(key, lock).await
    }
}

/// Writes a draft beside `path`, for `publish` to put in its place.
fn put(path: &Path, bytes: &[u8], publish: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let draft = sibling(path, &format!("{:x}.part", getrandom::u64().map_err(io::Error::other)?))?;
    let mut options = File::options();
    // Tokens and saved hands are secrets.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        if path.extension().is_some_and(|ending| ending == "wsr") { 0o666 } else { 0o600 },
    );
    let written = options.write(true).create(true).truncate(true).open(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_data()?;
        publish(&draft)
    });
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// A hidden file beside `path`, whose folder is made if need be.
fn sibling(path: &Path, ending: &str) -> io::Result<PathBuf> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(path.with_file_name(format!(".{}.{ending}", path.file_name().unwrap_or_default().display())))
}
