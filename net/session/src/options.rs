//! What a session is started with.

use wildstack_net_types::{Address, RoomCode, Target};
use wildstack_protocol::Token;
use wildstack_table::{JoinPurpose, Person, SavedTable, SeatPass, TableSetup};

use crate::server_factory::ServerFactory;
use crate::store::{ReplayStore, Store};

/// How to run a table.
#[derive(Clone, Debug)]
pub struct Hosting {
    pub opening: Opening,
    pub store: Store,
    /// Whether this program plays the host's seat, if the table has one.
    pub attended: bool,
    /// Who is at its window, if it has one.
    pub person: Option<Person>,
    /// Whether the player hears the other players, and is offered a microphone.
    pub voice: bool,
    /// Where a host without a seat puts its full replays.
    pub replays: ReplayStore,
}

#[derive(Clone, Debug)]
pub enum Opening {
    New(Box<TableSetup>),
    Resumed(Box<SavedTable>),
}

/// How to come to someone else's table.
#[derive(Clone, Debug)]
pub struct Joining {
    pub address: Address,
    pub purpose: JoinPurpose,
    /// Who is at the program's window, if it has one.
    pub person: Option<Person>,
    /// The seat to take back, if one was kept for this room.
    pub pass: Option<SeatPass>,
    /// What to ask for a new place with, if not with a token of its own.
    pub token: Option<Token>,
    /// Where a seat for this room is kept that can't be read.
    pub damaged_seat: Option<String>,
    /// Where to keep the seat and the replays.
    pub store: Option<Store>,
    /// Whether to hear the other players, and to offer a microphone.
    pub voice: bool,
    pub server_factory: Option<ServerFactory>,
    /// Whether it has no window, so that a table which it comes to host must run by itself.
    pub unattended: bool,
    /// Whether to keep calling for a while, if nobody has the code or its host doesn't answer.
    pub is_patient: bool,
}

impl Joining {
    /// A visit that keeps nothing.
    pub fn new(address: Address, purpose: JoinPurpose) -> Self {
        let (pass, token, damaged_seat, store, server_factory) = Default::default();
        Self {
            address,
            purpose,
            person: None,
            pass,
            token,
            damaged_seat,
            store,
            voice: false,
            server_factory,
            unattended: false,
            is_patient: false,
        }
    }

    pub fn code(&self) -> Option<&RoomCode> {
        if let Target::Room(code) = &self.address.target { Some(code) } else { None }
    }

    /// The name that it asks for a seat under.
    pub fn name(&self) -> Option<&str> {
        if let JoinPurpose::Play { name, .. } = &self.purpose { Some(name) } else { None }
    }
}
