//! The whole library as a zip archive, to take to another device.

mod export;
mod import;
mod reader;
#[cfg(test)]
mod tests;
mod writer;

pub use self::export::{Export, export};
pub use self::import::import;
