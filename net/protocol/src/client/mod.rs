//! Between a session and whoever runs it: a screen, a bot or a script.

mod chat;
mod command;
mod fairness;
mod group_entry;
mod notice;
mod outside_bot;
mod people;
mod state;
mod update;

pub use self::chat::{ChatEntry, ChatLog};
pub use self::command::{Command, HostCommand};
pub use self::fairness::{Doubt, Fairness};
pub use self::group_entry::{GroupEntry, GroupHosting};
pub use self::notice::{BadSave, Lead, LossCause, Notice, ResumePoint, StoreAction, StoreFault};
pub use self::outside_bot::{BotCommand, BotFailure, BotNews, OUTSIDE_LEVEL};
pub use self::people::PeopleCommand;
pub use self::state::{GameLog, TableState};
pub use self::update::{Ending, FailoverStatus, Mic, RoundTrips, Status, Update, VoiceState};
