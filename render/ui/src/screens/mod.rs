//! One module for each screen. Each `show` draws a frame, and returns what the player has asked for.

mod library;
mod menu;
mod name_prompt;
mod problem;
mod record;
mod replay;
mod table;

pub use self::library::LibraryScreen;
pub use self::menu::MenuScreen;
pub use self::name_prompt::NamePromptScreen;
pub use self::problem::ProblemScreen;
pub use self::record::RecordScreen;
pub use self::replay::ReplayScreen;
pub use self::table::{TableScreen, TutorialScreen};
