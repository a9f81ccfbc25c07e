//! The embedded server: PeerJS-compatible signalling, tunnels, the web client, and a relay's segments.

mod config;
mod connections;
mod publisher;
mod rooms;
mod server;
mod site;
mod tunnels;

pub use config::{IceSupply, Minter};
pub use connections::{BadTls, Entrance, MAX_CONNECTIONS, Tls};
pub use publisher::Publisher;
pub use rooms::{MAX_SIGNAL_BYTES, MAX_SOCKETS, MAX_SOCKETS_PER_ADDRESS, SIGNAL_RATE};
pub use server::{BindError, DEFAULT_PORT, Server};
pub use site::Site;
pub use tunnels::{MAX_TUNNEL_MESSAGE_BYTES, MAX_TUNNEL_ROOMS, MAX_TUNNELS, MAX_TUNNELS_PER_ROOM};
