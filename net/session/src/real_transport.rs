use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use wildstack_net_types::{Endpoint, IceServer, LongId, RoomCode};
use wildstack_platform::spawn;
use wildstack_transport::{
    EventSink, NewLink, RequestId, Route, RtcConnection, Socket, Transport, TransportEvent, Tunnel,
    TunnelEnd, WebSocket, check_servers, early_link, find_route,
};

use crate::relay::RelayPoller;

/// The real network.
pub struct RealTransport {
    report: EventSink<TransportEvent>,
    /// Links are counted apart, since the connection details show their numbers.
    last_link: AtomicU64,
    last_request: AtomicU64,
}

impl RealTransport {
    pub fn new(report: EventSink<TransportEvent>) -> Self {
        Self { report, last_link: 0.into(), last_request: 0.into() }
    }

    /// A new id, and where to report under it.
    fn next<T: 'static>(&self, last: &AtomicU64, wrap: fn(u64, T) -> TransportEvent) -> (u64, EventSink<T>) {
        let (id, report) = (last.fetch_add(1, Ordering::Relaxed) + 1, self.report.clone());
        (id, Arc::new(move |event| report(wrap(id, event))))
    }
}

impl Transport for RealTransport {
    fn find_route(&self, endpoint: Endpoint, code: Option<RoomCode>) -> RequestId {
        let (id, report) = self.next(&self.last_request, TransportEvent::Routed);
        spawn(async move { report(find_route(endpoint, code).await) });
        id
    }

    fn check_relays(&self, route: &Route) -> RequestId {
        let (id, report) = self.next(&self.last_request, TransportEvent::Checked);
        let relays = route.ice.iter().filter(|server| server.is_relay()).cloned().collect();
        let check = check_servers(relays, route.ice_faults.clone());
        spawn(async move { report(check.await) });
        id
    }

    fn open_socket(&self, url: String) -> (RequestId, Box<dyn Socket>) {
        let (id, report) = self.next(&self.last_request, TransportEvent::Socket);
        (id, Box::new(WebSocket::connect(url, report)))
    }

    fn open_link(&self, ice: &[IceServer], offer: Option<String>) -> NewLink {
        let (id, report) = self.next(&self.last_link, TransportEvent::Link);
        (id, Box::new(RtcConnection::new(ice, offer, None, report)))
    }

    fn answer_spectator(&self, ice: &[IceServer], offer: String) -> NewLink {
        let (id, report) = self.next(&self.last_link, TransportEvent::Link);
        (id, Box::new(RtcConnection::for_spectator(ice, offer, report)))
    }

    fn adopt_link(&self, server: &str, peer: &str) -> Option<(NewLink, String)> {
        let (link, answer) = early_link(server, peer, || self.next(&self.last_link, TransportEvent::Link).1)?;
        Some(((self.last_link.load(Ordering::Relaxed), Box::new(link)), answer))
    }

    fn open_tunnel(&self, server: &str, end: TunnelEnd) -> NewLink {
        let (id, report) = self.next(&self.last_link, TransportEvent::Link);
        (id, Box::new(Tunnel::new(server, end, report)))
    }

    fn open_relay(&self, relay: &str, table: LongId) -> NewLink {
        let (id, report) = self.next(&self.last_link, TransportEvent::Link);
        (id, Box::new(RelayPoller::new(relay, table, report)))
    }

    fn link_room(&self) -> usize {
        wildstack_transport::link_room()
    }
}
