//! What is shown over the table: panels and dialogs.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align2, Color32, Id, Key, Order, Stroke, Ui, Vec2};

use super::button::button;
use super::icons::Icon;
use super::keys::pressed;
use super::layout::{ROW, cells};
use super::text::{describe_as, note, paint_text};
use crate::theme::{self, ALARM, EDGE, PANEL, PAPER};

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
pub fn panel<R>(ui: &Ui, id: impl Hash + Debug, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    frame(ui, Id::unique(("panel", id)), width, |ui, height| {
        egui::ScrollArea::vertical().max_height(height).show(ui, content).inner
    })
}

/// `content` is told how high it may be.
fn frame<R>(ui: &Ui, id: Id, width: f32, content: impl FnOnce(&mut Ui, f32) -> R) -> R {
    let screen = ui.ctx().content_rect();
    ui.painter().rect_filled(screen, 0, Color32::from_black_alpha(70));
    let pass = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| data.insert_temp(Id::unique(PANEL_SHOWN), pass));
    let margin = if screen.width() < 480.0 || screen.height() < 640.0 { 16 } else { 24 };
    let room = screen.size() - Vec2::splat(2.0 * f32::from(margin) + 18.0);
    let area =
        egui::Area::new(id).order(Order::Foreground).anchor(Align2::CENTER_CENTER, Vec2::ZERO).fade_in(false);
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

/// A panel whose last row stays in sight, however far the rest is scrolled. Both parts get `shared`.
pub fn panel_with_footer<S, R>(
    ui: &Ui,
    id: &str,
    width: f32,
    shared: &mut S,
    content: impl FnOnce(&mut Ui, &mut S) -> R,
    footer: impl FnOnce(&mut Ui, &mut S) -> R,
) -> [R; 2] {
    frame(ui, Id::unique(("panel", id)), width, |ui, height| {
        let scroll = egui::ScrollArea::vertical().max_height(height - ROW - 16.0);
        [scroll.show(ui, |ui| content(ui, shared)).inner, footer(ui, shared)]
    })
}

/// A panel with a title and a way out. Says whether it should close.
pub fn dialog(
    ui: &Ui,
    id: impl Hash + Debug,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui),
) -> bool {
    panel(ui, id, width, |ui| {
        let [name, close] = cells(ui, 44.0, [1.0, 44.0]);
        describe_as(
            ui,
            "heading",
            paint_text(ui, name, Align2::LEFT_CENTER, title, theme::bold(26.0), PAPER),
            "title",
            title,
        );
        let closed = button("close dialog", "Close").icon(Icon::Cross).at(ui, close).clicked();
        content(ui);
        closed || pressed(ui, Key::Escape)
    })
}

/// Asks before something that can't be undone. Gives the answer, once there is one.
pub fn confirm(
    ui: &Ui,
    id: impl Hash + Debug,
    question: &str,
    consequence: &str,
    verb: &str,
) -> Option<bool> {
    let mut answer = None;
    let closed = dialog(ui, id, question, 400.0, |ui| {
        note(ui, consequence);
        let [no, yes] = cells(ui, ROW, [1.0; 2]);
        let (no, yes) = (
            button("no", "Cancel").at(ui, no).clicked(),
            button("yes", verb).fill(ALARM).at(ui, yes).clicked(),
        );
        answer = (no || yes).then_some(yes);
    });
    answer.or(closed.then_some(false))
}

/// Whether a panel has been shown in this frame.
pub fn is_panel_up(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(Id::unique(PANEL_SHOWN))) == Some(ui.ctx().cumulative_pass_nr())
}
