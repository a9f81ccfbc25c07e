//! What holds a menu over the room. Its content stays in sight, but for what it puts in
//! [`scrolled`](super::scrolled).

use std::fmt::Debug;
use std::hash::Hash;

use egui::emath::TSTransform;
use egui::{Align2, Color32, Id, Order, Rect, Stroke, Ui, Vec2, vec2};

use super::motion::entrance;
use super::paint::paint_fade;
use super::stage::{Stage, is_low, is_upright};
use super::touch::gap;
use super::{focus, scroll};
use crate::theme::{GLASS, GLINT};

/// Names the last pass in which a panel was up.
const PANEL_SHOWN: &str = "panel shown";

pub fn card_frame(margin: i8) -> egui::Frame {
    let shadow = egui::Shadow { offset: [0, 10], blur: 40, spread: 0, color: Color32::from_black_alpha(110) };
    egui::Frame::new()
        .fill(GLASS)
        .stroke(Stroke::new(1.0, GLINT))
        .corner_radius(22)
        .inner_margin(margin)
        .shadow(shadow)
}

struct Holder {
    id: Id,
    /// The most that it takes.
    room: Rect,
    /// Where in that it stands if it needs less. With `None` it takes all.
    align: Option<Align2>,
    frame: egui::Frame,
    /// From where it slides in.
    from: Vec2,
}

impl Holder {
    fn show<R>(self, ui: &Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
        let (mut content, mut result) = (Some(content), None);
        self.lay_out(ui, &mut |ui| result = content.take().map(|content| content(ui)));
        result.expect("an area always runs its content")
    }

    /// Not generic, so that the program has it only once.
    fn lay_out(self, ui: &Ui, content: &mut dyn FnMut(&mut Ui)) {
        let Self { id, room, align, frame, from } = self;
        let pass = ui.ctx().cumulative_pass_nr();
        ui.data_mut(|data| data.insert_temp(Id::unique(PANEL_SHOWN), pass));
        focus::steer(ui);
        let (size, pivot) = (room.size() - frame.total_margin().sum(), align.unwrap_or(Align2::LEFT_TOP));
        let (arrived, spacing) = (entrance(ui, id), gap(ui, if is_low(ui) { 8.0 } else { 12.0 }));
        let inside = |ui: &mut Ui| {
            ui.set_width(size.x);
            ui.set_max_height(size.y);
            ui.spacing_mut().item_spacing.y = spacing;
            scroll::share_the_height(ui, align.is_none(), content);
        };
        let size_before = ui.memory(|memory| memory.area_rect(id)).map(|rect| rect.size());
        let area = egui::Area::new(id).order(Order::Foreground).fade_in(false).constrain(false);
        let shown = area.pivot(pivot).fixed_pos(pivot.pos_in_rect(&room)).show(ui.ctx(), |ui| {
            ui.multiply_opacity(arrived);
            // Only the picture slides, so that a quick finger or a script finds each control in its place.
            let slide = TSTransform::from_translation(from * (1.0 - arrived));
            ui.with_visual_transform(slide, |ui| frame.show(ui, inside));
        });
        // It is placed by the size that it had in the last frame.
        if size_before.is_none_or(|before| (before - shown.response.rect.size()).length() > 0.5) {
            ui.ctx().request_repaint();
        }
    }
}

fn margin(ui: &Ui) -> i8 {
    if ui.ctx().content_rect().width() < 480.0 || is_low(ui) { 14 } else { 24 }
}

/// A panel in the middle of the dimmed room.
pub fn panel<R>(ui: &Ui, id: impl Hash + Debug, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    panel_of_size(ui, Id::unique(("panel", id)), width, None, content)
}

/// With a `height`, it keeps that whatever it holds, so that its tabs stay under the pointer.
pub fn panel_of_size<R>(
    ui: &Ui,
    id: Id,
    width: f32,
    height: Option<f32>,
    content: impl FnOnce(&mut Ui) -> R,
) -> R {
    let (screen, frame) = (ui.ctx().content_rect(), card_frame(margin(ui)));
    focus::begin_at_enter(ui);
    let dim = entrance(ui, Id::unique("dimmed"));
    ui.painter().rect_filled(screen, 0, Color32::from_black_alpha((100.0 * dim) as u8));
    let wanted = vec2(width, height.unwrap_or(720.0)) + frame.total_margin().sum();
    let room = Rect::from_center_size(screen.center(), wanted.min(screen.size() - Vec2::splat(16.0)));
    let align = height.is_none().then_some(Align2::CENTER_CENTER);
    Holder { id, room, align, frame, from: vec2(0.0, 18.0) }.show(ui, content)
}

/// A panel beside the room, or under it on an upright screen. Enter does nothing here until an arrow has
/// come first, as it also plays cards, and a few presses too many must not skip the results.
pub fn sheet<R>(ui: &Ui, id: &str, stage: Stage, content: impl FnOnce(&mut Ui) -> R) -> R {
    let from = if is_upright(ui) { vec2(0.0, 56.0) } else { vec2(56.0, 0.0) };
    let (id, frame) = (Id::unique(("panel", id)), card_frame(margin(ui)));
    Holder { id, room: stage.menu, align: None, frame, from }.show(ui, content)
}

/// A column with no panel of its own, behind which the room fades into the dark.
pub fn title_column<R>(ui: &Ui, id: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    let (screen, stage, id) = (ui.ctx().content_rect(), Stage::of_the_title(ui), Id::unique(("panel", id)));
    focus::begin_at_enter(ui);
    let (align, from) = if is_upright(ui) {
        let top = ui.memory(|memory| memory.area_rect(id)).map_or(stage.clear.bottom(), |rect| rect.top());
        let stops = [(0.0, 0), (0.06, 25), (0.17, 160), (0.3, 222), (1.0, 248)];
        paint_fade(ui.painter(), screen.with_min_y(top - 70.0), Vec2::DOWN, &stops);
        (Align2::CENTER_BOTTOM, vec2(0.0, 24.0))
    } else {
        let stops = [(0.0, 245), (0.35, 222), (0.6, 160), (0.8, 60), (0.92, 14), (1.0, 0)];
        paint_fade(ui.painter(), screen.with_max_x(stage.menu.right() * 1.25), Vec2::RIGHT, &stops);
        (Align2::LEFT_CENTER, vec2(-24.0, 0.0))
    };
    Holder { id, room: stage.menu, align: Some(align), frame: egui::Frame::NONE, from }.show(ui, content)
}

/// Whether a panel has been shown in this frame.
pub fn is_panel_up(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(Id::unique(PANEL_SHOWN))) == Some(ui.ctx().cumulative_pass_nr())
}
