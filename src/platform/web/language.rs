//! The browser's languages, and the page's `language.js`, which fetches their words.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Url;
use wildstack_ui::wording::Language;

use super::dom::{href, parameter, window};

/// The most wanted first.
pub fn system_languages() -> Vec<String> {
    let navigator = window().navigator();
    navigator.languages().iter().filter_map(|tag| tag.as_string()).chain(navigator.language()).collect()
}

fn call(function: &str, language: &Language) -> Option<JsValue> {
    let function: Function = Reflect::get(&js_sys::global(), &function.into()).ok()?.dyn_into().ok()?;
    function.call1(&JsValue::NULL, &language.tag.into()).ok()
}

pub async fn fetch_language(language: &Language) -> Option<String> {
    JsFuture::from(Promise::from(call("fetchLanguage", language)?)).await.ok()?.as_string()
}

/// Has the page's own words and `<html lang dir>` follow.
pub fn show_language(language: &Language) {
    call("showLanguage", language);
}

/// Takes `lang` out of the address, or a reload would undo the player's choice.
pub fn forget_asked_language() {
    let forget = || {
        let (address, history) = (Url::new(&href())?, window().history()?);
        address.search_params().delete("lang");
        history.replace_state_with_url(&history.state()?, "", Some(&address.href()))
    };
    if parameter("lang").is_some() {
        forget().ok();
    }
}
