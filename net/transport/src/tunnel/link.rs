use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures::future::select;
use wildstack_net_types::Signal;
use wildstack_platform::{sleep, spawn};

use super::seal::Handshake;
use super::wire::{self, TunnelEnd, TunnelFault};
use crate::system::WebSocket;
use crate::transport::{EventSink, Link, LinkEvent, Socket, SocketEvent};

/// How long a link that is dropped may take to deliver its last messages.
const FLUSH_TIME: Duration = Duration::from_secs(2);
/// Silence is counted in these, and not by the clock, so that a page which was frozen first reads what
/// has come meanwhile.
const TICK: Duration = Duration::from_secs(1);

/// One end of an encrypted link through the server.
pub struct Tunnel(UnboundedSender<Job>);

enum Job {
    Send(Vec<u8>),
    Close,
    Socket(SocketEvent),
    Tick,
}

impl Tunnel {
    pub fn new(server: &str, end: TunnelEnd, report: EventSink<LinkEvent>) -> Self {
        let (sender, jobs) = mpsc::unbounded();
        let (of_socket, ticks) = (sender.clone(), sender.clone());
        let hear = move |event| drop(of_socket.unbounded_send(Job::Socket(event)));
        let socket = WebSocket::connect(end.url(server), Arc::new(hear));
        spawn(async move {
            while ticks.unbounded_send(Job::Tick).is_ok() {
                sleep(TICK).await;
            }
        });
        spawn(async move {
            let silence = Duration::ZERO;
            let mut line = Line { socket, jobs, report, silence, is_accepted: false, is_reachable: true };
            line.run(&end).await;
            (line.report)(LinkEvent::Closed);
        });
        Self(sender)
    }
}

impl Link for Tunnel {
    fn signal(&self, _: Signal) {}

    fn inspect(&self) {}

    fn send(&self, message: Vec<u8>) {
        self.0.unbounded_send(Job::Send(message)).ok();
    }
}

impl Drop for Tunnel {
    fn drop(&mut self) {
        self.0.unbounded_send(Job::Close).ok();
    }
}

struct Line {
    socket: WebSocket,
    jobs: UnboundedReceiver<Job>,
    report: EventSink<LinkEvent>,
    /// Of the server.
    silence: Duration,
    /// Whether the server has shown that it has tunnels.
    is_accepted: bool,
    is_reachable: bool,
}

enum Traffic {
    Outgoing(Vec<u8>),
    Incoming(Vec<u8>),
}

impl Line {
    async fn run(&mut self, end: &TunnelEnd) -> Option<()> {
        let mut handshake = Handshake::new(end).ok()?;
        while !handshake.is_finished() {
            if let Some(message) = handshake.speak().ok()? {
                self.socket.send_binary(message)?;
            } else if let Traffic::Incoming(message) = self.next().await? {
                handshake.hear(&message).ok()?;
            }
        }
        let (mut seal, binding) = handshake.finish().ok()?;
        (self.report)(LinkEvent::Sealed(binding));
        loop {
            match self.next().await? {
                Traffic::Outgoing(message) => self.socket.send_binary(seal.close(&message).ok()?)?,
                Traffic::Incoming(sealed) => (self.report)(LinkEvent::Message(seal.open(&sealed).ok()?)),
            }
        }
    }

    /// Gives `None` once the tunnel is over.
    async fn next(&mut self) -> Option<Traffic> {
        loop {
            match self.jobs.next().await? {
                Job::Send(message) => return Some(Traffic::Outgoing(message)),
                Job::Socket(SocketEvent::Binary(message)) => {
                    self.hear_server(true);
                    return Some(Traffic::Incoming(message));
                }
                Job::Socket(SocketEvent::Text(word)) => match &*word {
                    wire::NO_SUCH_TABLE => return self.fail(TunnelFault::NoSuchTable),
                    wire::FULL => return self.fail(TunnelFault::Full),
                    word => self.hear_server(word != wire::AWAY),
                },
                Job::Socket(SocketEvent::Closed(_)) if self.is_accepted => return None,
                Job::Socket(SocketEvent::Closed(cause)) => return self.fail(TunnelFault::Unsupported(cause)),
                Job::Tick if self.silence >= wire::FAILED_AFTER => return None,
                Job::Tick => {
                    self.set_reachable(self.is_reachable && self.silence < wire::DISCONNECTED_AFTER);
                    self.silence += TICK;
                }
                Job::Close => {
                    self.say_goodbye().await;
                    return None;
                }
            }
        }
    }

    fn hear_server(&mut self, is_reachable: bool) {
        (self.is_accepted, self.silence) = (true, Duration::ZERO);
        self.set_reachable(is_reachable);
    }

    fn set_reachable(&mut self, is_reachable: bool) {
        if std::mem::replace(&mut self.is_reachable, is_reachable) != is_reachable {
            (self.report)(LinkEvent::Reachable(is_reachable));
        }
    }

    fn fail(&self, fault: TunnelFault) -> Option<Traffic> {
        (self.report)(LinkEvent::Refused(fault));
        None
    }

    async fn say_goodbye(&mut self) {
        self.socket.send(wire::BYE.into());
        let closed = async {
            while !matches!(self.jobs.next().await, Some(Job::Socket(SocketEvent::Closed(_))) | None) {}
        };
        select(pin!(closed), pin!(sleep(FLUSH_TIME))).await;
    }
}
