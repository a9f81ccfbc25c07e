use egui::{Align2, Id, LayerId, Order, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::state::AppState;
use crate::theme::{self, PANEL, PAPER};
use crate::widgets::{RADIUS, is_panel_up, shown};
use crate::wording;

/// Shows the presenter's message, if it has one. It comes after the screen, to keep clear of its panel.
pub fn show(ui: &Ui, app: AppState) {
    let Some((message, time_left)) = app.presenter.toast(app.now) else { return };
    let Some(words) = wording::sentence_of(message) else { return };
    ui.ctx().request_repaint_after(time_left);
    let (screen, painter) =
        (ui.ctx().content_rect(), ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("toast"))));
    let galley = painter.layout(
        shown(ui, &words).into(),
        theme::bold(16.0),
        PANEL,
        (screen.width() - 60.0).min(560.0),
    );
    // Over a panel, it would hide the very buttons that it is about.
    let bottom = if is_panel_up(ui) {
        16.0 + galley.size().y
    } else {
        app.presenter.scene.layout().prompt.min.y - 18.0
    };
    let rect = Align2::CENTER_BOTTOM.anchor_size(pos2(screen.center().x, bottom), galley.size());
    painter.rect(rect.expand2(vec2(16.0, 10.0)), RADIUS, PAPER, Stroke::new(1.0, PANEL), StrokeKind::Outside);
    painter.galley(rect.min, galley, PANEL);
}
