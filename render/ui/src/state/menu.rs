use wildstack_net_types::{Endpoint, LongId, NearbyTable, RoomCode};
use wildstack_protocol::GroupEntry;

use super::daily::Day;
use crate::fault::Fault;

#[derive(Clone, Copy, Default)]
pub struct MenuModel<'a> {
    /// Of each kind, the newest comes first.
    pub unfinished: &'a [UnfinishedGame],
    /// The one that has met last comes first.
    pub groups: &'a [GroupEntry],
    pub nearby: &'a [NearbyTable],
    pub today: Day,
    pub typed_code: &'a str,
    pub code_fault: Option<&'a Fault>,
}

/// A game that can be gone on with.
#[derive(Clone, Debug, PartialEq)]
pub enum UnfinishedGame {
    /// A solo game has no code, and a table in its lobby no round.
    Hosted { table: LongId, code: Option<RoomCode>, round: Option<SavedRound>, names: Vec<String> },
    /// A seat at another's table, which was asked for under `name`.
    Visited { code: RoomCode, endpoint: Endpoint, name: String, given_name: Option<String> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SavedRound {
    pub number: usize,
    /// When its game began, in seconds since 1970.
    pub began: u64,
    pub is_practice: bool,
}

impl UnfinishedGame {
    pub fn is_solo(&self) -> bool {
        matches!(self, Self::Hosted { code: None, .. })
    }
}
