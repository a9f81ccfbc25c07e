//! The ways to begin, whether a command line, an address or a button asks for them.

use wildstack_game::{Level, Viewer};
use wildstack_net::{
    Address, LongId, Opening, RoomCode, SavedTable, Settings, Store, TableKind, TableSetup, random_seed,
};

use super::Opened;
use crate::platform::{Network, HostedServer};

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
    /// Where a replay was, that was open at the table to which a reload returns.
    pub moment: Option<(usize, Viewer)>,
}

pub enum Launch {
    Menu,
    Library,
    Solo(Vec<Level>),
    Host(Box<(Opening, HostedServer)>),
    /// A saved table, as it is by now.
    Continue(TableKind, LongId),
    Resume(Box<SavedTable>),
    AskName(Address),
    Join {
        address: Address,
        name: Option<String>,
        wait: bool,
    },
    Replay(Box<Opened>),
    Problem(String),
}

/// Where the player is, for a page that may be reloaded.
#[derive(Clone, Debug)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a window has no address"))]
pub enum Whereabouts<'a> {
    Menu,
    Library,
    Replay(&'a Opened),
    Hosting {
        table: LongId,
        link: Option<String>,
    },
    Visiting {
        link: String,
        /// The room, and the name under which a seat is kept or asked for.
        seat: Option<(RoomCode, String)>,
        is_waiting: bool,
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
