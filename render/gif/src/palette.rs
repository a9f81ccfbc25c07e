//! The colors of one frame.

use color_quant::NeuQuant;

use crate::{Pixel, TRANSPARENT};

/// Every index below the transparent one.
const COLORS: usize = TRANSPARENT as usize;
/// About how many samples the quantizer learns from. Its time goes with them.
const SAMPLES: usize = 6000;
const UNSEEN: u8 = TRANSPARENT;

pub struct Palette {
    /// None is needed where every shade has an index of its own.
    quantizer: Option<NeuQuant>,
    table: Vec<Pixel>,
    /// The index of each [`shade`] that has been asked for.
    indices: Vec<u8>,
}

/// Six bits of each channel.
fn shade([red, green, blue, _]: Pixel) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}

fn opaque([red, green, blue, _]: Pixel) -> Pixel {
    [red, green, blue, 255]
}

impl Palette {
    /// Each shade counts once, so a small card gets its colors however large the table is.
    pub fn of(pixels: &mut dyn Iterator<Item = Pixel>) -> Self {
        let (mut indices, mut shades) = (vec![UNSEEN; 1 << 18], Vec::new());
        for pixel in pixels {
            if indices[shade(pixel)] == UNSEEN {
                indices[shade(pixel)] = (shades.len() % COLORS) as u8;
                shades.push(opaque(pixel));
            }
        }
        if shades.len() <= COLORS {
            return Self { quantizer: None, table: shades, indices };
        }
        let samples = shades.repeat(SAMPLES.div_ceil(shades.len()));
        let quantizer = NeuQuant::new((samples.len() / SAMPLES) as i32, COLORS, samples.as_flattened());
        indices.fill(UNSEEN);
        Self {
            table: (0..COLORS).filter_map(|index| quantizer.lookup(index)).collect(),
            quantizer: Some(quantizer),
            indices,
        }
    }

    /// For one of the pixels that it was made of: the index, and its color.
    pub fn nearest(&mut self, pixel: Pixel) -> (u8, Pixel) {
        let index = &mut self.indices[shade(pixel)];
        if let (UNSEEN, Some(quantizer)) = (*index, &self.quantizer) {
            *index = quantizer.index_of(&opaque(pixel)) as u8;
        }
        (*index, self.table[usize::from(*index)])
    }

    /// As a GIF has it, with room for the transparent index.
    pub fn into_table(mut self) -> Vec<u8> {
        self.table.resize(COLORS + 1, [0; 4]);
        self.table.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }
}
