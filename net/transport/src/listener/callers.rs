use std::collections::BTreeMap;
use std::time::Duration;

use wildstack_net_types::limits::{MAX_STRANGERS, grace};
use wildstack_net_types::{IceServer, JoinRoute, LinkId, Signal};

use crate::link_maker::LinkMaker;
use crate::transport::Link;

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
    /// Its id on the server, and its name for the connection.
    pub peer: String,
    pub connection: String,
    /// When the offer came, until the link opens.
    pub calling_since: Option<Duration>,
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

    /// A crowd on one route keeps nobody from another.
    fn has_room_for(&self, route: JoinRoute) -> bool {
        let calling =
            self.callers.values().filter(|it| it.route == route && it.calling_since.is_some()).count();
        let kept_free = if route == JoinRoute::Watch { LINKS_FOR_PLAYERS } else { 0 };
        calling < MAX_STRANGERS && self.links.count() + kept_free < self.room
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
        let has_room = self.has_room_for(route);
        match (self.callers.iter_mut().find(|(_, caller)| caller.peer == peer), &signal) {
            (Some((&id, caller)), Signal::Candidate(_)) if caller.candidates < MAX_CANDIDATES => {
                caller.candidates += 1;
                self.links.log.hear(id, &signal, now);
                caller.link.signal(signal);
            }
            (None, Signal::Offer(sdp))
                if has_room && sdp.matches("a=candidate").count() <= MAX_CANDIDATES =>
            {
                let (id, link) = self.links.open_link(ice, Some(sdp.clone()));
                self.links.log.hear(id, &signal, now);
                self.callers.insert(
                    id,
                    Caller { link, route, peer, connection, calling_since: Some(now), candidates: 0 },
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
