//! Gamepads, and the device's own vibration. A browser sends no events for a pad's buttons, so they are
//! polled, but only while there is a pad and the page can be seen.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use glam::vec2;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton, HtmlElement};
use wildstack_platform::{call_method, now, property, sleep, spawn};

use super::dom::{document, listen, window};
use crate::platform::{PadButton, PadState};
use crate::signal::{Signal, Waker};

const POLL: Duration = Duration::from_millis(16);
/// A pad that has been put down is polled just often enough to miss no press.
const IDLE_POLL: Duration = Duration::from_millis(50);
const IDLE_AFTER: Duration = Duration::from_secs(30);
const BUZZ_MILLIS: u32 = 40;
const RUMBLE: &str = r#"{"duration":120,"weakMagnitude":0.6}"#;

pub struct Pads(Rc<Shared>);

#[derive(Default)]
struct Shared {
    last: Cell<PadState>,
    changed_at: Cell<Duration>,
    unread: RefCell<Vec<PadState>>,
    is_polling: Cell<bool>,
}

/// There are none on plain HTTP in some browsers, and none before a button has been pressed.
fn connected() -> Vec<Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots.iter().filter(JsValue::is_object).map(JsCast::unchecked_into).collect()
}

fn state_of(pad: &Gamepad) -> PadState {
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let is_down = |button: PadButton| {
        let button = buttons.get(button as u32);
        button.is_object() && button.unchecked_ref::<GamepadButton>().pressed()
    };
    let axis = |index| axes.get(index).as_f64().unwrap_or_default() as f32;
    // On a pad that the browser doesn't know, the further axes may be triggers, which rest at one end.
    let is_known = property(pad, "mapping") == "standard";
    PadState::new(is_down, [vec2(axis(0), axis(1)), vec2(axis(2), axis(3)) * f32::from(is_known)])
}

impl Shared {
    /// Says whether anything has changed.
    fn read(&self) -> bool {
        let pads = if document().hidden() { Vec::new() } else { connected() };
        let state = pads.iter().map(state_of).fold(PadState::default(), PadState::with);
        let has_changed = self.last.replace(state) != state;
        if has_changed {
            self.changed_at.set(now());
            self.unread.borrow_mut().push(state);
        }
        has_changed
    }

    fn start_polling(self: Rc<Self>, waker: Waker) {
        let is_needed = || !document().hidden() && !connected().is_empty();
        if !is_needed() || self.is_polling.replace(true) {
            return;
        }
        spawn(async move {
            while self.is_polling.get() {
                sleep(if now() < self.changed_at.get() + IDLE_AFTER { POLL } else { IDLE_POLL }).await;
                self.is_polling.set(is_needed());
                if self.read() {
                    waker.signal(Signal::Wake);
                }
            }
        });
    }
}

impl Pads {
    pub fn start(waker: &Waker) -> Self {
        let shared = Rc::<Shared>::default();
        for event in ["gamepadconnected", "visibilitychange"] {
            let (shared, waker) = (shared.clone(), waker.clone());
            listen(&window(), event, move |_: JsValue| shared.clone().start_polling(waker.clone()));
        }
        shared.clone().start_polling(waker.clone());
        Self(shared)
    }

    /// The browser decides which page gets the pads.
    pub fn set_focused(&self, _is_focused: bool) {}

    /// Those that the pads have been through since this was last called.
    pub fn take_states(&self) -> Vec<PadState> {
        // After a slow frame, a direction that has been let go must not repeat.
        _ = self.0.is_polling.get() && self.0.read();
        self.0.unread.take()
    }

    /// The screens draw the mark of a pad's focus, so the mirror gives up its own.
    pub fn note_press(&self) {
        document().get_element_by_id("table").and_then(|it| it.unchecked_into::<HtmlElement>().focus().ok());
        wildstack_sound::wake();
    }

    /// A desktop's browser has the method too, but no motor.
    pub fn can_vibrate(&self) -> bool {
        let navigator = window().navigator();
        self.0.is_polling.get()
            || navigator.max_touch_points() > 0 && property(&navigator, "vibrate").is_truthy()
    }

    pub fn vibrate(&self) {
        let (navigator, mut answers) = (window().navigator(), Vec::new());
        // Before a gesture, the browser would complain.
        if property(&navigator, "userActivation.hasBeenActive").is_truthy() {
            answers.push(call_method(&navigator, "vibrate", &[BUZZ_MILLIS.into()]));
        }
        for pad in connected() {
            let effect = ["dual-rumble".into(), js_sys::JSON::parse(RUMBLE).unwrap_or_default()];
            answers.push(call_method(&property(&pad, "vibrationActuator"), "playEffect", &effect));
        }
        answers.into_iter().for_each(|answer| spawn(async move { drop(answer.await) }));
    }
}
