//! What the browser offers and prefers.

use wildstack_session::Store;
use wildstack_ui::Fault;

use super::dom::window;

/// Shows a table's public view in a window of its own.
pub fn open_second_window(watch_link: &str, _store: &Store) -> Result<(), Fault> {
    let query = watch_link.split_once('?').unwrap_or_default().1;
    let opened = window().open_with_url_and_target_and_features(
        &format!("?{query}"),
        "_blank",
        "noopener,width=1280,height=720",
    );
    opened.map(drop).map_err(|_| Fault::WindowRefused)
}

fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn prefers_reduced_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

/// Whether a finger is the main way to point.
pub fn is_for_fingers() -> bool {
    matches("(pointer: coarse)")
}

/// What hands a link to the system's share sheet, if there is one.
pub fn sharer() -> Option<fn(&str)> {
    let share = |link: &str| {
        let data = web_sys::ShareData::new();
        data.set_url(link);
        let sharing = wasm_bindgen_futures::JsFuture::from(window().navigator().share_with_data(&data));
        // It fails only when the player closes the sheet.
        wildstack_platform::spawn(async move { drop(sharing.await) });
    };
    js_sys::Reflect::has(&window().navigator(), &"share".into()).ok()?.then_some(share)
}

/// For a bug report.
pub fn device() -> String {
    let (browser, scale) =
        (window().navigator().user_agent().unwrap_or_default(), window().device_pixel_ratio());
    format!(
        "{browser}, scale {scale}, {}",
        if window().is_secure_context() { "secure" } else { "plain HTTP" }
    )
}
