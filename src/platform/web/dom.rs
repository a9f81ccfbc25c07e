//! The page's own objects, and its address.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Document, EventTarget, Url, UrlSearchParams, Window};

pub fn window() -> Window {
    web_sys::window().expect("the game runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

/// Calls `handler` for as long as `target` lives. It may prevent what the browser would do.
pub fn listen<E: JsCast>(target: &EventTarget, event: &'static str, mut handler: impl FnMut(E) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, move |event| {
        handler(event.clone().unchecked_into())
    })
    .forget();
}

pub fn href() -> String {
    window().location().href().unwrap_or_default()
}

/// The folder that the page came from.
pub fn home() -> String {
    let page = href();
    Url::new_with_base(".", &page).map_or(page, |folder| folder.href())
}

pub fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}
