use std::io::ErrorKind;

use wildstack_game::Viewer;
use wildstack_platform::Storage;
use wildstack_protocol::{MatchInfo, StoreAction, StoreFault};
use wildstack_replay::{Replay, Round};

use super::root::{Store, explain};

/// A place for replay files.
#[derive(Clone, Debug)]
pub struct ReplayStore {
    pub(super) storage: Storage,
    folder: &'static str,
}

/// What came of [`ReplayStore::keep`].
pub(crate) struct Kept {
    /// The file that is now exactly this replay. There is none if a longer record holds it already.
    pub name: Option<String>,
    /// The first record of the same game that has moves which this replay lacks.
    pub longer: Option<String>,
}

impl Store {
    pub fn replays(&self) -> ReplayStore {
        ReplayStore { storage: self.0.clone(), folder: "replays/" }
    }
}

/// `STEM.wsr`, and then numbered names.
fn name_for(stem: &str, copy: u32) -> String {
    if copy == 1 { format!("{stem}.wsr") } else { format!("{stem}-{copy}.wsr") }
}

/// What still counts of the record `old`, where `new` is a later one of the same match. An election
/// voids the round that was running, and a record of the first format lacks the match's notes.
fn still_valid(mut old: Replay, new: &Replay) -> Replay {
    let Some(info) = MatchInfo::of(new.header()) else { return old };
    // Its header can change as it runs, and that loses no move.
    if let Some(earlier) = MatchInfo::of(old.header()).filter(|it| it.id == info.id)
        && earlier.elections <= info.elections
        && old.header().amendments().max(new.header().amendments()) > 0
        && old.header().names.len() <= new.header().names.len()
    {
        let mut header = new.header().clone();
        if earlier.elections < info.elections {
            MatchInfo { elections: earlier.elections, ..info.clone() }.note_in(&mut header);
        }
        old.amend(header);
    }
    let (mut header, mut rounds) = (old.header().clone(), old.rounds());
    match MatchInfo::of(old.header()) {
        None => info.note_in(&mut header),
        Some(earlier) if earlier.id == info.id && earlier.elections < info.elections => {
            let is_running = |round: &&Round| !round.seen_by(Viewer::Public).1.any(|step| step.ends_round());
            rounds = &rounds[..rounds.len() - rounds.last().filter(is_running).iter().count()];
            header = new.header().clone();
        }
        Some(_) => return old,
    }
    let mut valid = Replay::new(header);
    rounds.iter().for_each(|round| valid.push(round.clone()));
    valid
}

impl ReplayStore {
    /// The top of `storage` itself.
    pub fn new(storage: Storage) -> Self {
        Self { storage, folder: "" }
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.folder)
    }

    /// The names of the replays, the newest first.
    pub async fn list(&self) -> Vec<String> {
        let keys = self.storage.list(self.folder.trim_end_matches('/')).await.into_iter();
        keys.filter_map(|key| Some(key.split_once('/')?.1.to_owned()))
            .filter(|name| name.ends_with(".wsr"))
            .collect()
    }

    pub async fn read(&self, name: &str) -> Result<Vec<u8>, StoreFault> {
        let key = self.key(name);
        explain(self.storage.read(&key).await, StoreAction::Read, &self.storage, &key)
    }

    async fn write(&self, name: &str, bytes: Vec<u8>) -> Result<(), StoreFault> {
        let key = self.key(name);
        explain(self.storage.write(&key, bytes).await, StoreAction::Write, &self.storage, &key)
    }

    pub(crate) async fn append(&self, name: &str, bytes: Vec<u8>) -> Result<(), StoreFault> {
        let key = self.key(name);
        explain(self.storage.append(&key, bytes).await, StoreAction::Write, &self.storage, &key)
    }

    /// Its reviews go with it.
    pub async fn remove(&self, name: &str) -> Result<(), StoreFault> {
        if let Some((replay, _)) = self.read(name).await.ok().and_then(|bytes| Replay::read(&bytes).ok()) {
            self.storage.remove(&super::reviews::key_for(&replay)).await.ok();
        }
        let key = self.key(name);
        explain(self.storage.remove(&key).await, StoreAction::Delete, &self.storage, &key)
    }

    /// Finds out whether replays can be written here, before any game is played.
    pub async fn try_out(&self) -> Result<(), StoreFault> {
        let trial = self.key(".trial");
        explain(
            self.storage.write(&trial, vec![0]).await,
            StoreAction::WriteReplays,
            &self.storage,
            self.folder,
        )?;
        self.storage.remove(&trial).await.ok();
        Ok(())
    }

    /// Writes `STEM.wsr`, or a numbered name if another replay has that one.
    pub async fn write_new(&self, stem: &str, bytes: &[u8]) -> Result<(), StoreFault> {
        let mut copy = 1;
        while self.read(&name_for(stem, copy)).await.is_ok_and(|old| old != bytes) {
            copy += 1;
        }
        self.write(&name_for(stem, copy), bytes.to_vec()).await
    }

    /// As [`Self::write_new`], but for a library that others write to meanwhile, or whose files can't all
    /// be read. Gives the name of the file, if it has added one.
    pub(super) async fn create(&self, stem: &str, bytes: &[u8]) -> Result<Option<String>, StoreFault> {
        let mut copy = 1;
        loop {
            let key = self.key(&name_for(stem, copy));
            match self.storage.create(&key, bytes.to_vec()).await {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
                created => {
                    let name = created.map(|()| Some(name_for(stem, copy)));
                    return explain(name, StoreAction::Write, &self.storage, &key);
                }
            }
            if self.storage.read(&key).await.is_ok_and(|old| old == bytes) {
                return Ok(None);
            }
        }
    }

    /// Brings a game's record up to `replay`. A record with any valid move that `replay` lacks is never
    /// written over: a game that has taken another course goes on under a numbered name.
    pub(crate) async fn keep(&self, stem: &str, replay: &Replay) -> Result<Kept, StoreFault> {
        let mut longer = None;
        for name in (1..).map(|copy| name_for(stem, copy)) {
            let old = self.read(&name).await.ok().and_then(|bytes| Replay::read(&bytes).ok());
            let Some(old) = old.map(|(old, _)| still_valid(old, replay)).filter(|old| !replay.covers(old))
            else {
                self.write(&name, replay.to_bytes()).await?;
                return Ok(Kept { name: Some(name), longer });
            };
            longer.get_or_insert(name);
            if old.covers(replay) {
                break;
            }
        }
        Ok(Kept { name: None, longer })
    }
}
