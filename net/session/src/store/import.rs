//! Adding replays from elsewhere to a library.

use std::collections::{BTreeMap, BTreeSet};

use sha2::{Digest, Sha256};
use wildstack_protocol::StoreFault;
use wildstack_replay::Replay;

use super::archives;
use super::replays::ReplayStore;

const MAX_STEM_BYTES: usize = 64;
/// The archive's note is kept up on the way, for a page that is closed before the end.
const NOTED_EVERY: usize = 100;

/// Adds replays that a library lacks, and changes none that it has.
pub struct Import {
    library: ReplayStore,
    /// Of the files that were there, and of those added since.
    digests: BTreeSet<[u8; 32]>,
    /// The games that were there, by when they began.
    games: BTreeMap<u64, Vec<Replay>>,
    /// What its note is known by, and the names of the files added so far.
    id: String,
    added: Vec<String>,
}

impl Import {
    pub async fn begin(library: ReplayStore) -> Self {
        let (mut digests, mut games) = (BTreeSet::new(), BTreeMap::<_, Vec<_>>::new());
        for name in library.list().await {
            let Ok(bytes) = library.read(&name).await else { continue };
            digests.insert(Sha256::digest(&bytes).into());
            if let Ok((replay, _)) = Replay::read(&bytes) {
                games.entry(replay.header().began).or_default().push(replay);
            }
        }
        let id = data_encoding::HEXLOWER.encode(&wildstack_platform::entropy()[..8]);
        Self { library, digests, games, id, added: Vec::new() }
    }

    /// `bytes` are the file `name`, and hold `replay`. Says whether the library lacked any of it.
    pub async fn add(&mut self, name: &str, bytes: &[u8], replay: &Replay) -> Result<bool, StoreFault> {
        let (digest, began): ([u8; 32], _) = (Sha256::digest(bytes).into(), replay.header().began);
        let mut rivals = self.games.get(&began).into_iter().flatten();
        if !self.digests.insert(digest) || rivals.any(|held| held.covers(replay)) {
            return Ok(false);
        }
        let made_up = || format!("{began}-{}", data_encoding::HEXLOWER.encode(&digest[..4]));
        let stem = own_stem(name).map_or_else(made_up, str::to_owned);
        let Some(name) = self.library.create(&stem, bytes).await? else { return Ok(false) };
        self.added.push(name);
        if self.added.len().is_multiple_of(NOTED_EVERY) {
            archives::note(&self.library.storage, &self.id, &self.added).await;
        }
        Ok(true)
    }

    /// Notes that the added files have come from one archive.
    pub async fn finish(self) {
        if !self.added.is_empty() {
            archives::note(&self.library.storage, &self.id, &self.added).await;
        }
    }
}

/// A name such as this program gives is kept, so that a game that goes on finds its file. Any other
/// might be a path, or mean something to some system.
fn own_stem(name: &str) -> Option<&str> {
    name.strip_suffix(".wsr").filter(|stem| {
        stem.len() <= MAX_STEM_BYTES
            && stem.starts_with(|first: char| first.is_ascii_digit())
            && stem.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'-'))
    })
}
