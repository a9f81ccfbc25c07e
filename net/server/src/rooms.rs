//! The signalling server: it knows sockets by id, and passes messages between them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Extension, Query, State};
use axum::http::header;
use axum::response::Response;
use axum::{Router, routing::get};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use wildstack_net_types::limits::CODE_LEASE;
use wildstack_net_types::{HOST_ID_PREFIXES, LongId, Rate, RateLimiter, Secrets};
use wildstack_platform as platform;
use wildstack_transport::tunnel_wire;

use crate::connections::Visitor;

pub const MAX_SOCKETS: usize = 800;
pub const MAX_SOCKETS_PER_ADDRESS: usize = 300;
pub const MAX_SIGNAL_BYTES: usize = 16 << 10;
/// Enough for a host to answer a crowd that arrives at once.
pub const SIGNAL_RATE: Rate = Rate { burst: 1000, per_second: 200 };
const MAX_ID_BYTES: usize = 64;
const QUEUED_MESSAGES: usize = 256;
const SILENCE_LIMIT: Duration = Duration::from_secs(60);
const SEND_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(crate) struct Rooms {
    clients: Arc<Mutex<HashMap<String, Client>>>,
    most_sockets: usize,
}

struct Client {
    token: String,
    address: IpAddr,
    outbox: mpsc::Sender<String>,
}

#[derive(Deserialize)]
struct Login {
    #[serde(default)]
    id: String,
    #[serde(default)]
    token: String,
}

pub(crate) fn routes(rooms: Rooms) -> Router {
    let new_id = || async {
        (
            [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")],
            LongId::random(&mut Secrets::new(platform::entropy())).to_string(),
        )
    };
    Router::new().route("/peerjs", get(upgrade)).route("/peerjs/id", get(new_id)).with_state(rooms)
}

async fn upgrade(
    State(rooms): State<Rooms>,
    Extension(Visitor { address, mut stop }): Extension<Visitor>,
    Query(login): Query<Login>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade =
        upgrade.read_buffer_size(4096).max_message_size(MAX_SIGNAL_BYTES).max_frame_size(MAX_SIGNAL_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        let (outbox, inbox) = mpsc::channel(QUEUED_MESSAGES);
        let own = outbox.downgrade();
        let last_word = match rooms.admit(&login.id, Client { token: login.token, address, outbox }) {
            Ok(()) => {
                let last_word = tokio::select! {
                    last_word = rooms.attend(&login.id, &mut socket, inbox) => last_word,
                    _ = stop.changed() => None,
                };
                // A socket that was replaced no longer has an outbox, and leaves the id alone.
                let mut clients = rooms.lock();
                if own.strong_count() > 0 {
                    clients.remove(&login.id);
                }
                last_word
            }
            Err(refusal) => Some(refusal),
        };
        if let Some(text) = last_word {
            send(&mut socket, text).await;
        }
        tokio::time::timeout(SEND_LIMIT, socket.send(Message::Close(None))).await.ok();
    })
}

fn complaint(kind: &str, why: &str) -> String {
    json!({ "type": kind, "payload": { "msg": why } }).to_string()
}

async fn send(socket: &mut WebSocket, text: String) -> Option<()> {
    tokio::time::timeout(SEND_LIMIT, socket.send(Message::text(text))).await.ok()?.ok()
}

fn is_a_hosts(id: &str) -> bool {
    HOST_ID_PREFIXES.iter().any(|prefix| id.starts_with(prefix))
}

impl Rooms {
    pub fn new(files: usize) -> Self {
        Self { clients: Arc::default(), most_sockets: files.min(MAX_SOCKETS) }
    }

    /// Gives the host that has `id` the ticket to a tunnel, and says whether there is such a host.
    pub fn call_host(&self, id: &str, ticket: &str) -> bool {
        let call = json!({ "type": tunnel_wire::CALL, "ticket": ticket }).to_string();
        self.lock().get(id).filter(|_| is_a_hosts(id)).map(|host| host.outbox.try_send(call)).is_some()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Client>> {
        self.clients.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(&self, id: &str, client: Client) -> Result<(), String> {
        let mut clients = self.lock();
        let from_there = clients.values().filter(|other| other.address == client.address).count();
        if [id, &client.token].iter().any(|text| text.is_empty() || text.len() > MAX_ID_BYTES) {
            Err(complaint("ERROR", "an id and a token of 1 to 64 bytes are needed"))
        } else if clients.get(id).is_some_and(|holder| holder.token != client.token) {
            Err(complaint("ID-TAKEN", "ID is taken"))
        } else if clients.len() >= self.most_sockets || from_there >= MAX_SOCKETS_PER_ADDRESS {
            Err(complaint("ERROR", "the server has too many connections"))
        } else {
            clients.insert(id.to_owned(), client);
            Ok(())
        }
    }

    /// Serves one socket until it ends, and gives what it should be told last.
    async fn attend(
        &self,
        id: &str,
        socket: &mut WebSocket,
        mut inbox: mpsc::Receiver<String>,
    ) -> Option<String> {
        send(socket, json!({ "type": "OPEN" }).to_string()).await?;
        let mut allowance = RateLimiter::default();
        let patience = if is_a_hosts(id) { CODE_LEASE } else { SILENCE_LIMIT };
        let mut silence_ends = tokio::time::Instant::now() + patience;
        loop {
            let message = tokio::select! {
                text = inbox.recv() => {
                    send(socket, text?).await?;
                    continue;
                }
                message = tokio::time::timeout_at(silence_ends, socket.recv()) => message.ok()??,
            };
            silence_ends = tokio::time::Instant::now() + patience;
            let reply = match message {
                _ if !allowance.spend(SIGNAL_RATE, platform::now()) => Err("too many messages"),
                Ok(Message::Text(text)) => self.relay(id, &text),
                Ok(Message::Close(_)) => return None,
                Ok(_) => Ok(None),
                Err(_) => Err("a message is broken or larger than 16 KiB"),
            };
            match reply {
                Ok(Some(text)) => send(socket, text).await?,
                Ok(None) => {}
                Err(why) => return Some(complaint("ERROR", why)),
            }
        }
    }

    /// Passes a message on, and gives the reply to its sender, if any.
    fn relay(&self, from: &str, text: &str) -> Result<Option<String>, &'static str> {
        let Ok(Value::Object(mut message)) = serde_json::from_str(text) else {
            return Err("a message is not a JSON object");
        };
        let field = |name| message.get(name).and_then(Value::as_str).unwrap_or_default().to_owned();
        let (kind, to) = (field("type"), field("dst"));
        if !matches!(&*kind, "OFFER" | "ANSWER" | "CANDIDATE" | "LEAVE") {
            return Ok(None);
        }
        message.insert("src".into(), from.into());
        Ok(match self.lock().get(&to) {
            Some(client) => {
                // What a slow reader has no room for is dropped, so it holds up nobody.
                client.outbox.try_send(Value::Object(message).to_string()).ok();
                None
            }
            None => {
                (kind == "OFFER").then(|| json!({ "type": "EXPIRE", "src": to, "dst": from }).to_string())
            }
        })
    }
}
