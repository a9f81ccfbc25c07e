//! The one place at the table for a few words: a message, a hint, or what a card does.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::state::AppState;
use crate::theme::Type;
use crate::widgets::{RADIUS, fitted, left_of_top_buttons, rect_of};

const PADDING: f32 = 12.0;

/// `spare` is the width to leave free at the right, as for a button. Gives the whole note's place.
pub fn paint(
    ui: &Ui,
    painter: &Painter,
    app: AppState,
    text: &str,
    [fill, edge, ink]: [Color32; 3],
    spare: f32,
) -> Rect {
    let room = rect_of(app.presenter.scene.layout().note);
    let room =
        if room.top() < 20.0 { room.with_max_x(room.right().min(left_of_top_buttons(ui))) } else { room };
    let width = room.width() - 2.0 * PADDING - spare;
    let fits = |kind: &Type| fitted(ui, text, &[*kind], ink, width, 9).size().y <= room.height() - 6.0;
    let kind = [Type::Body, Type::Caption].into_iter().find(fits).unwrap_or(Type::Caption);
    let words = fitted(ui, text, &[kind], ink, width, 9);
    let height = (words.size().y + 2.0 * PADDING).min(room.height()).max(words.size().y + 4.0);
    // One that needs more room grows away from the screen's edge.
    let align = if room.top() < 20.0 { Align2::LEFT_TOP } else { Align2::LEFT_BOTTOM };
    let rect = align.anchor_size(align.pos_in_rect(&room), vec2(room.width(), height));
    painter.rect(rect, RADIUS, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
    let left = rect.left() + PADDING - words.rect.left();
    painter.galley(egui::pos2(left, rect.center().y - words.size().y / 2.0), words, ink);
    rect
}
