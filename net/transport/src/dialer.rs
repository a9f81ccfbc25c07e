//! A guest's way to its host: find the server, call, and hold the link that comes of it.

use std::sync::Arc;
use std::time::Duration;

use wildstack_net_types::limits::grace;
use wildstack_net_types::{
    Address, ConnectError, ConnectionDetails, IceServer, LinkId, LongId, NetFault, Secrets, Signal, Target,
};

use crate::ice;
use crate::link_maker::{LinkMaker, round_trip_guess};
use crate::peerjs::FromServer;
use crate::registration::Registration;
use crate::route::{ROUTE_LIFE, Route};
use crate::transport::{Link, LinkEvent, RequestId, Transport, TransportEvent};

/// How long a call goes on without the servers that its answer has named.
const HEAD_START: Duration = Duration::from_millis(1500);

#[derive(Debug, PartialEq)]
pub enum DialerEvent {
    /// The call has become the link, in place of any before it. `round_trip` is a guess at its speed.
    Opened {
        round_trip: Duration,
    },
    Failed(ConnectError),
    Message(Vec<u8>),
    Reachable(bool),
    Closed,
}

pub struct Dialer {
    address: Address,
    /// With when it was found.
    route: Option<(Route, Duration)>,
    /// The look-up that a call waits for.
    lookup: Option<RequestId>,
    /// The servers that the host last named.
    shared: Vec<IceServer>,
    links: LinkMaker,
    secrets: Secrets,
    call: Option<Call>,
    link: Option<(LinkId, Box<dyn Link>)>,
}

struct Call {
    id: LinkId,
    link: Box<dyn Link>,
    /// With the connection's name there. A relay needs none.
    signalling: Option<(Registration, String)>,
    began: Duration,
    deadline: Duration,
    /// Whether the deadline is only the time to call again with the host's servers.
    lacks_servers: bool,
    is_second_try: bool,
    /// Whether packets have got through both ways, so that only their loss can hold the link up.
    has_route: bool,
}

impl Dialer {
    pub fn new(address: Address, transport: Arc<dyn Transport>, secrets: Secrets) -> Self {
        let links = LinkMaker::new(transport);
        Self {
            address,
            route: None,
            lookup: None,
            shared: Vec::new(),
            links,
            secrets,
            call: None,
            link: None,
        }
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref().map(|(route, _)| route)
    }

    pub fn set_address(&mut self, address: Address) {
        self.route.take_if(|_| address.endpoint != self.address.endpoint);
        self.address = address;
    }

    /// The servers that the host last named.
    pub fn shared(&self) -> &[IceServer] {
        &self.shared
    }

    /// Its own servers and the host's.
    pub fn ice(&self) -> Vec<IceServer> {
        let mut servers = self.route().map(|route| route.ice.clone()).unwrap_or_default();
        ice::merge(&mut servers, self.shared.clone());
        servers
    }

    pub fn inspect(&self) -> ConnectionDetails {
        self.link.iter().for_each(|(_, link)| link.inspect());
        self.links.log.details(self.link.iter().map(|&(id, _)| (id, None)))
    }

    pub fn dial(&mut self, now: Duration) {
        let ice = self.ice();
        let Some((route, _)) = self.route.as_ref().filter(|&&(_, found_at)| now < found_at + ROUTE_LIFE)
        else {
            let code = if let Target::Room(code) = &self.address.target { Some(code.clone()) } else { None };
            self.lookup = Some(self.links.transport.find_route(self.address.endpoint.clone(), code));
            return;
        };
        let ((id, link), signalling) = match (&route.relay, &self.address.target) {
            (Some(relay), &Target::Watch(table)) => (self.links.open_relay(relay, table), None),
            _ => {
                let name = LongId::random(&mut self.secrets);
                let registration = Registration::new(
                    route,
                    &format!("wildstack-{name}"),
                    &*self.links.transport,
                    &mut self.secrets,
                    now,
                );
                (self.links.open_link(&ice, None), Some((registration, format!("dc_{name}"))))
            }
        };
        let deadline = now + grace(Duration::MAX);
        let [lacks_servers, is_second_try, has_route] = [false; 3];
        self.call = Some(Call {
            id,
            link,
            signalling,
            began: now,
            deadline,
            lacks_servers,
            is_second_try,
            has_route,
        });
    }

    pub fn cancel(&mut self) {
        (self.lookup, self.call) = (None, None);
    }

    pub fn send(&self, message: Vec<u8>) {
        if let Some((_, link)) = &self.link {
            link.send(message);
        }
    }

    pub fn hang_up(&mut self) {
        self.link = None;
    }

    /// Whether every link has closed.
    pub fn is_idle(&self) -> bool {
        self.links.count() == 0
    }

    /// Whether `event` is for this dialer, where others share its transport.
    pub fn owns(&self, event: &TransportEvent) -> bool {
        match *event {
            TransportEvent::Routed(id, _) => self.lookup == Some(id),
            TransportEvent::Checked(..) => false,
            TransportEvent::Socket(id, _) => self.registration().is_some_and(|it| it.owns(id)),
            TransportEvent::Link(id, _) => self.links.owns(id),
        }
    }

    fn registration(&self) -> Option<&Registration> {
        Some(&self.call.as_ref()?.signalling.as_ref()?.0)
    }

    pub fn handle_event(&mut self, event: TransportEvent, now: Duration) -> Option<DialerEvent> {
        match Some(event).filter(|event| self.owns(event))? {
            TransportEvent::Routed(_, Ok(route)) => {
                self.links.log.note_route(&route, now);
                (self.route, self.lookup) = (Some((route, now)), None);
                self.dial(now);
                None
            }
            TransportEvent::Routed(_, Err(error)) => self.fail(error, now),
            TransportEvent::Checked(..) => None,
            TransportEvent::Socket(_, event) => {
                let message = self.call.as_mut()?.signalling.as_mut()?.0.handle_event(event)?;
                self.hear_server(message, now)
            }
            TransportEvent::Link(id, event) => {
                self.links.notice(id, &event, now);
                if self.call.as_ref().is_some_and(|call| call.id == id) {
                    return self.follow_call(event, now);
                }
                self.link.as_ref().filter(|&&(current, _)| current == id)?;
                self.follow_link(event)
            }
        }
    }

    fn hear_server(&mut self, message: FromServer, now: Duration) -> Option<DialerEvent> {
        let mut known = self.ice();
        let call = self.call.as_mut()?;
        match message {
            // Reaching the server took three or four round trips, which tells how slow the network is.
            FromServer::Open => {
                self.links.log.write("the server is reached", now);
                call.deadline = now + grace((now - call.began) / 4);
            }
            FromServer::Relayed { from, mut signal, .. } if from == self.address.target.peer_id() => {
                if let Signal::Answer(sdp) = &mut signal {
                    self.shared = ice::take_shared(sdp);
                    for url in self.shared.iter().flat_map(|it| &it.urls) {
                        self.links.log.write(format_args!("the host has {url}"), now);
                    }
                    if ice::merge(&mut known, self.shared.clone()) && !call.is_second_try {
                        (call.lacks_servers, call.deadline) = (true, now + HEAD_START);
                    }
                }
                self.links.log.hear(call.id, &signal, now);
                call.link.signal(signal);
            }
            FromServer::Expired(id) if id == self.address.target.peer_id() => {
                return self.fail(self.no_such_table(), now);
            }
            FromServer::Error(cause) => return self.fail(self.server_error(cause), now),
            FromServer::Relayed { .. } | FromServer::Expired(_) | FromServer::IdTaken => {}
        }
        None
    }

    fn follow_call(&mut self, event: LinkEvent, now: Duration) -> Option<DialerEvent> {
        let call = self.call.as_mut()?;
        match (event, &mut call.signalling) {
            (LinkEvent::Signal(signal), Some((registration, connection))) => {
                registration.send(&self.address.target.peer_id(), connection, signal, now);
            }
            (LinkEvent::Reachable(true), _) => {
                (call.has_route, call.lacks_servers, call.deadline) =
                    (true, false, now + grace(Duration::ZERO));
            }
            (LinkEvent::Open, _) => {
                let round_trip = round_trip_guess(now - call.began);
                self.link = self.call.take().map(|call| (call.id, call.link));
                return Some(DialerEvent::Opened { round_trip });
            }
            (LinkEvent::Closed, _) if call.has_route => return self.fail(ConnectError::NoAnswer, now),
            (LinkEvent::Closed, Some(_)) if call.lacks_servers => call.deadline = now,
            (LinkEvent::Closed, Some(_)) => return self.fail(ConnectError::NoRoute, now),
            (LinkEvent::Closed, None) => return self.fail(self.no_such_table(), now),
            _ => {}
        }
        None
    }

    fn follow_link(&mut self, event: LinkEvent) -> Option<DialerEvent> {
        match event {
            LinkEvent::Message(message) => Some(DialerEvent::Message(message)),
            LinkEvent::Reachable(is_reachable) => Some(DialerEvent::Reachable(is_reachable)),
            LinkEvent::Closed => self.link.take().map(|_| DialerEvent::Closed),
            LinkEvent::Signal(_) | LinkEvent::CandidatePair(_) | LinkEvent::Open => None,
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let deadline = self.call.as_ref()?.deadline;
        Some(
            self.registration()
                .and_then(Registration::poll_timeout)
                .map_or(deadline, |due| due.min(deadline)),
        )
    }

    pub fn handle_timeout(&mut self, now: Duration) -> Option<DialerEvent> {
        let call = self.call.as_mut()?;
        call.signalling.iter_mut().for_each(|(registration, _)| registration.handle_timeout(now));
        if now < call.deadline {
            None
        } else if call.lacks_servers {
            self.links.log.write("calling again with the host's servers", now);
            self.cancel();
            self.dial(now);
            self.call.as_mut()?.is_second_try = true;
            None
        } else if call.has_route {
            self.fail(ConnectError::NoAnswer, now)
        } else if self.registration().is_some_and(Registration::is_open) {
            self.fail(ConnectError::NoRoute, now)
        } else {
            self.fail(self.server_error(NetFault::Silent), now)
        }
    }

    fn no_such_table(&self) -> ConnectError {
        match self.address.target {
            Target::Room(_) => ConnectError::NoSuchRoom,
            Target::Watch(_) => ConnectError::NoSuchWatch,
        }
    }

    fn server_error(&self, cause: NetFault) -> ConnectError {
        self.route().cloned().unwrap_or_default().server_error(cause)
    }

    fn fail(&mut self, error: ConnectError, now: Duration) -> Option<DialerEvent> {
        self.cancel();
        self.links.log.write(format_args!("failed: {error}"), now);
        Some(DialerEvent::Failed(error))
    }
}
