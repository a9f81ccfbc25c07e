//! A player's results, worked out from their replays. This crate exists only for the `wildstack`
//! binary, and promises nothing to other users.
//!
//! Each file becomes an [`Entry`], which an index keeps so that the file is read only once. A [`Record`]
//! adds the entries up. Nothing here does any I/O.

mod index;
mod owner;
mod record;
mod summary;

pub use index::{Entry, read_index, write_index};
pub use record::{LeftOut, Record, Rival, Score};
