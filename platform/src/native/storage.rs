use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::tasks::runtime;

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

    pub(crate) async fn list(&self, folder: &str) -> Vec<String> {
        let dated = |entry: fs::DirEntry| {
            Some((entry.metadata().ok()?.modified().ok()?, entry.file_name().into_string().ok()?))
        };
        let read =
            move |path: &Path| fs::read_dir(path).into_iter().flatten().flatten().filter_map(dated).collect();
        let mut names: Vec<_> = self.at(folder, read).await;
        names.sort_by(|a, b| b.cmp(a));
        names
            .into_iter()
            .filter(|(_, name)| !name.starts_with('.'))
            .map(|(_, name)| format!("{folder}/{name}"))
            .collect()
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
