use egui::{Rect, Ui, vec2};

use crate::theme::{self, PAPER};
use crate::widgets::{cells, describe_as, line, paint_emblem};

/// The game's emblem and name.
pub fn show(ui: &mut Ui) {
    let [row] = cells(ui, 62.0, [1.0]);
    let name = line(ui, "Wildstack", theme::bold(44.0), PAPER, row.width());
    let whole = Rect::from_center_size(row.center(), name.size() + vec2(66.0, 0.0));
    paint_emblem(ui.painter(), whole.left_center() + vec2(26.0, 0.0), 26.0);
    ui.painter().galley(whole.min + vec2(66.0, 0.0), name, PAPER);
    describe_as(ui, "heading", whole, "game title", "Wildstack");
}
