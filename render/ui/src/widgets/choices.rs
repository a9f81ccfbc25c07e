//! Picking one of a few things that are all on show: tabs, segments and picture tiles.

use egui::{Align2, Id, Rect, Stroke, StrokeKind, Ui, vec2};

use super::button::{Button, button};
use super::layout::{RADIUS, cells, share_out};
use super::text::{fitted, place_text};
use crate::theme::{EDGE, GOLD, MUTED, PANEL, PAPER, RAISED, TILE, Type};
use crate::wording::{labelled, language};

/// Where a mark is that slides to the cell `index`.
fn sliding_to(ui: &Ui, id: Id, first: Rect, index: usize) -> Rect {
    let at = ui.ctx().animate_value_with_time(id, index as f32, ui.style().animation_time);
    first.translate(vec2(if language().is_right_to_left { -at } else { at } * first.width(), 0.0))
}

/// Gives the one that is open. They keep that themselves, also while they are not on show.
pub fn tabs(ui: &mut Ui, id: &str, names: &[impl AsRef<str>]) -> usize {
    let (memory, [row]) = (Id::unique(("tabs", id)), cells(ui, 44.0, [1.0]));
    let open = ui.data(|data| data.get_temp(memory)).unwrap_or(0);
    ui.painter().hline(row.x_range(), row.bottom() - 0.5, Stroke::new(1.0, EDGE));
    for (index, cell) in share_out(row, names.len(), 0.0).enumerate() {
        let name = names[index].as_ref();
        let shown = button(("tab", id, index), name).pressed(index == open).unpainted(ui, cell);
        let ink = shown.lit(MUTED).lerp_to_gamma(PAPER, shown.eased(ui, index == open));
        let words = fitted(ui, name, &[Type::Body, Type::Caption], ink, cell.width() - 4.0, 2);
        place_text(ui, cell, Align2::CENTER_CENTER, words);
        if index == 0 {
            let bar = sliding_to(ui, memory, cell, open).shrink2(vec2(8.0, 0.0));
            ui.painter().rect_filled(bar.with_min_y(row.bottom() - 3.0), 2, GOLD);
        }
        shown.mark_focus(ui, cell.shrink(4.0), 8);
        if shown.clicked() {
            ui.data_mut(|data| data.insert_temp(memory, index));
        }
    }
    open
}

/// One bar with a part for each caption, which is spoken after `title` if there is one. Gives the one that
/// was clicked.
pub fn segments(
    ui: &Ui,
    rect: Rect,
    title: &str,
    captions: &[impl AsRef<str>],
    chosen: Option<usize>,
    is_enabled: bool,
) -> Option<usize> {
    let name = |caption: &str| if title.is_empty() { caption.to_owned() } else { labelled(title, caption) };
    let parts: Vec<_> = captions.iter().map(|it| (it.as_ref(), name(it.as_ref()))).collect();
    named_segments(ui, rect, title, &parts, chosen, is_enabled)
}

/// The same, with each part's caption and its spoken name.
pub fn named_segments(
    ui: &Ui,
    rect: Rect,
    id: &str,
    parts: &[(&str, String)],
    chosen: Option<usize>,
    is_enabled: bool,
) -> Option<usize> {
    ui.painter().rect_filled(rect, RADIUS, TILE);
    let mut clicked = None;
    for (index, cell) in share_out(rect, parts.len(), 0.0).enumerate() {
        if let Some(chosen) = chosen.filter(|_| index == 0) {
            let thumb = sliding_to(ui, Id::unique(("segments", id)), cell, chosen).shrink(4.0);
            ui.painter().rect_filled(thumb, RADIUS - 3, if is_enabled { PAPER } else { MUTED });
        }
        let ((caption, name), is_chosen) = (&parts[index], chosen == Some(index));
        let shown =
            button(("segment", id, index), name).pressed(is_chosen).enabled(is_enabled).unpainted(ui, cell);
        let ink = shown.lit(shown.lit(MUTED)).lerp_to_gamma(PANEL, shown.eased(ui, is_chosen));
        let words = fitted(ui, caption, &[Type::Tag], ink, cell.width() - 10.0, 2);
        place_text(ui, cell, Align2::CENTER_CENTER, words);
        shown.mark_focus(ui, cell.shrink(2.0), RADIUS - 2);
        clicked = clicked.or(shown.clicked().then_some(index));
    }
    clicked
}

/// Makes a button a tile, with `caption` at its foot. Says whether it was clicked, and where its picture goes.
pub fn tile(ui: &Ui, rect: Rect, button: Button, caption: &str, is_chosen: bool) -> (bool, Rect) {
    let shown = button.pressed(is_chosen).unpainted(ui, rect);
    let chosen = shown.eased(ui, is_chosen);
    let (fill, edge) = (shown.lit(TILE.lerp_to_gamma(RAISED, chosen)), GOLD.gamma_multiply(chosen));
    ui.painter().rect(rect, RADIUS, fill, Stroke::new(2.0, edge), StrokeKind::Inside);
    shown.mark_focus(ui, rect, RADIUS);
    let inner = rect.shrink(6.0);
    if caption.is_empty() {
        return (shown.clicked(), inner);
    }
    let words = fitted(ui, caption, &[Type::Tag], PAPER, inner.width(), 2);
    let written = place_text(ui, inner.shrink2(vec2(0.0, 1.0)), Align2::CENTER_BOTTOM, words);
    (shown.clicked(), inner.with_max_y(written.top() - 4.0))
}
