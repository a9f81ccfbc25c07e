use serde::{Deserialize, Serialize};

use super::{Fingerprint, Token};

/// What one player needs to go on with the others if the host vanishes. It holds no card, and
/// nothing that gets anyone a seat at the present host's table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Will {
    pub others: Vec<WillEntry>,
    /// Whether its holder has a say. A host has none, since its successor would not count on that.
    pub votes: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WillEntry {
    pub name: String,
    /// What that player will ask for their seat by.
    pub fingerprint: Fingerprint,
    /// Only the two know it. If either becomes the host, it is the other's token.
    pub key: Token,
    /// The host's own player has no vote.
    pub votes: bool,
}
