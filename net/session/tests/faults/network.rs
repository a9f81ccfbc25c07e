//! A [`Transport`] whose links can be slow, cut or silent.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use wildstack_game::Dice;
use wildstack_net_types::{Endpoint, IceServer, LinkId, LongId, NetFault, RoomCode, Signal};
use wildstack_transport::{
    Link, LinkEvent, RequestId, Route, Socket, SocketEvent, Transport, TransportEvent, TunnelEnd, TunnelFault,
};

use crate::signalling::Server;

/// How long WebRTC takes to call a silent link disconnected, and then failed.
const DISCONNECTED_AFTER: Duration = Duration::from_secs(5);
const FAILED_AFTER: Duration = Duration::from_secs(30);

/// The index of a program.
pub type Node = usize;

#[derive(Clone)]
pub struct Network(Arc<Mutex<Wires>>);

pub struct Wires {
    pub now: Duration,
    /// One way, drawn afresh for each message.
    pub delay_ms: RangeInclusive<u32>,
    /// These nodes make no new link by WebRTC.
    pub without_udp: BTreeSet<Node>,
    pub has_tunnels: bool,
    /// Whether the server makes a tunnel of its own with each end, and passes on what they say.
    pub splits_tunnels: bool,
    /// Until when each node can't reach the server, and so makes no new links.
    offline_until: BTreeMap<Node, Duration>,
    server: Server,
    dice: Dice,
    /// By when it is due, and then in the order of its making.
    queue: BTreeMap<(Duration, u64), Due>,
    last_id: u64,
    ends: BTreeMap<LinkId, End>,
    sockets: BTreeMap<RequestId, SocketEnd>,
}

enum Due {
    Answer(Node, TransportEvent),
    Register(RequestId),
    Socket(RequestId, SocketEvent),
    Link(LinkId, LinkEvent),
}

/// One end of a link, until it has been told that it is closed.
struct End {
    node: Node,
    /// There is none before the answer, and none once nothing gets through.
    other: Option<LinkId>,
    is_tunnel: bool,
    last_arrival: Duration,
}

struct SocketEnd {
    node: Node,
    id: String,
    token: String,
    /// What it was given to send before it had reached the server.
    early: Option<Vec<String>>,
    last_arrival: Duration,
}

impl Network {
    pub fn new(dice: Dice) -> Self {
        let (now, offline_until, server, queue, last_id, ends, sockets) = Default::default();
        let wires = Wires {
            now,
            delay_ms: 10..=10,
            without_udp: BTreeSet::new(),
            has_tunnels: true,
            splits_tunnels: false,
            offline_until,
            server,
            dice,
            queue,
            last_id,
            ends,
            sockets,
        };
        Self(Arc::new(Mutex::new(wires)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Wires> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn transport(&self, node: Node) -> Arc<dyn Transport> {
        Arc::new(Handle { network: self.clone(), id: node as u64 })
    }
}

impl Wires {
    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    fn after_trips(&mut self, trips: u32) -> Duration {
        self.now + trips * Duration::from_millis(self.dice.within(self.delay_ms.clone()).into())
    }

    fn schedule(&mut self, at: Duration, due: Due) {
        let order = self.next_id();
        self.queue.insert((at, order), due);
    }

    fn tell_link(&mut self, link: LinkId, at: Duration, event: LinkEvent) {
        let Some(end) = self.ends.get_mut(&link) else { return };
        end.last_arrival = end.last_arrival.max(at);
        let at = end.last_arrival;
        self.schedule(at, Due::Link(link, event));
    }

    fn tell_socket(&mut self, socket: RequestId, trips: u32, event: SocketEvent) {
        let at = self.after_trips(trips);
        let Some(end) = self.sockets.get_mut(&socket) else { return };
        end.last_arrival = end.last_arrival.max(at);
        let at = end.last_arrival;
        self.schedule(at, Due::Socket(socket, event));
    }

    fn hear_socket(&mut self, socket: RequestId, text: String) {
        let Some(end) = self.sockets.get_mut(&socket) else { return };
        if let Some(early) = &mut end.early {
            early.push(text);
        } else if self.server.holder(&end.id, self.now) != Some(socket) {
            self.tell_socket(socket, 1, SocketEvent::Closed(NetFault::Closed));
        } else if let Some((socket, text)) = self.server.hear(&end.id, &text, self.now) {
            self.tell_socket(socket, 2, SocketEvent::Text(text));
        }
    }

    fn join_ends(&mut self, ends: [LinkId; 2], opening: impl Fn(LinkId) -> LinkEvent) {
        let at = self.after_trips(3);
        for (own, other) in [(ends[1], ends[0]), (ends[0], ends[1])] {
            self.ends.entry(own).and_modify(|end| end.other = Some(other));
            self.tell_link(own, at, opening(own));
        }
    }

    fn new_end(&mut self, node: Node, is_tunnel: bool) -> LinkId {
        let link = self.next_id();
        self.ends.insert(link, End { node, other: None, is_tunnel, last_arrival: self.now });
        link
    }

    /// A ticket is the id of the guest's end.
    fn call_through_tunnel(&mut self, link: LinkId, host: &str, node: Node) {
        let fault = match self.server.holder(host, self.now) {
            _ if !self.has_tunnels || !self.is_online(node) => TunnelFault::Unsupported(NetFault::Failed),
            Some(socket) => {
                let call = format!(r#"{{"type":"TUNNEL","ticket":"{link}"}}"#);
                return self.tell_socket(socket, 3, SocketEvent::Text(call));
            }
            None => TunnelFault::NoSuchTable,
        };
        let at = self.after_trips(3);
        self.tell_link(link, at, LinkEvent::Refused(fault));
    }

    pub fn keeps_dead_sockets_as_peerserver_does(&mut self) {
        self.server.is_peerserver = true;
    }

    fn is_online(&self, node: Node) -> bool {
        self.offline_until.get(&node).is_none_or(|&until| until <= self.now)
    }

    pub fn next_due(&self) -> Option<Duration> {
        self.queue.first_key_value().map(|(&(at, _), _)| at)
    }

    /// Does what is due next, and gives what a node hears of that.
    pub fn step(&mut self) -> Option<(Node, TransportEvent)> {
        match self.queue.pop_first()?.1 {
            Due::Answer(node, event) => Some((node, event)),
            Due::Register(socket) => {
                let early = self.sockets.get_mut(&socket)?.early.take()?;
                let end = &self.sockets[&socket];
                let event = match self.is_online(end.node) {
                    true => (self.server.register(&end.id, &end.token, socket, self.now))
                        .map(|answer| SocketEvent::Text(answer.to_owned())),
                    false => Some(SocketEvent::Closed(NetFault::Failed)),
                };
                event.into_iter().for_each(|event| self.tell_socket(socket, 1, event));
                early.into_iter().for_each(|text| self.hear_socket(socket, text));
                None
            }
            Due::Socket(socket, event) => {
                Some((self.sockets.get(&socket)?.node, TransportEvent::Socket(socket, event)))
            }
            Due::Link(link, LinkEvent::Closed) => {
                Some((self.ends.remove(&link)?.node, TransportEvent::Link(link, LinkEvent::Closed)))
            }
            Due::Link(link, event) => Some((self.ends.get(&link)?.node, TransportEvent::Link(link, event))),
        }
    }

    /// Nothing more gets through to `link`. It is either told at once, or must find out.
    fn sever(&mut self, link: LinkId, silently: bool) {
        let Some(end) = self.ends.get_mut(&link) else { return };
        end.other = None;
        let last = end.last_arrival.max(self.now);
        if silently {
            self.schedule(last + DISCONNECTED_AFTER, Due::Link(link, LinkEvent::Reachable(false)));
        }
        self.schedule(
            if silently { last + FAILED_AFTER } else { self.now },
            Due::Link(link, LinkEvent::Closed),
        );
    }

    fn links_of(&self, node: Node) -> Vec<(LinkId, LinkId)> {
        self.ends
            .iter()
            .filter(|(_, end)| end.node == node)
            .filter_map(|(&own, end)| Some((own, end.other?)))
            .collect()
    }

    /// Loses a node's links, with what is on them.
    pub fn cut(&mut self, node: Node, silently: bool) {
        let ends: BTreeSet<_> = self.links_of(node).into_iter().flat_map(<[_; 2]>::from).collect();
        self.queue
            .retain(|_, due| !matches!(due, Due::Link(link, LinkEvent::Message(_)) if ends.contains(link)));
        ends.into_iter().for_each(|link| self.sever(link, silently));
    }

    /// Parts a node from the server for `time`. Its sockets die. The server takes a while to notice, and
    /// unless the node `is_told`, it does so only once it is back.
    pub fn part_from_server(&mut self, node: Node, time: Duration, is_told: bool) {
        self.offline_until.insert(node, self.now + time);
        let tunnels = self.links_of(node).into_iter().filter(|(own, _)| self.ends[own].is_tunnel);
        let ends: Vec<_> = tunnels.flat_map(<[_; 2]>::from).collect();
        ends.into_iter().for_each(|link| self.sever(link, !is_told));
        for (socket, _) in self.sockets.extract_if(.., |_, end| end.node == node).collect::<Vec<_>>() {
            let closed = TransportEvent::Socket(socket, SocketEvent::Closed(NetFault::Failed));
            self.schedule(if is_told { self.now } else { self.now + time }, Due::Answer(node, closed));
        }
    }

    /// A node's program has died. What it has sent still arrives. After a power cut, nothing closes its sockets.
    pub fn bury(&mut self, node: Node, is_power_cut: bool) {
        self.links_of(node).into_iter().for_each(|(_, other)| self.sever(other, true));
        self.ends.retain(|_, end| end.node != node);
        for (socket, end) in self.sockets.extract_if(.., |_, end| end.node == node) {
            if !is_power_cut {
                self.server.release(&end.id, socket);
            }
        }
    }
}

/// A node's transport, or one of its links or sockets.
struct Handle {
    network: Network,
    id: u64,
}

struct LinkHandle(Handle);
struct SocketHandle(Handle);

impl Handle {
    fn answer(&self, event: impl FnOnce(RequestId) -> TransportEvent) -> RequestId {
        let mut wires = self.network.lock();
        let (request, at) = (wires.next_id(), wires.after_trips(1));
        wires.schedule(at, Due::Answer(self.id as Node, event(request)));
        request
    }
}

impl Transport for Handle {
    fn find_route(&self, _: Endpoint, _: Option<RoomCode>) -> RequestId {
        let route = Route {
            site: "http://site.test/".into(),
            server: "ws://site.test/peerjs".into(),
            is_foreign: true,
            ..Route::default()
        };
        self.answer(|request| TransportEvent::Routed(request, Ok(route)))
    }

    fn check_relays(&self, _: &Route) -> RequestId {
        self.answer(|request| TransportEvent::Checked(request, Default::default()))
    }

    fn open_socket(&self, url: String) -> (RequestId, Box<dyn Socket>) {
        let mut wires = self.network.lock();
        let [id, token] = ["id=", "token="].map(|field| {
            url.split('&').find_map(|part| part.strip_prefix(field)).expect("a socket names both").to_owned()
        });
        let (socket, at) = (wires.next_id(), wires.after_trips(2));
        let (node, early) = (self.id as Node, Some(Vec::new()));
        wires.sockets.insert(socket, SocketEnd { node, id, token, early, last_arrival: Duration::ZERO });
        wires.schedule(at, Due::Register(socket));
        (socket, Box::new(SocketHandle(Handle { network: self.network.clone(), id: socket })))
    }

    /// A description is the id of its end.
    fn open_link(&self, _: &[IceServer], offer: Option<String>) -> (LinkId, Box<dyn Link>) {
        let mut wires = self.network.lock();
        let (link, now) = (wires.new_end(self.id as Node, false), wires.now);
        let describe = if offer.is_some() { Signal::Answer } else { Signal::Offer };
        wires.tell_link(link, now, LinkEvent::Signal(describe(link.to_string())));
        (link, Box::new(LinkHandle(Handle { network: self.network.clone(), id: link })))
    }

    fn open_tunnel(&self, _: &str, end: TunnelEnd) -> (LinkId, Box<dyn Link>) {
        let mut wires = self.network.lock();
        let link = wires.new_end(self.id as Node, true);
        match end {
            TunnelEnd::Guest(host) => wires.call_through_tunnel(link, &host, self.id as Node),
            TunnelEnd::Host(ticket) => {
                let (guest, is_split) =
                    (ticket.parse().expect("a ticket is as it was made"), wires.splits_tunnels);
                if wires.ends.contains_key(&guest) {
                    wires.join_ends([guest, link], |own| {
                        LinkEvent::Sealed([u8::from(is_split && own == link); 32])
                    });
                }
            }
        }
        (link, Box::new(LinkHandle(Handle { network: self.network.clone(), id: link })))
    }

    fn open_relay(&self, _: &str, _: LongId) -> (LinkId, Box<dyn Link>) {
        unreachable!("no route names a relay")
    }

    fn link_room(&self) -> usize {
        400
    }
}

impl Link for LinkHandle {
    fn signal(&self, signal: Signal) {
        let (Signal::Answer(answer), mut wires) = (signal, self.0.network.lock()) else { return };
        let (caller, callee) = (self.0.id, answer.parse().expect("an answer is as it was made"));
        let has_udp = |link| wires.ends.get(link).is_some_and(|end| !wires.without_udp.contains(&end.node));
        if [caller, callee].iter().all(has_udp) {
            wires.join_ends([caller, callee], |_| LinkEvent::Open);
        }
    }

    fn send(&self, message: Vec<u8>) {
        let mut wires = self.0.network.lock();
        if let Some(other) = wires.ends.get(&self.0.id).and_then(|end| end.other) {
            let at = wires.after_trips(1);
            wires.tell_link(other, at, LinkEvent::Message(message));
        }
    }

    fn inspect(&self) {}
}

impl Drop for LinkHandle {
    fn drop(&mut self) {
        let mut wires = self.0.network.lock();
        let Some(end) = wires.ends.remove(&self.0.id) else { return };
        let at = wires.after_trips(1);
        wires.schedule(at, Due::Answer(end.node, TransportEvent::Link(self.0.id, LinkEvent::Closed)));
        if let Some(other) = end.other {
            wires.ends.entry(other).and_modify(|end| end.other = None);
            wires.tell_link(other, at, LinkEvent::Closed);
        }
    }
}

impl Socket for SocketHandle {
    fn send(&self, text: String) {
        self.0.network.lock().hear_socket(self.0.id, text);
    }
}

impl Drop for SocketHandle {
    fn drop(&mut self) {
        let mut wires = self.0.network.lock();
        if let Some(end) = wires.sockets.remove(&self.0.id) {
            wires.server.release(&end.id, self.0.id);
        }
    }
}
