//! Rows and their cells, and the scene's places in egui's terms.

use egui::{Align2, Pos2, Rect, Ui, pos2, vec2};
use wildstack_scene::Area;

use super::touch::gap;
use crate::wording::language;

/// Large enough for a finger.
pub const ROW: f32 = 46.0;
pub const RADIUS: u8 = 14;

/// Takes a row of this height and divides it: a width above 1 is in points, and the others are
/// shares of what is left. The cells run the way that the language reads.
pub fn cells<const N: usize>(ui: &mut Ui, height: f32, widths: [f32; N]) -> [Rect; N] {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    divide(ui, row, widths)
}

pub fn divide<const N: usize>(ui: &Ui, row: Rect, widths: [f32; N]) -> [Rect; N] {
    divide_rightward(ui, row, widths).map(|cell| mirrored_in(row, cell))
}

/// For what runs to the right in every language, as a timeline does.
pub fn divide_rightward<const N: usize>(ui: &Ui, row: Rect, widths: [f32; N]) -> [Rect; N] {
    let gap = gap(ui, 8.0);
    let total = |fixed: bool| widths.iter().filter(|&&width| (width > 1.0) == fixed).sum::<f32>();
    let gaps = widths.iter().filter(|&&width| width > 0.0).count().saturating_sub(1) as f32 * gap;
    let (share, mut left) =
        ((row.width() - total(true) - gaps).max(0.0) / total(false).max(0.01), row.left());
    widths.map(|width| {
        let width = if width > 1.0 { width } else { width * share };
        let cell = Rect::from_x_y_ranges(left..=left + width, row.y_range());
        left += if width > 0.0 { width + gap } else { 0.0 };
        cell
    })
}

/// Divides `row` into `count` cells that are alike.
pub fn share_out(row: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let step = (row.width() + gap) / count.max(1) as f32;
    (0..count).map(move |index| {
        let left = row.left() + step * index as f32;
        mirrored_in(row, Rect::from_x_y_ranges(left..=left + step - gap, row.y_range()))
    })
}

/// `align`, with left and right exchanged in a language that reads from the right.
pub fn mirrored(align: Align2) -> Align2 {
    if language().is_right_to_left { align.flipped_x() } else { align }
}

/// The same for a `part` of a `whole`.
pub fn mirrored_in(whole: Rect, part: Rect) -> Rect {
    let way = 2.0 * (whole.center().x - part.center().x);
    if language().is_right_to_left { part.translate(vec2(way, 0.0)) } else { part }
}

pub fn area_of(rect: Rect) -> Area {
    Area { min: glam::vec2(rect.min.x, rect.min.y), max: glam::vec2(rect.max.x, rect.max.y) }
}

pub fn rect_of(area: Area) -> Rect {
    Rect::from_min_max(pos_of(area.min), pos_of(area.max))
}

pub fn pos_of(point: glam::Vec2) -> Pos2 {
    pos2(point.x, point.y)
}
