//! Wildstack's WGSL, one file for each thing drawn. This crate exists only for the `wildstack`
//! binary, and promises nothing to other users.
//!
//! Every shader has the entry points `vertex` and `fragment`, keeps to what WebGL2 can do, and
//! writes premultiplied sRGB values to a target that doesn't convert them. Browsers and drivers
//! differ in which surfaces convert, and this is how the colors come out the same on all of them.
//!
//! No varying is flat: Safari's WebGL2 emulates that on Metal at every draw, which is very slow.

pub const TABLE: &str = concat!(include_str!("common.wgsl"), include_str!("table.wgsl"));
pub const RING: &str = concat!(include_str!("common.wgsl"), include_str!("ring.wgsl"));
pub const SHADOW: &str = concat!(include_str!("common.wgsl"), include_str!("shadow.wgsl"));
pub const CARD: &str = concat!(include_str!("common.wgsl"), include_str!("card.wgsl"));
