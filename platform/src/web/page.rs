use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};

/// What the browser says of an error.
pub fn describe(error: JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "the browser gave no reason".to_owned())
}

/// Has `handler` get each `event` of `target`, until what this gives is dropped.
pub fn listen<E: JsCast>(
    target: &web_sys::EventTarget,
    event: &'static str,
    mut handler: impl FnMut(E) + 'static,
) -> EventListener {
    EventListener::new(target, event, move |event| handler(event.clone().unchecked_into()))
}
