use wasm_bindgen::JsValue;
use web_sys::{MessageEvent, WebSocket};

use super::Listeners;
use crate::NetFault;
use crate::platform::{EventSink, SocketEvent};

/// A WebSocket that carries text. Dropping it closes it.
pub struct Socket {
    socket: Option<WebSocket>,
    _listeners: Listeners,
}

impl Socket {
    pub fn connect(url: String, report: EventSink<SocketEvent>) -> Self {
        let mut listeners = Listeners::default();
        let socket = WebSocket::new(&url).map_err(|_| report(SocketEvent::Closed(NetFault::Failed))).ok();
        if let Some(socket) = &socket {
            let report_text = report.clone();
            listeners.on(socket, "message", move |event: MessageEvent| {
                event.data().as_string().into_iter().for_each(|text| report_text(SocketEvent::Text(text)));
            });
            listeners.on(socket, "close", move |_: JsValue| report(SocketEvent::Closed(NetFault::Failed)));
        }
        Self { socket, _listeners: listeners }
    }

    pub fn send(&self, text: String) {
        self.socket.as_ref().and_then(|socket| socket.send_with_str(&text).ok());
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.as_ref().and_then(|socket| socket.close().ok());
    }
}
