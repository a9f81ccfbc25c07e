//! What is shown over the table: panels, dialogs and the toast.

use egui::{Align2, Color32, Id, Key, Order, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{RADIUS, ROW, button, cells, describe, note, paint_text, pressed};
use crate::app::Stage;
use crate::ui::icons::Icon;
use crate::ui::secrets::shown;
use crate::ui::theme::{self, ALARM, EDGE, PANEL, PAPER};

/// Names the last pass in which a panel was up.
const PANEL_SHOWN: &str = "panel shown";

pub fn card_frame(margin: i8) -> egui::Frame {
    let shadow = egui::Shadow { offset: [0, 10], blur: 40, spread: 0, color: Color32::from_black_alpha(130) };
    egui::Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.0, EDGE))
        .corner_radius(22)
        .inner_margin(margin)
        .shadow(shadow)
}

/// A panel in the middle of the dimmed table, which scrolls if the window is too low for it.
pub fn panel<R>(ui: &Ui, name: &str, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    frame(ui, name, width, |ui, height| {
        egui::ScrollArea::vertical().max_height(height).show(ui, content).inner
    })
}

/// `content` is told how high it may be.
fn frame<R>(ui: &Ui, name: &str, width: f32, content: impl FnOnce(&mut Ui, f32) -> R) -> R {
    let screen = ui.ctx().content_rect();
    ui.painter().rect_filled(screen, 0, Color32::from_black_alpha(70));
    let pass = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| data.insert_temp(Id::unique(PANEL_SHOWN), pass));
    let margin = if screen.width() < 480.0 || screen.height() < 640.0 { 16 } else { 24 };
    let room = screen.size() - Vec2::splat(2.0 * f32::from(margin) + 18.0);
    let area = egui::Area::new(Id::unique(("panel", name)))
        .order(Order::Foreground)
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .fade_in(false);
    let scrolled = |ui: &mut Ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        content(ui, room.y)
    };
    let shown = area.show(ui.ctx(), |ui| card_frame(margin).show(ui, scrolled).inner);
    // It is centered by the size that it had in the last frame.
    if shown.response.rect.center().distance(screen.center()) > 1.5 {
        ui.ctx().request_repaint();
    }
    shown.inner
}

/// A panel whose last row stays in sight, however far the rest is scrolled.
pub fn panel_with_footer<R>(
    ui: &Ui,
    name: &str,
    width: f32,
    content: impl FnOnce(&mut Ui) -> R,
    footer: impl FnOnce(&mut Ui) -> R,
) -> [R; 2] {
    frame(ui, name, width, |ui, height| {
        [egui::ScrollArea::vertical().max_height(height - ROW - 16.0).show(ui, content).inner, footer(ui)]
    })
}

/// A panel with a title and a way out. Says whether it should close.
pub fn dialog(ui: &Ui, title: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    panel(ui, title, width, |ui| {
        let [name, close] = cells(ui, 44.0, [1.0, 44.0]);
        describe(
            ui,
            paint_text(ui, name, Align2::LEFT_CENTER, title, theme::bold(26.0), PAPER),
            "title",
            title,
        );
        let closed = button("Close").icon(Icon::Cross).at(ui, close).clicked();
        content(ui);
        closed || pressed(ui, Key::Escape)
    })
}

/// Asks before something that can't be undone. Gives the answer, once there is one.
pub fn confirm(ui: &Ui, question: &str, consequence: &str, verb: &str) -> Option<bool> {
    let mut answer = None;
    let closed = dialog(ui, question, 400.0, |ui| {
        note(ui, consequence);
        let [no, yes] = cells(ui, ROW, [1.0; 2]);
        let (no, yes) =
            (button("Cancel").at(ui, no).clicked(), button(verb).fill(ALARM).at(ui, yes).clicked());
        answer = (no || yes).then_some(yes);
    });
    answer.or(closed.then_some(false))
}

pub fn toast(ui: &Ui, stage: &Stage) {
    let Some((message, time_left)) = stage.toast() else { return };
    ui.ctx().request_repaint_after(time_left);
    let (screen, painter) = (
        ui.ctx().content_rect(),
        ui.ctx().layer_painter(egui::LayerId::new(Order::Tooltip, Id::unique("toast"))),
    );
    let galley = painter.layout(
        shown(ui, message).into(),
        theme::bold(16.0),
        PANEL,
        (screen.width() - 60.0).min(560.0),
    );
    // Over a panel, it would hide the very buttons that it is about.
    let is_over_a_panel =
        ui.data(|data| data.get_temp(Id::unique(PANEL_SHOWN))) == Some(ui.ctx().cumulative_pass_nr());
    let bottom =
        if is_over_a_panel { 16.0 + galley.size().y } else { stage.scene.layout().prompt.min.y - 18.0 };
    let rect = Align2::CENTER_BOTTOM.anchor_size(egui::pos2(screen.center().x, bottom), galley.size());
    painter.rect(rect.expand2(vec2(16.0, 10.0)), RADIUS, PAPER, Stroke::new(1.0, PANEL), StrokeKind::Outside);
    painter.galley(rect.min, galley, PANEL);
}
