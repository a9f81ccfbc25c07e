//! Turns values into words, which come from the Fluent files in `languages/`. Nothing that decides
//! anything reads what comes out of here.

mod callout;
mod cards;
mod catalog;
mod cause;
pub(crate) mod chat;
mod clips;
mod connection;
pub mod daily;
mod ending;
pub(crate) mod evening;
mod fairness;
mod fault;
mod fonts;
pub(crate) mod guide;
mod hints;
mod language;
pub(crate) mod looks;
mod message;
mod narration;
mod notice;
pub(crate) mod people;
mod pseudo;
mod refusal;
pub(crate) mod review;
pub(crate) mod rules;
mod storage;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod tutorial;

pub(crate) use self::callout::{callout, emote};
pub(crate) use self::cards::{Form, card, card_effect, color, spoken};
pub use self::catalog::{for_terminal, in_english, isolated, language, look_up, set_language, within};
pub use self::chat::chat_line;
pub use self::connection::{MISSING_WEB_CLIENT, connection_text, ice_complaints};
pub(crate) use self::connection::{connection_report, relay_findings};
pub(crate) use self::ending::connecting;
pub(crate) use self::fairness::fairness;
pub(crate) use self::fault::{advice, fault, what_failed};
pub use self::language::Language;
pub use self::message::{clause_of, sentence_of};
pub use self::narration::event;
pub(crate) use self::narration::{near_limit, upshot};
pub(crate) use self::notice::notice;
pub(crate) use self::refusal::halt;
pub(crate) use self::text::{cards, clock, date, dotted, labelled, level, list, on_or_off, percent};
