use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::{Inbox, Input};
use crate::platform::{Socket, SocketEvent};
use crate::signal::{FromServer, HEARTBEAT, socket_url};

const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(5);

/// One id on a signalling server, for as long as its socket lasts.
pub struct Registration {
    socket: Socket,
    socket_id: u64,
    /// What was sent before the server said that the id is ours.
    held: Option<Vec<String>>,
    next_heartbeat: Duration,
}

impl Registration {
    pub fn new(server: &str, id: &str, inbox: &Inbox, now: Duration) -> Self {
        static SOCKETS: AtomicU64 = AtomicU64::new(0);
        let socket_id = SOCKETS.fetch_add(1, Ordering::Relaxed);
        // A PeerServer answers a known token with silence, so each socket has a new one.
        let token = crate::LongId::random(&mut crate::ids::random_dice()).to_string();
        let report = inbox.reporter(move |event| Input::Socket(socket_id, event));
        let socket = Socket::connect(socket_url(server, id, &token), report);
        Self { socket, socket_id, held: Some(Vec::new()), next_heartbeat: now + HEARTBEAT_INTERVAL }
    }

    pub fn owns(&self, socket_id: u64) -> bool {
        self.socket_id == socket_id
    }

    pub fn is_open(&self) -> bool {
        self.held.is_none()
    }

    pub fn send(&mut self, text: String) {
        match &mut self.held {
            Some(held) => held.push(text),
            None => self.socket.send(text),
        }
    }

    /// What the server said. A socket that closes counts as an error.
    pub fn handle_event(&mut self, event: SocketEvent) -> Option<FromServer> {
        let message = match event {
            SocketEvent::Text(text) => FromServer::parse(&text)?,
            SocketEvent::Closed(cause) => FromServer::Error(cause),
        };
        if message == FromServer::Open {
            self.held.take().into_iter().flatten().for_each(|text| self.socket.send(text));
        }
        Some(message)
    }

    pub fn poll_timeout(&self) -> Duration {
        self.next_heartbeat
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        if self.next_heartbeat <= now {
            self.next_heartbeat = now + HEARTBEAT_INTERVAL;
            if self.is_open() {
                self.socket.send(HEARTBEAT.to_owned());
            }
        }
    }
}
