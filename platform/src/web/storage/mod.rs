//! A site's storage: IndexedDB for what grows, and `localStorage` for the rest.

mod blob;
mod database;
mod device;
mod local;
mod migration;
mod patience;

pub use self::device::Device;
