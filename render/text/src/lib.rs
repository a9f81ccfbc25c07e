//! Text that the built-in font lacks letters for. A browser shapes and draws it on a canvas. Natively
//! HarfRust shapes it in the system's fonts, which are first looked at when such text comes up.
//! This crate exists only for the `wildstack` binary, and promises nothing to other users.
//!
//! All lengths are in pixels.

mod direction;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod picture;
#[cfg(target_arch = "wasm32")]
mod web;
mod wrap;
mod writing;

pub use direction::{has_leftward_letters, reads_leftward};
#[cfg(not(target_arch = "wasm32"))]
use native as platform;
#[cfg(not(target_arch = "wasm32"))]
pub use native::carets;
pub use picture::{Picture, Window};
pub use platform::width;
#[cfg(target_arch = "wasm32")]
use web as platform;
pub use wrap::{Paragraph, Row};
pub use writing::{Han, Writing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    /// As in CSS, where 400 is regular and 700 is bold.
    pub weight: u16,
    pub han: Han,
}
