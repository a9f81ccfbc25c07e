use minicbor::{Decode, Encode};
use wildstack_game::{Glimpse, Rules, Step};
use wildstack_net_types::{LongId, VoiceSignal};
use wildstack_replay::{Header, Malformed, StoredStep};

use super::capabilities::Capabilities;
use super::chat::{ChatLine, ChatRefusal};
use super::codec::{self, stored};
use super::denial::Denial;
use super::emote::Emote;
use super::failover::FailoverKeys;
use super::group::Group;
use super::logs;
use super::people::{Latecomer, TableNews};
use super::refusal::Refusal;
use super::roster::Roster;
use super::shuffle::ShuffleCommitments;
use super::token::{Nonce, Proof};
use crate::ids::PlayerId;

/// Browsers differ in what they do with messages from 16 KB up.
const PIECE_BYTES: usize = 15_000;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
#[cbor(flat)]
pub enum ToGuest {
    #[n(0)]
    Step(#[cbor(n(0), with = "stored")] StoredStep),
    #[n(1)]
    Ping,
    #[n(2)]
    Refused {
        #[n(0)]
        id: u32,
        #[cbor(n(1), decode_with = "Refusal::decode_any")]
        why: Refusal,
    },
    #[n(3)]
    Proof(#[cbor(n(0), with = "minicbor::bytes")] Proof),
    #[n(4)]
    Welcome {
        #[n(0)]
        table: LongId,
        #[n(1)]
        watch: LongId,
        /// Whether the guest's token now holds a place at the table.
        #[n(2)]
        seated: bool,
        #[n(3)]
        last_action: u32,
        #[n(4)]
        term: u32,
        #[n(5)]
        capabilities: Capabilities,
    },
    #[n(5)]
    Roster(#[n(0)] Roster),
    #[n(6)]
    Lobby,
    #[n(7)]
    Game {
        #[n(0)]
        number: u32,
        #[cbor(n(1), with = "stored")]
        header: Header,
        #[n(2)]
        seat: Option<u8>,
    },
    /// The start of a packed log that is too long for one message.
    #[n(8)]
    Piece(#[cbor(n(0), with = "minicbor::bytes")] Vec<u8>),
    /// The steps that the guest lacks, packed. Any pieces before it come first.
    #[n(9)]
    CatchUp(#[cbor(n(0), with = "minicbor::bytes")] Vec<u8>),
    /// The full log of a finished round, packed. Any pieces before it come first.
    #[n(10)]
    Reveal {
        #[n(0)]
        round: u32,
        #[cbor(n(1), with = "minicbor::bytes")]
        last_piece: Vec<u8>,
    },
    /// The token is not this table's. The link stays open for another greeting.
    #[n(11)]
    Unknown(#[n(0)] LongId),
    /// The last message on a link.
    #[n(12)]
    Denied(#[cbor(n(0), decode_with = "Denial::decode_any")] Denial),
    #[n(13)]
    Voice(#[n(0)] VoiceSignal),
    /// Between the host and each player, in ms.
    #[n(14)]
    RoundTrips(#[n(0)] Vec<(PlayerId, u16)>),
    #[n(15)]
    AskCommitment,
    #[n(16)]
    ShuffleCommitments(#[n(0)] ShuffleCommitments),
    /// The host has been asked to let this guest in.
    #[n(17)]
    ApprovalPending,
    #[n(18)]
    FailoverKeys(#[n(0)] FailoverKeys),
    /// Asks whether the guest can take over, and shows it nothing yet.
    #[n(19)]
    OfferTable {
        #[n(0)]
        needs_server: bool,
    },
    /// The saved table, for a guest that has accepted it. Any pieces before it come first.
    #[n(20)]
    TableSnapshot(#[cbor(n(0), with = "minicbor::bytes")] Vec<u8>),
    /// The last message of a host that has handed over, with the successor's own site if it has one.
    #[n(21)]
    Moved(#[n(0)] Option<String>),
    /// From a guest of this name, who would host in the place of one that has vanished.
    #[n(22)]
    Election(#[n(0)] String),
    /// The probe's nonce, signed with each token that a live host knows, and its farewells. Any other host
    /// sends none of these.
    #[n(23)]
    Probed(#[cbor(n(0), with = "stored")] Vec<Proof>),
    #[n(24)]
    Emote(#[n(0)] PlayerId, #[n(1)] Emote),
    /// A line as it is said. Its speaker gets it too.
    #[n(25)]
    Chat(#[n(0)] ChatLine),
    /// One line of the history, oldest first.
    #[n(26)]
    EarlierChat(#[n(0)] ChatLine),
    #[n(27)]
    ChatRefused {
        #[n(0)]
        id: u32,
        #[cbor(n(1), decode_with = "ChatRefusal::decode_any")]
        why: ChatRefusal,
    },
    /// The header of the game that the guest holds, as it is now.
    #[n(29)]
    Amended {
        #[n(0)]
        number: u32,
        #[cbor(n(1), with = "stored")]
        header: Header,
        #[n(2)]
        seat: Option<u8>,
    },
    #[n(30)]
    News(#[n(0)] TableNews),
    /// Only the host's own screen is told.
    #[n(31)]
    Latecomers(#[n(0)] Vec<Latecomer>),
    /// Of the tokens and failover keys of seats that have moved, to show to later hosts.
    #[n(32)]
    Revocations(#[cbor(n(0), with = "stored")] Vec<Proof>),
    /// Shows that the host has the group's whole code, and asks the guest to show the same.
    #[n(40)]
    Door {
        #[cbor(n(0), with = "minicbor::bytes")]
        proof: Proof,
        #[cbor(n(1), with = "minicbor::bytes")]
        challenge: Nonce,
    },
    #[n(41)]
    Group(#[n(0)] Group),
    /// The players' [farewells](crate::Token::farewell) to earlier hosts, to bring to later ones.
    #[n(43)]
    Farewells(#[cbor(n(0), with = "stored")] Vec<Proof>),
}

impl ToGuest {
    /// What a guest must have said that it can do, to be sent this.
    pub fn needs(&self) -> Capabilities {
        match self {
            Self::Chat(_) | Self::EarlierChat(_) | Self::ChatRefused { .. } => Capabilities::CHAT,
            Self::Emote(..) => Capabilities::EMOTES,
            Self::Group(_) => Capabilities::GROUPS,
            Self::Farewells(_) => Capabilities::SUCCESSION,
            Self::Voice(_) => Capabilities::VOICE,
            Self::Amended { .. } => Capabilities::AMENDMENTS,
            Self::News(_) | Self::Latecomers(_) | Self::Revocations(_) => Capabilities::PEOPLE,
            _ => Capabilities::NONE,
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        codec::encode(self)
    }

    /// Gives `None` for a message that only a newer version knows.
    pub fn decode(message: &[u8]) -> Result<Option<Self>, Malformed> {
        codec::decode(message)
    }

    /// The messages that carry `steps` to a guest whose last step was at `previous_tick`.
    pub fn catch_up(steps: &[Step<Glimpse>], previous_tick: u32) -> Vec<Self> {
        in_pieces(&logs::pack_missed(steps, previous_tick), Self::CatchUp)
    }

    pub fn table_snapshot(saved: &[u8]) -> Vec<Self> {
        in_pieces(saved, Self::TableSnapshot)
    }

    /// The messages that carry the full log of round number `round`.
    pub fn reveal(round: u32, rules: Rules, steps: &[Step]) -> Vec<Self> {
        in_pieces(&logs::pack_round(rules, steps), |last_piece| Self::Reveal { round, last_piece })
    }
}

fn in_pieces(packed: &[u8], last: impl FnOnce(Vec<u8>) -> ToGuest) -> Vec<ToGuest> {
    let mut pieces = packed.chunks(PIECE_BYTES).map(<[u8]>::to_vec);
    let last = last(pieces.next_back().unwrap_or_default());
    pieces.map(ToGuest::Piece).chain([last]).collect()
}
