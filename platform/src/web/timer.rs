//! Timers that run in a worker. A hidden tab's own timers fire once a second, and later once a
//! minute, which would stall a game that it hosts and cost it its room.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use futures::channel::oneshot;
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Url, Worker};

use super::page::listen;

const WORKER: &str = "onmessage = ({ data: [id, ms] }) => setTimeout(() => postMessage(id), ms)";

struct Timers {
    worker: Option<Worker>,
    waiting: BTreeMap<u32, oneshot::Sender<()>>,
    next_id: u32,
    _listeners: Vec<EventListener>,
}

thread_local! {
    static TIMERS: RefCell<Timers> = RefCell::new(Timers::new());
}

impl Timers {
    fn new() -> Self {
        let script = Blob::new_with_str_sequence(&js_sys::Array::of1(&WORKER.into()));
        let worker = script.and_then(|script| Worker::new(&Url::create_object_url_with_blob(&script)?)).ok();
        let mut listeners = Vec::new();
        if let Some(worker) = &worker {
            listeners.push(listen(worker, "message", |event: MessageEvent| fire(event.data())));
            // A site's security policy may forbid the worker. Waking early is harmless.
            listeners.push(listen(worker, "error", |_: JsValue| {
                TIMERS.with_borrow_mut(|timers| {
                    timers.worker = None;
                    timers.waiting.clear();
                })
            }));
        }
        Self { worker, waiting: BTreeMap::new(), next_id: 0, _listeners: listeners }
    }
}

fn fire(id: JsValue) {
    let id = id.as_f64().unwrap_or_default() as u32;
    TIMERS.with_borrow_mut(|timers| timers.waiting.remove(&id));
}

pub async fn sleep(time: Duration) {
    let (sender, woken) = oneshot::channel();
    let ms = time.as_micros().div_ceil(1000).min(i32::MAX as u128) as i32;
    TIMERS.with_borrow_mut(|timers| {
        timers.next_id = timers.next_id.wrapping_add(1);
        let id = timers.next_id;
        timers.waiting.insert(id, sender);
        if let Some(worker) = &timers.worker {
            worker.post_message(&js_sys::Array::of2(&id.into(), &ms.into())).ok();
        } else if let Some(window) = web_sys::window() {
            let callback = Closure::once_into_js(move || fire(id.into()));
            window.set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), ms).ok();
        }
    });
    woken.await.ok();
}
