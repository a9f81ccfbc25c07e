//! A host's side of signalling: it keeps the table's two ids registered, and answers calls.

use std::collections::BTreeMap;
use std::time::Duration;

use wildstack_game::Dice;

use super::registration::Registration;
use super::{Inbox, Input, LinkMaker, round_trip_guess};
use crate::address::Route;
use crate::limits::{MAX_STRANGERS, backoff, grace};
use crate::platform::{Link, LinkEvent};
use crate::signal::{FromServer, Signal};
use crate::{Door, Ending, Endpoint, Host, HostCommand, LinkId, RoomCode, Target, Trouble, Update};

/// More than any real connection has.
const MAX_CANDIDATES: usize = 64;

pub struct Listener {
    endpoint: Endpoint,
    route: Option<Route>,
    doors: [Doorway; 2],
    links: LinkMaker,
    callers: BTreeMap<LinkId, Caller>,
    /// Whether guests may hold the code already, so that it must be kept however long it is taken.
    code_is_out: bool,
    /// Whether the invite has been published, and whether a loss of the server has been since.
    published: bool,
    warned: bool,
    dice: Dice,
    pub updates: Vec<Update>,
}

struct Doorway {
    door: Door,
    registration: Option<Registration>,
    /// When to register again, or to give up on a registration that is not open yet.
    retry_at: Option<Duration>,
    failures: u32,
}

struct Caller {
    link: Link,
    door: usize,
    peer: String,
    connection: String,
    candidates: usize,
    /// When the offer came, until the link opens.
    calling_since: Option<Duration>,
}

impl Listener {
    pub fn new(endpoint: Endpoint, resumed: bool, inbox: Inbox) -> Self {
        inbox.find_route(endpoint.clone(), None);
        Self {
            endpoint,
            route: None,
            doors: [Door::Invite, Door::Watch].map(|door| Doorway {
                door,
                registration: None,
                retry_at: None,
                failures: 0,
            }),
            links: LinkMaker::new(inbox),
            callers: BTreeMap::new(),
            code_is_out: resumed,
            published: false,
            warned: false,
            dice: crate::ids::random_dice(),
            updates: Vec::new(),
        }
    }

    /// Whether guests have been able to reach the table since it was opened or resumed.
    pub fn has_opened(&self) -> bool {
        self.published
    }

    pub fn send(&self, link: LinkId, message: Vec<u8>) {
        self.callers.get(&link).into_iter().for_each(|caller| caller.link.send(message.clone()));
    }

    pub fn hang_up(&mut self, link: LinkId) {
        self.callers.remove(&link);
    }

    pub fn shut(&mut self) {
        self.callers.clear();
        self.doors.iter_mut().for_each(|door| (door.registration, door.retry_at) = (None, None));
    }

    pub fn is_idle(&self) -> bool {
        self.links.alive == 0
    }

    pub fn handle_input(&mut self, input: Input, host: &mut Host, now: Duration) {
        match input {
            Input::Routed(Ok(route)) => {
                self.route = Some(route);
                (0..self.doors.len()).for_each(|door| self.register(door, host, now));
            }
            Input::Routed(Err(trouble)) => self.lose(0, trouble, now),
            Input::Socket(socket, event) => {
                let mut registrations = self
                    .doors
                    .iter_mut()
                    .enumerate()
                    .filter_map(|(door, it)| Some((door, it.registration.as_mut()?)));
                let Some((door, registration)) = registrations.find(|(_, it)| it.owns(socket)) else {
                    return;
                };
                registration
                    .handle_event(event)
                    .into_iter()
                    .for_each(|message| self.hear_server(door, message, host, now));
            }
            Input::Link(link, event) => self.follow_link(link, event, host, now),
            Input::Command(_) => {}
        }
    }

    /// Takes note of links that close after the table has stopped.
    pub fn drain(&mut self, input: &Input) {
        if let Input::Link(_, event) = input {
            self.links.notice(event);
        }
    }

    fn register(&mut self, door: usize, host: &Host, now: Duration) {
        let doorway = &mut self.doors[door];
        let Some(route) = &self.route else {
            doorway.retry_at = None;
            return self.links.inbox.find_route(self.endpoint.clone(), None);
        };
        let target = if doorway.door == Door::Invite {
            Target::Room(host.code().clone())
        } else {
            Target::Watch(host.watch_id())
        };
        doorway.registration =
            Some(Registration::new(&route.server, &target.peer_id(), &self.links.inbox, now));
        doorway.retry_at = Some(now + grace(Duration::MAX));
    }

    fn hear_server(&mut self, door: usize, message: FromServer, host: &mut Host, now: Duration) {
        match message {
            FromServer::Open => {
                (self.doors[door].retry_at, self.doors[door].failures) = (None, 0);
                self.publish(host);
            }
            FromServer::IdTaken if self.doors[door].door == Door::Invite && !self.code_is_out => {
                host.handle_command(HostCommand::SetCode(RoomCode::random(&mut self.dice)), now);
                self.retry_later(door, now);
            }
            FromServer::IdTaken => {
                self.warn(format!("the code {} is still taken on the server; waiting for it", host.code()));
                self.retry_later(door, now);
            }
            FromServer::Error(cause) => self.lose(door, self.server_trouble(cause), now),
            FromServer::Relayed { from, connection, signal } => {
                self.hear_caller(door, from, connection, signal, now)
            }
            FromServer::Expired => {}
        }
    }

    fn publish(&mut self, host: &Host) {
        let all_open =
            self.doors.iter().all(|door| door.registration.as_ref().is_some_and(Registration::is_open));
        if let Some(route) = self.route.as_ref().filter(|_| all_open) {
            self.updates.push(Update::Invite(route.invite(Some(host.code().clone()), host.watch_id())));
            (self.published, self.code_is_out, self.warned) = (true, true, false);
        }
    }

    fn server_trouble(&self, cause: String) -> Trouble {
        Trouble::Server {
            server: self.route.as_ref().map(|route| route.server.clone()).unwrap_or_default(),
            cause,
        }
    }

    fn lose(&mut self, door: usize, trouble: Trouble, now: Duration) {
        match (&trouble, self.code_is_out) {
            (Trouble::Server { server, .. }, true) => {
                self.warn(format!("can't reach the server at {server}; the game goes on, but nobody can join until it is back"));
                self.retry_later(door, now);
            }
            _ => self.updates.push(Update::Ended(Ending::Unreachable(trouble))),
        }
    }

    fn warn(&mut self, warning: String) {
        if !std::mem::replace(&mut self.warned, true) {
            self.updates.push(Update::Warning(warning));
        }
    }

    fn retry_later(&mut self, door: usize, now: Duration) {
        let doorway = &mut self.doors[door];
        (doorway.registration, doorway.retry_at) =
            (None, Some(now + backoff(doorway.failures, &mut self.dice)));
        doorway.failures += 1;
    }

    fn hear_caller(&mut self, door: usize, peer: String, connection: String, signal: Signal, now: Duration) {
        let calling = self.callers.values().filter(|caller| caller.calling_since.is_some()).count();
        // An id gets one link, so that one socket can't take up all the room for calls.
        match (self.callers.values_mut().find(|caller| caller.peer == peer), signal, &self.route) {
            (Some(caller), candidate @ Signal::Candidate(_), _) if caller.candidates < MAX_CANDIDATES => {
                caller.candidates += 1;
                caller.link.signal(candidate);
            }
            (None, Signal::Offer(sdp), Some(route)) if calling < MAX_STRANGERS => {
                let (id, report) = self.links.reserve();
                let link = Link::new(&route.ice, Some(sdp), report);
                self.callers.insert(
                    id,
                    Caller { link, door, peer, connection, candidates: 0, calling_since: Some(now) },
                );
            }
            _ => {}
        }
    }

    fn follow_link(&mut self, link: LinkId, event: LinkEvent, host: &mut Host, now: Duration) {
        self.links.notice(&event);
        let Some(caller) = self.callers.get_mut(&link) else { return };
        let doorway = &mut self.doors[caller.door];
        if matches!(event, LinkEvent::Open | LinkEvent::Message(_))
            && let Some(since) = caller.calling_since.take()
        {
            host.handle_open(link, doorway.door, round_trip_guess(now - since), now);
        }
        match event {
            LinkEvent::Signal(signal) => {
                let registration = doorway.registration.as_mut().filter(|_| caller.calling_since.is_some());
                registration
                    .into_iter()
                    .for_each(|it| it.send(signal.addressed(&caller.peer, &caller.connection)));
            }
            LinkEvent::Message(message) => host.handle_message(link, &message, now),
            LinkEvent::Reachable(reachable) => host.handle_reachable(link, reachable, now),
            LinkEvent::Closed => {
                self.callers.remove(&link);
                host.handle_close(link, now);
            }
            LinkEvent::Open => {}
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let calls =
            self.callers.values().filter_map(|caller| Some(caller.calling_since? + grace(Duration::MAX)));
        let doors = self
            .doors
            .iter()
            .flat_map(|door| [door.retry_at, door.registration.as_ref().map(Registration::poll_timeout)]);
        calls.chain(doors.flatten()).min()
    }

    pub fn handle_timeout(&mut self, host: &Host, now: Duration) {
        self.callers
            .retain(|_, caller| caller.calling_since.is_none_or(|since| now < since + grace(Duration::MAX)));
        for door in 0..self.doors.len() {
            self.doors[door]
                .registration
                .iter_mut()
                .for_each(|registration| registration.handle_timeout(now));
            match (self.doors[door].retry_at.is_some_and(|at| at <= now), &self.doors[door].registration) {
                (true, Some(_)) => self.lose(door, self.server_trouble("it does not answer".into()), now),
                (true, None) => self.register(door, host, now),
                (false, _) => {}
            }
        }
    }
}
