//! The one way to the speakers. Natively, effects, music and voices are mixed here, so that echo
//! cancellation hears them all. A browser does that itself.

mod conductor;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod setup;
#[cfg(target_arch = "wasm32")]
mod web;

pub use conductor::Music;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
pub use setup::{Device, Devices, Setup, Volumes};
#[cfg(target_arch = "wasm32")]
pub use web::*;
