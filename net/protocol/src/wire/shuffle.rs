use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use wildstack_game::{Commitment, Presence, Rules, Seat, Shares};

use super::codec::stored;

/// All that is fixed for a round before any guest shows its share of the shuffle.
#[derive(Clone, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
pub struct ShuffleCommitments {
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

impl ShuffleCommitments {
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
