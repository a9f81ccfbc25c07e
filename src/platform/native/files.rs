//! Replay files outside the data folder.

use std::io::Read;
use std::path::{Path, PathBuf};

use wildstack_replay::MAX_FILE_BYTES;
use wildstack_ui::state::OpenedReplay;
use wildstack_ui::{Fault, Message, ReplayFault};

use crate::signal::{Signal, Waker};

pub fn read_replay(path: &Path) -> Result<OpenedReplay, Fault> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| ReplayFault::Io((&error).into()))
        .and_then(|_| OpenedReplay::from_bytes(&bytes))
        .map_err(|cause| Fault::ReplayAt { place: path.display().to_string(), cause })
}

fn replay_dialog() -> rfd::AsyncFileDialog {
    rfd::AsyncFileDialog::new().add_filter("Wildstack replay", &["wsr"])
}

/// Asks for a replay file, and signals what came of it.
pub fn pick_replay(waker: Waker) {
    let picking = replay_dialog().pick_file();
    std::thread::spawn(move || {
        pollster::block_on(picking)
            .map(|file| waker.signal(Signal::Replay(Box::new(read_replay(file.path())))))
    });
}

pub fn open_dropped_replay(path: PathBuf, waker: Waker) {
    std::thread::spawn(move || waker.signal(Signal::Replay(Box::new(read_replay(&path)))));
}

pub fn save_replay(name: &str, bytes: Vec<u8>, waker: Waker) {
    let picking = replay_dialog().set_file_name(name).save_file();
    std::thread::spawn(move || {
        let Some(file) = pollster::block_on(picking) else { return };
        let path = file.path().display().to_string();
        waker.signal(Signal::Notify(match std::fs::write(file.path(), bytes) {
            Ok(()) => Message::Saved { path },
            Err(error) => Fault::Unwritten { path, cause: (&error).into() }.into(),
        }));
    });
}
