use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Named blobs in folders. A write is in the system's hands when it returns, so it survives the
/// process being killed.
#[derive(Clone, Debug)]
pub struct Storage {
    root: PathBuf,
}

/// Marks a blob as in use by a running program, until it is dropped.
#[derive(Debug)]
pub struct Claim {
    _lock: Option<File>,
}

impl Storage {
    pub fn new(root: PathBuf) -> Self {
        Self { root }
    }

    /// Where `key` is, in words for a person.
    pub fn place(&self, key: &str) -> String {
        self.root.join(key).display().to_string()
    }

    pub fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        fs::read(self.root.join(key))
    }

    /// Replaces a blob atomically.
    pub fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.put(key, bytes, |draft, place| fs::rename(draft, place))
    }

    /// Writes a blob unless there is one, atomically.
    pub fn create(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.put(key, bytes, |draft, place| fs::hard_link(draft, place).and_then(|()| fs::remove_file(draft)))
    }

    fn put(&self, key: &str, bytes: &[u8], publish: fn(&Path, &Path) -> io::Result<()>) -> io::Result<()> {
        let draft = self.sibling(key, &format!("{}.part", std::process::id()))?;
        let mut options = File::options();
        // Tokens and saved hands are secrets.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if key.ends_with(".wsr") { 0o666 } else { 0o600 },
        );
        let written = options.write(true).create(true).truncate(true).open(&draft).and_then(|mut file| {
            file.write_all(bytes)?;
            file.sync_data()?;
            publish(&draft, &self.root.join(key))
        });
        written.inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    pub fn append(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        File::options().append(true).open(self.root.join(key))?.write_all(bytes)
    }

    pub fn remove(&self, key: &str) -> io::Result<()> {
        fs::remove_file(self.sibling(key, "lock")?).ok();
        fs::remove_file(self.root.join(key))
    }

    /// The keys in `folder`, the one written last first.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let dated = |entry: fs::DirEntry| {
            Some((entry.metadata().ok()?.modified().ok()?, entry.file_name().into_string().ok()?))
        };
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            entries.filter_map(dated).filter(|(_, name)| !name.starts_with('.')).collect();
        names.sort_by(|a, b| b.cmp(a));
        names.into_iter().map(|(_, name)| format!("{folder}/{name}")).collect()
    }

    /// Marks `key` as in use, unless another running program has.
    pub fn claim(&self, key: &str) -> Option<Claim> {
        match self.sibling(key, "lock").and_then(File::create) {
            Ok(file) if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) => None,
            // Where locks don't work, nothing is ever in use.
            file => Some(Claim { _lock: file.ok() }),
        }
    }

    /// A hidden file beside `key`, whose folder is made if need be.
    fn sibling(&self, key: &str, ending: &str) -> io::Result<PathBuf> {
        let (folder, name) = key.rsplit_once('/').unwrap_or(("", key));
        fs::create_dir_all(self.root.join(folder))?;
        Ok(self.root.join(folder).join(format!(".{name}.{ending}")))
    }
}
