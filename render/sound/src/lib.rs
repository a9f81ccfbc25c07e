//! The one way to the speakers. Natively, effects and voices are mixed here, so that echo cancellation
//! hears both. A browser does that itself.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use web::{play, wake_on_gestures};
