use std::collections::VecDeque;
use std::time::Duration;

use wildstack_net_types::{LongId, Rate, RateLimiter, Secrets, Signal};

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
    /// Whether the server has said that the id is ours.
    is_open: bool,
    /// Each with whom it is for, and the connection's name.
    waiting: VecDeque<(String, String, Signal)>,
    /// Our own server needs none.
    allowance: Option<RateLimiter>,
    next_heartbeat: Duration,
}

impl Registration {
    pub fn new(
        route: &Route,
        id: &str,
        transport: &dyn Transport,
        secrets: &mut Secrets,
        now: Duration,
    ) -> Self {
        // A PeerServer answers a known token with silence, so each socket has a new one.
        let token = LongId::random(secrets).to_string();
        let (socket_id, socket) = transport.open_socket(socket_url(&route.server, id, &token));
        Self {
            socket,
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
            SocketEvent::Closed(cause) => FromServer::Error(cause),
        };
        self.is_open |= message == FromServer::Open;
        Some(message)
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
