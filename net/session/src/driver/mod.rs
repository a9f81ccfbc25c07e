//! Joins the state machines to a transport and a store, as a guest or as the host.

mod as_guest;
mod as_host;
mod dialing;
mod machine;
mod probe;
mod shared;
mod voice_chat;

pub use self::machine::{Driver, Input};
pub use self::shared::Environment;
