//! The clock, tasks, fetching and storage. Native and web offer the same names, and this file alone
//! chooses between them.

mod clock;
mod fetch_error;
pub mod json;
mod memory;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod storage;
#[cfg(target_arch = "wasm32")]
mod web;

pub use clock::{date, now};
pub use fetch_error::FetchError;
pub use memory::Memory;
#[cfg(not(target_arch = "wasm32"))]
use native as system;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{crypto, file_limit, runtime, spawn_aside};
pub use storage::{Claim, Listed, Storage};
pub use system::{Device, MaybeSend, fetch, map_on_all_cores, sleep, spawn, spawn_busy};
#[cfg(target_arch = "wasm32")]
use web as system;
#[cfg(target_arch = "wasm32")]
pub use web::{call_method, describe, listen, property};

/// 256 secret bits from the system.
pub fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}
