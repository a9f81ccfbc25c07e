//! Which replays were added from which archive, so that the record can tell whose they are.

use serde::{Deserialize, Serialize};
use wildstack_platform::Storage;

use super::root::to_json;

const FORMAT: u32 = 1;
const FOLDER: &str = "record";
const START: &str = "record/archive-";

#[derive(Serialize, Deserialize)]
struct Note {
    version: u32,
    replays: Vec<String>,
}

/// Each archive has a note of its own, so that two can be added at once.
pub(super) async fn note(storage: &Storage, id: &str, replays: &[String]) {
    let note = Note { version: FORMAT, replays: replays.to_vec() };
    // The replays are there all the same, and are then judged one by one.
    storage.write(&format!("{START}{id}.json"), to_json(&note)).await.ok();
}

/// The names of each archive's replays, the archive that was added last last.
pub(super) async fn noted(storage: &Storage) -> Vec<Vec<String>> {
    let mut archives = Vec::new();
    for file in storage.listing(FOLDER).await.into_iter().filter(|file| file.key.starts_with(START)) {
        let note = serde_json::from_slice::<Note>(&storage.read(&file.key).await.unwrap_or_default());
        archives.extend(note.map(|note| note.replays));
    }
    archives
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;
    use wildstack_platform::Memory;
    use wildstack_replay::Replay;

    use super::*;
    use crate::store::{Import, Store};

    const NAME: &str = "1798513951-rnwv-1-seat2.wsr";
    const REPLAY: &[u8] = include_bytes!(
        "../../../../tests/samples/v1-release/table/guest/replays/1798513951-rnwv-1-seat2.wsr"
    );
    const VERSION_1: &str = r#"{"version":1,"replays":["1798513951-rnwv-1-seat2.wsr"]}"#;

    #[test]
    fn an_added_replay_is_noted_and_is_no_longer_taken_for_the_players_own() {
        let (own, other) = [(); 2].map(|()| Store::new(Storage::Memory(Memory::default()))).into();
        let compare = async {
            own.write(&format!("replays/{NAME}"), REPLAY.into()).await.unwrap();
            let mut import = Import::begin(other.replays()).await;
            assert!(import.add(NAME, REPLAY, &Replay::read(REPLAY).unwrap().0).await.unwrap());
            import.finish().await;
            let key = other.0.list(FOLDER).await.remove(0);
            assert_eq!(other.0.read(&key).await.unwrap(), VERSION_1.as_bytes());

            // The second time, it comes from the index.
            for (store, watched) in [(&own, 0), (&other, 1), (&other, 1)] {
                assert_eq!(store.record("Nobody").await.left_out.watched, watched);
            }
        };
        compare.now_or_never().expect("memory never waits");
    }
}
