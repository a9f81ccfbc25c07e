//! A table at rest: in storage, on its way to a successor, or put together from a log.

mod file;
mod group;
mod rebuild;
mod record;
mod saver;
mod table;

pub use self::file::write;
pub use self::record::{RecordRef, TableInfo, TableRecord};
pub use self::saver::Saver;
pub use self::table::SavedTable;
