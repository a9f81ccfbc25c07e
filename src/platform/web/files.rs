//! Replays and clips in and out of the browser.

use std::time::Duration;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, File, HtmlAnchorElement, HtmlInputElement, Url};
use wildstack_session::Store;
use wildstack_ui::{Fault, Message, ReplayFault};

use super::dom::{document, listen};
use crate::opened_file::OpenedFile;
use crate::signal::{Signal, Waker};

/// Any browser does when it is short of room, and Safari also when a site has gone unvisited.
pub const MAY_CLEAR_STORAGE: bool = true;

/// A browser may ask the player first, and read the download's address only then.
const DOWNLOAD_LIFE: Duration = Duration::from_secs(300);

fn open(file: Option<File>, waker: Waker) {
    let Some(file) = file else { return };
    wildstack_platform::spawn(async move {
        let size = file.size() as u64;
        let read = async {
            let start = file.slice_with_i32_and_i32(0, OpenedFile::bytes_needed(size) as i32)?;
            Ok::<_, JsValue>(js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
        };
        let read = read.await.map_err(|_| ReplayFault::BrowserRefused);
        waker.signal(Signal::Replay(Box::new(OpenedFile::new(file.name(), size, read))));
    });
}

/// Asks for a replay file or an archive of them, which [`accept_files`] then opens.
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

/// Also for an archive of them.
pub fn save_replay(name: &str, bytes: Vec<u8>, waker: Waker) {
    if download(name, &bytes).is_err() {
        waker.signal(Signal::Notify(Fault::DownloadRefused.into()));
    }
}

pub fn save_clip(stem: &str, gif: Vec<u8>, _: &Store, waker: Waker) {
    let path = format!("{stem}.gif");
    let saved = download(&path, &gif).map(|()| Message::Saved { path });
    waker.signal(Signal::Notify(saved.unwrap_or(Fault::DownloadRefused.into())));
}

fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&js_sys::Uint8Array::from(bytes)))?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&Url::create_object_url_with_blob(&blob)?);
    anchor.set_download(name);
    anchor.click();
    wildstack_platform::spawn(async move {
        wildstack_platform::sleep(DOWNLOAD_LIFE).await;
        Url::revoke_object_url(&anchor.href()).ok();
    });
    Ok(())
}
