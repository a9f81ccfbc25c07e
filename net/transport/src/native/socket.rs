use futures::{SinkExt, StreamExt};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::{Error, Message, protocol::WebSocketConfig};
use wildstack_net_types::NetFault;

use crate::transport::{EventSink, Socket, SocketEvent};

const MAX_MESSAGE_BYTES: usize = 64 << 10;
const QUEUED_MESSAGES: usize = 1024;

pub struct WebSocket(mpsc::Sender<String>);

impl WebSocket {
    pub fn connect(url: String, report: EventSink<SocketEvent>) -> Self {
        let (sender, outgoing) = mpsc::channel(QUEUED_MESSAGES);
        wildstack_platform::spawn(async move {
            let cause = match run(&url, outgoing, &report).await {
                Ok(()) => NetFault::Closed,
                Err(Error::Io(error)) => error.into(),
                Err(Error::Http(answer)) => NetFault::HttpStatus(answer.status().to_string()),
                Err(_) => NetFault::Failed,
            };
            report(SocketEvent::Closed(cause));
        });
        Self(sender)
    }
}

impl Socket for WebSocket {
    fn send(&self, text: String) {
        // Signals that a stalled server has no room for are lost, and the guest dials again.
        self.0.try_send(text).ok();
    }
}

async fn run(
    url: &str,
    mut outgoing: mpsc::Receiver<String>,
    report: &EventSink<SocketEvent>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default().read_buffer_size(4096).max_message_size(Some(MAX_MESSAGE_BYTES));
    let (mut socket, _) = tokio_tungstenite::connect_async_with_config(url, Some(config), true).await?;
    loop {
        tokio::select! {
            text = outgoing.recv() => match text {
                Some(text) => socket.send(Message::text(text)).await?,
                None => return socket.close(None).await,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) => report(SocketEvent::Text(text.to_string())),
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
        }
    }
}
