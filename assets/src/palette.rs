//! The game's colors, as sRGB bytes.

pub type Rgb = [u8; 3];

const fn hex(rgb: u32) -> Rgb {
    [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8]
}

/// Red, yellow, green, blue; then the dark side's pink, teal, orange, purple.
pub const CARD_COLORS: [Rgb; 8] = [
    hex(0xe5484d),
    hex(0xf5b81d),
    hex(0x22a877),
    hex(0x3e7bfa),
    hex(0xf0569f),
    hex(0x14b8b8),
    hex(0xf7821b),
    hex(0x9160f0),
];
pub const PAPER: Rgb = hex(0xf4f1ea);
pub const PANEL: Rgb = hex(0x10152a);
