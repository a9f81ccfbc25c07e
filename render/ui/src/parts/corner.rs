//! The row of small buttons along the top of the room.

use egui::{Rect, Ui, Vec2, vec2};

use crate::widgets::{ROW, gap, is_low};

/// The row's place within `clear`.
pub fn row(ui: &Ui, clear: Rect) -> Rect {
    let inner = clear.shrink(if is_low(ui) || clear.width() < 480.0 { 8.0 } else { 20.0 });
    inner.with_max_y(inner.top() + ROW)
}

/// Takes a button's place off the right end of `row`.
pub fn take_last(ui: &Ui, row: &mut Rect) -> Rect {
    let cell = Rect::from_min_size(row.right_top() - vec2(ROW, 0.0), Vec2::splat(ROW));
    row.max.x = cell.left() - gap(ui, 8.0);
    cell
}
