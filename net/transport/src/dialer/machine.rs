use std::sync::Arc;
use std::time::Duration;

use wildstack_net_types::limits::grace;
use wildstack_net_types::{
    Address, ChannelBinding, ConnectError, ConnectionDetails, IceServer, LinkKind, LongId, NetFault, Secrets,
    Signal, Target,
};

use super::call::{Call, Progress};
use super::fallback::{self, Fallback};
use crate::ice;
use crate::link_maker::{LinkMaker, round_trip_guess};
use crate::peerjs::{FromServer, connection_name};
use crate::registration::Registration;
use crate::route::{ROUTE_LIFE, Route};
use crate::transport::{LinkEvent, NewLink, RequestId, Transport, TransportEvent};
use crate::tunnel::{TunnelEnd, TunnelFault};

/// How long a call goes on without the servers that its answer has named.
const HEAD_START: Duration = Duration::from_millis(1500);

#[derive(Debug, PartialEq)]
pub enum DialerEvent {
    /// The call has become the link, in place of any before it. `round_trip` is a guess at its speed.
    Opened {
        round_trip: Duration,
        binding: Option<ChannelBinding>,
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
    /// Why the call has ended, while the fallback goes on.
    call_failure: Option<ConnectError>,
    fallback: Fallback,
    link: Option<NewLink>,
    kind: Option<LinkKind>,
}

impl Dialer {
    pub fn new(address: Address, transport: Arc<dyn Transport>, secrets: Secrets) -> Self {
        let (route, lookup, shared, call, call_failure, fallback, link, kind) = Default::default();
        let links = LinkMaker::new(transport);
        Self { address, route, lookup, shared, links, secrets, call, call_failure, fallback, link, kind }
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref().map(|(route, _)| route)
    }

    /// That of the last link. A relay is of none.
    pub fn link_kind(&self) -> Option<LinkKind> {
        self.kind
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
        self.cancel();
        let Some((route, _)) = self.route.as_ref().filter(|&&(_, found_at)| now < found_at + ROUTE_LIFE)
        else {
            let code = if let Target::Room(code) = &self.address.target { Some(code.clone()) } else { None };
            self.lookup = Some(self.links.transport.find_route(self.address.endpoint.clone(), code));
            return;
        };
        let choice = self.address.endpoint.transport;
        if let (Some(relay), &Target::Watch(table)) = (&route.relay, &self.address.target) {
            self.call = Some(Call::new(self.links.open_relay(relay, table), None, now));
        } else if !choice.allows(LinkKind::WebRtc) {
            self.call_through_tunnel(now);
        } else {
            if choice.allows(LinkKind::WebSocket) {
                let has_failed_here = self.kind == Some(LinkKind::WebSocket);
                let wait = if has_failed_here { fallback::LATER_WAIT } else { fallback::FIRST_WAIT };
                self.fallback = Fallback::Due(now + wait);
            }
            self.call = self.adopt_early_call(now).or_else(|| self.offer(now));
        }
    }

    fn adopt_early_call(&mut self, now: Duration) -> Option<Call> {
        let (route, _) = self.route.as_ref()?;
        let (link, mut answer) = self.links.adopt_link(&route.server, &self.address.target.peer_id())?;
        self.links.log.write("the page has called ahead", now);
        self.shared = ice::take_shared(&mut answer);
        Some(Call { progress: Progress::HasRoute, ..Call::new(link, Some(LinkKind::WebRtc), now) })
    }

    fn offer(&mut self, now: Duration) -> Option<Call> {
        let (ice, (route, _)) = (self.ice(), self.route.as_ref()?);
        let [name, token] = [(); 2].map(|()| LongId::random(&mut self.secrets));
        let registration =
            Registration::new(route, &format!("wildstack-{name}"), token, &*self.links.transport, now);
        let signalling = Some((registration, connection_name(name, self.address.watch)));
        Some(Call { signalling, ..Call::new(self.links.open_link(&ice, None), Some(LinkKind::WebRtc), now) })
    }

    fn call_through_tunnel(&mut self, now: Duration) {
        let Some((route, _)) = &self.route else { return };
        let (id, link) =
            self.links.open_tunnel(&route.server, TunnelEnd::Guest(self.address.target.peer_id()));
        self.links.log.write(format_args!("link {id} calls through the server"), now);
        self.fallback = Fallback::Calling { id, link, began: now };
    }

    pub fn cancel(&mut self) {
        (self.lookup, self.call, self.call_failure, self.fallback) = Default::default();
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
            TransportEvent::Socket(id, _) => {
                self.call.as_ref().and_then(Call::registration).is_some_and(|it| it.owns(id))
            }
            TransportEvent::Link(id, _) => self.links.owns(id),
        }
    }

    pub fn handle_event(&mut self, event: TransportEvent, now: Duration) -> Option<DialerEvent> {
        match Some(event).filter(|event| self.owns(event))? {
            TransportEvent::Routed(_, Ok(route)) => {
                self.links.log.note_route(&route, now);
                self.route = Some((route, now));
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
                    self.follow_call(event, now)
                } else if matches!(self.fallback, Fallback::Calling { id: tunnel, .. } if tunnel == id) {
                    self.follow_tunnel(event, now)
                } else {
                    self.link.as_ref().filter(|&&(current, _)| current == id)?;
                    self.follow_link(event)
                }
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
                    (self.shared, call.progress) = (ice::take_shared(sdp), Progress::Answered);
                    for url in self.shared.iter().flat_map(|it| &it.urls) {
                        self.links.log.write(format_args!("the host has {url}"), now);
                    }
                    if ice::merge(&mut known, self.shared.clone()) && !call.is_second_try {
                        (call.progress, call.deadline) = (Progress::LacksServers, now + HEAD_START);
                    }
                }
                self.links.log.hear(call.id, &signal, now);
                call.link.signal(signal);
            }
            FromServer::Expired(id) if id == self.address.target.peer_id() => {
                return self.fail(self.no_such_table(), now);
            }
            FromServer::Error(cause) => return self.fail(self.server_error(cause), now),
            FromServer::Relayed { .. }
            | FromServer::Expired(_)
            | FromServer::IdTaken
            | FromServer::Tunnel(_) => {}
        }
        None
    }

    fn follow_call(&mut self, event: LinkEvent, now: Duration) -> Option<DialerEvent> {
        let call = self.call.as_mut()?;
        match (event, call.progress) {
            (LinkEvent::Signal(signal), _) => {
                let (registration, connection) = call.signalling.as_mut()?;
                registration.send(&self.address.target.peer_id(), connection, signal, now);
            }
            (LinkEvent::Reachable(true), _) => {
                (call.progress, call.deadline) = (Progress::HasRoute, now + grace(Duration::ZERO));
                if let Fallback::Due(due) = &mut self.fallback {
                    *due = (*due).max(now + fallback::WAIT_WITH_ROUTE);
                }
            }
            (LinkEvent::Open, _) => {
                let Call { id, link, kind, began, .. } = self.call.take()?;
                return self.open((id, link), kind, None, now - began);
            }
            (LinkEvent::Closed, _) if call.kind.is_none() => return self.fail(self.no_such_table(), now),
            (LinkEvent::Closed, Progress::HasRoute) => {
                return self.end_call(Some(ConnectError::NoAnswer), now);
            }
            (LinkEvent::Closed, Progress::LacksServers) => call.deadline = now,
            (LinkEvent::Closed, Progress::Answered) => {
                return self.end_call(Some(ConnectError::NoRoute), now);
            }
            // This browser has no WebRTC, or has it turned off.
            (LinkEvent::Closed, Progress::Offering) => return self.end_call(None, now),
            _ => {}
        }
        None
    }

    fn follow_tunnel(&mut self, event: LinkEvent, now: Duration) -> Option<DialerEvent> {
        match event {
            LinkEvent::Sealed(binding) => {
                let Fallback::Calling { id, link, began } = std::mem::take(&mut self.fallback) else {
                    return None;
                };
                self.open((id, link), Some(LinkKind::WebSocket), Some(binding), now - began)
            }
            LinkEvent::Refused(TunnelFault::NoSuchTable) => self.fail(self.no_such_table(), now),
            LinkEvent::Refused(fault) => self.end_tunnel(fault, now),
            LinkEvent::Closed => self.end_tunnel(TunnelFault::Unanswered, now),
            _ => None,
        }
    }

    fn open(
        &mut self,
        link: NewLink,
        kind: Option<LinkKind>,
        binding: Option<ChannelBinding>,
        set_up: Duration,
    ) -> Option<DialerEvent> {
        self.cancel();
        (self.link, self.kind) = (Some(link), kind);
        Some(DialerEvent::Opened { round_trip: round_trip_guess(set_up), binding })
    }

    fn follow_link(&mut self, event: LinkEvent) -> Option<DialerEvent> {
        match event {
            LinkEvent::Message(message) => Some(DialerEvent::Message(message)),
            LinkEvent::Reachable(is_reachable) => Some(DialerEvent::Reachable(is_reachable)),
            LinkEvent::Closed => self.link.take().map(|_| DialerEvent::Closed),
            _ => None,
        }
    }

    fn fallback_timeout(&self) -> Option<Duration> {
        match self.fallback {
            Fallback::Due(due) => Some(due),
            Fallback::Calling { began, .. } => Some(began + grace(Duration::ZERO)),
            Fallback::Off | Fallback::Failed(_) => None,
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        self.call.iter().map(Call::poll_timeout).chain(self.fallback_timeout()).min()
    }

    pub fn handle_timeout(&mut self, now: Duration) -> Option<DialerEvent> {
        match (self.fallback_timeout().filter(|&due| due <= now), &self.fallback) {
            (Some(_), Fallback::Calling { .. }) => return self.end_tunnel(TunnelFault::Unanswered, now),
            // A page that was frozen, as while it compiles its shaders, has given WebRTC no time.
            (Some(due), _) if now > due + fallback::LATER_WAIT => {
                self.fallback = Fallback::Due(now + fallback::LATER_WAIT)
            }
            (Some(_), _) => self.call_through_tunnel(now),
            (None, _) => {}
        }
        let call = self.call.as_mut()?;
        call.signalling.iter_mut().for_each(|(registration, _)| registration.handle_timeout(now));
        match call.progress {
            _ if now < call.deadline => None,
            Progress::LacksServers => {
                self.links.log.write("calling again with the host's servers", now);
                self.call = self.offer(now).map(|call| Call { is_second_try: true, ..call });
                None
            }
            Progress::HasRoute => self.end_call(Some(ConnectError::NoAnswer), now),
            Progress::Answered => self.end_call(Some(ConnectError::NoRoute), now),
            Progress::Offering if call.registration().is_some_and(Registration::is_open) => {
                self.end_call(Some(ConnectError::HostAsleep), now)
            }
            Progress::Offering => self.fail(self.server_error(NetFault::Silent), now),
        }
    }

    fn end_call(&mut self, failure: Option<ConnectError>, now: Duration) -> Option<DialerEvent> {
        (self.call, self.call_failure) = (None, failure.clone());
        match &self.fallback {
            Fallback::Off => return self.fail(failure.unwrap_or(ConnectError::NoRoute), now),
            Fallback::Failed(fault) => return self.end_tunnel(fault.clone(), now),
            Fallback::Due(_) => self.call_through_tunnel(now),
            Fallback::Calling { .. } => {}
        }
        None
    }

    fn end_tunnel(&mut self, fault: TunnelFault, now: Duration) -> Option<DialerEvent> {
        if self.call.is_some() {
            self.fallback = Fallback::Failed(fault);
            return None;
        }
        let route = self.route().cloned().unwrap_or_default();
        self.fail(fallback::verdict(self.call_failure.clone(), fault, &route), now)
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
