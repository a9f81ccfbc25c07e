//! A host's side of signalling: it keeps the table's ids registered, and answers calls.

use std::collections::BTreeMap;
use std::time::Duration;

use wildstack_game::{Dice, MAX_SEATS};

use super::registration::Registration;
use super::{Inbox, Input, Joining, LinkMaker, Session, round_trip_guess};
use crate::limits::{ECHO_INTERVAL, MAX_STRANGERS, backoff, grace};
use crate::platform::{self, Link, LinkEvent};
use crate::route::{ROUTE_LIFE, Route};
use crate::signal::{FromServer, Signal};
use crate::{
    Address, IceCheck, ConnectionDetails, JoinRoute, Ending, Endpoint, Host, HostCommand, IceServer, JoinPurpose, LinkId,
    NetFault, RoomCode, Target, ConnectError, Update, ice,
};

/// More than any real connection has.
const MAX_CANDIDATES: usize = 64;
/// Of the links that a machine can have, these are kept for the players and their voices,
const LINKS_FOR_PLAYERS: usize = 2 * MAX_SEATS;
/// and these for telling spectators that there is no room.
const LINKS_FOR_REFUSALS: usize = 8;

pub struct Listener {
    endpoint: Endpoint,
    route: Option<Route>,
    /// The invite, the watch id, and the invite before it was replaced.
    doors: [Doorway; 3],
    /// The code at the first door, and whether it has yet to be given out.
    code: (RoomCode, bool),
    /// When to check that the code is still this host's, and whether the last check is unanswered.
    echo: (Duration, bool),
    is_probing: bool,
    links: LinkMaker,
    /// How many of them this machine can have at once.
    link_room: usize,
    callers: BTreeMap<LinkId, Caller>,
    /// Whether guests may hold the code already, so that it must be kept however long it is taken.
    code_is_out: bool,
    /// Whether the invite has been published, and whether a loss of the server has been since.
    published: bool,
    warned: bool,
    /// Whether the relays have been tried, which a new table's invite waits for.
    checked: bool,
    dice: Dice,
    pub updates: Vec<Update>,
}

struct Doorway {
    door: JoinRoute,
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
    pub fn new(endpoint: Endpoint, host: &Host, resumed: bool, inbox: Inbox) -> Self {
        inbox.find_route(endpoint.clone(), None);
        Self {
            endpoint,
            route: None,
            code: (host.code().clone(), !resumed),
            echo: (Duration::ZERO, false),
            is_probing: false,
            doors: [JoinRoute::Invite, JoinRoute::Watch, JoinRoute::FormerInvite].map(|door| Doorway {
                door,
                registration: None,
                retry_at: None,
                failures: 0,
            }),
            links: LinkMaker::new(inbox),
            link_room: platform::link_room(),
            callers: BTreeMap::new(),
            code_is_out: resumed,
            published: false,
            warned: false,
            checked: false,
            dice: crate::ids::random_secrets(),
            updates: Vec::new(),
        }
    }

    /// Whether guests have been able to reach the table since it was opened or resumed.
    pub fn has_opened(&self) -> bool {
        self.published
    }

    /// The site that its links lead to.
    pub fn site(&self) -> Option<String> {
        self.route.as_ref().map(|route| route.site.clone())
    }

    pub fn spectator_room(&self) -> usize {
        self.link_room.saturating_sub(LINKS_FOR_PLAYERS + LINKS_FOR_REFUSALS)
    }

    /// A crowd at one door keeps nobody from another.
    fn has_room_at(&self, door: usize) -> bool {
        let calling =
            self.callers.values().filter(|it| it.door == door && it.calling_since.is_some()).count();
        let kept_free = if self.doors[door].door == JoinRoute::Watch { LINKS_FOR_PLAYERS } else { 0 };
        calling < MAX_STRANGERS && self.links.alive + kept_free < self.link_room
    }

    pub fn send(&self, link: LinkId, message: Vec<u8>) {
        self.callers.get(&link).into_iter().for_each(|caller| caller.link.send(message.clone()));
    }

    pub fn ice(&self) -> Vec<IceServer> {
        self.route.as_ref().map(|route| route.ice.clone()).unwrap_or_default()
    }

    pub fn inspect(&self, host: &Host) -> ConnectionDetails {
        let players = self.callers.iter().filter(|&(&link, _)| host.name_on(link).is_some());
        players.for_each(|(_, caller)| caller.link.inspect());
        self.links.log.details(|link| host.name_on(link))
    }

    pub fn hang_up(&mut self, link: LinkId) {
        self.callers.remove(&link);
    }

    pub fn shut(&mut self) {
        self.callers.clear();
        self.route = None;
        self.doors.iter_mut().for_each(|door| (door.registration, door.retry_at) = (None, None));
    }

    pub fn is_idle(&self) -> bool {
        self.links.alive == 0
    }

    pub fn handle_input(&mut self, input: Input, host: &mut Host, now: Duration) {
        match input {
            // A later look-up is only for fresh logins.
            Input::Routed(found) if self.route.is_some() => {
                let fresh = found.ok().filter(|fresh| fresh.ice_faults.is_empty());
                self.route.iter_mut().zip(fresh).for_each(|(route, fresh)| route.ice = fresh.ice);
            }
            Input::Checked(checkup) => {
                checkup.trials.iter().for_each(|trial| self.links.log.write(trial));
                self.updates.push(Update::Checked(checkup));
                self.checked = true;
                self.publish(host);
            }
            Input::Routed(Ok(route)) => {
                self.links.note_route(&route);
                let relays = route.ice.iter().filter(|server| server.is_relay()).cloned().collect();
                let (checkup, inbox) =
                    (IceCheck::of(relays, route.ice_faults.clone()), self.links.inbox.clone());
                platform::spawn(async move { inbox.post(Input::Checked(checkup.await)) });
                self.route = Some(route);
                (0..self.doors.len()).for_each(|door| self.register(door, host, now));
            }
            Input::Routed(Err(trouble)) => self.lose(0, trouble, host, now),
            Input::Probed(nonce, vouchers) => {
                self.is_probing = false;
                host.handle_rival(nonce, &vouchers, now);
            }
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
            Input::Command(_) | Input::Call(..) | Input::Sound(_) => {}
        }
    }

    /// Takes note of links that close after the table has stopped.
    pub fn drain(&mut self, input: &Input) {
        if let Input::Link(link, event) = input {
            self.links.notice(*link, event);
        }
    }

    fn register(&mut self, door: usize, host: &Host, now: Duration) {
        let doorway = &mut self.doors[door];
        let Some(route) = &self.route else {
            doorway.retry_at = None;
            return self.links.inbox.find_route(self.endpoint.clone(), None);
        };
        let target = match (doorway.door, host.former_code()) {
            (JoinRoute::Watch, _) => Target::Watch(host.watch_id()),
            (JoinRoute::FormerInvite, Some(code)) => Target::Room(code.clone()),
            (JoinRoute::FormerInvite, None) => return,
            _ => Target::Room(host.code().clone()),
        };
        doorway.registration = Some(Registration::new(route, &target.peer_id(), &self.links.inbox, now));
        doorway.retry_at = Some(now + grace(Duration::MAX));
    }

    /// Moves to a code that has replaced the last. The last stays open for players who are offline now.
    pub fn follow_code(&mut self, host: &Host, now: Duration) {
        if self.code.0 != *host.code() {
            (self.code, self.echo) = ((host.code().clone(), true), (now + ECHO_INTERVAL, false));
            (self.doors[2].registration, self.doors[2].retry_at) =
                (self.doors[0].registration.take(), self.doors[0].retry_at);
            self.callers.values_mut().filter(|caller| caller.door == 0).for_each(|caller| caller.door = 2);
            self.register(0, host, now);
        }
    }

    /// Asks whoever holds the code which table it is.
    fn probe(&mut self, host: &Host) {
        if std::mem::replace(&mut self.is_probing, true) {
            return;
        }
        let address = Address {
            target: Target::Room(host.code().clone()),
            endpoint: self.endpoint.clone(),
            watch: false,
        };
        let nonce = crate::ids::random_bytes(&mut self.dice);
        let (mut session, inbox) =
            (Session::join(Joining::new(address, JoinPurpose::Probe(nonce)), || {}), self.links.inbox.clone());
        platform::spawn(async move {
            let mut vouchers = Vec::new();
            while let Some(update) = session.next().await {
                if let Update::Ended(Ending::Probed(given)) = update {
                    vouchers = given;
                }
            }
            inbox.post(Input::Probed(nonce, vouchers));
        });
    }

    fn hear_server(&mut self, door: usize, message: FromServer, host: &mut Host, now: Duration) {
        match message {
            FromServer::Open => {
                (self.doors[door].retry_at, self.doors[door].failures) = (None, 0);
                if door == 0 {
                    (self.code.1, self.echo) = (false, (now + ECHO_INTERVAL, false));
                    host.handle_code(true, now);
                }
                self.publish(host);
            }
            FromServer::IdTaken if door == 0 && self.code.1 => {
                self.code.0 = RoomCode::random(&mut self.dice);
                host.handle_command(HostCommand::SetCode(self.code.0.clone()), now);
                self.retry_later(door, now);
            }
            FromServer::IdTaken if door > 0 => {
                self.retry_later(door, now);
                if !self.published {
                    self.publish(host);
                }
            }
            FromServer::IdTaken if host.is_canvassing() => host.handle_code(false, now),
            FromServer::IdTaken => {
                host.handle_code(false, now);
                self.probe(host);
                // A host that has just handed over needs a moment to let go.
                if self.doors[door].failures > 1 {
                    self.warn(format!(
                        "the code {} is still taken on the server; waiting for it",
                        host.code()
                    ));
                }
                self.retry_later(door, now);
            }
            FromServer::Error(cause) => self.lose(door, self.server_trouble(cause), host, now),
            FromServer::Relayed { from, .. } if from == Target::Room(host.code().clone()).peer_id() => {
                self.echo.1 = false
            }
            FromServer::Relayed { from, connection, signal } => {
                self.hear_caller(door, from, connection, signal, now)
            }
            FromServer::Expired => {}
        }
    }

    pub fn publish(&mut self, host: &Host) {
        let is_open = |door: usize| self.doors[door].registration.as_ref().is_some_and(Registration::is_open);
        // The host before may still hold the watch id, and the players don't wait for that.
        let all_open = is_open(0) && (is_open(1) || self.code_is_out && self.doors[1].failures > 0);
        if let Some(route) = self.route.as_ref().filter(|_| all_open && (self.checked || self.code_is_out)) {
            self.updates.push(Update::Invite(route.invite(Some(host.code().clone()), host.watch_id())));
            (self.published, self.code_is_out, self.warned) = (true, true, false);
        }
    }

    fn server_trouble(&self, cause: NetFault) -> ConnectError {
        ConnectError::Server {
            server: self.route.as_ref().map(|route| route.server_name().to_owned()).unwrap_or_default(),
            cause,
        }
    }

    fn lose(&mut self, door: usize, trouble: ConnectError, host: &mut Host, now: Duration) {
        self.links.log.write(&trouble);
        if door == 0 {
            host.handle_code(false, now);
        }
        match (&trouble, self.code_is_out) {
            (ConnectError::Server { server, .. }, true) => {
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
        let has_room = self.has_room_at(door);
        // An id gets one link, so that one socket can't take up all the room for calls.
        match (self.callers.iter_mut().find(|(_, caller)| caller.peer == peer), signal, &self.route) {
            (Some((&id, caller)), candidate @ Signal::Candidate(_), _)
                if caller.candidates < MAX_CANDIDATES =>
            {
                caller.candidates += 1;
                self.links.log.hear(id, &candidate);
                caller.link.signal(candidate);
            }
            (None, Signal::Offer(sdp), Some(route))
                if has_room && sdp.matches("a=candidate").count() <= MAX_CANDIDATES =>
            {
                let (id, report) = self.links.reserve();
                self.links.log.hear(id, &Signal::Offer(sdp.clone()));
                let link = Link::new(&route.ice, Some(sdp), None, report);
                self.callers.insert(
                    id,
                    Caller { link, door, peer, connection, candidates: 0, calling_since: Some(now) },
                );
            }
            _ => {}
        }
    }

    fn follow_link(&mut self, link: LinkId, event: LinkEvent, host: &mut Host, now: Duration) {
        self.links.notice(link, &event);
        let Some(caller) = self.callers.get_mut(&link) else { return };
        let doorway = &mut self.doors[caller.door];
        if matches!(event, LinkEvent::Open | LinkEvent::Message(_))
            && let Some(since) = caller.calling_since.take()
        {
            host.handle_open(link, doorway.door, round_trip_guess(now - since), now);
        }
        match event {
            LinkEvent::Signal(mut signal) => {
                if let (Signal::Answer(sdp), Some(route)) = (&mut signal, &self.route) {
                    ice::share(sdp, &route.ice);
                }
                let registration = doorway.registration.as_mut().filter(|_| caller.calling_since.is_some());
                if let Some(registration) = registration {
                    registration.send(&caller.peer, &caller.connection, signal, now);
                }
            }
            LinkEvent::Message(message) => host.handle_message(link, &message, now),
            LinkEvent::Reachable(reachable) => host.handle_reachable(link, reachable, now),
            LinkEvent::Closed => {
                self.callers.remove(&link);
                host.handle_close(link, now);
            }
            LinkEvent::Open | LinkEvent::CandidatePair(_) => {}
        }
    }

    /// A socket can be dead for a minute without a sign, and the code be free meanwhile.
    fn echo_due(&self, host: &Host) -> Option<Duration> {
        (self.doors[0].registration.as_ref()?.is_open() && host.misses_a_majority()).then_some(self.echo.0)
    }

    fn check_code(&mut self, host: &mut Host, now: Duration) {
        if std::mem::replace(&mut self.echo, (now + ECHO_INTERVAL, true)).1 {
            return self.lose(0, self.server_trouble(NetFault::Silent), host, now);
        }
        let (own_id, nothing) =
            (Target::Room(host.code().clone()).peer_id(), "candidate:1 1 udp 1 192.0.2.1 9 typ host");
        self.doors[0]
            .registration
            .iter_mut()
            .for_each(|it| it.send(&own_id, "dc_echo", Signal::Candidate(nothing.into()), now));
    }

    pub fn poll_timeout(&self, host: &Host) -> Option<Duration> {
        let calls =
            self.callers.values().filter_map(|caller| Some(caller.calling_since? + grace(Duration::MAX)));
        let doors = self.doors.iter().flat_map(|door| {
            [door.retry_at, door.registration.as_ref().and_then(Registration::poll_timeout)]
        });
        calls
            .chain(doors.flatten())
            .chain(self.echo_due(host))
            .chain(self.route.as_ref().map(|route| route.found_at + ROUTE_LIFE))
            .min()
    }

    pub fn handle_timeout(&mut self, host: &mut Host, now: Duration) {
        if self.echo_due(host).is_some_and(|due| due <= now) {
            self.check_code(host, now);
        }
        if let Some(route) = self.route.as_mut().filter(|route| route.found_at + ROUTE_LIFE <= now) {
            route.found_at = now;
            self.links.inbox.find_route(self.endpoint.clone(), None);
        }
        self.callers
            .retain(|_, caller| caller.calling_since.is_none_or(|since| now < since + grace(Duration::MAX)));
        for door in 0..self.doors.len() {
            self.doors[door]
                .registration
                .iter_mut()
                .for_each(|registration| registration.handle_timeout(now));
            match (self.doors[door].retry_at.is_some_and(|at| at <= now), &self.doors[door].registration) {
                (true, Some(_)) => self.lose(door, self.server_trouble(NetFault::Silent), host, now),
                (true, None) => self.register(door, host, now),
                (false, _) => {}
            }
        }
    }
}
