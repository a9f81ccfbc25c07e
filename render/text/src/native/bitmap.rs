//! Emoji that a font keeps as PNG files, as Apple's and Debian's do.

use std::io::Cursor;
use std::sync::Arc;

use skrifa::bitmap::{BitmapData, Origin};
use skrifa::instance::Size;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use vello_cpu::color::PremulRgba8;
use vello_cpu::kurbo::{Affine, Rect};
use vello_cpu::{Image, ImageSource, Pixmap, RenderContext};

/// Gives nothing if the glyph is not of this kind.
pub fn draw(
    canvas: &mut RenderContext,
    font: &FontRef,
    glyph: GlyphId,
    (x, y): (f64, f64),
    size: f32,
) -> Option<()> {
    let bitmap = font.bitmap_strikes().glyph_for_size(Size::new(size), glyph).filter(|it| it.ppem_y > 0.0)?;
    let BitmapData::Png(file) = bitmap.data else { return None };
    let scale = f64::from(size / bitmap.ppem_y);
    // Sampling alone would skip most of a picture that is six times too large.
    let factor = (1.0 / scale).clamp(1.0, 16.0) as usize;
    let pixels = shrunk(file, factor)?;
    let above = match bitmap.placement_origin {
        Origin::TopLeft => f64::from(bitmap.inner_bearing_y) * scale,
        // Apple's stand on the baseline, and macOS lowers them by an eighth.
        Origin::BottomLeft => {
            f64::from(bitmap.inner_bearing_y + bitmap.height as f32) * scale - f64::from(size) / 8.0
        }
    };
    let corner = Affine::translate((x + f64::from(bitmap.inner_bearing_x) * scale, y - above));
    let place = corner * Affine::scale(scale * factor as f64);
    let area = Rect::new(0.0, 0.0, pixels.width().into(), pixels.height().into());
    canvas.set_paint(Image { image: ImageSource::Pixmap(Arc::new(pixels)), sampler: Default::default() });
    canvas.set_paint_transform(place);
    canvas.fill_rect(&place.transform_rect_bbox(area));
    Some(())
}

/// Each pixel is the mean of a square of the file's.
fn shrunk(file: &[u8], factor: usize) -> Option<Pixmap> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let mut samples = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut samples).ok()?;
    let (full_width, channels) = (frame.width as usize, frame.color_type.samples());
    let [width, height] = [frame.width, frame.height].map(|side| (side as usize).div_ceil(factor));
    let mut sums = vec![[0; 4]; width * height];
    for (index, pixel) in samples[..frame.buffer_size()].chunks_exact(channels).enumerate() {
        let ([red, green, blue], alpha) = match *pixel {
            [red, green, blue, alpha] => ([red, green, blue], usize::from(alpha)),
            [grey, alpha] => ([grey; 3], usize::from(alpha)),
            _ => return None,
        };
        let sum = &mut sums[index / full_width / factor * width + index % full_width / factor];
        sum.iter_mut().zip([red, green, blue, 255]).for_each(|(sum, part)| *sum += usize::from(part) * alpha);
    }
    let mut pixels = Pixmap::new(width.try_into().ok()?, height.try_into().ok()?);
    for (pixel, sum) in pixels.data_mut().iter_mut().zip(sums) {
        *pixel = PremulRgba8::from_u8_array(sum.map(|sum| (sum / (255 * factor * factor)) as u8));
    }
    Some(pixels)
}
