//! What screens are given to show. The program owns and changes it; a screen only reads it.

mod app;
mod audio;
mod daily;
mod library;
mod menu;
mod prefs;
mod problem;
mod record;
mod replay;
mod review;
mod saved_rules;
mod table;

pub use self::app::{Abilities, AppState, RelayTest};
pub use self::audio::{AudioDevice, AudioDevices};
pub use self::daily::{DailyRecord, Day};
pub use self::library::{LibraryEntry, LibraryModel, Outcome, ReplaySummary};
pub use self::menu::{MenuModel, SavedRound, UnfinishedGame};
pub use self::prefs::{PUBLIC_SERVER, PUBLIC_STUN, PrefChange, Prefs};
pub use self::problem::{ProblemModel, Remedy};
pub use self::record::RecordModel;
pub use self::replay::{Moment, OpenedReplay, ReplayModel, WinChances};
pub use self::review::{ReviewModel, ReviewSoFar};
pub use self::saved_rules::{MAX_SAVED_RULES, SavedRules};
pub use self::table::{Hint, Origin, TableModel};
