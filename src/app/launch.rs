//! The ways to begin, whether a command line, an address or a button asks for them.

use wildstack_game::Level;
use wildstack_net::{
    Address, Intent, Joining, LongId, Opening, RoomCode, SavedTable, Settings, Store, TableSetup, Target,
    clean_name, random_seed,
};

use super::Opened;
use crate::platform::{self, Network, Venue};

/// What the program was started with.
pub struct Setup {
    pub store: Store,
    /// For the tables that it opens.
    pub settings: Settings,
    /// A name to use instead of the remembered one.
    pub name: Option<String>,
    /// Whether the menu starts on internet play, whatever is remembered.
    pub internet: bool,
    pub network: Network,
}

pub enum Launch {
    Menu,
    Library,
    Solo(Vec<Level>),
    Host(Box<(Opening, Venue)>),
    Resume(Box<SavedTable>),
    AskName(Address),
    Join { address: Address, name: Option<String>, wait: bool },
    Replay(Box<Opened>),
    Problem(String),
}

/// Where the player is, for a page that may be reloaded.
#[derive(Clone, Debug, PartialEq)]
pub enum Whereabouts {
    Nowhere,
    Hosting {
        table: LongId,
        link: Option<String>,
    },
    /// With the room and the name under which a seat is kept.
    Visiting {
        link: String,
        seat: Option<(RoomCode, String)>,
    },
}

pub fn new_table(settings: Settings, own_name: Option<String>, bots: Vec<Level>) -> Opening {
    Opening::New(table_setup(settings, own_name, bots).into())
}

pub fn table_setup(settings: Settings, own_name: Option<String>, bots: Vec<Level>) -> TableSetup {
    TableSetup {
        settings,
        own_name,
        bots,
        entropy: random_seed(),
        date: wildstack_net::platform::date().as_secs(),
    }
}

/// Takes back a seat that is kept for the room, if one fits `name`, or else asks for a new one.
pub fn plan_join(
    address: Address,
    name: Option<String>,
    usual_name: &str,
    wait: bool,
    store: &Store,
) -> Joining {
    let (Target::Room(code), false) = (&address.target, address.watch) else {
        return Joining::new(address, Intent::Watch);
    };
    let (name, seats) = (name.as_deref().map(clean_name), store.seats(code));
    let kept = platform::choose_seat(&seats, name.as_deref());
    let name = name.or(kept.map(|seat| seat.name.clone())).unwrap_or_else(|| clean_name(usual_name));
    Joining {
        address,
        intent: Intent::Play { name, wait },
        pass: kept.map(|seat| seat.pass.clone()),
        store: Some(store.clone()),
        voice: true,
        premises: None,
    }
}
