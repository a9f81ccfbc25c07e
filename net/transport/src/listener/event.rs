use std::time::Duration;

use wildstack_net_types::{ChannelBinding, ConnectError, IceCheck, Invite, JoinRoute, LinkId, RoomCode};

#[derive(Debug, PartialEq)]
pub enum ListenerEvent {
    /// `round_trip` is a guess at the link's speed.
    Opened {
        link: LinkId,
        route: JoinRoute,
        round_trip: Duration,
        binding: Option<ChannelBinding>,
    },
    Message(LinkId, Vec<u8>),
    Reachable(LinkId, bool),
    Closed(LinkId),
    /// The server has given this listener the lease of the table's code.
    LeaseGranted,
    /// The server may have taken it away, and another may have it.
    LeaseLost,
    /// Another has it.
    CodeTaken,
    /// A code that nobody had been given was taken, and this one replaces it.
    CodeChanged(RoomCode),
    /// What it has found of its relays, before it gives out the invite.
    Checked(IceCheck),
    Invite(Invite),
    /// These two are told once, until there is an invite again.
    ServerLost {
        server: String,
    },
    CodeStillTaken(RoomCode),
    /// The table can't be opened.
    Failed(ConnectError),
}
