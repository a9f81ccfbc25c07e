use std::collections::BTreeSet;
use std::time::Duration;

use wildstack_game::{Glimpse, Seat, Step};
use wildstack_net_types::{ConnectError, ConnectionDetails, IceCheck, Invite, LinkKind, LongId};
use wildstack_replay::Header;

use super::fairness::Fairness;
use super::notice::{Notice, StoreFault};
use super::outside_bot::BotNews;
use crate::ids::PlayerId;
use crate::wire::{
    ChatLine, ChatRefusal, Denial, Emote, Group, Latecomer, Proof, Refusal, Roster, TableNews, VERSION, Words,
};

/// News from a table, for a screen, a bot or a script.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    /// For the program that plays this bot, and for no screen.
    ForBot(PlayerId, BotNews),
    Status(Status),
    /// The way that the link takes on which a welcome is about to come.
    Route(LinkKind),
    /// The table's ids, and whether this program has a place there.
    Welcomed {
        table: LongId,
        watch: LongId,
        seated: bool,
    },
    Invite(Invite),
    /// Whether this program is the host from now on.
    Hosting(bool),
    Failover(FailoverStatus),
    Roster(Roster),
    Group(Group),
    Lobby,
    /// A game begins, or is about to be told again from its start.
    Game {
        number: u32,
        header: Header,
        seat: Option<Seat>,
    },
    /// The game's header has changed: a name, a seat's holder, the count of seats, or when it ends.
    Amended(Header),
    News(TableNews),
    /// Who waits for a seat. Only a host is told.
    Latecomers(Vec<Latecomer>),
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
    Judged(Fairness),
    /// An action was turned down, and why.
    Refused(Refusal),
    /// Something is wrong that doesn't stop the game.
    Warning(Notice),
    /// A game's replay could not be written, and why.
    Unrecorded(StoreFault),
    /// Something for the player to read once.
    Notice(Notice),
    /// What a host has found of its relays, before it gives out the invite.
    Checked(IceCheck),
    Details(ConnectionDetails),
    RoundTrips(RoundTrips),
    Voice(VoiceState),
    Emote(PlayerId, Emote),
    /// A line as it is said, or one that was missed. None comes twice.
    Chat {
        line: ChatLine,
        live: bool,
    },
    /// What this player wanted to say, and why it was not sent.
    ChatRefused(Words, ChatRefusal),
    /// The last update.
    Ended(Ending),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoundTrips {
    /// From this program to the host and back.
    pub own: Duration,
    /// The same for each player, as the host has measured it.
    pub players_ms: Vec<(PlayerId, u16)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Connecting,
    /// A first call has failed in a way that may pass, and is being repeated.
    Seeking(ConnectError),
    /// A group's host has yet to open its table, as far as this error tells.
    Early(ConnectError),
    /// The host has been asked to let this guest in.
    AwaitingApproval,
    Connected,
    /// With how long it will keep trying, from when this was sent.
    Reconnecting(Duration),
    /// It has stopped trying, until it is told to wait longer.
    Stalled,
}

/// How far the guests are with replacing a lost host.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum FailoverStatus {
    #[default]
    Unasked,
    /// This program could host.
    Possible,
    /// The guest of this name would host.
    Offered(String),
    /// It waits for a majority.
    Agreed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mic {
    #[default]
    Off,
    /// It waits for the device, or for the player's permission.
    Opening,
    On,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct VoiceState {
    pub mic: Mic,
    pub speaking: BTreeSet<PlayerId>,
    pub muted: BTreeSet<PlayerId>,
    pub connected: BTreeSet<PlayerId>,
}

/// Why a session is over.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("you have left the table")]
    Left,
    #[error(transparent)]
    Denied(#[from] Denial),
    #[error(transparent)]
    Unreachable(#[from] ConnectError),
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
