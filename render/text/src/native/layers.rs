//! Emoji that a font keeps as colored outlines in its `COLR` table, as Microsoft's and Fedora's do.

use skrifa::color::{Brush, Color, ColorPainter, ColorStop, CompositeMode, Extend, Transform};
use skrifa::raw::types::BoundingBox;
use skrifa::{GlyphId, MetadataProvider};
use vello_cpu::RenderContext;
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Rect, Shape};
use vello_cpu::peniko::{self, BlendMode, Compose, Gradient, Mix};

use super::raster::Open;

enum Nested {
    Clip,
    Layer,
}

struct Painter<'a> {
    canvas: &'a mut RenderContext,
    open: &'a Open<'a>,
    palette: &'a [Color],
    ink: AlphaColor<Srgb>,
    place: Affine,
    outer_places: Vec<Affine>,
    nested: Vec<Nested>,
}

/// Gives nothing if the glyph is not of this kind.
pub fn draw(
    canvas: &mut RenderContext,
    open: &Open,
    glyph: GlyphId,
    place: Affine,
    ink: AlphaColor<Srgb>,
) -> Option<()> {
    let (glyph, palettes) = (open.font.color_glyphs().get(glyph)?, open.font.color_palettes());
    let palette = palettes.get(0)?;
    let mut painter = Painter {
        canvas,
        open,
        palette: palette.colors(),
        ink,
        place,
        outer_places: Vec::new(),
        nested: Vec::new(),
    };
    let painted = glyph.paint(&open.location, &mut painter);
    // A damaged glyph stops in the middle.
    while !painter.nested.is_empty() {
        painter.leave();
    }
    painted.ok()
}

impl Painter<'_> {
    fn clip(&mut self, outline: BezPath) {
        self.canvas.push_clip_path(&(self.place * outline));
        self.nested.push(Nested::Clip);
    }

    fn leave(&mut self) {
        match self.nested.pop() {
            Some(Nested::Clip) => self.canvas.pop_clip(),
            Some(Nested::Layer) => self.canvas.pop_layer(),
            None => {}
        }
    }

    /// An index beyond the palette means the text's color.
    fn color(&self, index: u16, alpha: f32) -> AlphaColor<Srgb> {
        let listed = self.palette.get(usize::from(index));
        listed
            .map_or(self.ink, |it| AlphaColor::from_rgba8(it.red, it.green, it.blue, it.alpha))
            .multiply_alpha(alpha)
    }

    fn set_gradient(&mut self, gradient: Gradient, stops: &[ColorStop], extend: Extend) {
        let stops: Vec<_> =
            stops.iter().map(|it| (it.offset, self.color(it.palette_index, it.alpha))).collect();
        self.canvas.set_paint_transform(self.place);
        self.canvas.set_paint(gradient.with_stops(&stops[..]).with_extend(match extend {
            Extend::Repeat => peniko::Extend::Repeat,
            Extend::Reflect => peniko::Extend::Reflect,
            _ => peniko::Extend::Pad,
        }));
    }
}

impl ColorPainter for Painter<'_> {
    fn push_transform(&mut self, Transform { xx, yx, xy, yy, dx, dy }: Transform) {
        self.outer_places.push(self.place);
        self.place *= Affine::new([xx, yx, xy, yy, dx, dy].map(f64::from));
    }

    fn pop_transform(&mut self) {
        self.place = self.outer_places.pop().unwrap_or(self.place);
    }

    fn push_clip_glyph(&mut self, glyph: GlyphId) {
        self.clip(self.open.outline(glyph));
    }

    fn push_clip_box(&mut self, BoundingBox { x_min, y_min, x_max, y_max }: BoundingBox<f32>) {
        self.clip(Rect::new(x_min.into(), y_min.into(), x_max.into(), y_max.into()).to_path(0.1));
    }

    fn pop_clip(&mut self) {
        self.leave();
    }

    fn fill(&mut self, brush: Brush) {
        match brush {
            Brush::Solid { palette_index, alpha } => self.canvas.set_paint(self.color(palette_index, alpha)),
            Brush::LinearGradient { p0, p1, color_stops, extend } => {
                self.set_gradient(Gradient::new_linear((p0.x, p0.y), (p1.x, p1.y)), color_stops, extend)
            }
            Brush::RadialGradient { c0, r0, c1, r1, color_stops, extend } => {
                let gradient =
                    Gradient::new_two_point_radial((c0.x, c0.y), r0.max(0.0), (c1.x, c1.y), r1.max(0.0));
                self.set_gradient(gradient, color_stops, extend)
            }
            Brush::SweepGradient { c0, start_angle, end_angle, color_stops, extend } => {
                let gradient =
                    Gradient::new_sweep((c0.x, -c0.y), start_angle.to_radians(), end_angle.to_radians());
                self.set_gradient(gradient, color_stops, extend);
                // Its angles go clockwise.
                self.canvas.set_paint_transform(self.place * Affine::FLIP_Y);
            }
        }
        let everything = Rect::new(0.0, 0.0, self.canvas.width().into(), self.canvas.height().into());
        self.canvas.fill_rect(&everything);
    }

    /// The modes that emoji fonts use, mostly to shade their flags.
    fn push_layer(&mut self, mode: CompositeMode) {
        self.canvas.push_blend_layer(match mode {
            CompositeMode::SrcIn => Compose::SrcIn.into(),
            CompositeMode::DestIn => Compose::DestIn.into(),
            CompositeMode::SrcOut => Compose::SrcOut.into(),
            CompositeMode::DestOut => Compose::DestOut.into(),
            CompositeMode::SrcAtop => Compose::SrcAtop.into(),
            CompositeMode::DestOver => Compose::DestOver.into(),
            CompositeMode::Multiply => Mix::Multiply.into(),
            CompositeMode::Screen => Mix::Screen.into(),
            CompositeMode::Overlay => Mix::Overlay.into(),
            CompositeMode::SoftLight => Mix::SoftLight.into(),
            _ => BlendMode::default(),
        });
        self.nested.push(Nested::Layer);
    }

    fn pop_layer(&mut self) {
        self.leave();
    }
}
