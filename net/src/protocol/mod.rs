//! What a host and its guests say to each other, as docs/protocol.md describes it.

mod action;
mod emote;
mod logs;
mod roster;
mod token;
mod will;

use serde::{Deserialize, Serialize};
use wildstack_game::{Commitment, Presence, Rules, Share, Shares};
use wildstack_game::{Glimpse, Step};
use wildstack_replay::{Header, Malformed, StoredStep, codec};

pub use self::action::WireAction;
pub use self::emote::Emote;
pub(crate) use self::logs::{unpack_missed, unpack_round};
pub use self::roster::{Contact, Halt, PlayerInfo, Role, Roster, Speaker};
pub use self::token::{Fingerprint, Nonce, Proof, Token};
pub use self::will::{Will, WillEntry};
use crate::LongId;
pub use crate::signal::Signal;

/// Raised whenever a message changes. Both ends must have the same.
pub const VERSION: u16 = 2;

/// With the version, this is the start of a hello and the whole of its refusal. Neither ever
/// changes, so "please update" is understood between any two releases.
const MAGIC: &[u8; 4] = b"WSTK";

/// Browsers differ in what they do with messages from 16 KB up.
const PIECE_BYTES: usize = 15_000;

/// The first message on a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Greeting {
    /// Asks for a seat. With `wait`, a guest who can't have one now watches until they can.
    Join {
        name: String,
        token: Token,
        wait: bool,
    },
    /// Asks the host to prove that it knows a token, before the token itself is sent.
    Rejoin {
        fingerprint: Fingerprint,
        nonce: Nonce,
        /// The table and its term, if the guest has known it under a successor.
        successor: Option<(LongId, u32)>,
    },
    Watch {
        cursor: Option<Cursor>,
    },
    /// From a host that finds its code taken, and wonders by whom.
    Probe,
}

/// How much of which game a guest has already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub table: LongId,
    pub game: u32,
    pub steps: u32,
    /// How many rounds, from the first on, it holds in full.
    pub revealed: u32,
}

/// No message names a seat to act for: the link decides that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToHost {
    /// `id` rises with each action of a seat; `decision` is the one that a turn action answers.
    Act {
        id: u32,
        decision: u32,
        action: WireAction,
    },
    Pong,
    /// The answer to a right [`ToGuest::Proof`].
    Resume {
        token: Token,
        cursor: Option<Cursor>,
    },
    /// Takes the seat back from the bot that stood in for an idle player.
    Awake,
    Leave,
    /// This program takes part in voice, with its microphone on or off.
    Mic(bool),
    Voice(VoiceSignal),
    AskRoundTrips,
    /// The answers to [`ToGuest::AskCommitment`] and [`ToGuest::Terms`].
    Commit(Commitment),
    Share(Share),
    /// Lets a bot play the seat until its player is awake again.
    BackSoon,
    /// The answer to [`ToGuest::OfferTable`], with the site of the guest's own server if one is needed.
    Accept {
        able: bool,
        site: Option<String>,
    },
    /// The answer to [`ToGuest::Canvass`].
    Agree,
    Emote(Emote),
}

/// All that is fixed for a round before any guest shows its share of the shuffle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub host: Commitment,
    pub commitments: Vec<Option<Commitment>>,
    pub playing: Vec<bool>,
    pub options: Vec<(String, String)>,
}

impl Terms {
    pub fn new(shares: &Shares, seats: &[Presence], rules: Rules) -> Self {
        let playing = seats.iter().map(|&presence| presence != Presence::Left).collect();
        Self {
            host: shares.commitment(),
            commitments: shares.commitments().to_vec(),
            playing,
            options: rules.changes(),
        }
    }
}

/// A part in setting up a call between two players, which the host passes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VoiceSignal {
    /// The [`Speaker`] that it is for. The host puts the sender here instead.
    pub peer: u32,
    /// Tells the caller's attempts apart.
    pub call: u32,
    pub signal: Signal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToGuest {
    Step(StoredStep),
    Ping,
    Refused {
        id: u32,
        why: String,
    },
    Proof(Proof),
    /// `seated` says whether the guest's token now holds a place at the table.
    Welcome {
        table: LongId,
        watch: LongId,
        seated: bool,
        last_action: u32,
        /// Its high half counts elections, and its low half the hand-overs since the last.
        term: u32,
    },
    Roster(Roster),
    Lobby,
    Game {
        number: u32,
        header: Header,
        seat: Option<u8>,
    },
    /// The start of a packed log that is too long for one message.
    Piece(Vec<u8>),
    /// The steps that the guest lacks, packed. Any pieces before it come first.
    CatchUp(Vec<u8>),
    /// The full log of a finished round, packed. Any pieces before it come first.
    Reveal {
        round: u32,
        last_piece: Vec<u8>,
    },
    /// The token is not this table's. The link stays open for another greeting.
    Unknown {
        table: LongId,
    },
    /// The last message on a link.
    Denied(Denial),
    Voice(VoiceSignal),
    /// Between the host and each player, in ms.
    RoundTrips(Vec<Option<u16>>),
    AskCommitment,
    Terms(Terms),
    /// The host has been asked to let this guest in.
    Knocked,
    Will(Will),
    /// Asks whether the guest can take over, and shows it nothing yet.
    OfferTable {
        needs_server: bool,
    },
    /// The saved table, for a guest that has accepted it. Any pieces before it come first.
    Estate(Vec<u8>),
    /// The last message of a host that has handed over, with the successor's own server if it has one.
    Moved {
        site: Option<String>,
    },
    /// From a guest of this name, who would host in the place of one that has vanished.
    Canvass(String),
    Probed {
        table: LongId,
        is_live: bool,
    },
    /// With the player who has sent it.
    Emote(u8, Emote),
}

/// Why a host ends a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Denial {
    #[error("the table is full")]
    Full,
    #[error("the game has already started")]
    Started,
    #[error("the host has locked the table")]
    Locked,
    #[error("the host has removed you from the table")]
    Removed,
    #[error("your seat is now played from another window or device")]
    Replaced,
    #[error("the host has closed the table")]
    Closed,
    #[error("the host has turned spectating off")]
    NoSpectators,
    #[error("the table is full: it has room for no more spectators")]
    TooManySpectators,
    #[error("a watch link leads to no seat")]
    WatchOnly,
    #[error("the host got a malformed message from this program")]
    Malformed,
    #[error("this program sent the host too many messages")]
    Flooding,
    #[error("the host has not let you in")]
    TurnedAway,
    #[error("this invite has been replaced; ask the host for the new one")]
    OldInvite,
    #[error("the table has been handed over")]
    HandedOver,
}

/// What the start of a message says about the sender's version.
#[derive(Debug, PartialEq, Eq)]
pub enum Hello<'a> {
    /// It is no hello, but an ordinary message.
    Absent,
    OtherVersion(u16),
    Ours(&'a [u8]),
}

impl<'a> Hello<'a> {
    pub fn of(message: &'a [u8]) -> Self {
        match message.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk) {
            Some((&version, rest)) if u16::from_le_bytes(version) == VERSION => Self::Ours(rest),
            Some((&version, _)) => Self::OtherVersion(u16::from_le_bytes(version)),
            None => Self::Absent,
        }
    }

    /// The magic and a version: all that a guest of another version is told.
    pub fn of_version(version: u16) -> Vec<u8> {
        [&MAGIC[..], &version.to_le_bytes()].concat()
    }
}

impl Greeting {
    pub fn encode(&self) -> Vec<u8> {
        [Hello::of_version(VERSION), codec::encode(self)].concat()
    }

    pub fn decode(after_hello: &[u8]) -> Result<Self, Malformed> {
        codec::decode(after_hello)
    }
}

impl ToHost {
    pub fn encode(&self) -> Vec<u8> {
        codec::encode(self)
    }

    pub fn decode(message: &[u8]) -> Result<Self, Malformed> {
        codec::decode(message)
    }
}

impl ToGuest {
    pub fn encode(&self) -> Vec<u8> {
        codec::encode(self)
    }

    pub fn decode(message: &[u8]) -> Result<Self, Malformed> {
        codec::decode(message)
    }

    /// The messages that carry `steps` to a guest whose last step was at `previous_tick`.
    pub fn catch_up(steps: &[Step<Glimpse>], previous_tick: u32) -> Vec<Self> {
        in_pieces(&logs::pack_missed(steps, previous_tick), Self::CatchUp)
    }

    pub fn estate(saved: &[u8]) -> Vec<Self> {
        in_pieces(saved, Self::Estate)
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
