use std::collections::VecDeque;
use std::time::Duration;

use wildstack_net_types::{LongId, Rate, RateLimiter, Signal};

use crate::peerjs::{FromServer, HEARTBEAT, addressed, socket_url};
use crate::route::Route;
use crate::transport::{RequestId, Socket, SocketEvent, Transport};

/// Several fit in a [`CODE_LEASE`](wildstack_net_types::limits::CODE_LEASE).
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(3);
/// The public server is reported to hang up past about 15 messages a second, or 8 KB in one.
const FOREIGN_RATE: Rate = Rate { burst: 3, per_second: 9 };
const MAX_BUNDLE_BYTES: usize = 6000;
const MAX_WAITING: usize = 1024;

/// One id on a signalling server, for as long as its socket lasts.
pub(crate) struct Registration {
    socket: Box<dyn Socket>,
    socket_id: RequestId,
    id: String,
    /// Whether the server has said that the id is ours.
    is_open: bool,
    /// Each with whom it is for, and the connection's name.
    waiting: VecDeque<(String, String, Signal)>,
    /// Our own server needs none.
    allowance: Option<RateLimiter>,
    next_heartbeat: Duration,
}

impl Registration {
    pub fn new(route: &Route, id: &str, token: LongId, transport: &dyn Transport, now: Duration) -> Self {
        let (socket_id, socket) = transport.open_socket(socket_url(&route.server, id, &token.to_string()));
        Self {
            socket,
            id: id.to_owned(),
            socket_id,
            is_open: false,
            waiting: VecDeque::new(),
            allowance: route.is_foreign.then(RateLimiter::default),
            next_heartbeat: now + HEARTBEAT_INTERVAL,
        }
    }

    pub fn owns(&self, socket_id: RequestId) -> bool {
        self.socket_id == socket_id
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Sends itself a message, which comes back only if the id is its own.
    pub fn echo(&mut self, now: Duration) {
        let nothing = Signal::Candidate("candidate:1 1 udp 1 192.0.2.1 9 typ host".into());
        self.socket.send(addressed(&nothing, &self.id, "dc_echo"));
        self.allowance.iter_mut().for_each(|allowance| _ = allowance.spend(FOREIGN_RATE, now));
    }

    pub fn send(&mut self, to: &str, connection: &str, signal: Signal, now: Duration) {
        // A candidate rides in a description that is still waiting, which saves a message.
        let description = self.waiting.iter_mut().find_map(|waiting| match waiting {
            (peer, name, Signal::Offer(sdp) | Signal::Answer(sdp)) if peer == to && name == connection => {
                Some(sdp)
            }
            _ => None,
        });
        match (description.filter(|sdp| sdp.len() < MAX_BUNDLE_BYTES), signal) {
            (Some(sdp), Signal::Candidate(line)) => sdp.push_str(&format!("a={line}\r\n")),
            (_, signal) => self.waiting.push_back((to.to_owned(), connection.to_owned(), signal)),
        }
        self.waiting.truncate(MAX_WAITING);
        self.handle_timeout(now);
    }

    /// What the server said. A socket that closes counts as an error.
    pub fn handle_event(&mut self, event: SocketEvent) -> Option<FromServer> {
        let message = match event {
            SocketEvent::Text(text) => FromServer::parse(&text)?,
            SocketEvent::Binary(_) => return None,
            SocketEvent::Closed(cause) => FromServer::Error(cause),
        };
        // A PeerServer gives an id back to a token that it knows without a word.
        let is_echo = matches!(&message, FromServer::Relayed { from, .. } if *from == self.id);
        if (is_echo || message == FromServer::Open) && !std::mem::replace(&mut self.is_open, true) {
            return Some(FromServer::Open);
        }
        Some(message).filter(|message| *message != FromServer::Open)
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let due = if self.waiting.is_empty() { self.next_heartbeat } else { Duration::ZERO };
        let allowed =
            self.allowance.as_ref().map_or(Duration::ZERO, |allowance| allowance.ready_at(FOREIGN_RATE));
        self.is_open.then(|| due.max(allowed))
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        while self.poll_timeout().is_some_and(|due| due <= now) {
            let signal = if self.next_heartbeat <= now { None } else { self.waiting.pop_front() };
            if signal.is_none() {
                self.next_heartbeat = now + HEARTBEAT_INTERVAL;
            }
            self.socket
                .send(signal.map_or(HEARTBEAT.into(), |(to, name, signal)| addressed(&signal, &to, &name)));
            self.allowance.iter_mut().for_each(|allowance| _ = allowance.spend(FOREIGN_RATE, now));
        }
    }
}
