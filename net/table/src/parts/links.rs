use std::collections::BTreeMap;
use std::time::Duration;

use wildstack_net_types::{JoinRoute, LinkId};
use wildstack_protocol::{Capabilities, PlayerId, ToGuest};

use super::output::HostOutput;
use super::peer::{Peer, PeerState};

/// The host's open links, and what is to go out on them.
#[derive(Debug, Default)]
pub struct Links {
    peers: BTreeMap<LinkId, Peer>,
    outgoing: Vec<HostOutput>,
}

impl Links {
    pub fn open(&mut self, link: LinkId, route: JoinRoute, round_trip: Duration, now: Duration) {
        self.peers.insert(link, Peer::new(route, round_trip, now));
    }

    pub fn get(&self, link: LinkId) -> Option<&Peer> {
        self.peers.get(&link)
    }

    pub fn get_mut(&mut self, link: LinkId) -> Option<&mut Peer> {
        self.peers.get_mut(&link)
    }

    pub fn iter(&self) -> impl Iterator<Item = (LinkId, &Peer)> {
        self.peers.iter().map(|(&link, peer)| (link, peer))
    }

    pub fn ids(&self) -> Vec<LinkId> {
        self.peers.keys().copied().collect()
    }

    pub fn is_own(&self, link: LinkId) -> bool {
        self.get(link).is_some_and(Peer::is_own)
    }

    pub fn can(&self, link: LinkId, needed: Capabilities) -> bool {
        self.get(link).is_some_and(|peer| peer.capabilities.contains(needed))
    }

    pub fn player_on(&self, link: LinkId) -> Option<PlayerId> {
        self.get(link)?.player()
    }

    pub fn set_state(&mut self, link: LinkId, state: PeerState) {
        self.peers.entry(link).and_modify(|peer| peer.state = state);
    }

    /// No pong so far shows any longer that its sender counts on this host.
    pub fn doubt_all(&mut self) {
        self.peers.values_mut().for_each(Peer::doubt);
    }

    pub fn ping(&mut self, link: LinkId, now: Duration) {
        if self.get_mut(link).is_some_and(|peer| peer.start_ping(now)) {
            self.send(link, &ToGuest::Ping);
        }
    }

    /// A peer is spared what it hasn't said that it can do.
    pub fn send(&mut self, link: LinkId, message: &ToGuest) {
        if self.get(link).is_some_and(|peer| peer.capabilities.contains(message.needs())) {
            self.send_bytes(link, message.encode());
        }
    }

    pub fn send_all(&mut self, link: LinkId, messages: &[ToGuest]) {
        messages.iter().for_each(|message| self.send(link, message));
    }

    pub fn send_bytes(&mut self, link: LinkId, message: Vec<u8>) {
        self.outgoing.push(HostOutput::Send(link, message));
    }

    pub fn close(&mut self, link: LinkId) {
        self.outgoing.push(HostOutput::Close(link));
    }

    pub fn forget(&mut self, link: LinkId) {
        self.peers.remove(&link);
    }

    pub fn take_outgoing(&mut self) -> impl Iterator<Item = HostOutput> {
        self.outgoing.drain(..)
    }
}
