use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::token::{Fingerprint, Token};
use crate::ids::PlayerId;

/// Each change of host begins a term. Its high half counts elections, and its low half the hand-overs
/// since the last.
pub fn elections_in(term: u32) -> u32 {
    term >> u16::BITS
}

/// An election outranks every hand-over since the last, of which its voters may not have heard.
pub fn term_after_election(term: u32) -> Option<u32> {
    (term | u32::from(u16::MAX)).checked_add(1)
}

/// That in which a group's table reopens on `date`. It counts the days since 1970 as elections, so that it
/// also outranks those of the last evening which this host has not heard of.
pub fn term_of_evening(last: u32, date: u64) -> u32 {
    let day = u16::try_from(date / (24 * 3600)).unwrap_or(0);
    term_after_election(last).unwrap_or(last).max(u32::from(day) << u16::BITS)
}

/// What one player needs to go on with the others if the host vanishes. It holds no card, and
/// nothing that gets anyone a seat at the present host's table.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode, Serialize, Deserialize)]
pub struct FailoverKeys {
    #[n(0)]
    pub others: Vec<FailoverKey>,
    /// Whether its holder has a say. A host has none, since its successor would not count on that.
    #[n(1)]
    pub votes: bool,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
pub struct FailoverKey {
    #[n(0)]
    #[serde(default)]
    pub player: PlayerId,
    /// What that player will ask for their seat by.
    #[cbor(n(1), with = "minicbor::bytes")]
    pub fingerprint: Fingerprint,
    /// Only the two know it. If either becomes the host, it is the other's token.
    #[n(2)]
    pub key: Token,
    /// The host's own player has no vote.
    #[n(3)]
    pub votes: bool,
    /// Whether that player's program follows a match that gains a seat.
    #[n(4)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows_new_seats: Option<bool>,
}
