//! The signalling server gives an id to one socket at a time. That is what makes an election safe: of
//! all who would host a table, only the holder of its code's lease can be reached by it.

use std::time::Duration;

use wildstack_net_types::limits::{ECHO_INTERVAL, backoff, grace};
use wildstack_net_types::{LongId, NetFault, Secrets, Signal, Target};

use crate::peerjs::FromServer;
use crate::registration::Registration;
use crate::route::Route;
use crate::transport::{RequestId, SocketEvent, Transport};

#[derive(Debug, PartialEq)]
pub(crate) enum LeaseEvent {
    Granted,
    /// After these two it is asked for again, in a while.
    Taken,
    Lost(NetFault),
    Signal {
        from: String,
        connection: String,
        signal: Signal,
    },
    /// With its ticket.
    Tunnel(String),
}

/// One of a table's ids, which it keeps asking the server for.
pub(crate) struct RoomLease {
    id: String,
    /// It is the same for every socket, so that after a change of network the id is taken over from the
    /// dead one, which a PeerServer would otherwise keep for 90 s.
    token: LongId,
    /// Whether the server may know the token.
    has_asked: bool,
    registration: Option<Registration>,
    /// When to ask again, or to give up on a registration that is not open yet.
    retry_at: Option<Duration>,
    failures: u32,
    /// Whether to make sure that it is still held: a socket can be dead for a minute without a sign.
    is_in_doubt: bool,
    next_echo: Duration,
    awaits_echo: bool,
    secrets: Secrets,
}

impl RoomLease {
    /// It is asked for at its first timeout.
    pub fn new(target: &Target, mut secrets: Secrets) -> Self {
        Self {
            id: target.peer_id(),
            token: LongId::random(&mut secrets),
            has_asked: false,
            registration: None,
            retry_at: Some(Duration::ZERO),
            failures: 0,
            is_in_doubt: false,
            next_echo: Duration::ZERO,
            awaits_echo: false,
            secrets,
        }
    }

    /// For a lease that is not held: asks for another id from now on.
    pub fn retarget(&mut self, target: &Target) {
        self.id = target.peer_id();
    }

    pub fn is_held(&self) -> bool {
        self.registration.as_ref().is_some_and(Registration::is_open)
    }

    /// How often in a row it was not to be had.
    pub fn failures(&self) -> u32 {
        self.failures
    }

    pub fn set_in_doubt(&mut self, is_in_doubt: bool) {
        self.is_in_doubt = is_in_doubt;
    }

    pub fn owns(&self, socket: RequestId) -> bool {
        self.registration.as_ref().is_some_and(|it| it.owns(socket))
    }

    pub fn send(&mut self, to: &str, connection: &str, signal: Signal, now: Duration) {
        if let Some(registration) = &mut self.registration {
            registration.send(to, connection, signal, now);
        }
    }

    pub fn handle_event(&mut self, event: SocketEvent, now: Duration) -> Option<LeaseEvent> {
        match self.registration.as_mut()?.handle_event(event)? {
            FromServer::Open => {
                (self.retry_at, self.failures) = (None, 0);
                (self.next_echo, self.awaits_echo) = (now + ECHO_INTERVAL, false);
                Some(LeaseEvent::Granted)
            }
            FromServer::IdTaken => self.retry_later(LeaseEvent::Taken, now),
            FromServer::Error(cause) => self.retry_later(LeaseEvent::Lost(cause), now),
            FromServer::Relayed { from, .. } if from == self.id => {
                self.awaits_echo = false;
                None
            }
            FromServer::Relayed { from, connection, signal } => {
                Some(LeaseEvent::Signal { from, connection, signal })
            }
            FromServer::Tunnel(ticket) => Some(LeaseEvent::Tunnel(ticket)),
            FromServer::Expired(_) => None,
        }
    }

    fn retry_later(&mut self, reason: LeaseEvent, now: Duration) -> Option<LeaseEvent> {
        (self.registration, self.retry_at) = (None, Some(now + backoff(self.failures, &mut self.secrets)));
        self.failures += 1;
        Some(reason)
    }

    fn echo_due(&self) -> Option<Duration> {
        (self.is_in_doubt && self.is_held()).then_some(self.next_echo)
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let sending = self.registration.as_ref().and_then(Registration::poll_timeout);
        [self.retry_at, sending, self.echo_due()].into_iter().flatten().min()
    }

    pub fn handle_timeout(
        &mut self,
        route: &Route,
        transport: &dyn Transport,
        now: Duration,
    ) -> Option<LeaseEvent> {
        let is_due = |time: Option<Duration>| time.is_some_and(|time| time <= now);
        if is_due(self.echo_due()) {
            if std::mem::replace(&mut self.awaits_echo, true) {
                return self.retry_later(LeaseEvent::Lost(NetFault::Silent), now);
            }
            self.next_echo = now + ECHO_INTERVAL;
            self.registration.iter_mut().for_each(|registration| registration.echo(now));
        }
        match &mut self.registration {
            Some(_) if is_due(self.retry_at) => {
                return self.retry_later(LeaseEvent::Lost(NetFault::Silent), now);
            }
            Some(registration) => registration.handle_timeout(now),
            None if is_due(self.retry_at) => {
                let registration =
                    self.registration.insert(Registration::new(route, &self.id, self.token, transport, now));
                if std::mem::replace(&mut self.has_asked, true) && route.is_foreign {
                    registration.echo(now);
                }
                self.retry_at = Some(now + grace(Duration::MAX));
            }
            None => {}
        }
        None
    }
}
