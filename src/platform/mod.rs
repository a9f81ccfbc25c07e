//! What surrounds the game: a desktop or a browser. Both offer the same names, and this file alone
//! chooses between them.

mod attention;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod pad;
mod resume_target;
#[cfg(target_arch = "wasm32")]
mod web;

pub use self::attention::Attention;
#[cfg(not(target_arch = "wasm32"))]
pub use self::native::*;
pub use self::pad::{PadButton, PadState};
pub use self::resume_target::ResumeTarget;
#[cfg(target_arch = "wasm32")]
pub use self::web::*;
