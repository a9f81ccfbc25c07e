use serde::{Deserialize, Serialize};

/// The one thing of a relay that changes: `TABLE/head.json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RelayHead {
    pub version: u16,
    /// `TABLE/START.all` tells everything up to and including segment `start`.
    pub start: u64,
    /// `TABLE/N.seg` tells what came after segment `N - 1`.
    pub latest: u64,
}
