use std::time::Duration;

use wildstack_game::{Glimpse, Seat, Step};
use wildstack_replay::Header;

use crate::protocol::{Denial, Proof, Roster, VERSION};
use crate::{Checkup, Details, Invite, LongId, NetFault, VoiceState};

/// News from a table, for a screen, a bot or a script.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    Status(Status),
    /// The table's ids, and whether this program has a place there.
    Welcomed {
        table: LongId,
        watch: LongId,
        seated: bool,
    },
    Invite(Invite),
    /// Whether this program is the host from now on.
    Hosting(bool),
    Succession(crate::Succession),
    Roster(Roster),
    Lobby,
    /// A game begins, or is about to be told again from its start.
    Game {
        number: u32,
        header: Header,
        seat: Option<Seat>,
    },
    /// One step as it happens, or all that were missed.
    Steps {
        steps: Vec<Step<Glimpse>>,
        live: bool,
    },
    /// The full log of a finished round.
    Revealed {
        round: usize,
        steps: Vec<Step>,
    },
    /// What this player makes of the round that was just revealed.
    Judged(crate::Fairness),
    /// An action was turned down, and why.
    Refused(String),
    /// Something is wrong that doesn't stop the game.
    Warning(String),
    /// A game's replay could not be written, and why.
    Unrecorded(String),
    /// Something for the player to read once.
    Notice(String),
    /// What a host has found of its relays, before it gives out the invite.
    Checked(Checkup),
    Details(Details),
    RoundTrips(RoundTrips),
    Voice(VoiceState),
    Emote(usize, crate::Emote),
    /// The last update.
    Ended(Ending),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoundTrips {
    /// From this program to the host and back.
    pub own: Duration,
    /// The same for each player of the roster, as the host has measured it.
    pub players_ms: Vec<Option<u16>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Connecting,
    /// The host has been asked to let this guest in.
    Knocking,
    Connected,
    /// With how long it will keep trying, from when this was sent.
    Reconnecting(Duration),
    /// It has stopped trying, until it is told to wait longer.
    Stalled,
}

/// Why a link could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "can't reach the server at {server} ({cause}); check the link, and that the host is still running"
    )]
    Server { server: String, cause: NetFault },
    #[error("there is no table with that code; check the code with the host")]
    NoSuchRoom,
    #[error("the table of that watch link is not open; ask the host for a new link")]
    NoSuchWatch,
    #[error(
        "no table with that code answers on this network; use the host's whole link, or choose internet play"
    )]
    NotOnThisNetwork,
    #[error(
        "found the table, but no route to its host; try the same Wi-Fi as the host or mobile data, or ask the host to set a TURN relay"
    )]
    NoRoute,
    #[error("the host does not answer")]
    NoAnswer,
    #[error("another table has that code now")]
    OtherTable,
}

impl Trouble {
    /// How often a first call is made before this is believed. Lost packets look like silence.
    pub(super) fn tries_worth_making(&self) -> u32 {
        match self {
            // The host is there, and may have seated us before the link broke.
            Self::NoAnswer => 5,
            Self::Server { cause: NetFault::Silent, .. } => 3,
            Self::NoRoute => 2,
            _ => 1,
        }
    }
}

/// Why a session is over.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("you have left the table")]
    Left,
    #[error(transparent)]
    Denied(#[from] Denial),
    #[error(transparent)]
    Unreachable(#[from] Trouble),
    #[error("{}", please_update(*.0))]
    OtherVersion(u16),
    #[error("the host sent a malformed message")]
    Garbled,
    #[error("please update Wildstack: this table plays by a rule that this version lacks ({0})")]
    UnknownRule(String),
    #[error(
        "{denial}, and your seat there can't be taken back, as {place} is damaged; ask the host to remove that seat"
    )]
    DamagedSeat { denial: Denial, place: String },
    #[error("the table has answered the probe")]
    Probed(Vec<Proof>),
}

fn please_update(hosts_version: u16) -> String {
    let whose = if hosts_version > VERSION { "Wildstack" } else { "the host's Wildstack" };
    format!("please update {whose}: the host speaks protocol {hosts_version}, and this program {VERSION}")
}
