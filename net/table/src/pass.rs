//! What a guest keeps of its seat from one run to the next.

use serde::{Deserialize, Serialize};

use super::pledge::{CheckedRound, ShuffleReceipt};
use crate::LongId;
use crate::protocol::{Successor, Token, FailoverKeys};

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
    #[serde(default)]
    pub pledge: Option<ShuffleReceipt>,
    #[serde(default)]
    pub will: Option<FailoverKeys>,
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
    /// The rounds of the last game that it has checked, which it couldn't check again without their pledges.
    pub checked: Vec<CheckedRound>,
}

impl SeatPass {
    pub fn new(table: LongId, token: Token) -> Self {
        let (pledge, will, history) = Default::default();
        Self { table, token, closed: false, removed: false, pledge, will, term: 0, history }
    }

    /// The pass once a host of `term` has seated `token` at the same table.
    pub(super) fn renewed(self, token: Token, term: u32) -> Self {
        // The last host's pledge went with it.
        let pledge = self.pledge.filter(|_| term >> u16::BITS == self.term >> u16::BITS);
        if token == self.token {
            return Self { term, pledge, closed: false, removed: false, ..self };
        }
        let mut history = self.history;
        history.former_tokens.insert(0, self.token);
        history.former_tokens.truncate(FORMER_TOKENS_KEPT);
        Self { term, history, ..Self::new(self.table, token) }
    }

    pub(super) fn successor(&self) -> Option<Successor> {
        let tokens = std::iter::once(&self.token).chain(&self.history.former_tokens);
        let vouchers = tokens.map(|token| token.vouch_for_term(self.term)).collect();
        (self.term > 0).then_some(Successor { table: self.table, term: self.term, vouchers })
    }
}
