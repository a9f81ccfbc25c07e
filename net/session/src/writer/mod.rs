//! Everything that a session stores as it goes.

mod machine;
mod recorder;
mod seat_keeper;
mod warn_once;

pub use self::machine::StoreWriter;
