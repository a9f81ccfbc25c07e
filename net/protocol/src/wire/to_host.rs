use minicbor::{Decode, Encode};
use wildstack_game::{Commitment, Share};
use wildstack_net_types::VoiceSignal;
use wildstack_replay::Malformed;

use super::action::WireAction;
use super::capabilities::Capabilities;
use super::chat::Words;
use super::codec;
use super::emote::Emote;
use super::greeting::Cursor;
use super::group::Group;
use super::roster::RoundId;
use super::token::{Nonce, Proof, Token};
use crate::look::Look;

/// No message names a seat to act for: the link decides that.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
#[cbor(flat)]
pub enum ToHost {
    #[n(0)]
    Act {
        /// It rises with each action of a seat.
        #[n(0)]
        id: u32,
        /// The one that a turn action answers.
        #[n(1)]
        decision: u32,
        #[n(2)]
        action: WireAction,
    },
    #[n(1)]
    Pong,
    /// The answer to a right [`Proof`](crate::ToGuest::Proof).
    #[n(2)]
    Resume {
        #[n(0)]
        token: Token,
        #[n(1)]
        cursor: Option<Cursor>,
    },
    /// Takes the seat back from the bot that stood in for an idle player.
    #[n(3)]
    Awake,
    #[n(4)]
    Leave,
    /// This program takes part in voice, with its microphone on or off.
    #[n(5)]
    Mic(#[n(0)] bool),
    #[n(6)]
    Voice(#[n(0)] VoiceSignal),
    #[n(7)]
    AskRoundTrips,
    /// The answer to [`AskCommitment`](crate::ToGuest::AskCommitment).
    #[n(8)]
    Commit(#[cbor(n(0), with = "minicbor::bytes")] Commitment),
    /// The answer to [`ShuffleCommitments`](crate::ToGuest::ShuffleCommitments).
    #[n(9)]
    Share(#[cbor(n(0), with = "minicbor::bytes")] Share),
    /// Lets a bot play the seat until its player is awake again.
    #[n(10)]
    BackSoon,
    /// The answer to [`OfferTable`](crate::ToGuest::OfferTable).
    #[n(11)]
    Accept {
        #[n(0)]
        able: bool,
        /// Of the guest's own server, if one is needed.
        #[n(1)]
        site: Option<String>,
    },
    /// The answer to [`Election`](crate::ToGuest::Election).
    #[n(12)]
    Agree,
    #[n(13)]
    Emote(#[n(0)] Emote),
    /// The guest holds the game of this number to its very end.
    #[n(14)]
    GotEnding(#[n(0)] u32),
    #[n(15)]
    Look(#[n(0)] Look),
    /// The player has read this round's results.
    #[n(16)]
    Ready(#[n(0)] RoundId),
    #[n(17)]
    Chat {
        /// It stays the same if the line is sent again.
        #[n(0)]
        id: u32,
        #[n(1)]
        words: Words,
    },
    #[n(20)]
    Rename(#[n(0)] String),
    #[n(21)]
    AskPause,
    /// Those that earlier hosts have [sent](crate::ToGuest::Revocations). They may come before a welcome.
    #[n(22)]
    Revocations(#[cbor(n(0), with = "codec::stored")] Vec<Proof>),
    /// Comes before the greeting at a group's table, and again with the answer to its
    /// [`Door`](crate::ToGuest::Door).
    #[n(30)]
    Knock {
        #[cbor(n(0), with = "minicbor::bytes")]
        nonce: Nonce,
        #[cbor(n(1), with = "minicbor::bytes")]
        proof: Option<Proof>,
    },
    /// Says which of a group's regulars this player is or, with `known`, how an earlier evening ended.
    #[n(31)]
    Regular {
        #[n(0)]
        key: Token,
        #[n(1)]
        known: Option<Group>,
    },
    /// All the [farewells](Token::farewell) that this player has made or been sent.
    #[n(32)]
    Farewells(#[cbor(n(0), with = "codec::stored")] Vec<Proof>),
}

impl ToHost {
    /// What a host must have said that it can do, to be sent this.
    pub fn needs(&self) -> Capabilities {
        match self {
            Self::Chat { .. } => Capabilities::CHAT,
            Self::Emote(_) => Capabilities::EMOTES,
            Self::Mic(_) | Self::Voice(_) => Capabilities::VOICE,
            Self::Regular { .. } => Capabilities::GROUPS,
            Self::Farewells(_) => Capabilities::SUCCESSION,
            Self::Look(_) => Capabilities::LOOKS,
            Self::Ready(_) => Capabilities::READY,
            Self::Rename(_) | Self::AskPause => Capabilities::PEOPLE,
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
}
