//! Replay files outside the data folder.

use std::io::Read;
use std::path::{Path, PathBuf};

use wildstack_replay::MAX_FILE_BYTES;
use wildstack_ui::state::OpenedReplay;
use wildstack_ui::{Fault, Message, ReplayFault, tr};

use crate::opened_file::OpenedFile;
use crate::signal::{Signal, Waker};

pub const MAY_CLEAR_STORAGE: bool = false;

pub fn read_replay(path: &Path) -> Result<OpenedReplay, Fault> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| ReplayFault::Io((&error).into()))
        .and_then(|_| OpenedReplay::from_bytes(&bytes))
        .map_err(|cause| Fault::ReplayAt { place: path.display().to_string(), cause })
}

fn open(path: &Path) -> Signal {
    let (size, mut bytes) = (path.metadata().map_or(0, |metadata| metadata.len()), Vec::new());
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(OpenedFile::bytes_needed(size) as u64).read_to_end(&mut bytes))
        .map_err(|error| ReplayFault::Io((&error).into()));
    Signal::Replay(Box::new(OpenedFile::new(path.display().to_string(), size, read.map(|_| bytes))))
}

/// Asks for a replay file or an archive of them, and signals what came of it.
pub fn pick_replay(waker: Waker) {
    let picking =
        rfd::AsyncFileDialog::new().add_filter(tr!("file-kind-replays"), &["wsr", "zip"]).pick_file();
    std::thread::spawn(move || pollster::block_on(picking).map(|file| waker.signal(open(file.path()))));
}

pub fn open_dropped_replay(path: PathBuf, waker: Waker) {
    std::thread::spawn(move || waker.signal(open(&path)));
}

/// Also for an archive of them.
pub fn save_replay(name: &str, bytes: Vec<u8>, waker: Waker) {
    let (kind, ending) = if name.ends_with(".zip") {
        (tr!("file-kind-archive"), "zip")
    } else {
        (tr!("file-kind-replay"), "wsr")
    };
    let picking = rfd::AsyncFileDialog::new().add_filter(kind, &[ending]).set_file_name(name).save_file();
    std::thread::spawn(move || {
        let Some(file) = pollster::block_on(picking) else { return };
        let path = file.path().display().to_string();
        waker.signal(Signal::Notify(match std::fs::write(file.path(), bytes) {
            Ok(()) => Message::Saved { path },
            Err(error) => Fault::Unwritten { path, cause: (&error).into() }.into(),
        }));
    });
}
