//! Text that the built-in font lacks letters for.
//!
//! egui knows no bidirectional text and has no other font, so it gets a galley of the right size that
//! draws nothing. [`Lettering`] finds those galleys among a frame's shapes, and adds pictures of the
//! rows that are in sight.

mod cache;
mod galley;
mod painting;

#[cfg(not(target_arch = "wasm32"))]
pub use galley::{editable, is_built_in};
pub use galley::{lay_out, reads_leftward};
pub use painting::Lettering;
