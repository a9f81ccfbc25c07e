//! The one part of a panel that scrolls. It gets the height that the rest leaves.

use std::ops::Range;

use egui::{Margin, Rect, Ui, UiBuilder, vec2};

use super::focus;

/// The scroll bar lies in the panel's margin, and a focus mark needs room above the first row.
const PADDING: Margin = Margin { left: 0, right: 11, top: 4, bottom: 4 };
const LEAST_HEIGHT: f32 = 48.0;
/// Rows beyond either edge that are laid out all the same, for the focus to move on to.
const SPARE_ROWS: usize = 2;

#[derive(Clone, Copy, Default)]
struct Heights {
    /// Where the panel must end, and whether it also must reach that far.
    floor: f32,
    fills: bool,
    /// Where the scrolled part ended, and how much came after it.
    end: Option<f32>,
    footer: f32,
}

fn heights(ui: &Ui) -> Heights {
    ui.data(|data| data.get_temp(ui.layer_id().id)).unwrap_or_default()
}

fn keep(ui: &Ui, heights: Heights) {
    ui.data_mut(|data| data.insert_temp(ui.layer_id().id, heights));
}

/// Lays out a panel's content, and measures its footer for the next frame.
pub fn share_the_height(ui: &mut Ui, fills: bool, content: &mut dyn FnMut(&mut Ui)) {
    keep(ui, Heights { floor: ui.max_rect().bottom(), fills, end: None, ..heights(ui) });
    content(ui);
    let before = heights(ui);
    let footer = before.end.map_or(0.0, |end| ui.min_rect().bottom() - end);
    if (footer - before.footer).abs() > 0.5 {
        keep(ui, Heights { footer, ..before });
        ui.ctx().request_repaint();
    }
}

/// Each `page` of a panel keeps its own place.
pub fn scrolled<R>(ui: &mut Ui, page: usize, content: impl FnOnce(&mut Ui) -> R) -> R {
    let (mut content, mut result) = (Some(content), None);
    lay_out(ui, page, &mut |ui| result = content.take().map(|content| content(ui)));
    result.expect("a scroll area always runs its content")
}

/// Not generic, so that the program has it only once.
fn lay_out(ui: &mut Ui, page: usize, content: &mut dyn FnMut(&mut Ui)) {
    let (before, corner, width) = (heights(ui), ui.cursor().min, ui.available_width());
    let padding = f32::from(PADDING.top);
    let height = (before.floor - before.footer - corner.y).max(LEAST_HEIGHT);
    let room = Rect::from_min_size(corner, vec2(width + f32::from(PADDING.right), height));
    let mut inside =
        ui.new_child(UiBuilder::new().id_salt("scrolled").max_rect(room.expand2(vec2(0.0, padding))));
    let scroll = egui::ScrollArea::vertical().id_salt(page).min_scrolled_height(0.0).content_margin(PADDING);
    scroll.auto_shrink([false, !before.fills]).show(&mut inside, |ui| {
        let nudge = focus::nudge(ui);
        if nudge != 0.0 {
            ui.scroll_with_delta(vec2(0.0, -nudge));
        }
        content(ui);
    });
    let end = (inside.min_rect().bottom() - padding).max(corner.y);
    ui.advance_cursor_after_rect(Rect::from_min_size(corner, vec2(width, end - corner.y)));
    keep(ui, Heights { end: Some(end), ..before });
}

/// Takes the room of a list of any length. Gives the rows that are worth laying out, and the first one's place.
pub fn rows_in_sight(ui: &mut Ui, count: usize, height: f32) -> (Range<usize>, Rect) {
    let (_, list) = ui.allocate_space(vec2(ui.available_width(), height * count as f32));
    let row_at = |y: f32| ((y - list.top()) / height).max(0.0) as usize;
    let end = (row_at(ui.clip_rect().bottom()) + 1 + SPARE_ROWS).min(count);
    let start = row_at(ui.clip_rect().top()).saturating_sub(SPARE_ROWS).min(end);
    (start..end, Rect::from_min_size(list.min + vec2(0.0, height * start as f32), vec2(list.width(), height)))
}
