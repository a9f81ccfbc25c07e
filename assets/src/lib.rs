//! Wildstack's art: the card symbols, the icon, the palette, the sounds, the font and the page for a missing web client.
//! This crate exists only for the `wildstack` binary, and promises nothing to other users.

mod atlas;
mod costume;
mod glyph;
mod icon;
mod mesh;
pub mod palette;
mod sounds;

pub use atlas::{ATLAS_COLUMNS, ATLAS_ROWS, CELL_PIXELS, atlas, coverage};
pub use costume::{BodyShape, Costume, Hat};
pub use glyph::Glyph;
pub use icon::{icon, icon_of_side};
pub use mesh::{Detail, Geometry, Mesh, RAIL_WIDTH};
pub use palette::team_color;
pub use sounds::{CLIP_RATE, Clip, Effect, Instrument, Layer, Note, Sound, Tune, TuneNote};

/// Inter, with a weight axis, for Latin, Greek and Cyrillic.
pub static FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));

/// What a server shows when it has no web client to serve.
pub const MISSING_CLIENT_PAGE: &str = include_str!("../web/missing.html");
