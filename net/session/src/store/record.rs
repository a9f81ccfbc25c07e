//! The player's record, by way of an index that follows the library.

use std::collections::BTreeMap;

use futures::future::{join, join3};
use wildstack_platform::{Listed, map_on_all_cores};
use wildstack_record::{Entry, Record, read_index, write_index};
use wildstack_replay::MAX_FILE_BYTES;

use super::archives;
use super::root::Store;

const INDEX: &str = "record/index.wsi";
/// How many files are read in one go. A page draws no frame while it decodes them.
const BATCH: usize = 256;

impl Store {
    /// For the player who is now called `name`.
    pub async fn record(&self, name: &str) -> Record {
        Record::of(&self.record_entries(|_, _| {}).await, name)
    }

    /// What a record is made of. Only files that are new or have changed are read, and `progress` hears
    /// how many of how many have been.
    pub async fn record_entries(&self, progress: impl FnMut(usize, usize)) -> Vec<Entry> {
        let (mut files, index, archives) =
            join3(self.0.listing("replays"), self.0.read(INDEX), archives::noted(&self.0)).await;
        files.retain(|file| file.key.ends_with(".wsr"));
        let known = read_index(&index.unwrap_or_default());
        let lasting_before = known.iter().filter(|entry| entry.stamp.is_some()).count();
        let places: BTreeMap<_, _> = known.iter().enumerate().map(|(place, it)| (&*it.file, place)).collect();
        let place_of =
            |file: &Listed| places.get(&*file.key).copied().filter(|&at| known[at].stamp == Some(file.stamp));
        let found: Vec<_> = files.iter().map(place_of).collect();
        let mut known: Vec<_> = known.into_iter().map(Some).collect();
        let mut entries: Vec<_> = found.into_iter().map(|at| known[at?].take()).collect();
        let mut has_changed = entries.iter().flatten().count() != lasting_before;

        let mut unread: Vec<_> = (0..files.len()).filter(|&at| entries[at].is_none()).collect();
        // A browser's database gives a run of keys at once.
        unread.sort_by_key(|&at| &files[at].key);
        for (at, entry) in unread.iter().zip(self.summarise(&files, &unread, progress).await) {
            has_changed |= entry.stamp.is_some();
            entries[*at] = Some(entry);
        }
        let mut entries: Vec<_> = entries.into_iter().flatten().collect();
        if has_changed {
            // Without it, the next opening is only slower.
            self.0.write(INDEX, write_index(&entries)).await.ok();
        }
        mark_archives(&mut entries, &archives);
        entries
    }

    /// The `files` at the places in `wanted`. Each batch is read while the one before it is decoded.
    async fn summarise(
        &self,
        files: &[Listed],
        wanted: &[usize],
        mut progress: impl FnMut(usize, usize),
    ) -> Vec<Entry> {
        let (mut entries, mut contents) = (Vec::new(), Vec::new());
        while entries.len() < wanted.len() {
            progress(entries.len(), wanted.len());
            let (ready, next) = wanted[entries.len()..].split_at(contents.len());
            let keys: Vec<_> = next.iter().take(BATCH).map(|&at| files[at].key.clone()).collect();
            let ready: Vec<(_, Option<Vec<u8>>)> = ready.iter().map(|&at| &files[at]).zip(contents).collect();
            let decoding = async {
                entries.extend(map_on_all_cores(&ready, |(file, bytes)| {
                    Entry::new(&file.key, file.stamp, bytes.as_deref())
                }))
            };
            // One byte more than a replay may have is enough to tell that it is too large.
            (contents, ()) = join(self.0.read_many(keys, MAX_FILE_BYTES + 1), decoding).await;
        }
        entries
    }
}

fn mark_archives(entries: &mut [Entry], archives: &[Vec<String>]) {
    let mut numbers = BTreeMap::new();
    for (number, names) in archives.iter().enumerate() {
        numbers.extend(names.iter().map(|name| (name.as_str(), number)));
    }
    for entry in entries {
        entry.archive = entry.file.strip_prefix("replays/").and_then(|name| numbers.get(name).copied());
    }
}
