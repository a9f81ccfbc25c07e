//! What the page's `early-call.js` has got done while the program was downloading. Each thing can be
//! taken once, and is there only if it is ready.

use js_sys::{Array, Function, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use super::rtc::RtcConnection;
use crate::transport::{EventSink, LinkEvent};

fn take(function: &str, first: &str, second: &str) -> Option<JsValue> {
    let function: Function = Reflect::get(&js_sys::global(), &function.into()).ok()?.dyn_into().ok()?;
    function.call2(&JsValue::NULL, &first.into(), &second.into()).ok()
}

pub(crate) fn early_config(url: &str) -> Option<Vec<u8>> {
    Some(take("takeEarlyConfig", url, "")?.dyn_into::<Uint8Array>().ok()?.to_vec())
}

/// The open link to `peer` on `server`, and the answer that came from there. Either way, the page
/// calls no more.
pub fn early_link(
    server: &str,
    peer: &str,
    report: impl FnOnce() -> EventSink<LinkEvent>,
) -> Option<(RtcConnection, String)> {
    let parts: Array = take("takeEarlyLink", server, peer)?.dyn_into().ok()?;
    let link = RtcConnection::adopt(parts.get(0).unchecked_into(), parts.get(1).unchecked_into(), report());
    Some((link, parts.get(2).as_string().unwrap_or_default()))
}

/// For a page that turns out to be no guest's.
pub fn end_early_call() {
    take("takeEarlyLink", "", "");
}
