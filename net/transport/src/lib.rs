//! How two programs find and reach each other. Nothing here knows of cards.
//!
//! A [`Dialer`] and a [`Listener`] do no I/O and read no clock: they work through a [`Transport`].
//! [`RtcConnection`], [`Tunnel`] and [`WebSocket`] are what the real one is made of.

mod check;
mod dialer;
mod fetch;
mod ice;
mod ice_log;
mod link_maker;
mod listener;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod peerjs;
mod registration;
mod room_lease;
mod route;
mod route_finder;
mod transport;
mod tunnel;
#[cfg(target_arch = "wasm32")]
mod web;

pub use check::{check_endpoint, check_servers, check_source};
pub use dialer::{Dialer, DialerEvent};
pub use fetch::fetch;
pub use ice::resolve as resolve_ice;
pub use listener::{Listener, ListenerEvent, RoomIds};
#[cfg(not(target_arch = "wasm32"))]
use native as system;
#[cfg(not(target_arch = "wasm32"))]
pub use native::lan;
pub use route::Route;
pub use route_finder::{OWN_SERVER, SiteConfig, find_route};
pub use system::{AudioLine, RtcConnection, SharedAudioLine, WebSocket, early_link, link_room};
pub use transport::{
    EventSink, Link, LinkEvent, NewLink, RequestId, Socket, SocketEvent, Transport, TransportEvent,
};
pub use tunnel::{Tunnel, TunnelEnd, TunnelFault, wire as tunnel_wire};
#[cfg(target_arch = "wasm32")]
use web as system;
#[cfg(target_arch = "wasm32")]
pub use web::end_early_call;
