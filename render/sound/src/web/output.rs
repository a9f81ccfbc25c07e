//! The page's audio context. It runs only while there is sound, and first after a gesture.

use std::cell::RefCell;
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_sys::AudioContextState;
use wildstack_assets::{Layer, Sound};
use wildstack_platform::{call_method, listen, now, property, sleep, spawn};

use super::devices::send_to_speakers;
use super::graph::Graph;
use crate::conductor::{Conductor, Glide, Music};
use crate::setup::Setup;

/// Notes are handed to the browser this far ahead, so that a slow frame leaves no gap.
const LOOKAHEAD_SECS: f64 = 0.9;
const TICK: Duration = Duration::from_millis(250);
const STAYS_AWAKE: Duration = Duration::from_secs(5);
/// An effect may wait this long for a context that has been put to sleep here.
const WAKES_WITHIN: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Output {
    graph: Option<Graph>,
    conductor: Conductor,
    setup: Setup,
    sounds_played: u32,
    needed_until: Duration,
    is_asleep: bool,
    waking_until: Duration,
    is_ticking: bool,
}

thread_local! {
    static OUTPUT: RefCell<Output> = RefCell::default();
    static WATCHER: RefCell<Option<Box<dyn Fn()>>> = const { RefCell::new(None) };
}

/// A browser lets sound start only during a gesture.
pub fn wake_on_gestures() {
    let Some(window) = web_sys::window() else { return };
    for event in ["pointerup", "click", "keydown"] {
        listen(&window, event, |_: JsValue| wake()).forget();
    }
    let devices = property(&window, "navigator.mediaDevices");
    if devices.is_object() {
        // Speakers that have gone are replaced, and those that come back are taken again.
        listen(devices.unchecked_ref(), "devicechange", |_: JsValue| apply_setup()).forget();
    }
}

/// For a gesture that comes with no event, as a gamepad's does.
pub fn wake() {
    OUTPUT.with_borrow_mut(Output::wake);
}

pub fn play(sound: Sound) {
    OUTPUT.with_borrow_mut(|output| {
        output.wake();
        // What is started before the first gesture would all sound at once.
        let may_start = output.is_running() || now() < output.waking_until;
        let Some(graph) = output.graph.as_mut().filter(|_| may_start) else { return };
        graph.start(sound.note(output.sounds_played), 0.0, &graph.effects_volume.node.clone()).ok();
        output.sounds_played = output.sounds_played.wrapping_add(1);
    });
}

/// It plays for half a minute from the last call that `renews` it. With `None` it fades away now.
pub fn play_music(music: Option<Music>, renews: bool) {
    OUTPUT.with_borrow_mut(|output| {
        let time = output.graph.as_ref().map_or(0.0, |graph| graph.context.current_time());
        output.conductor.ask_for(music, renews, time);
        if music.is_some() && renews && output.is_asleep {
            output.wake();
        }
        output.move_faders();
    });
}

/// Takes effect at once, also in a call.
pub fn set_up(setup: Setup) {
    OUTPUT.with_borrow_mut(|output| output.setup = setup);
    apply_setup();
}

pub fn setup() -> Setup {
    OUTPUT.with_borrow(|output| output.setup.clone())
}

/// Calls `changed` whenever the setup or the devices have, until this is called again.
pub fn watch_setup(changed: impl Fn() + 'static) {
    WATCHER.set(Some(Box::new(changed)));
}

fn apply_setup() {
    OUTPUT.with_borrow_mut(|output| {
        output.move_faders();
        output.graph.iter().for_each(|graph| send_to_speakers(&graph.context, &output.setup.speakers));
    });
    WATCHER.with_borrow(|watcher| watcher.iter().for_each(|changed| changed()));
}

/// A refusal is no fault: the next gesture tries again.
fn tell(graph: &Graph, order: &'static str) {
    let done = call_method(&graph.context, order, &[]);
    spawn(async move { drop(done.await) });
}

impl Output {
    fn is_running(&self) -> bool {
        self.graph.as_ref().is_some_and(|graph| graph.context.state() == AudioContextState::Running)
    }

    fn wake(&mut self) {
        if self.graph.is_none() {
            self.graph = Graph::new(self.setup.volumes.effects).ok();
            let Some(graph) = &self.graph else { return };
            send_to_speakers(&graph.context, &self.setup.speakers);
            listen(&graph.context, "statechange", |_: JsValue| OUTPUT.with_borrow_mut(Self::start_ticking))
                .forget();
        }
        self.needed_until = now() + STAYS_AWAKE;
        let was_asleep = std::mem::take(&mut self.is_asleep);
        if was_asleep {
            self.waking_until = now() + WAKES_WITHIN;
        }
        if was_asleep || !self.is_running() {
            self.graph.iter().for_each(|graph| tell(graph, "resume"));
        }
        self.start_ticking();
    }

    fn start_ticking(&mut self) {
        if self.is_running() && !std::mem::replace(&mut self.is_ticking, true) {
            spawn(async {
                while OUTPUT.with_borrow_mut(Self::tick) {
                    sleep(TICK).await;
                }
            });
        }
    }

    /// Says whether there is to be another.
    fn tick(&mut self) -> bool {
        self.is_ticking = self.is_running() && !self.is_asleep;
        self.move_faders();
        let Some(graph) = self.graph.as_mut().filter(|_| self.is_ticking) else { return false };
        let time = graph.context.current_time();
        for (at, layer, note) in self.conductor.take_notes(time, time + LOOKAHEAD_SECS) {
            let fader = if layer == Layer::Calm { &graph.whole_music } else { &graph.tension };
            graph.start(note, at, &fader.node.clone()).ok();
        }
        if !self.conductor.is_playing(time) && now() > self.needed_until {
            tell(graph, "suspend");
            self.is_asleep = true;
        }
        true
    }

    fn move_faders(&mut self) {
        let Some(graph) = &mut self.graph else { return };
        let (time, volumes) = (graph.context.current_time(), self.setup.volumes);
        graph.effects_volume.follow(Glide::quickly_to(volumes.effects), time);
        graph.music_volume.follow(Glide::quickly_to(volumes.music), time);
        graph.whole_music.follow(self.conductor.whole(time), time);
        graph.tension.follow(self.conductor.tension(), time);
    }
}
