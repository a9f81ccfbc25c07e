//! The screens, drawn with egui over the 3D table. This crate exists only for the `wildstack` binary,
//! and promises nothing to other users.
//!
//! A screen is given read-only [`state`], and returns the [`Intent`]s of its player. It keeps only what
//! is its own, such as which dialog is open, and has no clock, storage or session to read. What it
//! has to tell comes as a [`Message`] or a [`Fault`], which [`wording`] alone turns into sentences.

mod awards;
mod backdrop;
mod bubble;
pub mod cast;
pub mod clip;
mod fault;
mod intent;
mod lettering;
mod message;
mod output;
mod parts;
mod playback;
mod presenter;
mod roster_announcer;
mod rule_announcer;
pub mod screens;
mod stakes;
pub mod state;
mod storage_news;
pub mod theme;
pub mod tutorial;
mod unplayable;
mod upshot;
mod widgets;
pub mod wording;
mod zoom;

pub use fault::{ArchiveFault, Fault, ListenFault, PrefsFault, PrefsReadFault, ReplayFault, RulesFault};
pub use intent::{GroupIntent, Intent, LibraryIntent, MenuIntent, ReplayIntent, TableIntent, TutorialIntent};
pub use lettering::Lettering;
pub use message::{Copied, Message};
pub use output::Output;
pub use parts::clips::show_progress as show_clip_progress;
pub use parts::toast::show as show_toast;
pub use playback::Playback;
pub use presenter::Presenter;
pub use roster_announcer::RosterAnnouncer;
pub use rule_announcer::RuleAnnouncer;
pub use storage_news::{ImportReport, NotSaved, Unsaved};
pub use widgets::{
    Press, finger, hide_secrets, is_plain, let_the_last_press_settle, note_keyboard, note_press_on_the_page,
    set_reduced_motion, show_plain_buttons, spend_the_press, type_on_the_page,
};
pub use zoom::zoom;
