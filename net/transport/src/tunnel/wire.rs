//! What a tunnel's ends and its server say to each other. Binary messages are for the other end, and
//! text is between an end and the server.

use std::time::Duration;

use wildstack_net_types::NetFault;

/// Under the address of the signalling socket.
pub const PATH: &str = "/tunnel";
/// The kind of the signal that gives a host the ticket to a guest's tunnel.
pub const CALL: &str = "TUNNEL";

/// The server's first word to a guest is one of these three.
pub const CALLING: &str = "calling";
pub const NO_SUCH_TABLE: &str = "unknown";
pub const FULL: &str = "full";
/// At every [`HEARTBEAT`] the server says whether the other end answers its pings. A browser does that
/// even for a page that is frozen, as it does with WebRTC.
pub const HERE: &str = "here";
pub const AWAY: &str = "away";
/// An end's last word. The server hangs up once all before it has been passed on.
pub const BYE: &str = "bye";

pub const HEARTBEAT: Duration = Duration::from_secs(2);
/// These two are as in WebRTC, so that a table treats both kinds of link alike.
pub const DISCONNECTED_AFTER: Duration = Duration::from_secs(5);
pub const FAILED_AFTER: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq)]
pub enum TunnelEnd {
    /// With the id that it calls.
    Guest(String),
    /// With the ticket that it was given.
    Host(String),
}

/// Why a guest's tunnel did not open.
#[derive(Clone, Debug, PartialEq)]
pub enum TunnelFault {
    /// The server said nothing, as any but our own will.
    Unsupported(NetFault),
    NoSuchTable,
    Full,
    Unanswered,
}

impl TunnelEnd {
    pub fn url(&self, server: &str) -> String {
        let (field, value) = match self {
            Self::Guest(id) => ("to", id),
            Self::Host(ticket) => ("ticket", ticket),
        };
        let query = form_urlencoded::Serializer::new(String::new()).append_pair(field, value).finish();
        format!("{}{PATH}?{query}", server.split('?').next().unwrap_or_default())
    }
}
