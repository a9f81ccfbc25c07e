//! What a host and its guests say to each other, as docs/protocol.md describes it.
//!
//! Older and newer programs play together. So a number is never used again for something else, and a
//! new field comes last and is optional.

mod action;
mod codec;
mod denial;
mod emote;
mod greeting;
mod logs;
mod roster;
mod to_guest;
mod to_host;
mod token;
mod will;

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use wildstack_game::{Commitment, Presence, Rules, Seat, Shares};

pub use self::action::WireAction;
use self::codec::stored;
pub use self::denial::Denial;
pub use self::emote::Emote;
pub use self::greeting::{Cursor, Greeting, Hello, JoinRequest, Successor};
pub(crate) use self::logs::{unpack_missed, unpack_round};
pub use self::roster::{AutoStart, Contact, Halt, PlayerId, PlayerInfo, Role, Roster, Schedule, Speaker};
pub use self::to_guest::ToGuest;
pub use self::to_host::ToHost;
pub use self::token::{Fingerprint, Nonce, Proof, Token};
pub use self::will::{Will, WillEntry};
pub use crate::signal::Signal;

/// Both ends must have the same. Messages can grow without it, so it stays as it is.
pub const VERSION: u16 = 3;

/// All that is fixed for a round before any guest shows its share of the shuffle.
#[derive(Clone, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
pub struct Terms {
    #[cbor(n(0), with = "minicbor::bytes")]
    pub host: Commitment,
    #[cbor(n(1), with = "stored")]
    pub commitments: Vec<Option<Commitment>>,
    #[n(2)]
    pub playing: Vec<bool>,
    #[n(3)]
    pub options: Vec<(String, String)>,
    /// Who leads the game's first round, from which every later lead follows.
    #[n(4)]
    #[serde(default)]
    pub lead: Seat,
}

impl Terms {
    pub fn new(shares: &Shares, seats: &[Presence], rules: Rules, lead: Seat) -> Self {
        let playing = seats.iter().map(|&presence| presence != Presence::Left).collect();
        Self {
            host: shares.commitment(),
            commitments: shares.commitments().to_vec(),
            playing,
            options: rules.changes(),
            lead,
        }
    }
}

/// A part in setting up a call between two players, which the host passes on.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct VoiceSignal {
    /// The [`Speaker`] that it is for. The host puts the sender here instead.
    #[n(0)]
    pub peer: u32,
    /// Tells the caller's attempts apart.
    #[n(1)]
    pub call: u32,
    #[n(2)]
    pub signal: Signal,
}
