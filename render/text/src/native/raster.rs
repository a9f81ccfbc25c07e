//! Glyphs as pixels.

use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use vello_cpu::color::palette::css::{BLACK, WHITE};
use vello_cpu::kurbo::{Affine, BezPath, Stroke};
use vello_cpu::{Pixmap, RenderContext, RenderSettings, Resources};

use super::fonts::WEIGHT_AXIS;
use super::shaping::Shaped;
use super::{bitmap, layers};
use crate::{Style, Window};

/// What is added to each stem of a font that has no bold, in ems.
const THICKENING: f64 = 0.035;

/// A font that is open for drawing.
pub struct Open<'a> {
    pub font: FontRef<'a>,
    pub location: Location,
}

impl Open<'_> {
    /// In the font's units, with y upward.
    pub fn outline(&self, glyph: GlyphId) -> BezPath {
        let (mut pen, settings) =
            (Pen(BezPath::new()), DrawSettings::unhinted(Size::unscaled(), &self.location));
        let drawn = self.font.outline_glyphs().get(glyph).and_then(|it| it.draw(settings, &mut pen).ok());
        drawn.map(|_| pen.0).unwrap_or_default()
    }
}

/// Gives premultiplied RGBA.
pub fn draw(shaped: &Shaped, style: Style, window: Window, is_white: bool) -> Vec<u8> {
    let settings = RenderSettings { num_threads: 0, ..RenderSettings::default() };
    let mut canvas = RenderContext::new_with(window.width, window.height, settings);
    let (ink, size) = (if is_white { WHITE } else { BLACK }, f64::from(style.size));
    // One Arabic ligature is ten ems wide.
    let in_sight = -12.0 * size..f64::from(window.width) + 2.0 * size;
    canvas.set_stroke(Stroke::new(THICKENING * size));
    for run in &shaped.runs {
        let scale = size / f64::from(run.face.shaper.units_per_em().max(1));
        run.face.read(|font| {
            let open =
                Open { location: font.axes().location([(WEIGHT_AXIS, f32::from(style.weight))]), font };
            for glyph in &run.glyphs {
                let (x, y) =
                    (f64::from(glyph.x) - f64::from(window.left), f64::from(glyph.y) - f64::from(window.top));
                let place = Affine::new([scale, 0.0, 0.0, -scale, x, y]);
                let is_done = !in_sight.contains(&x)
                    || layers::draw(&mut canvas, &open, glyph.id, place, ink).is_some()
                    || bitmap::draw(&mut canvas, &open.font, glyph.id, (x, y), style.size).is_some();
                if !is_done {
                    let outline = place * open.outline(glyph.id);
                    canvas.set_paint(ink);
                    canvas.fill_path(&outline);
                    if run.face.is_too_thin {
                        canvas.stroke_path(&outline);
                    }
                }
            }
        });
    }
    let mut pixels = Pixmap::new(window.width, window.height);
    canvas.flush();
    canvas.render(&mut pixels, &mut Resources::new());
    pixels.data_as_u8_slice().to_vec()
}

struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
