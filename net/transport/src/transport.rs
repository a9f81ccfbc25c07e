use std::sync::Arc;

use wildstack_net_types::{
    CandidatePair, ChannelBinding, ConnectError, Endpoint, IceCheck, IceServer, LinkId, LongId, NetFault,
    RoomCode, Signal,
};
use wildstack_platform::MaybeSend;

use crate::route::Route;
use crate::tunnel::{TunnelEnd, TunnelFault};

/// Names a socket or a look-up, and is never used again for another.
pub type RequestId = u64;

pub type NewLink = (LinkId, Box<dyn Link>);

/// The network, as a dialer or a listener uses it. No call waits: what comes of it is a
/// [`TransportEvent`] with the id that it gave.
pub trait Transport: Send + Sync {
    /// With no site and no server, `code` is sought on the local network.
    fn find_route(&self, endpoint: Endpoint, code: Option<RoomCode>) -> RequestId;
    fn check_relays(&self, route: &Route) -> RequestId;
    fn open_socket(&self, url: String) -> (RequestId, Box<dyn Socket>);
    /// As the side that calls, or as the side that answers `offer`. No link has the id 0.
    fn open_link(&self, ice: &[IceServer], offer: Option<String>) -> NewLink;
    /// The same for one of a crowd, whose traffic must hold up no player's.
    fn answer_spectator(&self, ice: &[IceServer], offer: String) -> NewLink {
        self.open_link(ice, Some(offer))
    }
    /// A link to `peer` that the page has opened before the program was there, and the answer to its offer.
    fn adopt_link(&self, _server: &str, _peer: &str) -> Option<(NewLink, String)> {
        None
    }
    fn open_tunnel(&self, server: &str, end: TunnelEnd) -> NewLink;
    /// A link that only tells, read from the relay of `table`.
    fn open_relay(&self, relay: &str, table: LongId) -> NewLink;
    /// How many links this machine can have at once.
    fn link_room(&self) -> usize;
}

/// Reliable and ordered. Dropping it closes it once what was sent has arrived, and however it ends,
/// it reports [`LinkEvent::Closed`] once.
pub trait Link: MaybeSend {
    fn signal(&self, signal: Signal);
    fn send(&self, message: Vec<u8>);
    /// Asks for a [`LinkEvent::CandidatePair`].
    fn inspect(&self);
}

/// Carries text to a server. Dropping it closes it.
pub trait Socket: MaybeSend {
    fn send(&self, text: String);
}

#[derive(Debug)]
pub enum TransportEvent {
    Routed(RequestId, Result<Route, ConnectError>),
    Checked(RequestId, IceCheck),
    Socket(RequestId, SocketEvent),
    Link(LinkId, LinkEvent),
}

#[derive(Debug)]
pub enum LinkEvent {
    /// To be passed to the other side.
    Signal(Signal),
    Open,
    /// A tunnel's way of being open,
    Sealed(ChannelBinding),
    /// and of saying why it is about to close without that.
    Refused(TunnelFault),
    Message(Vec<u8>),
    /// Whether the other side's packets arrive.
    Reachable(bool),
    CandidatePair(CandidatePair),
    Closed,
}

#[derive(Debug)]
pub enum SocketEvent {
    Text(String),
    Binary(Vec<u8>),
    Closed(NetFault),
}

/// Where something that does I/O reports what happens to it.
pub type EventSink<T> = Arc<dyn Fn(T) + Send + Sync>;
