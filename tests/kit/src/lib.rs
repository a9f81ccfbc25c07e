//! What the tests, benchmarks and fuzz targets of several crates share.

pub mod playout;
#[cfg(all(feature = "program", unix))]
pub mod program;
