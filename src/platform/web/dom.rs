//! The page's own objects, and its address.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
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

/// Awaits a function that one of the page's scripts has left for the program.
pub async fn ask_the_page(function: &str) -> Option<JsValue> {
    let function: Function = Reflect::get(&js_sys::global(), &function.into()).ok()?.dyn_into().ok()?;
    JsFuture::from(Promise::from(function.call0(&JsValue::NULL).ok()?)).await.ok()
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
