use minicbor::{Decode, Decoder, Encode, decode};
use wildstack_game::Rules;

use super::codec::decode_or;

/// Why a host ends a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, thiserror::Error)]
#[cbor(index_only)]
pub enum Denial {
    #[n(0)]
    #[error("the table is full")]
    Full,
    #[n(1)]
    #[error("the game has already started")]
    Started,
    #[n(2)]
    #[error("the host has locked the table")]
    Locked,
    #[n(3)]
    #[error("the host has removed you from the table")]
    Removed,
    #[n(4)]
    #[error("your seat is now played from another window or device")]
    Replaced,
    #[n(5)]
    #[error("the host has closed the table")]
    Closed,
    #[n(6)]
    #[error("the host has turned spectating off")]
    NoSpectators,
    #[n(7)]
    #[error(
        "the table is full: it has room for no more spectators; ask the host for the link of a relay, which `wildstack relay` opens"
    )]
    TooManySpectators,
    #[n(8)]
    #[error("a watch link leads to no seat")]
    WatchOnly,
    #[n(9)]
    #[error("the host got a malformed message from this program")]
    Malformed,
    #[n(10)]
    #[error("this program sent the host too many messages")]
    Flooding,
    #[n(11)]
    #[error("the host has not let you in")]
    TurnedAway,
    #[n(12)]
    #[error("this invite has been replaced; ask the host for the new one")]
    OldInvite,
    #[n(13)]
    #[error("the table has been handed over")]
    HandedOver,
    #[n(14)]
    #[error("the host has a reason to turn you away that this version lacks; please update Wildstack")]
    Newer,
    /// A relay doesn't know who reads it, so it says this to all. Only a program that lacks it is meant.
    #[n(40)]
    #[error("this game needs blitz or knockout; please update Wildstack")]
    UnlessItKnowsBlitz,
    /// The same, for the rules of the third edition.
    #[n(50)]
    #[error("this game needs newer rules; please update Wildstack")]
    UnlessItKnowsMoreRules,
    #[n(15)]
    #[error("the host has moved your seat to another device")]
    Moved,
}

impl Denial {
    /// What a relay says before a game by these rules, if any program lacks them.
    pub fn unless_it_knows(rules: Rules) -> Option<Self> {
        match rules.edition() {
            1 => None,
            2 => Some(Self::UnlessItKnowsBlitz),
            _ => Some(Self::UnlessItKnowsMoreRules),
        }
    }

    pub(super) fn decode_any<C>(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        decode_or(decoder, Self::Newer)
    }
}
