use std::fmt;
use std::str::FromStr;

use data_encoding::BASE32_NOPAD;
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use wildstack_net_types::LongId;

/// Names one player for as long as they are at a table, whoever hosts it, and never another.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode, Serialize, Deserialize,
)]
#[cbor(transparent)]
pub struct PlayerId(#[n(0)] u64);

impl PlayerId {
    /// A host after an election doesn't know how far the last one had counted, so the term is a part.
    pub fn new(term: u32, count: u32) -> Self {
        Self(u64::from(term) << 32 | u64::from(count))
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for PlayerId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

/// Names one match, from its first deal to its end, whoever hosts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchId([u8; 5]);

impl MatchId {
    /// That of game `number`, first dealt in `term`. It doesn't lead back to the table, as replays are shared.
    pub fn new(table: LongId, term: u32, number: u32) -> Self {
        let digest =
            Sha256::digest([&table.to_bytes()[..], &term.to_le_bytes(), &number.to_le_bytes()].concat());
        Self(std::array::from_fn(|index| digest[index]))
    }

    pub fn parse(text: &str) -> Option<Self> {
        BASE32_NOPAD.decode(text.as_bytes()).ok()?.try_into().ok().map(Self)
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE32_NOPAD.encode(&self.0))
    }
}
