//! Wildstack's WGSL, one file for each thing drawn. This crate exists only for the `wildstack`
//! binary, and promises nothing to other users.
//!
//! Every shader has the entry point `vertex`, keeps to what WebGL2 can do, and writes premultiplied
//! sRGB values to a target that doesn't convert them. Browsers and drivers differ in which surfaces
//! convert, and this is how the colors come out the same on all of them.
//!
//! No varying is flat: Safari's WebGL2 emulates that on Metal at every draw, which is very slow.

macro_rules! joined {
    ($($file:literal),+) => { concat!($(include_str!($file)),+) };
}

pub const TABLE: &str = joined!("common.wgsl", "light.wgsl", "table.wgsl");
pub const PROP: &str = joined!("common.wgsl", "light.wgsl", "face.wgsl", "prop.wgsl");
pub const MARKS: &str = joined!("common.wgsl", "marks.wgsl");
pub const SHADOW: &str = joined!("common.wgsl", "shadow.wgsl");
pub const CARD: &str = joined!("common.wgsl", "card.wgsl");
pub const FILTERS: &str = include_str!("filters.wgsl");
