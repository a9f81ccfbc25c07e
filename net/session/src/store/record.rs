//! The player's record, by way of an index that follows the library.

use std::collections::BTreeMap;

use wildstack_platform::{Listed, map_on_all_cores};
use wildstack_record::{Entry, Record, read_index, write_index};
use wildstack_replay::MAX_FILE_BYTES;

use super::root::Store;

const INDEX: &str = "record/index.wsi";
/// How many files are read in one go. A page draws no frame while it decodes them.
const BATCH: usize = 256;

impl Store {
    /// For the player who is now called `name`. Only files that are new or have changed are read, and
    /// `progress` hears how many of how many have been.
    pub async fn record(&self, name: &str, mut progress: impl FnMut(usize, usize)) -> Record {
        let (mut files, index) = futures::join!(self.0.listing("replays"), self.0.read(INDEX));
        files.retain(|file| file.key.ends_with(".wsr"));
        let known = read_index(&index.unwrap_or_default());
        let places: BTreeMap<_, _> = known.iter().enumerate().map(|(place, it)| (&*it.file, place)).collect();
        let place_of =
            |file: &Listed| places.get(&*file.key).copied().filter(|&at| known[at].stamp == Some(file.stamp));
        let found: Vec<_> = files.iter().map(place_of).collect();
        let unread: Vec<_> = files.iter().zip(&found).filter(|(_, at)| at.is_none()).map(|it| it.0).collect();
        let lasting_before = known.iter().filter(|entry| entry.stamp.is_some()).count();

        let mut read = Vec::new();
        for batch in unread.chunks(BATCH) {
            progress(read.len(), unread.len());
            // One byte more than a replay may have is enough to tell that it is too large.
            let keys = batch.iter().map(|file| file.key.clone()).collect();
            let contents: Vec<_> =
                batch.iter().zip(self.0.read_many(keys, MAX_FILE_BYTES + 1).await).collect();
            read.extend(map_on_all_cores(&contents, |(file, bytes)| {
                Entry::new(&file.key, file.stamp, bytes.as_deref())
            }));
        }
        let has_changed = read.iter().any(|entry| entry.stamp.is_some())
            || found.iter().flatten().count() != lasting_before;
        let (mut known, mut read): (Vec<_>, _) = (known.into_iter().map(Some).collect(), read.into_iter());
        let entries: Vec<_> = found
            .into_iter()
            .filter_map(|at| at.map_or_else(|| read.next(), |at| known[at].take()))
            .collect();
        if has_changed {
            // Without it, the next opening is only slower.
            self.0.write(INDEX, write_index(&entries)).await.ok();
        }
        Record::of(&entries, name)
    }
}
