//! Wildstack's art: the card symbols, the palette, the sounds, the font and the page for a missing web client.
//! This crate exists only for the `wildstack` binary, and promises nothing to other users.

mod atlas;
mod glyph;
pub mod palette;
mod sounds;

pub use atlas::{ATLAS_COLUMNS, ATLAS_ROWS, CELL_PIXELS, atlas, icon};
pub use glyph::Glyph;
pub use sounds::Effect;

/// Inter, with a weight axis.
pub static FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

/// What a server shows when it has no web client to serve.
pub const MISSING_CLIENT_PAGE: &str = include_str!("../web/missing.html");
