use std::time::Duration;

use wildstack_game::Rules;
use wildstack_net_types::{BadIceUrl, IceCheck};

use super::audio::AudioDevices;
use super::prefs::Prefs;
use crate::presenter::Presenter;

/// What every screen can see in one frame.
#[derive(Clone, Copy)]
pub struct AppState<'a> {
    /// The frame's time, on the clock by which the presenter and the table's state were told theirs.
    pub now: Duration,
    pub prefs: &'a Prefs,
    /// Those of the next table that is opened here.
    pub rules: Rules,
    pub presenter: &'a Presenter,
    pub relay_test: &'a RelayTest,
    pub audio_devices: &'a AudioDevices,
    pub abilities: Abilities,
}

/// What differs between builds and devices.
#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    /// Whether a table can be for this network alone.
    pub has_own_server: bool,
    /// Whether that server has something to give a browser.
    pub has_web_client: bool,
    pub has_share_sheet: bool,
    pub can_vibrate: bool,
    pub can_fill_screen: bool,
}

/// The last test of the relay in the settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum RelayTest {
    #[default]
    Untested,
    Running,
    BadUrl(BadIceUrl),
    Done(IceCheck),
}
