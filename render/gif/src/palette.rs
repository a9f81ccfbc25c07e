//! The colors of one frame.

use color_quant::NeuQuant;

use crate::{Pixel, TRANSPARENT, distance};

/// Every index below the transparent one.
const COLORS: usize = TRANSPARENT as usize;
/// The rest are kept for what the quantizer has missed, such as one flat card among many slopes.
const LEARNED: usize = 208;
const MISSED_BY: u8 = 12;
/// About how many samples the quantizer learns from. Its time goes with them.
const SAMPLES: usize = 6000;
/// Nothing mends a first frame before it is seen, and a chat app shows it as the clip's picture.
const SAMPLES_OF_A_STILL: usize = 60_000;
const SHADES: usize = 1 << 18;

pub struct Palette {
    table: Vec<Pixel>,
    /// The index of each [`shade`] of the frame.
    indices: Vec<u8>,
}

/// Six bits of each channel.
fn shade([red, green, blue, _]: Pixel) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}

impl Palette {
    /// The quantizer sees each shade once, so a small face gets its colors however large the table is. For a
    /// still it sees as much again by area, so that the table gets its own too.
    pub fn of(pixels: &[Pixel], is_a_still: bool) -> Self {
        let (mut counts, mut shades) = (vec![0u8; SHADES], Vec::new());
        for pixel @ [red, green, blue, _] in pixels.iter().copied() {
            let count = &mut counts[shade(pixel)];
            if *count == 0 {
                shades.push([red, green, blue, 255]);
            }
            *count = count.saturating_add(1);
        }
        let mut palette = Self { table: Vec::new(), indices: vec![0; SHADES] };
        if shades.len() <= COLORS {
            shades.into_iter().for_each(|color| palette.add(color));
            return palette;
        }
        let wanted = if is_a_still { SAMPLES_OF_A_STILL } else { SAMPLES };
        let mut samples = shades.repeat(wanted.div_ceil(shades.len()));
        if is_a_still {
            let by_area = pixels.iter().step_by(pixels.len().div_ceil(wanted)).cycle().take(samples.len());
            samples.extend(by_area.map(|&[red, green, blue, _]| [red, green, blue, 255]));
        }
        let quantizer = NeuQuant::new((samples.len() / wanted) as i32, LEARNED, samples.as_flattened());
        palette.table.extend((0..LEARNED).filter_map(|index| quantizer.lookup(index)));
        // The shades that cover most are the first to get what is spare.
        for share in [64..=u8::MAX, 8..=63, 1..=7] {
            for &color in shades.iter().filter(|&&color| share.contains(&counts[shade(color)])) {
                palette.place(color, quantizer.index_of(&color));
            }
        }
        palette
    }

    fn add(&mut self, color: Pixel) {
        self.indices[shade(color)] = self.table.len() as u8;
        self.table.push(color);
    }

    fn place(&mut self, color: Pixel, learned: usize) {
        let off = |index: usize| distance(self.table[index], color);
        let best =
            (LEARNED..self.table.len()).fold(learned, |best, it| if off(it) < off(best) { it } else { best });
        if off(best) > MISSED_BY && self.table.len() < COLORS {
            self.add(color);
        } else {
            self.indices[shade(color)] = best as u8;
        }
    }

    /// For one of the pixels that it was made of: the index, and its color.
    pub fn nearest(&self, pixel: Pixel) -> (u8, Pixel) {
        let index = self.indices[shade(pixel)];
        (index, self.table[usize::from(index)])
    }

    /// As a GIF has it, with room for the transparent index.
    pub fn into_table(mut self) -> Vec<u8> {
        self.table.resize(COLORS + 1, [0; 4]);
        self.table.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }
}
