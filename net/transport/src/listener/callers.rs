use std::collections::BTreeMap;
use std::time::Duration;

use wildstack_net_types::limits::{MAX_STRANGERS, grace};
use wildstack_net_types::{IceServer, JoinRoute, LinkId, Signal};

use crate::link_maker::LinkMaker;
use crate::peerjs::is_spectators;
use crate::transport::Link;
use crate::tunnel::TunnelEnd;

/// More than any real connection has.
const MAX_CANDIDATES: usize = 64;
/// Of the links that a machine can have, these are kept for the players and their voices,
const LINKS_FOR_PLAYERS: usize = 20;
/// and these for telling spectators that there is no room.
const LINKS_FOR_REFUSALS: usize = 8;

/// The links of those who have called, open or not.
pub(super) struct Callers {
    pub links: LinkMaker,
    /// How many of them this machine can have at once.
    room: usize,
    callers: BTreeMap<LinkId, Caller>,
}

pub(super) struct Caller {
    pub link: Box<dyn Link>,
    pub route: JoinRoute,
    /// Its id on the server, and its name for the connection. A tunnel has neither.
    pub signalling: Option<(String, String)>,
    /// When the offer came, until the link opens.
    pub calling_since: Option<Duration>,
    /// As far as it has said before its greeting.
    is_spectator: bool,
    candidates: usize,
}

impl Callers {
    pub fn new(links: LinkMaker) -> Self {
        Self { room: links.transport.link_room(), links, callers: BTreeMap::new() }
    }

    pub fn spectator_room(&self) -> usize {
        self.room.saturating_sub(LINKS_FOR_PLAYERS + LINKS_FOR_REFUSALS)
    }

    pub fn get_mut(&mut self, link: LinkId) -> Option<&mut Caller> {
        self.callers.get_mut(&link)
    }

    pub fn iter(&self) -> impl Iterator<Item = (LinkId, &Caller)> {
        self.callers.iter().map(|(&link, caller)| (link, caller))
    }

    pub fn remove(&mut self, link: LinkId) {
        self.callers.remove(&link);
    }

    pub fn clear(&mut self) {
        self.callers.clear();
    }

    pub fn handle_new_invite(&mut self) {
        let by_invite = self.callers.values_mut().filter(|caller| caller.route == JoinRoute::Invite);
        by_invite.for_each(|caller| caller.route = JoinRoute::FormerInvite);
    }

    /// A crowd keeps no player out. Tunnels count apart, as each guest that needs one has left a
    /// call behind that leads nowhere.
    fn has_room_for(&self, route: JoinRoute, is_spectator: bool, is_tunnel: bool) -> bool {
        let is_alike = |it: &&Caller| {
            (it.route, it.is_spectator, it.signalling.is_none()) == (route, is_spectator, is_tunnel)
        };
        let calling = self.callers.values().filter(|it| it.calling_since.is_some()).filter(is_alike).count();
        let kept_free = if is_spectator { LINKS_FOR_PLAYERS } else { 0 };
        calling < MAX_STRANGERS && self.links.count() + kept_free < self.room
    }

    pub fn answer_tunnel(&mut self, route: JoinRoute, server: &str, ticket: String, now: Duration) {
        let is_spectator = route == JoinRoute::Watch;
        if self.has_room_for(route, is_spectator, true) {
            let (id, link) = self.links.open_tunnel(server, TunnelEnd::Host(ticket));
            let calling_since = Some(now);
            self.callers.insert(
                id,
                Caller { link, route, is_spectator, signalling: None, calling_since, candidates: 0 },
            );
        }
    }

    /// An id gets one link, so that one socket can't take up all the room for calls.
    pub fn hear(
        &mut self,
        route: JoinRoute,
        (peer, connection): (String, String),
        signal: Signal,
        ice: &[IceServer],
        now: Duration,
    ) {
        let is_spectator = route == JoinRoute::Watch || is_spectators(&connection);
        let has_room = self.has_room_for(route, is_spectator, false);
        let is_from_there = |caller: &Caller| caller.signalling.as_ref().is_some_and(|(id, _)| *id == peer);
        match (self.callers.iter_mut().find(|(_, caller)| is_from_there(caller)), &signal) {
            (Some((&id, caller)), Signal::Candidate(_)) if caller.candidates < MAX_CANDIDATES => {
                caller.candidates += 1;
                self.links.log.hear(id, &signal, now);
                caller.link.signal(signal);
            }
            (None, Signal::Offer(sdp))
                if has_room && sdp.matches("a=candidate").count() <= MAX_CANDIDATES =>
            {
                let (id, link) = match is_spectator {
                    true => self.links.answer_spectator(ice, sdp.clone()),
                    false => self.links.open_link(ice, Some(sdp.clone())),
                };
                self.links.log.hear(id, &signal, now);
                let (signalling, calling_since) = (Some((peer, connection)), Some(now));
                self.callers.insert(
                    id,
                    Caller { link, route, is_spectator, signalling, calling_since, candidates: 0 },
                );
            }
            _ => {}
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        Some(self.callers.values().filter_map(|caller| caller.calling_since).min()? + grace(Duration::MAX))
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        self.callers
            .retain(|_, caller| caller.calling_since.is_none_or(|since| now < since + grace(Duration::MAX)));
    }
}
