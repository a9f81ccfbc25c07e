use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use wildstack_net_types::{IceServer, LinkId, LongId};

use crate::ice_log::IceLog;
use crate::transport::{LinkEvent, NewLink, Transport};
use crate::tunnel::TunnelEnd;

/// Makes links, logs what happens to them, and knows which have yet to finish closing.
pub(crate) struct LinkMaker {
    pub transport: Arc<dyn Transport>,
    pub log: IceLog,
    alive: BTreeSet<LinkId>,
}

impl LinkMaker {
    pub fn new(transport: Arc<dyn Transport>) -> Self {
        Self { transport, log: IceLog::default(), alive: BTreeSet::new() }
    }

    pub fn open_link(&mut self, ice: &[IceServer], offer: Option<String>) -> NewLink {
        self.note(self.transport.open_link(ice, offer))
    }

    pub fn answer_spectator(&mut self, ice: &[IceServer], offer: String) -> NewLink {
        self.note(self.transport.answer_spectator(ice, offer))
    }

    pub fn adopt_link(&mut self, server: &str, peer: &str) -> Option<(NewLink, String)> {
        let (link, answer) = self.transport.adopt_link(server, peer)?;
        Some((self.note(link), answer))
    }

    pub fn open_tunnel(&mut self, server: &str, end: TunnelEnd) -> NewLink {
        self.note(self.transport.open_tunnel(server, end))
    }

    pub fn open_relay(&mut self, relay: &str, table: LongId) -> NewLink {
        self.note(self.transport.open_relay(relay, table))
    }

    fn note(&mut self, opened: NewLink) -> NewLink {
        self.alive.insert(opened.0);
        opened
    }

    pub fn count(&self) -> usize {
        self.alive.len()
    }

    pub fn owns(&self, link: LinkId) -> bool {
        self.alive.contains(&link)
    }

    pub fn notice(&mut self, link: LinkId, event: &LinkEvent, now: Duration) {
        if self.owns(link) {
            self.log.follow(link, event, now);
        }
        if matches!(event, LinkEvent::Closed) {
            self.alive.remove(&link);
        }
    }
}

/// Setting up a link takes about this many round trips.
pub(crate) fn round_trip_guess(set_up: Duration) -> Duration {
    set_up / 8
}
