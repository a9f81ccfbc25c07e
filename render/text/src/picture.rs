//! The pixels of a row, with what takes the text's color apart from what has its own.

use crate::{Style, platform};

/// How far rounding can take a white pixel from white.
const NOISE: u8 = 4;

/// The part of a row to draw, measured from the left end of its baseline.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub left: i32,
    pub top: i32,
    pub width: u16,
    pub height: u16,
}

pub struct Picture {
    /// How much of each pixel letters cover.
    pub ink: Vec<u8>,
    /// Emoji, as premultiplied RGBA.
    pub colors: Option<Vec<u8>>,
}

impl Picture {
    /// A canvas doesn't tell which glyphs have colors. They are what stays the same in white and in black.
    pub fn new(row: &str, style: Style, window: Window) -> Self {
        let white = platform::draw(row, style, window, true);
        let pixels = white.as_chunks::<4>().0;
        if pixels.iter().all(|&[red, green, blue, alpha]| alpha.abs_diff(red.min(green).min(blue)) <= NOISE) {
            return Self { ink: pixels.iter().map(|pixel| pixel[3]).collect(), colors: None };
        }
        let (mut colors, mut ink) = (platform::draw(row, style, window, false), Vec::new());
        for (black, white) in colors.as_chunks_mut::<4>().0.iter_mut().zip(pixels) {
            let covered = white[0].saturating_sub(black[0]);
            black[3] = white[3].saturating_sub(covered);
            ink.push(covered);
        }
        Self { ink, colors: Some(colors) }
    }
}
