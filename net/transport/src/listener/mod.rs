//! A host's side of signalling: it keeps the leases of a table's ids, and answers calls.

mod callers;
mod event;
mod machine;

pub use self::event::ListenerEvent;
pub use self::machine::{Listener, RoomIds};
