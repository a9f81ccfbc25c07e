use std::any::Any;
use std::fmt;
use std::net::SocketAddr;
use std::sync::Arc;

use wildstack_net_types::RoomCode;

/// Starts a signalling server, for a guest who takes over from a host that had its own.
#[derive(Clone)]
pub struct ServerFactory(pub Arc<StartServer>);

/// It is given the code and the host's name to announce on the local network.
type StartServer = dyn Fn(&RoomCode, Option<&str>) -> Option<HostedServer> + Send + Sync;

/// It serves until it is dropped.
pub struct HostedServer {
    /// Its site for others, and for this machine.
    pub url: String,
    pub local_url: String,
    pub address: SocketAddr,
    pub server: Box<dyn Any + Send>,
}

impl fmt::Debug for ServerFactory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ServerFactory")
    }
}
