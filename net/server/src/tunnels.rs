//! Joins a guest's WebSocket to its host's, for those whom WebRTC fails. What passes is encrypted from
//! end to end.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Extension, Query, State};
use axum::response::Response;
use axum::{Router, routing::get};
use futures::stream::{SplitSink, SplitStream};
use futures::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::sync::oneshot;
use tokio::time::{Instant, MissedTickBehavior, timeout};
use wildstack_net_types::{LongId, Rate, RateLimiter, Secrets};
use wildstack_platform as platform;
use wildstack_transport::tunnel_wire as wire;

use crate::connections::Visitor;
use crate::rooms::Rooms;

pub const MAX_TUNNELS: usize = 512;
/// A room is one id of a host, so those who have only the watch link take no player's place.
pub const MAX_TUNNEL_ROOMS: usize = 128;
pub const MAX_TUNNELS_PER_ROOM: usize = 64;
/// A whole school can have one address.
const MAX_TUNNELS_PER_ADDRESS: usize = 128;
pub const MAX_TUNNEL_MESSAGE_BYTES: usize = 32 << 10;
/// In units of [`UNIT_BYTES`], each way: 64 kB a second after 2 MB. A sender past it is made to wait.
const TUNNEL_RATE: Rate = Rate { burst: 32_000, per_second: 1000 };
const UNIT_BYTES: usize = 64;
const ANSWER_TIME: Duration = Duration::from_secs(10);
const CLOSING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone)]
struct Tunnels {
    rooms: Rooms,
    /// By their tickets.
    open: Arc<Mutex<HashMap<String, Entry>>>,
    most: usize,
}

struct Entry {
    room: String,
    guest: IpAddr,
    /// Until the host has come.
    hosts_end: Option<oneshot::Sender<WebSocket>>,
}

#[derive(Deserialize)]
struct Request {
    #[serde(default)]
    to: String,
    ticket: Option<String>,
}

/// A tunnel takes two of `files`.
pub(crate) fn routes(rooms: Rooms, files: usize) -> Router {
    let tunnels = Tunnels { rooms, open: Arc::default(), most: (files / 2).min(MAX_TUNNELS) };
    Router::new().route(&format!("/peerjs{}", wire::PATH), get(upgrade)).with_state(tunnels)
}

async fn upgrade(
    State(tunnels): State<Tunnels>,
    Extension(visitor): Extension<Visitor>,
    Query(request): Query<Request>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let most = MAX_TUNNEL_MESSAGE_BYTES;
    let upgrade = upgrade.read_buffer_size(4096).max_message_size(most).max_frame_size(most);
    upgrade.on_upgrade(async move |socket| match request.ticket {
        Some(ticket) => {
            let guest = tunnels.lock().get_mut(&ticket).and_then(|entry| entry.hosts_end.take());
            guest.and_then(|guest| guest.send(socket).ok());
        }
        None => tunnels.attend(request.to, socket, visitor).await,
    })
}

impl Tunnels {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, Entry>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn attend(&self, room: String, mut guest: WebSocket, Visitor { address, mut stop }: Visitor) {
        let ticket = LongId::random(&mut Secrets::new(platform::entropy())).to_string();
        let (hosts_end, answer) = oneshot::channel();
        let word = self.admit(&ticket, Entry { room, guest: address, hosts_end: Some(hosts_end) });
        let mut host = None;
        let carrying = async {
            guest.send(Message::text(word)).await.ok()?;
            let answered = timeout(ANSWER_TIME, answer).await.ok()?.ok()?;
            carry(&mut guest, host.insert(answered)).await
        };
        tokio::select! {
            _ = carrying => {}
            _ = stop.changed() => {}
        }
        // The host comes last: its program may be this server's too, and end once it is let go.
        for socket in [Some(guest), host].into_iter().flatten() {
            close(socket).await;
        }
        self.lock().remove(&ticket);
    }

    /// Gives the word for the guest.
    fn admit(&self, ticket: &str, entry: Entry) -> &'static str {
        let mut open = self.lock();
        let others: HashSet<_> =
            open.values().map(|it| &it.room).filter(|&room| *room != entry.room).collect();
        let is_full = open.len() >= self.most
            || others.len() >= MAX_TUNNEL_ROOMS
            || open.values().filter(|it| it.room == entry.room).count() >= MAX_TUNNELS_PER_ROOM
            || open.values().filter(|it| it.guest == entry.guest).count() >= MAX_TUNNELS_PER_ADDRESS;
        if is_full {
            wire::FULL
        } else if self.rooms.call_host(&entry.room, ticket) {
            open.insert(ticket.to_owned(), entry);
            wire::CALLING
        } else {
            wire::NO_SUCH_TABLE
        }
    }
}

async fn carry(guest: &mut WebSocket, host: &mut WebSocket) -> Option<()> {
    let ((to_guest, from_guest), (to_host, from_host)) = (guest.split(), host.split());
    tokio::select! {
        ended = forward(from_guest, to_host) => ended,
        ended = forward(from_host, to_guest) => ended,
    }
}

/// Runs until either end has gone.
async fn forward(
    mut from: SplitStream<&mut WebSocket>,
    mut to: SplitSink<&mut WebSocket, Message>,
) -> Option<()> {
    let (mut heard_at, mut allowance) = (Instant::now(), RateLimiter::default());
    let mut heartbeat = tokio::time::interval_at(heard_at + wire::HEARTBEAT, wire::HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            _ = heartbeat.tick() => {
                let silence = Some(heard_at.elapsed()).filter(|&time| time < wire::FAILED_AFTER)?;
                let word = if silence < wire::DISCONNECTED_AFTER { wire::HERE } else { wire::AWAY };
                send(&mut to, Message::text(word)).await?;
                send(&mut to, Message::Ping(Default::default())).await?;
            }
            message = from.next() => {
                let message = message?.ok()?;
                let bytes = if let Message::Binary(bytes) = &message { bytes.len() } else { 0 };
                if !allowance.spend_many(bytes / UNIT_BYTES + 1, TUNNEL_RATE, platform::now()) {
                    platform::sleep(allowance.ready_at(TUNNEL_RATE).saturating_sub(platform::now())).await;
                }
                match message {
                    Message::Binary(_) => send(&mut to, message).await?,
                    Message::Text(word) if word == wire::BYE => return None,
                    Message::Close(_) => return None,
                    _ => {}
                }
                heard_at = Instant::now();
            }
        }
    }
}

async fn send(to: &mut SplitSink<&mut WebSocket, Message>, message: Message) -> Option<()> {
    timeout(wire::FAILED_AFTER, to.send(message)).await.ok()?.ok()
}

/// Reads to the end first: a socket that is dropped with anything unread is reset, and then loses what
/// it was last sent.
async fn close(mut socket: WebSocket) {
    let closing = async {
        socket.send(Message::Close(None)).await.ok();
        while let Some(Ok(_)) = socket.recv().await {}
    };
    timeout(CLOSING_TIME, closing).await.ok();
}
