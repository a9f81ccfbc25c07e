//! A card's face as the table shows it, in the measures of `card.wgsl`.

use std::f32::consts::PI;

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle,
    TextureId, TextureOptions, Vec2, pos2, vec2,
};
use wildstack_assets::{Glyph, coverage};
use wildstack_game::{Color, Face, Rank, Side};
use wildstack_scene::{CARD_WIDTH, glyph_of};

use super::hex;
use crate::theme::{self, PAPER};

const INK: Color32 = hex(0x171929);
const DARK_WILDS_RIM: Color32 = hex(0x807a9e);
/// A shorter card has a larger symbol, and nothing in its corners.
const LONG_ENOUGH_FOR_CORNERS: f32 = 72.0;
/// The side of a glyph's cell, by the size of the glyph.
const CELL: f32 = 2.6;

/// As large as fits in `rect`. A plain wild is shown as the light side has it.
pub fn card(painter: &Painter, rect: Rect, face: Face) {
    let is_dark = face.color().is_some_and(|it| it.side() == Side::Dark);
    let side = if is_dark || face.rank() == Rank::WildColor { Side::Dark } else { Side::Light };
    CardPicture::within(painter, rect).paint(face, side);
}

/// Where a card goes.
pub struct CardPicture<'a> {
    pub painter: &'a Painter,
    pub center: Pos2,
    pub length: f32,
    pub angle: f32,
}

impl<'a> CardPicture<'a> {
    pub fn within(painter: &'a Painter, rect: Rect) -> Self {
        Self {
            painter,
            center: rect.center(),
            length: rect.height().min(rect.width() / CARD_WIDTH),
            angle: 0.0,
        }
    }

    pub fn paint(&self, face: Face, side: Side) {
        let (symbol, has_corners) = (glyph_of(face), self.length >= LONG_ENOUGH_FOR_CORNERS);
        let zoom = if has_corners { 1.0 } else { 1.2 };
        // Where a wild has its four shapes, their size, and its symbol's.
        let (spread, shapes, size) = match symbol {
            _ if !face.is_wild() => (Vec2::ZERO, 0.0, 0.19),
            Glyph::Wild => (vec2(0.128, 0.135), 0.116, 0.0),
            Glyph::Plus(..=5) | Glyph::PlusUnknown => (vec2(0.1, 0.205) * zoom, 0.076, 0.16),
            Glyph::Plus(_) => (vec2(0.1, 0.215) * zoom, 0.072, 0.2),
            _ => (vec2(0.076, 0.268) * zoom, 0.056, 0.18),
        };
        match face.color() {
            Some(color) => self.colored_ground(color, side),
            None => self.wild_ground(side, spread, shapes),
        }
        if symbol == Glyph::Roulette {
            self.pockets(0.144 * zoom);
        }
        if symbol != Glyph::Wild {
            self.glyph(symbol, Vec2::ZERO, size * zoom, Color32::WHITE);
        }
        for turn in [0.0, PI].into_iter().filter(|_| has_corners) {
            let turned = Self { angle: self.angle + turn, ..*self };
            turned.glyph(symbol, vec2(-0.2, -0.375), 0.076, Color32::WHITE);
        }
    }

    /// The colors between the spokes of the roulette's wheel.
    fn pockets(&self, radius: f32) {
        for (color, pocket) in Side::Light.colors().into_iter().cycle().zip(0..8_u8) {
            let edge = |part: f32| {
                let angle = self.angle + (f32::from(pocket) + part - 2.0) * PI / 4.0;
                self.center + radius * self.length * Vec2::angled(angle)
            };
            let wedge = vec![self.center, edge(-0.5), edge(0.0), edge(0.5)];
            self.painter.add(Shape::convex_polygon(wedge, theme::of_card(color), Stroke::NONE));
        }
    }

    fn colored_ground(&self, color: Color, side: Side) {
        let tint = theme::of_card(color);
        let [fill, rim, shape] = match side {
            Side::Light => [tint, PAPER, tint.lerp_to_gamma(Color32::BLACK, 0.3)],
            Side::Dark => [INK.lerp_to_gamma(tint, 0.3), tint, tint],
        };
        self.blank(fill, rim);
        self.glyph(Glyph::Shape(color as u8), Vec2::ZERO, 0.282, shape);
    }

    /// Each of the side's colors has its shape in a quarter.
    fn wild_ground(&self, side: Side, spread: Vec2, size: f32) {
        self.blank(INK, if side == Side::Dark { DARK_WILDS_RIM } else { PAPER });
        let quarters = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
        for (color, quarter) in side.colors().into_iter().zip(quarters) {
            self.glyph(Glyph::Shape(color as u8), quarter * spread, size, theme::of_card(color));
        }
    }

    fn blank(&self, fill: Color32, rim: Color32) {
        let rect = Rect::from_center_size(self.center, vec2(CARD_WIDTH, 1.0) * self.length);
        let (radius, rim) = (0.08 * self.length, ((0.03 * self.length).max(1.5), rim));
        let shadow =
            RectShape::filled(rect.translate(vec2(-1.0, 2.0)), radius, Color32::from_black_alpha(110));
        self.painter.add(shadow.with_blur_width(5.0).with_angle(self.angle));
        self.painter.add(RectShape::new(rect, radius, fill, rim, StrokeKind::Inside).with_angle(self.angle));
    }

    /// `offset` and `size` are in card lengths.
    fn glyph(&self, glyph: Glyph, offset: Vec2, size: f32, color: Color32) {
        let side = CELL * size * self.length;
        let square = Rect::from_center_size(self.center + offset * self.length, Vec2::splat(side));
        let mut mesh = Mesh::with_texture(texture(self.painter.ctx(), glyph, side));
        mesh.add_rect_with_uv(square, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), color);
        mesh.rotate(Rot2::from_angle(self.angle), self.center);
        self.painter.add(mesh);
    }
}

/// A glyph in white, for a square of `side` points. It has only a few sizes, which are kept.
fn texture(context: &Context, glyph: Glyph, side: f32) -> TextureId {
    let pixels = ((side * context.pixels_per_point()) as usize).clamp(16, 256).next_power_of_two();
    let id = Id::unique(("glyph", glyph.cell(), pixels));
    let kept: Option<TextureHandle> = context.data(|data| data.get_temp(id));
    let handle = kept.unwrap_or_else(|| {
        let white = coverage(glyph, pixels).into_iter().map(Color32::from_white_alpha);
        let image = ColorImage::new([pixels; 2], white.collect());
        let handle = context.load_texture("glyph", image, TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(id, handle.clone()));
        handle
    });
    handle.id()
}
