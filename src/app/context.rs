use wildstack_platform::now;
use wildstack_replay::Replay;
use wildstack_session::Store;
use wildstack_table::TableSettings;
use wildstack_ui::state::{Abilities, AppState, AudioDevices, Moment, Prefs};
use wildstack_ui::{Message, Presenter};

use super::diagnostics::Diagnostics;
use super::launch::Launch;
use super::record_keeper::RecordKeeper;
use super::relay_tester::RelayTester;
use super::storage_queue::StorageQueue;
use crate::platform::{self, Network};
use crate::signal::Waker;

/// What outlasts a screen, and every controller can reach.
pub struct Context {
    pub store: Store,
    pub storage_queue: StorageQueue,
    pub prefs: Prefs,
    /// For the tables that are opened from here on.
    pub settings: TableSettings,
    pub network: Network,
    pub abilities: Abilities,
    pub presenter: Presenter,
    pub waker: Waker,
    /// The screen to change to.
    pub next: Option<Launch>,
    pub record_keeper: RecordKeeper,
    pub relay_tester: RelayTester,
    pub diagnostics: Diagnostics,
    pub audio_devices: AudioDevices,
    /// What the menu's field holds, so that a wrong code can be mended.
    pub typed_code: String,
    /// Where the replay of a table's last game was, until it is open again after a reload.
    pub moment: Option<Moment>,
}

impl Context {
    /// The part of it that screens may read.
    pub fn state(&self) -> AppState<'_> {
        AppState {
            now: now(),
            prefs: &self.prefs,
            rules: self.settings.rules,
            presenter: &self.presenter,
            relay_test: self.relay_tester.state(),
            audio_devices: &self.audio_devices,
            abilities: self.abilities,
        }
    }

    pub fn notify(&mut self, message: impl Into<Message>) {
        self.presenter.notify(message.into(), now());
    }

    /// Asks where to put a copy.
    pub fn save_replay(&self, replay: &Replay) {
        let name = format!("wildstack-{}.wsr", replay.header().began);
        platform::save_replay(&name, replay.to_bytes(), self.waker.clone());
    }
}
