//! What a guest keeps of its seat from one run to the next.

use serde::{Deserialize, Serialize};
use wildstack_game::Share;
use wildstack_net_types::LongId;
use wildstack_protocol::limits::FAREWELLS_KEPT;
use wildstack_protocol::{
    FailoverKeys, Fairness, Group, Proof, ShuffleCommitments, Successor, Token, elections_in,
};

const FORMER_TOKENS_KEPT: usize = 8;

/// What a guest needs in order to get its seat back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatPass {
    pub table: LongId,
    pub token: Token,
    /// The host closed the table, so there is no point in waiting for it.
    pub closed: bool,
    /// The host removed this guest, who may come back only by asking.
    #[serde(default)]
    pub removed: bool,
    #[serde(default, rename = "pledge")]
    pub receipt: Option<ShuffleReceipt>,
    #[serde(default, rename = "will")]
    pub failover_keys: Option<FailoverKeys>,
    #[serde(default)]
    pub term: u32,
    #[serde(default)]
    pub history: SeatHistory,
}

/// What stays true of a seat, whoever hosts its table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatHistory {
    /// An election gives a new token, and the hosts before it know only these.
    pub former_tokens: Vec<Token>,
    /// The rounds of the last game that it has checked, which it couldn't check again without their receipts.
    pub checked: Vec<CheckedRound>,
    /// Of the keys of seats that have moved to another device, for a host that has missed that.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub revocations: Vec<Proof>,
    /// Its own and the other players', which show an earlier host that an election has replaced it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub farewells: Vec<Proof>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub membership: Option<Membership>,
}

/// What makes a guest the same person at each of a group's evenings, whatever becomes of their seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub key: Token,
    /// As it was last told.
    pub group: Group,
}

/// A share that was shown to the host, and what the host was bound to by then. It is kept with the
/// seat, so that a guest who reloads can still check the round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShuffleReceipt {
    pub(crate) share: Share,
    #[serde(rename = "terms")]
    pub(crate) commitments: ShuffleCommitments,
    /// Whether a round has been dealt from these.
    pub(crate) dealt: bool,
    /// Whether the host had seen the shares for another deal first, and never dealt that.
    pub(crate) is_second_try: bool,
}

/// A round by the hash of its full log, and what was found of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedRound(pub(crate) String, pub(crate) Fairness);

/// Adds those that are new, and keeps the `most` latest. Says whether any was new.
pub(crate) fn add_proofs(kept: &mut Vec<Proof>, mut new: Vec<Proof>, most: usize) -> bool {
    new.truncate(most);
    new.retain(|proof| !kept.contains(proof));
    kept.extend(&new);
    kept.drain(..kept.len().saturating_sub(most));
    !new.is_empty()
}

impl SeatPass {
    pub fn new(table: LongId, token: Token) -> Self {
        let (receipt, failover_keys, history) = Default::default();
        Self { table, token, closed: false, removed: false, receipt, failover_keys, term: 0, history }
    }

    /// The pass once a host of `term` has seated `token` at the same table.
    pub(crate) fn renewed(mut self, token: Token, term: u32) -> Self {
        if elections_in(term) > elections_in(self.term) {
            add_proofs(&mut self.history.farewells, vec![self.token.farewell(self.term)], FAREWELLS_KEPT);
        }
        // The last host's receipt went with it.
        let receipt = self.receipt.filter(|_| elections_in(term) == elections_in(self.term));
        if token == self.token {
            return Self { term, receipt, closed: false, removed: false, ..self };
        }
        let mut history = self.history;
        history.former_tokens.insert(0, self.token);
        history.former_tokens.truncate(FORMER_TOKENS_KEPT);
        Self { term, history, ..Self::new(self.table, token) }
    }

    /// All that a host of its table may know the seat by: the present one, a successor, or an earlier one.
    pub(crate) fn tokens(&self) -> impl Iterator<Item = Token> {
        let keys = self.failover_keys.iter().flat_map(|keys| &keys.others).map(|other| other.key);
        std::iter::once(self.token).chain(keys).chain(self.history.former_tokens.iter().copied())
    }

    /// Whether both are for one seat, or for one regular of a group.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let key = |pass: &Self| pass.history.membership.as_ref().map(|membership| membership.key);
        self.token == other.token || key(self).is_some() && key(self) == key(other)
    }

    /// What tells an earlier host that the table has gone on without it.
    pub fn successor(&self) -> Option<Successor> {
        let tokens = std::iter::once(&self.token).chain(&self.history.former_tokens);
        let vouchers = tokens.map(|token| token.vouch_for_term(self.term)).collect();
        (self.term > 0).then_some(Successor { table: self.table, term: self.term, vouchers })
    }
}
