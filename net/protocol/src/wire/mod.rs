//! What a host and its guests say to each other, as docs/protocol.md describes it.
//!
//! Older and newer programs play together. So a number is never used again for something else, and a
//! new field comes last and is optional.

mod action;
mod capabilities;
mod chat;
mod codec;
mod denial;
mod emote;
mod failover;
mod greeting;
mod group;
mod logs;
mod people;
mod refusal;
mod relay;
mod roster;
mod shuffle;
mod to_guest;
mod to_host;
mod token;

pub use self::action::WireAction;
pub use self::capabilities::Capabilities;
pub use self::chat::{ChatLine, ChatRefusal, PHRASES, Words, chat_length};
pub use self::denial::Denial;
pub use self::emote::Emote;
pub use self::failover::{FailoverKey, FailoverKeys, elections_in, term_after_election, term_of_evening};
pub use self::greeting::{Cursor, Greeting, Hello, JoinRequest, Successor, VERSION};
pub use self::group::{Group, LinkKeys, Regular, Score};
pub use self::logs::{tick_before, unpack_missed, unpack_round};
pub use self::people::{Hindrance, Latecomer, NewsKind, TableNews};
pub use self::refusal::Refusal;
pub use self::relay::RelayHead;
pub use self::roster::{
    AutoStart, Contact, Halt, PlayerInfo, Role, Roster, RoundId, Schedule, Speaker, Tally,
};
pub use self::shuffle::ShuffleCommitments;
pub use self::to_guest::ToGuest;
pub use self::to_host::ToHost;
pub use self::token::{Fingerprint, Nonce, Proof, Token};
