//! What a page does about a GPU that fails. Each bundle has one backend, so a change of backend is a
//! reload, which `backend.js` sees to.

use std::cell::Cell;
use std::sync::Arc;

use anyhow::Result;
use wasm_bindgen::prelude::*;

use super::dom::{listen, parameter, window};

pub const HAS_PLAIN_BUTTONS: bool = true;

thread_local! {
    /// Nothing unwinds here, so this stays set after a panic or an exception in the GPU's code.
    static IS_IN_GPU_CODE: Cell<bool> = const { Cell::new(false) };
}

pub fn gpu_backends() -> Vec<wgpu::Backend> {
    match parameter("backend").as_deref() {
        Some("none") => Vec::new(),
        _ if cfg!(feature = "webgpu") => vec![wgpu::Backend::BrowserWebGpu],
        _ => vec![wgpu::Backend::Gl],
    }
}

/// Says whether this page goes on with its plain buttons. If not, it is about to reload.
pub fn go_on_without_gpu(causes: &str) -> Result<bool> {
    web_sys::console::warn_1(&format!("Wildstack can't draw the table: {causes}").into());
    let has_another_bundle = gpu_backends().contains(&wgpu::Backend::BrowserWebGpu);
    if has_another_bundle {
        reload_with_the_next_backend();
    }
    Ok(!has_another_bundle)
}

/// If `work` crashes, this never returns, and the page reloads with the next backend.
pub fn contain_gpu_crash<T>(work: impl FnOnce() -> T) -> Option<T> {
    IS_IN_GPU_CODE.set(true);
    let result = work();
    IS_IN_GPU_CODE.set(false);
    Some(result)
}

/// For a crash: reloads the page if it was in the GPU's code, and says whether it was.
pub fn recover_from_gpu_crash() -> bool {
    if IS_IN_GPU_CODE.get() {
        reload_with_the_next_backend();
    }
    IS_IN_GPU_CODE.get()
}

/// A browser's exception goes past the panic hook.
pub fn watch_for_gpu_exceptions() {
    for event in ["error", "unhandledrejection"] {
        listen(&window(), event, |_: JsValue| _ = recover_from_gpu_crash());
    }
}

fn reload_with_the_next_backend() {
    web_sys::Event::new("gpufault").and_then(|event| window().dispatch_event(&event)).ok();
}

pub fn on_gpu_error(device: &wgpu::Device, report: impl Fn(String) + Send + Sync + 'static) {
    match browsers_own(device) {
        // wgpu's handler panics at a driver's internal error, and Safari 26 never calls it.
        Some(device) => listen(device.unchecked_ref(), "uncapturederror", move |event: JsValue| {
            report(text_at(&event, ["error", "message"]))
        }),
        None => device.on_uncaptured_error(Arc::new(move |error| report(error.to_string()))),
    }
}

/// wgpu has only WebGPU's `description`, which browsers mostly leave empty.
pub fn adapter_name(info: wgpu::AdapterInfo, device: &wgpu::Device) -> String {
    browsers_own(device).filter(|_| info.name.is_empty()).map_or(info.name, |device| {
        ["vendor", "architecture"].map(|field| text_at(device, ["adapterInfo", field])).join(" ")
    })
}

#[cfg(feature = "webgpu")]
fn browsers_own(device: &wgpu::Device) -> Option<&JsValue> {
    device.as_webgpu().map(|device| device.unchecked_ref())
}

#[cfg(not(feature = "webgpu"))]
fn browsers_own(_: &wgpu::Device) -> Option<&JsValue> {
    None
}

fn text_at(object: &JsValue, path: [&str; 2]) -> String {
    let found = path.into_iter().try_fold(object.clone(), |it, key| js_sys::Reflect::get(&it, &key.into()));
    found.ok().and_then(|value| value.as_string()).unwrap_or_default()
}
