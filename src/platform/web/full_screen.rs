//! The whole page fills the screen, since with the canvas alone the mirror would be out of reach.

use std::cell::Cell;

use wasm_bindgen::JsValue;
use wildstack_platform::{call_method, property, spawn};
use winit::window::Window;

use super::dom::{document, listen};
use crate::signal::{Signal, Waker};

/// The browser has F11 for itself.
pub const HAS_FULL_SCREEN_KEY: bool = false;

thread_local! {
    /// A request needs a gesture, which a page that has just been loaded hasn't had.
    static AWAITS_GESTURE: Cell<bool> = const { Cell::new(false) };
}

/// An iPhone can't, and neither can a page in a frame.
pub fn can_fill_screen() -> bool {
    property(&document(), "fullscreenEnabled").is_truthy()
}

pub fn watch_full_screen(waker: &Waker) {
    let waker = waker.clone();
    listen(&document(), "fullscreenchange", move |_: JsValue| {
        AWAITS_GESTURE.set(false);
        waker.signal(Signal::Wake);
    });
    for gesture in ["click", "keyup"] {
        listen(&document(), gesture, |_: JsValue| {
            if AWAITS_GESTURE.get() {
                request();
            }
        });
    }
}

pub fn is_full_screen(_: &Window) -> bool {
    property(&document(), "fullscreenElement").is_truthy()
}

pub fn set_full_screen(window: &Window, is_wanted: bool) {
    AWAITS_GESTURE.set(is_wanted && !is_full_screen(window));
    if AWAITS_GESTURE.get() {
        request();
    } else if !is_wanted && is_full_screen(window) {
        ask(&document(), "exitFullscreen");
    }
}

fn request() {
    ask(&property(&document(), "documentElement"), "requestFullscreen");
}

fn ask(object: &JsValue, method: &str) {
    let answer = call_method(object, method, &[]);
    spawn(async move { drop(answer.await) });
}
