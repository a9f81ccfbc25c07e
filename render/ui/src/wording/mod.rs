//! Turns values into English. Nothing that decides anything reads what comes out of here.
//!
//! A message comes as a clause, as the terminal prints it; [`sentence`] makes one stand by itself.

mod callout;
mod cards;
mod catalog;
mod connection;
pub(crate) mod evening;
mod fault;
mod fonts;
pub(crate) mod looks;
mod message;
mod narration;
pub(crate) mod rules;
mod storage;
mod text;

pub(crate) use self::callout::callout;
pub(crate) use self::cards::card_effect;
pub use self::catalog::look_up;
pub use self::connection::{MISSING_WEB_CLIENT, connection_text, ice_complaints};
pub(crate) use self::connection::{connection_report, relay_findings};
pub(crate) use self::fault::explanation;
pub use self::message::{clause_of, sentence_of};
pub use self::narration::event;
pub use self::text::sentence;
pub(crate) use self::text::{cards, clock, counted, dated, on_or_off, shown_or_hidden, spoken};
