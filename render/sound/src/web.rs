use std::cell::LazyCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};
use wildstack_assets::Effect;
use wildstack_platform::listen;

thread_local! {
    static CONTEXT: LazyCell<Option<AudioContext>> = const { LazyCell::new(|| AudioContext::new().ok()) };
}

fn context() -> Option<AudioContext> {
    CONTEXT.with(|context| Option::clone(context))
}

/// A browser lets sound start only during a gesture.
pub fn wake_on_gestures() {
    let Some(window) = web_sys::window() else { return };
    for event in ["pointerup", "click", "keydown"] {
        listen(&window, event, |_: JsValue| drop(context().map(|context| context.resume()))).forget();
    }
}

pub fn play(effect: Effect) {
    // What is started before then would all sound at once.
    let Some(context) = context().filter(|context| context.state() == AudioContextState::Running) else {
        return;
    };
    let samples = effect.samples(context.sample_rate() as u32);
    let start = || {
        let (buffer, source) = (
            context.create_buffer(1, samples.len() as u32, context.sample_rate())?,
            context.create_buffer_source()?,
        );
        buffer.copy_to_channel(&samples, 0)?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    };
    start().ok();
}
