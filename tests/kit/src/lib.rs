//! What the tests, benchmarks and fuzz targets of several crates share.

pub mod coaching;
pub mod duel;
#[cfg(feature = "tables")]
mod pilot;
pub mod playout;
#[cfg(all(feature = "program", unix))]
pub mod program;
#[cfg(feature = "tables")]
pub mod world;

#[cfg(feature = "tables")]
pub use pilot::Pilot;
