//! Gamepads. Threads wait for them, and wake the window only when a button or a stick has moved.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod others;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use wildstack_sound::lock;

#[cfg(target_os = "linux")]
use self::linux::watch;
#[cfg(not(target_os = "linux"))]
use self::others::watch;
use crate::platform::PadState;
use crate::signal::{Signal, Waker};

const RUMBLE_MILLIS: u16 = 120;
const RUMBLE_STRENGTH: u16 = 40_000;
/// A window that gets no frames doesn't save up presses.
const STATES_KEPT: usize = 64;

type Rumble = Box<dyn FnMut() + Send>;

#[derive(Clone)]
pub struct Pads {
    shared: Arc<Mutex<Shared>>,
    waker: Waker,
}

#[derive(Default)]
struct Shared {
    /// By a name that the system has for each.
    connected: BTreeMap<String, (PadState, Option<Rumble>)>,
    is_focused: bool,
    last: PadState,
    unread: Vec<PadState>,
}

impl Pads {
    pub fn start(waker: &Waker) -> Self {
        let pads = Self { shared: Arc::default(), waker: waker.clone() };
        let watched = pads.clone();
        std::thread::spawn(move || {
            watch(&watched).unwrap_or_else(|error| tracing::debug!("no gamepads: {error}"));
        });
        pads
    }

    /// The system tells every program of the pads, also while they are meant for another.
    pub fn set_focused(&self, is_focused: bool) {
        self.change(|shared| shared.is_focused = is_focused);
    }

    /// Those that the pads have been through since this was last called.
    pub fn take_states(&self) -> Vec<PadState> {
        std::mem::take(&mut lock(&self.shared).unread)
    }

    /// Only a page has a second focus to give up.
    pub fn note_press(&self) {}

    pub fn can_vibrate(&self) -> bool {
        lock(&self.shared).connected.values().any(|(_, rumble)| rumble.is_some())
    }

    pub fn vibrate(&self) {
        lock(&self.shared)
            .connected
            .values_mut()
            .filter_map(|(_, rumble)| rumble.as_mut())
            .for_each(|it| it());
    }

    fn connect(&self, name: &str, rumble: Option<Rumble>) {
        self.change(|shared| drop(shared.connected.insert(name.to_owned(), (PadState::default(), rumble))));
    }

    fn report(&self, name: &str, state: PadState) {
        self.change(|shared| shared.connected.get_mut(name).into_iter().for_each(|pad| pad.0 = state));
    }

    fn disconnect(&self, name: &str) {
        self.change(|shared| drop(shared.connected.remove(name)));
    }

    fn change(&self, change: impl FnOnce(&mut Shared)) {
        let shared = &mut *lock(&self.shared);
        change(shared);
        let heeded = shared.connected.values().filter(|_| shared.is_focused);
        let state = heeded.map(|&(state, _)| state).fold(PadState::default(), PadState::with);
        if std::mem::replace(&mut shared.last, state) != state {
            if shared.unread.is_empty() {
                self.waker.signal(Signal::Wake);
            }
            shared.unread.truncate(STATES_KEPT);
            shared.unread.push(state);
        }
    }
}
