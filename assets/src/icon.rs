//! The program's icon: the emblem, a color to each layer, on a rounded square.

use crate::atlas::{CELL_PIXELS, HALF_CELL, center_of, field};
use crate::glyph::Glyph;
use crate::palette::{CARD_COLORS, PANEL};

/// The window's icon, as RGBA with [`CELL_PIXELS`] on a side.
pub fn icon() -> Vec<u8> {
    icon_of_side(CELL_PIXELS)
}

/// The same, drawn with `side` pixels on a side.
pub fn icon_of_side(side: usize) -> Vec<u8> {
    let coverage = |distance: f64| (0.5 - distance * side as f64 / (2.0 * HALF_CELL)).clamp(0.0, 1.0);
    let pixel = |(index, distance): (usize, f64)| {
        let point = center_of(index % side, index / side, side);
        // The layers are chevrons, and these bands part in the gaps between them.
        let layer = ((point.y + point.x.abs() * 0.54 + 17.0) / 42.0).clamp(0.0, 2.0) as usize;
        let (ink, share) = (CARD_COLORS[[0, 1, 3][layer]], coverage(distance));
        let [r, g, b] = [0, 1, 2].map(|it| f64::from(ink[it]) * share + f64::from(PANEL[it]) * (1.0 - share));
        let corner = (point.x.abs() - 80.0).max(0.0).hypot((point.y.abs() - 80.0).max(0.0));
        [r, g, b, 255.0 * coverage(corner - 48.0)].map(|value| value.round() as u8)
    };
    field(Glyph::Emblem, side).into_iter().enumerate().flat_map(pixel).collect()
}
