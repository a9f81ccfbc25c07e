//! The first message on a link, and the hello that it starts with.

use minicbor::{Decode, Decoder, Encode};
use wildstack_game::{Glimpse, Step};
use wildstack_net_types::LongId;
use wildstack_replay::{Malformed, StoredStep};

use super::capabilities::Capabilities;
use super::codec::{self, stored};
use super::token::{Fingerprint, Nonce, Proof, Token};
use crate::look::Look;

/// Both ends must have the same. Messages can grow without it, so it stays as it is.
pub const VERSION: u16 = 3;

/// With the version, this is the start of a hello and the whole of its refusal. Neither ever
/// changes, so "please update" is understood between any two releases.
const MAGIC: &[u8; 4] = b"WSTK";

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
#[cbor(flat)]
pub enum Greeting {
    /// Asks for a seat.
    #[n(0)]
    Join(#[n(0)] JoinRequest),
    /// Asks the host to prove that it knows a token, before the token itself is sent.
    #[n(1)]
    Rejoin {
        #[cbor(n(0), with = "minicbor::bytes")]
        fingerprint: Fingerprint,
        #[cbor(n(1), with = "minicbor::bytes")]
        nonce: Nonce,
        #[n(2)]
        successor: Option<Successor>,
    },
    #[n(2)]
    Watch(#[n(0)] Option<Cursor>),
    /// From a host that finds its code taken, and wonders by whom.
    #[n(3)]
    Probe(#[cbor(n(0), with = "minicbor::bytes")] Nonce, #[n(1)] Option<Successor>),
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct JoinRequest {
    #[n(0)]
    pub name: String,
    #[n(1)]
    pub token: Token,
    /// Whether a guest who can't have a seat now watches until they can.
    #[n(2)]
    pub wait: bool,
    /// Whether the host has removed this guest before, and so must be asked.
    #[n(3)]
    pub was_removed: bool,
    /// It comes this early since a game can be dealt the moment that its last seat is taken.
    #[n(4)]
    pub look: Option<Look>,
}

/// A player's word that they have known a table under a later host.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Successor {
    #[n(0)]
    pub table: LongId,
    #[n(1)]
    pub term: u32,
    /// The term, signed with each token that the guest has had there.
    #[cbor(n(2), with = "stored")]
    pub vouchers: Vec<Proof>,
}

/// How much of which game a guest has already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Cursor {
    #[n(0)]
    pub table: LongId,
    #[n(1)]
    pub game: u32,
    #[n(2)]
    pub steps: u32,
    /// How many rounds, from the first on, it holds in full.
    #[n(3)]
    pub revealed: u32,
    /// Of its last round so far. A host that has lost moves may have made as many others since.
    #[n(4)]
    pub checksum: u32,
    /// As its [`MatchInfo`](crate::MatchInfo) counts them.
    #[n(5)]
    pub elections: u32,
}

impl Cursor {
    /// Of the last round in `held`, as it was `seen`.
    pub fn checksum_of<C>(held: &[Step<C>], seen: impl Fn(&Step<C>) -> Step<Glimpse>) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        for step in &held[held.iter().rposition(Step::begins_round).unwrap_or(0)..] {
            checksum.update(&wildstack_replay::codec::encode(&StoredStep::new(&seen(step), 0)));
        }
        checksum.finalize()
    }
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
    pub fn encode(&self, sender: Capabilities) -> Vec<u8> {
        let capabilities = minicbor::to_vec(sender).expect("a number always encodes");
        [Hello::of_version(VERSION), capabilities, codec::encode(self)].concat()
    }

    pub fn decode(after_hello: &[u8]) -> Result<(Capabilities, Option<Self>), Malformed> {
        let mut decoder = Decoder::new(after_hello);
        let capabilities = decoder.decode().map_err(|_| Malformed::Garbled)?;
        Ok((capabilities, codec::decode(&after_hello[decoder.position()..])?))
    }
}
