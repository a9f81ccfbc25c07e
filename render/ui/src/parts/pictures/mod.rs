//! The small pictures of tiles and lists, painted from shapes so that they cost no download.

mod card;
pub mod character;
pub mod preset;
pub mod room;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

pub use self::card::{CardPicture, card};

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// Paints in units of its own, from its own origin.
struct Easel<'a> {
    painter: &'a Painter,
    origin: Pos2,
    unit: Vec2,
}

impl Easel<'_> {
    fn at(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.origin + vec2(x, y) * self.unit
    }

    /// Its radii are both in units of height.
    fn oval(&self, center: [f32; 2], radii: [f32; 2], color: Color32) {
        self.painter.add(Shape::ellipse_filled(self.at(center), Vec2::from(radii) * self.unit.y, color));
    }

    fn dot(&self, center: [f32; 2], radius: f32, color: Color32) {
        self.painter.circle_filled(self.at(center), radius * self.unit.y, color);
    }

    fn block(&self, min: [f32; 2], max: [f32; 2], radius: f32, color: Color32) {
        self.painter.rect_filled(Rect::from_two_pos(self.at(min), self.at(max)), radius * self.unit.y, color);
    }

    /// The corners go clockwise round something convex.
    fn shape(&self, corners: &[[f32; 2]], color: Color32) {
        self.painter.add(Shape::convex_polygon(self.points(corners), color, Stroke::NONE));
    }

    fn line(&self, points: &[[f32; 2]], width: f32, color: Color32) {
        self.painter.line(self.points(points), Stroke::new(width * self.unit.y, color));
    }

    fn points(&self, points: &[[f32; 2]]) -> Vec<Pos2> {
        points.iter().map(|&point| self.at(point)).collect()
    }
}
