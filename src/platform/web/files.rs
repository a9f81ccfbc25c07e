//! Replay files in and out of the browser.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, File, HtmlAnchorElement, HtmlInputElement, Url};
use wildstack_replay::MAX_FILE_BYTES;
use wildstack_ui::state::OpenedReplay;
use wildstack_ui::{Fault, ReplayFault};

use super::dom::{document, listen};
use crate::signal::{Signal, Waker};

fn open(file: Option<File>, waker: Waker) {
    let Some(file) = file else { return };
    wildstack_platform::spawn(async move {
        let read = async {
            let start = file.slice_with_i32_and_i32(0, MAX_FILE_BYTES as i32 + 1)?;
            Ok::<_, JsValue>(js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
        };
        let opened = read
            .await
            .map_err(|_| ReplayFault::BrowserRefused)
            .and_then(|bytes| OpenedReplay::from_bytes(&bytes));
        waker.signal(Signal::Replay(Box::new(
            opened.map_err(|cause| Fault::ReplayAt { place: file.name(), cause }),
        )));
    });
}

/// Asks for a replay file, which [`accept_files`] then opens.
pub fn pick_replay(_waker: Waker) {
    let Some(input) = document().get_element_by_id("file").map(JsCast::unchecked_into::<HtmlInputElement>)
    else {
        return;
    };
    input.set_value("");
    input.click();
}

/// Opens the files that are picked or dropped from now on.
pub fn accept_files(waker: &Waker) {
    let (for_pick, for_drop) = (waker.clone(), waker.clone());
    if let Some(input) = document().get_element_by_id("file").map(JsCast::unchecked_into::<HtmlInputElement>)
    {
        listen(&input.clone(), "change", move |_: JsValue| {
            open(input.files().and_then(|files| files.get(0)), for_pick.clone())
        });
    }
    listen(&document(), "dragover", |event: DragEvent| event.prevent_default());
    listen(&document(), "drop", move |event: DragEvent| {
        event.prevent_default();
        open(event.data_transfer().and_then(|data| data.files()?.get(0)), for_drop.clone());
    });
}

/// A page gets drops as events of its own, never as paths.
pub fn open_dropped_replay(_path: std::path::PathBuf, _waker: Waker) {}

pub fn save_replay(name: &str, bytes: Vec<u8>, waker: Waker) {
    let download = || {
        let blob =
            Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&js_sys::Uint8Array::from(&bytes[..])))?;
        let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        anchor.set_href(&Url::create_object_url_with_blob(&blob)?);
        anchor.set_download(name);
        anchor.click();
        Url::revoke_object_url(&anchor.href())
    };
    if download().is_err() {
        waker.signal(Signal::Notify(Fault::DownloadRefused.into()));
    }
}
