//! A guest's way to its host: find the server, call, and hold the link that comes of it.

use std::time::Duration;

use super::registration::Registration;
use super::{Inbox, Input, LinkMaker, round_trip_guess};

use crate::limits::grace;
use crate::platform::{Link, LinkEvent};
use crate::relay::Poller;
use crate::route::{ROUTE_LIFE, Route};
use crate::signal::{FromServer, Signal};
use crate::{Address, ConnectionDetails, Guest, IceServer, LinkId, LongId, NetFault, Target, ConnectError, ice};

/// How long a call goes on without the servers that its answer has named.
const HEAD_START: Duration = Duration::from_millis(1500);

pub struct Dialer {
    address: Address,
    route: Option<Route>,
    /// The servers that the host last named.
    shared: Vec<IceServer>,
    links: LinkMaker,
    /// Whether a call waits for the route.
    wanted: bool,
    call: Option<Call>,
    line: Option<(LinkId, Line)>,
}

enum Line {
    Direct(Link),
    /// A relay only tells, so what is sent to it goes nowhere.
    Relayed {
        _poller: Poller,
    },
}

struct Call {
    id: LinkId,
    line: Line,
    /// With the connection's name there.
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
    pub fn new(address: Address, inbox: Inbox) -> Self {
        Self {
            address,
            route: None,
            shared: Vec::new(),
            links: LinkMaker::new(inbox),
            wanted: false,
            call: None,
            line: None,
        }
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub fn set_address(&mut self, address: Address) {
        self.route.take_if(|_| address.endpoint != self.address.endpoint);
        self.address = address;
    }

    pub fn shared(&self) -> &[IceServer] {
        &self.shared
    }

    /// Its own servers and the host's.
    pub fn ice(&self) -> Vec<IceServer> {
        let mut servers = self.route.as_ref().map(|route| route.ice.clone()).unwrap_or_default();
        ice::merge(&mut servers, self.shared.clone());
        servers
    }

    pub fn inspect(&self) -> ConnectionDetails {
        if let Some((_, Line::Direct(link))) = &self.line {
            link.inspect();
        }
        self.links
            .log
            .details(|link| self.line.as_ref().filter(|line| line.0 == link).map(|_| "The host".to_owned()))
    }

    pub fn dial(&mut self, now: Duration) {
        let Some(route) = self.route.as_ref().filter(|route| now < route.found_at + ROUTE_LIFE) else {
            let code = if let Target::Room(code) = &self.address.target { Some(code.clone()) } else { None };
            self.wanted = true;
            return self.links.inbox.find_route(self.address.endpoint.clone(), code);
        };
        let (id, report) = self.links.reserve();
        let (line, signalling) = match (&route.relay, &self.address.target) {
            (Some(relay), &Target::Watch(table)) => {
                (Line::Relayed { _poller: Poller::new(relay, table, report) }, None)
            }
            _ => {
                let name = LongId::random(&mut crate::ids::random_secrets());
                let registration =
                    Registration::new(route, &format!("wildstack-{name}"), &self.links.inbox, now);
                (
                    Line::Direct(Link::new(&self.ice(), None, None, report)),
                    Some((registration, format!("dc_{name}"))),
                )
            }
        };
        self.call = Some(Call {
            id,
            line,
            signalling,
            began: now,
            deadline: now + grace(Duration::MAX),
            lacks_servers: false,
            is_second_try: false,
            has_route: false,
        });
    }

    pub fn cancel(&mut self) {
        (self.wanted, self.call) = (false, None);
    }

    pub fn send(&self, message: Vec<u8>) {
        if let Some((_, Line::Direct(link))) = &self.line {
            link.send(message);
        }
    }

    pub fn hang_up(&mut self) {
        self.line = None;
    }

    pub fn is_idle(&self) -> bool {
        self.links.alive == 0
    }

    pub fn handle_input(&mut self, input: Input, guest: &mut Guest, now: Duration) {
        match input {
            Input::Routed(found) if std::mem::take(&mut self.wanted) => match found {
                Ok(route) => {
                    self.links.note_route(&route);
                    self.route = Some(route);
                    self.dial(now);
                }
                Err(trouble) => self.fail(trouble, guest, now),
            },
            Input::Socket(socket, event) => {
                let signalling = self.call.as_mut().and_then(|call| call.signalling.as_mut());
                let message =
                    signalling.filter(|(it, _)| it.owns(socket)).and_then(|(it, _)| it.handle_event(event));
                message.into_iter().for_each(|message| self.hear_server(message, guest, now));
            }
            Input::Link(id, event) => {
                self.links.notice(id, &event);
                if self.call.as_ref().is_some_and(|call| call.id == id) {
                    self.follow_call(event, guest, now);
                } else if self.line.as_ref().is_some_and(|&(current, _)| current == id) {
                    self.follow_line(event, guest, now);
                }
            }
            _ => {}
        }
    }

    fn hear_server(&mut self, message: FromServer, guest: &mut Guest, now: Duration) {
        let mut known = self.ice();
        let Some(call) = &mut self.call else { return };
        match (message, &call.line) {
            // Reaching the server took three or four round trips, which tells how slow the network is.
            (FromServer::Open, _) => {
                self.links.log.write("the server is reached");
                call.deadline = now + grace((now - call.began) / 4);
            }
            (FromServer::Relayed { from, mut signal, .. }, Line::Direct(link))
                if from == self.address.target.peer_id() =>
            {
                if let Signal::Answer(sdp) = &mut signal {
                    self.shared = ice::take_shared(sdp);
                    self.shared
                        .iter()
                        .flat_map(|it| &it.urls)
                        .for_each(|url| self.links.log.write(format_args!("the host has {url}")));
                    if ice::merge(&mut known, self.shared.clone()) && !call.is_second_try {
                        (call.lacks_servers, call.deadline) = (true, now + HEAD_START);
                    }
                }
                self.links.log.hear(call.id, &signal);
                link.signal(signal);
            }
            (FromServer::Expired, _) => self.fail(self.no_such_table(), guest, now),
            (FromServer::Error(cause), _) => self.fail(self.server_trouble(cause), guest, now),
            (FromServer::Relayed { .. } | FromServer::IdTaken, _) => {}
        }
    }

    fn follow_call(&mut self, event: LinkEvent, guest: &mut Guest, now: Duration) {
        let Some(call) = &mut self.call else { return };
        match (event, &mut call.signalling) {
            (LinkEvent::Signal(signal), Some((registration, connection))) => {
                registration.send(&self.address.target.peer_id(), connection, signal, now);
            }
            (LinkEvent::Reachable(true), _) => {
                (call.has_route, call.lacks_servers, call.deadline) =
                    (true, false, now + grace(Duration::ZERO));
            }
            (LinkEvent::Closed, _) if call.has_route => self.fail(ConnectError::NoAnswer, guest, now),
            (LinkEvent::Open, _) => {
                guest.handle_open(round_trip_guess(now - call.began), now);
                self.line = self.call.take().map(|call| (call.id, call.line));
            }
            (LinkEvent::Closed, Some(_)) if call.lacks_servers => call.deadline = now,
            (LinkEvent::Closed, Some(_)) => self.fail(ConnectError::NoRoute, guest, now),
            (LinkEvent::Closed, None) => self.fail(self.no_such_table(), guest, now),
            _ => {}
        }
    }

    fn follow_line(&mut self, event: LinkEvent, guest: &mut Guest, now: Duration) {
        match event {
            LinkEvent::Message(message) => guest.handle_message(&message, now),
            LinkEvent::Reachable(reachable) => guest.handle_reachable(reachable, now),
            LinkEvent::Closed => {
                self.line = None;
                guest.handle_close(now);
            }
            LinkEvent::Signal(_) | LinkEvent::CandidatePair(_) | LinkEvent::Open => {}
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let call = self.call.as_ref()?;
        call.signalling.iter().filter_map(|(it, _)| it.poll_timeout()).chain([call.deadline]).min()
    }

    pub fn handle_timeout(&mut self, guest: &mut Guest, now: Duration) {
        let Some(call) = &mut self.call else { return };
        call.signalling.iter_mut().for_each(|(registration, _)| registration.handle_timeout(now));
        if call.deadline <= now && call.lacks_servers {
            self.links.log.write("calling again with the host's servers");
            self.cancel();
            self.dial(now);
            self.call.iter_mut().for_each(|call| call.is_second_try = true);
        } else if call.deadline <= now {
            let reached_server = call.signalling.as_ref().is_some_and(|(it, _)| it.is_open());
            let trouble = if call.has_route {
                ConnectError::NoAnswer
            } else if reached_server {
                ConnectError::NoRoute
            } else {
                self.server_trouble(NetFault::Silent)
            };
            self.fail(trouble, guest, now);
        }
    }

    fn no_such_table(&self) -> ConnectError {
        match self.address.target {
            Target::Room(_) => ConnectError::NoSuchRoom,
            Target::Watch(_) => ConnectError::NoSuchWatch,
        }
    }

    fn server_trouble(&self, cause: NetFault) -> ConnectError {
        ConnectError::Server {
            server: self.route.as_ref().map(|route| route.server_name().to_owned()).unwrap_or_default(),
            cause,
        }
    }

    fn fail(&mut self, trouble: ConnectError, guest: &mut Guest, now: Duration) {
        self.call = None;
        self.links.log.write(format_args!("failed: {trouble}"));
        guest.handle_dial_failure(trouble, now);
    }
}
