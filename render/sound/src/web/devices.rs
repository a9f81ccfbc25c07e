use wasm_bindgen::prelude::*;
use web_sys::{MediaDeviceInfo, MediaDeviceKind};
use wildstack_platform::{call_method, property, spawn};

use crate::setup::{Device, Devices};

/// A browser names none before the page has been allowed a microphone.
pub async fn list_devices() -> Devices {
    let (mut devices, page) = (Devices::default(), js_sys::global());
    let listed = call_method(&property(&page, "navigator.mediaDevices"), "enumerateDevices", &[]).await;
    let can_choose_speakers =
        js_sys::Reflect::has(&property(&page, "AudioContext.prototype"), &"setSinkId".into());
    for info in listed.map(js_sys::Array::unchecked_from_js).unwrap_or_default().iter() {
        let info: MediaDeviceInfo = info.unchecked_into();
        let device = Device { id: info.device_id(), name: info.label() };
        match info.kind() {
            _ if device.name.is_empty() || matches!(&*device.id, "" | "default" | "communications") => {}
            MediaDeviceKind::Audioinput => devices.microphones.push(device),
            MediaDeviceKind::Audiooutput if can_choose_speakers == Ok(true) => devices.speakers.push(device),
            _ => {}
        }
    }
    devices
}

/// Has an audio context or element play on the speakers with this `id`, or else on the system's choice.
pub fn send_to_speakers(source: &JsValue, id: &str) {
    let (source, id) = (source.clone(), JsValue::from(id));
    if id.is_falsy() && property(&source, "sinkId").is_falsy() {
        return;
    }
    spawn(async move {
        if call_method(&source, "setSinkId", &[id]).await.is_err() {
            call_method(&source, "setSinkId", &["".into()]).await.ok();
        }
    });
}
