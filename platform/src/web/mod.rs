mod link;
mod socket;
mod sound;
mod storage;
mod timer;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

pub(crate) use self::link::Link;
pub(crate) use self::socket::Socket;
pub(crate) use self::sound::{Line, Sound};
pub use self::storage::{Claim, Storage};
pub use self::timer::sleep;
use super::FETCH_TIMEOUT;
use crate::{NetFault, RoomCode};

/// Nothing in a browser, where all tasks share the page's thread.
pub trait MaybeSend {}
impl<T> MaybeSend for T {}

pub fn spawn(task: impl Future<Output = ()> + MaybeSend + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// The body of an HTTP GET of at most `limit` bytes, or `None` if the server has no such thing.
pub async fn fetch(url: String, limit: usize) -> Result<Option<Vec<u8>>, NetFault> {
    let (request, deadline) = (
        web_sys::RequestInit::new(),
        web_sys::AbortSignal::timeout_with_u32(FETCH_TIMEOUT.as_millis() as u32),
    );
    request.set_signal(Some(&deadline));
    // A browser keeps the true cause from the page.
    let fault = |_| if deadline.aborted() { NetFault::Silent } else { NetFault::Failed };
    let too_large = || NetFault::Other("the answer is too large".into());
    let asked = web_sys::window().ok_or(NetFault::Failed)?.fetch_with_str_and_init(&url, &request);
    let response: web_sys::Response = JsFuture::from(asked).await.map_err(fault)?.into();
    let promised =
        response.headers().get("content-length").ok().flatten().and_then(|it| it.parse::<u64>().ok());
    match response.status() {
        200..300 if promised > Some(limit as u64) => Err(too_large()),
        200..300 => {
            let body = JsFuture::from(response.array_buffer().map_err(fault)?).await.map_err(fault)?;
            let body = js_sys::Uint8Array::new(&body);
            (body.length() as usize <= limit).then(|| Some(body.to_vec())).ok_or_else(too_large)
        }
        400..500 => Ok(None),
        status => Err(NetFault::Other(format!("it answers with {status}"))),
    }
}

/// How many links there can be at once. Chromium allows a page 500.
pub fn link_room() -> usize {
    400
}

/// A page can't look around its network; it has its own site instead.
pub(crate) async fn find_on_network(_code: RoomCode) -> Option<String> {
    None
}

fn describe(error: JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "the browser gave no reason".to_owned())
}

/// The handlers of some objects, which stay callable until this is dropped.
#[derive(Default)]
struct Listeners(Vec<(web_sys::EventTarget, &'static str, Handler)>);

type Handler = Closure<dyn FnMut(JsValue)>;

impl Listeners {
    fn on<E: JsCast>(
        &mut self,
        target: &web_sys::EventTarget,
        event: &'static str,
        mut handler: impl FnMut(E) + 'static,
    ) {
        let closure = Closure::new(move |event: JsValue| handler(event.unchecked_into()));
        target.add_event_listener_with_callback(event, closure.as_ref().unchecked_ref()).ok();
        self.0.push((target.clone(), event, closure));
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        for (target, event, closure) in &self.0 {
            target.remove_event_listener_with_callback(event, closure.as_ref().unchecked_ref()).ok();
        }
    }
}
