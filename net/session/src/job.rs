//! What a driver has its writer do, and what it is answered.

use wildstack_net_types::{Endpoint, LongId, RoomCode};
use wildstack_protocol::Update;
use wildstack_replay::Replay;
use wildstack_table::{SeatPass, TableWrite};

use crate::store::{Mutes, ReplayStore, TableKind};

#[derive(Debug)]
pub enum Job {
    /// Record it, and then tell the program.
    Publish(Update),
    /// The program hosts this table from now on.
    BeginHosting {
        kind: TableKind,
        table: LongId,
        replays: ReplayStore,
        /// A seated host is recorded like any player, and any other with every card.
        is_seated: bool,
        /// Whether the saved table lacks moves, so that a copy is kept before it is written over.
        has_loss: bool,
    },
    BeginJoining,
    /// Answered with [`StoreReply::TableSaved`].
    SaveTable(TableWrite),
    /// Of the game with this number, in full.
    Record(u32, Replay),
    /// Look after the seat that was asked for under this name.
    OpenSeat {
        code: RoomCode,
        name: String,
        pass: Option<SeatPass>,
    },
    /// Note that links to this site no longer lead to the table.
    LeaveSite(String),
    /// Store the seat with all that has been noted, or without a pass forget it. It is answered with
    /// [`StoreReply::SeatKept`].
    KeepSeat(Box<SeatChange>),
    /// Answered with [`StoreReply::Mutes`].
    LoadMutes(LongId),
    KeepMutes(LongId, Mutes),
    /// Write all that there is of the game.
    FinishRecording,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatChange {
    pub pass: Option<SeatPass>,
    pub code: RoomCode,
    /// The name that the table has given, if that is known.
    pub given_name: Option<String>,
    pub endpoint: Endpoint,
}

#[derive(Debug)]
pub enum StoreReply {
    /// These two say whether it has worked.
    TableSaved(bool),
    SeatKept(bool),
    Mutes(Mutes),
}
