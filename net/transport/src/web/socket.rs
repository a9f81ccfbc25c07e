use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BinaryType, MessageEvent};
use wildstack_net_types::NetFault;
use wildstack_net_types::limits::MAX_UNSENT_BYTES;
use wildstack_platform::listen;

use crate::transport::{EventSink, Socket, SocketEvent};

/// It is empty if the browser has refused the address.
pub struct WebSocket(Option<(Rc<Outlet>, [EventListener; 3])>);

struct Outlet {
    socket: web_sys::WebSocket,
    /// A browser takes nothing before the socket is open.
    early: RefCell<Vec<Outgoing>>,
}

enum Outgoing {
    Text(String),
    Binary(Vec<u8>),
}

impl Outlet {
    fn send(&self, message: Outgoing) {
        match message {
            _ if self.socket.ready_state() == web_sys::WebSocket::CONNECTING => {
                self.early.borrow_mut().push(message)
            }
            Outgoing::Text(text) => drop(self.socket.send_with_str(&text)),
            Outgoing::Binary(bytes) => drop(self.socket.send_with_u8_array(&bytes)),
        }
    }
}

impl WebSocket {
    pub fn connect(url: String, report: EventSink<SocketEvent>) -> Self {
        let socket = web_sys::WebSocket::new(&url).map_err(|_| report(SocketEvent::Closed(NetFault::Failed)));
        Self(socket.ok().map(|socket| {
            socket.set_binary_type(BinaryType::Arraybuffer);
            let outlet = Rc::new(Outlet { socket: socket.clone(), early: RefCell::default() });
            let (opened, report_message) = (outlet.clone(), report.clone());
            let opening = listen(&socket, "open", move |_: JsValue| {
                opened.early.take().into_iter().for_each(|message| opened.send(message))
            });
            let messages = listen(&socket, "message", move |event: MessageEvent| {
                report_message(match event.data().dyn_into::<js_sys::ArrayBuffer>() {
                    Ok(buffer) => SocketEvent::Binary(js_sys::Uint8Array::new(&buffer).to_vec()),
                    Err(text) => SocketEvent::Text(text.as_string().unwrap_or_default()),
                })
            });
            let closing =
                listen(&socket, "close", move |_: JsValue| report(SocketEvent::Closed(NetFault::Failed)));
            (outlet, [opening, messages, closing])
        }))
    }

    /// Gives `None`, and sends nothing, if too much is unsent.
    pub(crate) fn send_binary(&self, bytes: Vec<u8>) -> Option<()> {
        let Some((outlet, _)) = &self.0 else { return Some(()) };
        (outlet.socket.buffered_amount() as usize <= MAX_UNSENT_BYTES)
            .then(|| outlet.send(Outgoing::Binary(bytes)))
    }
}

impl Socket for WebSocket {
    fn send(&self, text: String) {
        if let Some((outlet, _)) = &self.0 {
            outlet.send(Outgoing::Text(text));
        }
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        self.0.as_ref().and_then(|(outlet, _)| outlet.socket.close().ok());
    }
}
