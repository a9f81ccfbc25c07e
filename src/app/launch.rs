//! The ways to begin, whether a command line, an address or a button asks for them.

use wildstack_game::{Level, Rules};
use wildstack_net_types::{Address, LongId};
use wildstack_platform::date;
use wildstack_protocol::{BotNews, PlayerId};
use wildstack_session::{Commands, Opening, Store, TableKind, fresh_secrets};
use wildstack_table::{SavedTable, TableSettings, TableSetup};
use wildstack_ui::state::{Moment, OpenedReplay, Prefs, SavedRules};
use wildstack_ui::tutorial::Course;
use wildstack_ui::wording::Language;
use wildstack_ui::{Fault, PrefsFault};

use super::retry::Retry;
use crate::platform::{EmbeddedServer, Network};

/// What the program was started with.
pub struct Startup {
    pub store: Store,
    /// With what the flags or the address override.
    pub prefs: Prefs,
    pub prefs_faults: Vec<PrefsFault>,
    /// The one that a flag or the address asks for, until the player picks another.
    pub language: Option<&'static Language>,
    /// For the tables that it opens.
    pub settings: TableSettings,
    pub network: Network,
    /// Where a replay was, that was open at the table to which a reload returns.
    pub moment: Option<Moment>,
}

/// Passes a table's news on to the program that plays a bot, with the way to answer.
pub type BotFeed = Box<dyn FnMut(PlayerId, BotNews, Commands) + Send>;

pub enum Launch {
    Menu,
    Library,
    Record,
    Solo(Vec<Level>),
    /// Against this many copies of another program.
    #[cfg(not(target_arch = "wasm32"))]
    SoloOutside(usize, BotFeed),
    /// After the tutorial, with rules that don't become the player's own.
    FirstGame(Rules),
    Daily,
    Tutorial(Course),
    Host(Box<(Opening, EmbeddedServer)>),
    /// A saved table, as it is by now.
    Continue(TableKind, LongId),
    Resume(Box<SavedTable>),
    /// The next evening of the group that has this table.
    OpenGroup(LongId),
    /// As a guest, even if this program could open the table.
    VisitGroup {
        address: Address,
        name: String,
        wait: bool,
    },
    /// The menu, with these rules chosen and ready to be saved.
    SharedRules(SavedRules),
    AskName(Address),
    Join {
        address: Address,
        name: Option<String>,
        wait: bool,
    },
    /// Takes whatever place the player has at that table, or else asks for one under their usual name.
    JoinAsUsual(Address),
    Replay(Box<OpenedReplay>),
    /// The review that a retry came from.
    Review(Box<Retry>),
    Retry(Box<SavedTable>, Box<Retry>),
    Problem(Fault),
}

pub fn new_table(settings: TableSettings, own_name: Option<String>, bots: Vec<Level>) -> Opening {
    Opening::New(table_setup(settings, own_name, bots).into())
}

pub fn table_setup(settings: TableSettings, own_name: Option<String>, bots: Vec<Level>) -> TableSetup {
    TableSetup { settings, own_name, bots, secrets: fresh_secrets(), date: date().as_secs() }
}
