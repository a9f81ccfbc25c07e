use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures::{SinkExt, StreamExt};
use tokio::sync::{mpsc, oneshot};
use tokio_tungstenite::tungstenite::{Error, Message, protocol::WebSocketConfig};
use wildstack_net_types::NetFault;
use wildstack_net_types::limits::MAX_UNSENT_BYTES;

use crate::transport::{EventSink, Socket, SocketEvent};

const MAX_MESSAGE_BYTES: usize = 64 << 10;

pub struct WebSocket {
    outgoing: mpsc::UnboundedSender<Message>,
    unsent_bytes: Arc<AtomicUsize>,
    _wanted: oneshot::Sender<()>,
}

impl WebSocket {
    pub fn connect(url: String, report: EventSink<SocketEvent>) -> Self {
        let (sender, outgoing) = mpsc::unbounded_channel();
        let (_wanted, dropped) = oneshot::channel();
        let socket = Self { outgoing: sender, unsent_bytes: Arc::default(), _wanted };
        let unsent_bytes = socket.unsent_bytes.clone();
        wildstack_platform::spawn(async move {
            let cause = match run(&url, outgoing, dropped, &unsent_bytes, &report).await {
                Ok(()) => NetFault::Closed,
                Err(Error::Io(error)) => error.into(),
                Err(Error::Http(answer)) => NetFault::HttpStatus(answer.status().to_string()),
                Err(_) => NetFault::Failed,
            };
            report(SocketEvent::Closed(cause));
        });
        socket
    }

    /// Gives `None`, and sends nothing, if too much is unsent.
    pub(crate) fn send_binary(&self, bytes: Vec<u8>) -> Option<()> {
        self.queue(Message::binary(bytes))
    }

    fn queue(&self, message: Message) -> Option<()> {
        (self.unsent_bytes.load(Ordering::Relaxed) <= MAX_UNSENT_BYTES).then(|| {
            self.unsent_bytes.fetch_add(message.len(), Ordering::Relaxed);
            // A socket that has ended says why by itself.
            self.outgoing.send(message).ok();
        })
    }
}

impl Socket for WebSocket {
    fn send(&self, text: String) {
        // Signals that a stalled server has no room for are lost, and the guest dials again.
        self.queue(Message::text(text));
    }
}

async fn run(
    url: &str,
    mut outgoing: mpsc::UnboundedReceiver<Message>,
    dropped: oneshot::Receiver<()>,
    unsent_bytes: &AtomicUsize,
    report: &EventSink<SocketEvent>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default().read_buffer_size(4096).max_message_size(Some(MAX_MESSAGE_BYTES));
    // One that got through late would take its id from the socket that has replaced it.
    let (socket, _) = tokio::select! {
        connected = tokio_tungstenite::connect_async_with_config(url, Some(config), true) => connected?,
        _ = dropped => return Ok(()),
    };
    let (mut sink, mut stream) = socket.split();
    let write = async {
        while let Some(message) = outgoing.recv().await {
            unsent_bytes.fetch_sub(message.len(), Ordering::Relaxed);
            sink.send(message).await?;
        }
        sink.close().await
    };
    let read = async {
        loop {
            match stream.next().await.transpose()? {
                Some(Message::Text(text)) => report(SocketEvent::Text(text.to_string())),
                Some(Message::Binary(bytes)) => report(SocketEvent::Binary(bytes.into())),
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            }
        }
    };
    // Reading goes first, or a write to a server that has hung up would hide its last words.
    tokio::select! {
        biased;
        outcome = read => outcome,
        outcome = write => outcome,
    }
}
