use serde::{Deserialize, Serialize};
use wildstack_game::Foul;

/// What a player can say of a finished round. It is stored with their seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Fairness {
    #[error("deal verified")]
    Verified,
    #[error("seeded: the host chose this deal")]
    Seeded,
    /// The log is in order, but the deal was made while this program was away.
    #[error("deal not checked: this program had no part in the shuffle")]
    Unchecked,
    #[error("warning: {0}")]
    Doubted(Doubt),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Doubt {
    #[error("the host's log differs from what you saw")]
    LogDiffers,
    #[error("the host dealt without the players' shares")]
    NoShares,
    #[error("your share came too late for the deal, or was left out")]
    ShareLeftOut,
    #[error("no share that this program knows of was in the deal, so the host may have picked it")]
    UnknownShare,
    #[error("the host changed its commitment after it had seen your share")]
    CommitmentChanged,
    /// With the names of their players.
    #[error("the share of {} was dropped, which allows some bias", .0.join(" and "))]
    SharesDropped(Vec<String>),
    #[error("the host shuffled twice, which allows some bias")]
    ShuffledTwice,
    /// The log shows it by itself, so it is never stored.
    #[serde(skip)]
    #[error(transparent)]
    Foul(Foul),
}
