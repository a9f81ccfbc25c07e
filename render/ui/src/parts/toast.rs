use egui::{Align2, Id, LayerId, Order, Stroke, StrokeKind, Ui, pos2, vec2};

use super::note;

use crate::state::AppState;
use crate::theme::{self, PANEL, PAPER};
use crate::widgets::{RADIUS, is_panel_up, wrapped};
use crate::wording;

/// Shows the presenter's message, if it has one. It comes after the screen, to keep clear of its panel.
pub fn show(ui: &Ui, app: AppState) {
    let Some((message, time_left)) = app.presenter.toast(app.now) else { return };
    let Some(words) = wording::sentence_of(message) else { return };
    ui.ctx().request_repaint_after(time_left);
    let (screen, painter) =
        (ui.ctx().content_rect(), ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("toast"))));
    let scene = &app.presenter.scene;
    if !is_panel_up(ui) && scene.layout().hand.is_some() {
        note::paint(ui, &painter, app, &words, [PAPER, PAPER, PANEL], 0.0);
        return;
    }
    let galley = wrapped(ui, &words, theme::Type::Label.font(), PANEL, (screen.width() - 60.0).min(560.0));
    // Anywhere else, it would hide the very buttons that it is about.
    let rect = Align2::CENTER_TOP.anchor_size(pos2(screen.center().x, 16.0), galley.size());
    painter.rect(rect.expand2(vec2(16.0, 10.0)), RADIUS, PAPER, Stroke::new(1.0, PANEL), StrokeKind::Outside);
    painter.galley(rect.min, galley, PANEL);
}
