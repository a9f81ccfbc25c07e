//! The name that the page's `early-name.js` has asked for while the program was downloading.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use wildstack_protocol::within_name_limit;
use wildstack_transport::end_early_call;
use wildstack_ui::state::Prefs;

use crate::app::Launch;

async fn take() -> Option<String> {
    let take: Function = Reflect::get(&js_sys::global(), &"takeEarlyName".into()).ok()?.dyn_into().ok()?;
    JsFuture::from(Promise::from(take.call0(&JsValue::NULL).ok()?)).await.ok()?.as_string()
}

/// Goes on from what the page has begun. A name that was left empty means the usual one.
pub async fn follow(launch: Launch, prefs: &mut Prefs) -> Launch {
    match launch {
        Launch::AskName(address) => match take().await {
            Some(name) => {
                if !name.trim().is_empty() {
                    within_name_limit(&name).clone_into(&mut prefs.name);
                }
                Launch::Join { address, name: Some(prefs.name.clone()), wait: false }
            }
            None => Launch::AskName(address),
        },
        Launch::Join { .. } => launch,
        _ => {
            end_early_call();
            launch
        }
    }
}
