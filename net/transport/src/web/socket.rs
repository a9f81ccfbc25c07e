use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::MessageEvent;
use wildstack_net_types::NetFault;
use wildstack_platform::listen;

use crate::transport::{EventSink, Socket, SocketEvent};

pub struct WebSocket(Option<(web_sys::WebSocket, [EventListener; 2])>);

impl WebSocket {
    pub fn connect(url: String, report: EventSink<SocketEvent>) -> Self {
        let socket = web_sys::WebSocket::new(&url).map_err(|_| report(SocketEvent::Closed(NetFault::Failed)));
        Self(socket.ok().map(|socket| {
            let report_text = report.clone();
            let messages = listen(&socket, "message", move |event: MessageEvent| {
                event.data().as_string().into_iter().for_each(|text| report_text(SocketEvent::Text(text)));
            });
            let closing =
                listen(&socket, "close", move |_: JsValue| report(SocketEvent::Closed(NetFault::Failed)));
            (socket, [messages, closing])
        }))
    }
}

impl Socket for WebSocket {
    fn send(&self, text: String) {
        self.0.as_ref().and_then(|(socket, _)| socket.send_with_str(&text).ok());
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        self.0.as_ref().and_then(|(socket, _)| socket.close().ok());
    }
}
