//! Replay files outside the data folder, and clips.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use wildstack_replay::MAX_FILE_BYTES;
use wildstack_session::Store;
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

/// It goes where a browser would put it, with no dialog, which could come up in the middle of the next game.
pub fn save_clip(stem: &str, gif: Vec<u8>, store: &Store, waker: Waker) {
    let downloads = directories::UserDirs::new().and_then(|user| Some(user.download_dir()?.to_owned()));
    let (stem, spare) = (stem.to_owned(), Path::new(&store.place()).join("clips"));
    std::thread::spawn(move || {
        let in_downloads = downloads.and_then(|folder| write_new_gif(&folder, &stem, &gif).ok());
        let in_the_data_folder =
            || std::fs::create_dir_all(&spare).and_then(|()| write_new_gif(&spare, &stem, &gif));
        waker.signal(Signal::Notify(match in_downloads.map_or_else(in_the_data_folder, Ok) {
            Ok(path) => Message::Saved { path: path.display().to_string() },
            Err(error) => {
                Fault::Unwritten { path: spare.display().to_string(), cause: (&error).into() }.into()
            }
        }));
    });
}

/// A name that is taken gets a number.
fn write_new_gif(folder: &Path, stem: &str, gif: &[u8]) -> io::Result<PathBuf> {
    let (mut path, mut copy) = (folder.join(format!("{stem}.gif")), 1);
    loop {
        match std::fs::File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            file => {
                file?.write_all(gif).inspect_err(|_| drop(std::fs::remove_file(&path)))?;
                return Ok(path);
            }
        }
        path = folder.join(format!("{stem}-{copy}.gif"));
    }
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
