use std::time::Duration;

use wildstack_platform::sleep;
use wildstack_replay::Replay;
use wildstack_session::{Import, ReplayStore};
use wildstack_ui::{Fault, ImportReport, ReplayFault};

use super::reader::Archive;

/// Of a name from an archive, a message shows only this many characters.
const NAME_SHOWN: usize = 60;

/// Adds the replays of the archive `bytes`, from `place`. One that can't be read costs no other.
pub async fn import(library: ReplayStore, place: String, bytes: Vec<u8>) -> Result<ImportReport, Fault> {
    let archive = Archive::open(bytes)
        .map_err(|cause| Fault::ReplayAt { place, cause: ReplayFault::Archive(cause) })?;
    let (mut import, mut report) = (Import::begin(library).await, ImportReport::default());
    for entry in &archive.entries {
        // A browser must get to draw, also between replays that need no writing.
        sleep(Duration::ZERO).await;
        let read = archive.unpack(entry).and_then(|bytes| {
            let (replay, _) = Replay::read(&bytes).map_err(ReplayFault::Unreadable)?;
            Ok((bytes, replay))
        });
        match read {
            Ok((bytes, replay)) => match import.add(&entry.name, &bytes, &replay).await {
                Ok(true) => report.added += 1,
                Ok(false) => report.known += 1,
                Err(fault) => {
                    report.stopped_by = Some(fault);
                    break;
                }
            },
            Err(cause) => {
                let name = entry.name.chars().filter(|it| !it.is_control()).take(NAME_SHOWN).collect();
                report.unreadable += 1;
                report.first_unreadable.get_or_insert((name, cause));
            }
        }
    }
    import.finish().await;
    Ok(report)
}
