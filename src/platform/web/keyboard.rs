//! How much of the page a phone's keyboard leaves in sight. Most browsers don't shrink the page for it.

use egui::Rangef;
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlElement};

use super::dom::{listen, window};
use crate::signal::{Signal, Waker};

/// A bar of the browser's that comes and goes is lower than this.
const LOWEST_KEYBOARD: f32 = 60.0;

fn viewport() -> Option<JsValue> {
    Reflect::get(&window(), &"visualViewport".into()).ok().filter(JsValue::is_object)
}

pub fn watch(waker: &Waker) {
    let Some(viewport) = viewport() else { return };
    for event in ["resize", "scroll"] {
        let waker = waker.clone();
        listen(viewport.unchecked_ref(), event, move |_: Event| waker.signal(Signal::Wake));
    }
}

/// In CSS pixels from the top of `canvas`, or `None` while no keyboard is up.
pub fn in_sight(canvas: &HtmlElement) -> Option<Rangef> {
    let viewport = viewport()?;
    let read = |name: &str| Some(Reflect::get(&viewport, &name.into()).ok()?.as_f64()? as f32);
    let (top, height) = (read("offsetTop")? - canvas.offset_top() as f32, read("height")?);
    // A page that is only zoomed in shows less of itself too.
    let is_up = height * read("scale")? < canvas.offset_height() as f32 - LOWEST_KEYBOARD;
    is_up.then(|| Rangef::new(top.max(0.0), top + height))
}
