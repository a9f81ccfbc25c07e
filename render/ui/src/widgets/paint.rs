//! Surfaces that egui has no shape for.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Mesh, Painter, Rect, StrokeKind, Vec2, vec2};

use crate::theme::{GLASS, GLINT};

const POINTS_IN_A_CORNER: u32 = 6;

/// A rounded rectangle that goes from one color at its top to another at its bottom. Its edge isn't
/// smoothed, so it belongs just inside of a shape whose edge is.
pub fn paint_gradient(painter: &Painter, rect: Rect, radius: f32, [top, bottom]: [Color32; 2]) {
    let radius = radius.min(rect.size().min_elem() / 2.0);
    let (inner, mut mesh) = (rect.shrink(radius), Mesh::default());
    let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
    for (quarter, corner) in corners.into_iter().enumerate() {
        for step in 0..POINTS_IN_A_CORNER {
            let turn = quarter as f32 + step as f32 / (POINTS_IN_A_CORNER - 1) as f32;
            let point = corner + radius * Vec2::angled(turn * FRAC_PI_2);
            let share = (point.y - rect.top()) / rect.height().max(1.0);
            mesh.colored_vertex(point, top.lerp_to_gamma(bottom, share.clamp(0.0, 1.0)));
        }
    }
    (2..4 * POINTS_IN_A_CORNER).for_each(|index| mesh.add_triangle(0, index - 1, index));
    painter.add(mesh);
}

pub fn paint_glow(painter: &Painter, rect: Rect, radius: u8, blur: u8, color: Color32) {
    let shadow = egui::Shadow { offset: [0, (blur / 4) as i8], blur, spread: 0, color };
    painter.add(shadow.as_shape(rect, radius));
}

/// A small dark pane over the room.
pub fn paint_glass(painter: &Painter, rect: Rect, radius: u8) {
    painter.rect(rect, radius, GLASS, (1.0, GLINT), StrokeKind::Inside);
}

/// Darkens `rect` along `direction`, which is right or down. Each stop is a share of the way, and an alpha.
pub fn paint_fade(painter: &Painter, rect: Rect, direction: Vec2, stops: &[(f32, u8)]) {
    let (mut mesh, across) = (Mesh::default(), rect.size() * vec2(direction.y, direction.x));
    for (&(share, alpha), index) in stops.iter().zip(0..) {
        let start = rect.min + rect.size() * direction * share;
        let color = Color32::from_rgba_unmultiplied(0x09, 0x0c, 0x1b, alpha);
        [start, start + across].into_iter().for_each(|point| mesh.colored_vertex(point, color));
        if index > 0 {
            mesh.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            mesh.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.add(mesh);
}
