use std::path::Path;

use anyhow::{Context, Result};
use wildstack_platform::{Device, Storage, runtime};
use wildstack_session::ReplayStore;

/// A folder for replays, made now so that a bad one is found before any game is played.
pub fn replay_folder(folder: &Path) -> Result<ReplayStore> {
    std::fs::create_dir_all(folder).with_context(|| format!("can't make the folder {}", folder.display()))?;
    let replays = ReplayStore::new(Storage::Device(Device::new(folder.to_owned())));
    runtime().block_on(replays.try_out())?;
    Ok(replays)
}
