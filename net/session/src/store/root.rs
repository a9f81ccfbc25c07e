use std::io;

use serde::Serialize;
use wildstack_net_types::Secrets;
use wildstack_platform::Storage;
use wildstack_protocol::{StoreAction, StoreFault};

const SETTINGS: &str = "settings.json";

/// A source of secrets that nobody can guess.
pub fn fresh_secrets() -> Secrets {
    Secrets::new(wildstack_platform::entropy())
}

/// Says of a failure what was being done, and where.
pub(super) fn explain<T>(
    outcome: io::Result<T>,
    doing: StoreAction,
    storage: &Storage,
    key: &str,
) -> Result<T, StoreFault> {
    outcome.map_err(|cause| StoreFault::Io { doing, place: storage.place(key), cause: (&cause).into() })
}

/// A data folder, or a site's storage in a browser.
#[derive(Clone, Debug)]
pub struct Store(pub(super) Storage);

impl Store {
    pub fn new(storage: Storage) -> Self {
        Self(storage)
    }

    pub fn place(&self) -> String {
        self.0.place("")
    }

    /// It may prompt the player, so it is for a moment between games when there is something to keep.
    pub fn ask_to_persist(&self) {
        self.0.ask_to_persist();
    }

    pub fn settings_place(&self) -> String {
        self.0.place(SETTINGS)
    }

    /// Settings that were never written are empty.
    pub async fn read_settings(&self) -> Result<Vec<u8>, StoreFault> {
        match self.0.read(SETTINGS).await {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            read => explain(read, StoreAction::Read, &self.0, SETTINGS),
        }
    }

    pub async fn write_settings(&self, json: &[u8]) -> Result<(), StoreFault> {
        self.write(SETTINGS, json.to_vec()).await
    }

    pub(super) async fn write(&self, key: &str, bytes: Vec<u8>) -> Result<(), StoreFault> {
        explain(self.0.write(key, bytes).await, StoreAction::Write, &self.0, key)
    }

    /// Deletes all but the newest `kept` of a folder, as far as they are not in use.
    pub(super) async fn prune(&self, folder: &str, kept: usize) {
        self.remove_unused(self.0.list(folder).await.get(kept..).unwrap_or_default()).await;
    }

    pub(super) async fn remove_unused(&self, keys: &[String]) {
        for key in keys {
            if self.0.claim(key).await.is_some() {
                self.0.remove(key).await.ok();
            }
        }
    }
}

pub(super) fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("it is plain data")
}
