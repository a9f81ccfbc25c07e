//! A guest's way to its host: find the server, call, and hold the link that comes of it.

use std::time::Duration;

use super::registration::Registration;
use super::{Inbox, Input, LinkMaker, round_trip_guess};
use crate::address::Route;
use crate::limits::grace;
use crate::platform::{Link, LinkEvent};
use crate::relay::Poller;
use crate::signal::FromServer;
use crate::{Address, Guest, LinkId, LongId, Target, Trouble};

pub struct Dialer {
    address: Address,
    route: Option<Route>,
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
}

impl Dialer {
    pub fn new(address: Address, inbox: Inbox) -> Self {
        Self { address, route: None, links: LinkMaker::new(inbox), wanted: false, call: None, line: None }
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub fn dial(&mut self, now: Duration) {
        let Some(route) = &self.route else {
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
                let name = LongId::random(&mut crate::ids::random_dice());
                let registration =
                    Registration::new(&route.server, &format!("wildstack-{name}"), &self.links.inbox, now);
                (
                    Line::Direct(Link::new(&route.ice, None, report)),
                    Some((registration, format!("dc_{name}"))),
                )
            }
        };
        self.call = Some(Call { id, line, signalling, began: now, deadline: now + grace(Duration::MAX) });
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
                    self.route = Some(route);
                    self.dial(now);
                }
                Err(trouble) => guest.handle_dial_failure(trouble, now),
            },
            Input::Socket(socket, event) => {
                let signalling = self.call.as_mut().and_then(|call| call.signalling.as_mut());
                let message =
                    signalling.filter(|(it, _)| it.owns(socket)).and_then(|(it, _)| it.handle_event(event));
                message.into_iter().for_each(|message| self.hear_server(message, guest, now));
            }
            Input::Link(id, event) => {
                self.links.notice(&event);
                if self.call.as_ref().is_some_and(|call| call.id == id) {
                    self.follow_call(event, guest, now);
                } else if self.line.as_ref().is_some_and(|&(current, _)| current == id) {
                    self.follow_line(event, guest, now);
                }
            }
            Input::Routed(_) | Input::Command(_) => {}
        }
    }

    fn hear_server(&mut self, message: FromServer, guest: &mut Guest, now: Duration) {
        let Some(call) = &mut self.call else { return };
        match (message, &call.line) {
            // Reaching the server took three or four round trips, which tells how slow the network is.
            (FromServer::Open, _) => call.deadline = now + grace((now - call.began) / 4),
            (FromServer::Relayed { from, signal, .. }, Line::Direct(link))
                if from == self.address.target.peer_id() =>
            {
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
                registration.send(signal.addressed(&self.address.target.peer_id(), connection));
            }
            (LinkEvent::Open, _) => {
                guest.handle_open(round_trip_guess(now - call.began), now);
                self.line = self.call.take().map(|call| (call.id, call.line));
            }
            (LinkEvent::Closed, Some(_)) => self.fail(Trouble::NoRoute, guest, now),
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
            LinkEvent::Signal(_) | LinkEvent::Open => {}
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let call = self.call.as_ref()?;
        Some(call.signalling.as_ref().map_or(call.deadline, |(it, _)| it.poll_timeout().min(call.deadline)))
    }

    pub fn handle_timeout(&mut self, guest: &mut Guest, now: Duration) {
        let Some(call) = &mut self.call else { return };
        call.signalling.iter_mut().for_each(|(registration, _)| registration.handle_timeout(now));
        if call.deadline <= now {
            let reached_server = call.signalling.as_ref().is_some_and(|(it, _)| it.is_open());
            let trouble = if reached_server {
                Trouble::NoRoute
            } else {
                self.server_trouble("it does not answer".into())
            };
            self.fail(trouble, guest, now);
        }
    }

    fn no_such_table(&self) -> Trouble {
        match self.address.target {
            Target::Room(_) => Trouble::NoSuchRoom,
            Target::Watch(_) => Trouble::NoSuchWatch,
        }
    }

    fn server_trouble(&self, cause: String) -> Trouble {
        Trouble::Server {
            server: self.route.as_ref().map(|route| route.server.clone()).unwrap_or_default(),
            cause,
        }
    }

    fn fail(&mut self, trouble: Trouble, guest: &mut Guest, now: Duration) {
        self.call = None;
        guest.handle_dial_failure(trouble, now);
    }
}
