//! Buttons, fields and panels in the game's own look. Each tells the accessibility tree what it is.

mod button;
mod keys;
mod panels;

use std::sync::Arc;

use egui::accesskit::{Action, ActionData};
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Galley, Id, Key, Pos2, Rect, Response, RichText, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

pub use self::button::{Shown, button};
pub use self::keys::{arrow, pressed};
pub use self::panels::{card_frame, confirm, dialog, panel, panel_with_footer, toast};
use super::icons::Icon;
use super::secrets::{are_hidden, shown};
use super::theme::{self, ALARM, EDGE, GOLD, MUTED, PANEL, PAPER, WELL};
use super::touch::{gap, reach};
use crate::app::Stage;

/// Large enough for a finger.
pub const ROW: f32 = 46.0;
const RADIUS: u8 = 14;

/// Scrolls to a widget that Tab has reached.
fn keep_in_sight(response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// One line of text, cut short with an ellipsis if it is wider than `width`.
pub fn line(ui: &Ui, text: &str, font: FontId, color: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(shown(ui, text).into(), font, color);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// The room for a line that stays the same as its digits change, so that nothing trembles beside a clock.
pub fn steady_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    line(ui, &text.replace(|it: char| it.is_ascii_digit(), "0"), font, PAPER, f32::INFINITY).size().x
}

/// Paints one line within `room`, and gives where it went.
pub fn paint_text(ui: &Ui, room: Rect, align: Align2, text: &str, font: FontId, color: Color32) -> Rect {
    let galley = line(ui, text, font, color, room.width());
    let rect = align.align_size_within_rect(galley.size(), room);
    ui.painter().galley(rect.min, galley, color);
    rect
}

/// Gives screen readers the words for something that is painted.
pub fn describe(ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, text: &str) {
    let text = shown(ui, text);
    ui.interact(rect, Id::unique(id), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
}

/// Takes a row of this height and divides it: a width above 1 is in points, and the others are
/// shares of what is left.
pub fn cells<const N: usize>(ui: &mut Ui, height: f32, widths: [f32; N]) -> [Rect; N] {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    divide(ui, row, widths)
}

pub fn divide<const N: usize>(ui: &Ui, row: Rect, widths: [f32; N]) -> [Rect; N] {
    let gap = gap(ui, 8.0);
    let total = |fixed: bool| widths.iter().filter(|&&width| (width > 1.0) == fixed).sum::<f32>();
    let gaps = widths.iter().filter(|&&width| width > 0.0).count().saturating_sub(1) as f32 * gap;
    let (share, mut left) =
        ((row.width() - total(true) - gaps).max(0.0) / total(false).max(0.01), row.left());
    widths.map(|width| {
        let width = if width > 1.0 { width } else { width * share };
        let cell = Rect::from_x_y_ranges(left..=left + width, row.y_range());
        left += if width > 0.0 { width + gap } else { 0.0 };
        cell
    })
}

/// A named value with a button on either side. Gives -1, 0 or 1 for the step that was asked for.
pub fn stepper(ui: &Ui, rect: Rect, value: &str, names: [&str; 2], can_step: [bool; 2]) -> i8 {
    ui.painter().rect_filled(rect, RADIUS, WELL);
    let side = vec2(rect.height() - 6.0, rect.height());
    let middle = rect.shrink2(vec2(side.x, 0.0));
    describe(
        ui,
        paint_text(ui, middle, Align2::CENTER_CENTER, value, theme::bold(16.0), PAPER),
        names,
        value,
    );
    let ends = [(Icon::Minus, Align2::LEFT_CENTER), (Icon::Plus, Align2::RIGHT_CENTER)];
    let [down, up] = std::array::from_fn(|end| {
        let (icon, align) = ends[end];
        button(names[end])
            .icon(icon)
            .enabled(can_step[end])
            .at(ui, align.align_size_within_rect(side, rect))
            .clicked()
    });
    i8::from(up) - i8::from(down)
}

/// A row with a setting's name, and a button with its value that moves on to the next.
pub fn setting(ui: &mut Ui, name: &str, value: &str) -> bool {
    let [label, control] = cells(ui, 44.0, [1.0, 150.0]);
    paint_text(ui, label, Align2::LEFT_CENTER, name, theme::regular(16.0), MUTED);
    button(&format!("{name}: {value}")).id(("setting", name)).caption(value).at(ui, control).clicked()
}

/// A cross in the second cell, which when pressed asks in the first. Says whether `what` is to go.
pub fn delete_with_care(ui: &Ui, [sure, cross]: [Rect; 2], what: &str, is_doomed: &mut bool) -> bool {
    let deletes = *is_doomed
        && button(&format!("Really delete {what}")).caption("Delete?").fill(ALARM).at(ui, sure).clicked();
    let (name, icon) = if *is_doomed {
        (format!("Keep {what}"), Icon::Back)
    } else {
        (format!("Delete {what}"), Icon::Cross)
    };
    *is_doomed ^= button(&name).id(("delete", what)).icon(icon).at(ui, cross).clicked() || deletes;
    deletes
}

/// The choice after `current`, going round.
pub fn next_of<T: Copy + PartialEq>(choices: &[T], current: T) -> T {
    choices
        [choices.iter().position(|&choice| choice == current).map_or(0, |index| (index + 1) % choices.len())]
}

/// A one-line text field. Says whether Enter was pressed in it.
pub fn field(ui: &mut Ui, rect: Rect, name: &str, hint: &str, text: &mut String) -> bool {
    let (id, is_secret) = (Id::unique(("field", name)), are_hidden(ui) && name != "Your name");
    ui.painter().rect(
        rect,
        RADIUS,
        WELL,
        Stroke::new(1.5, if ui.memory(|it| it.has_focus(id)) { GOLD } else { EDGE }),
        StrokeKind::Inside,
    );
    ui.input(|input| {
        for request in input.accesskit_action_requests(id, Action::SetValue) {
            if let Some(ActionData::Value(value)) = &request.data {
                *text = value.to_string();
            }
        }
    });
    let (response, entered) = if crate::platform::PAGE_HAS_INPUTS {
        let response = ui.interact(reach(ui, rect), id, Sense::CLICK);
        // The page's own input would show beyond the edge of a scrolled panel.
        if !ui.clip_rect().contains_rect(rect.shrink(8.0)) {
            ui.ctx().accesskit_node_builder(id, |node| node.set_class_name("scrolled-away"));
        }
        // Enter comes as a click. A real one gets past the input only while that is scrolled away.
        let is_tapped = response.clicked_by(egui::PointerButton::Primary);
        if is_tapped {
            response.scroll_to_me(None);
        }
        (response.clone(), response.clicked() && !is_tapped)
    } else {
        let edit = egui::TextEdit::singleline(text)
            .id(id)
            .password(is_secret)
            .hint_text(hint)
            .font(theme::regular(18.0))
            .frame(egui::Frame::NONE);
        let response = ui.place(rect.shrink2(vec2(14.0, 0.0)), edit.align(Align2::LEFT_CENTER));
        (response.clone(), response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)))
    };
    response.widget_info(|| WidgetInfo {
        label: Some(name.to_owned()),
        ..WidgetInfo::text_edit(true, &*text, &*text, hint)
    });
    keep_in_sight(&response);
    if is_secret {
        ui.ctx().accesskit_node_builder(id, |node| node.set_role(Role::PasswordInput));
    }
    entered
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.vertical_centered(|ui| ui.label(RichText::new(shown(ui, text)).font(theme::bold(28.0))));
}

pub fn note(ui: &mut Ui, text: &str) {
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(shown(ui, text)).font(theme::regular(16.0)).color(MUTED))
    });
}

/// A finding in small print, after a dot that says how good it is.
pub fn finding(ui: &mut Ui, dot: Color32, text: &str) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let (_, margin) = ui.allocate_space(vec2(10.0, 18.0));
        ui.painter().circle_filled(margin.center(), 4.0, dot);
        ui.add(
            egui::Label::new(
                RichText::new(shown(ui, &super::sentence(text))).font(theme::regular(14.0)).color(MUTED),
            )
            .wrap(),
        );
    });
}

pub fn subheading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(shown(ui, text)).font(theme::bold(18.0)));
}

/// A rounded label around `center`, as for bubbles and badges.
pub fn pill(ui: &Ui, center: Pos2, text: &str, size: f32, fill: Color32, opacity: f32) {
    let ink = if fill.intensity() > 0.6 { PANEL } else { Color32::WHITE }.gamma_multiply(opacity);
    let galley = line(ui, text, theme::bold(size), ink, ui.ctx().content_rect().width() - 40.0);
    let rect = Rect::from_center_size(center, galley.size() + vec2(1.0, 0.55) * size);
    let screen = ui.ctx().content_rect().shrink(4.0);
    let rect =
        rect.translate(screen.shrink2((rect.size() / 2.0).min(screen.size() / 2.0)).clamp(center) - center);
    let shadow = egui::Shadow {
        offset: [0, 3],
        blur: 12,
        spread: 0,
        color: Color32::from_black_alpha((90.0 * opacity) as u8),
    };
    ui.painter().add(shadow.as_shape(rect, 0.5 * size));
    ui.painter().rect_filled(rect, 0.5 * size, fill.gamma_multiply(opacity));
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
}

/// The table's name in the top left corner, and the menu button in the top right one.
pub fn top_bar(ui: &Ui, title: &str) -> bool {
    let screen = ui.ctx().content_rect();
    let room = Rect::from_min_size(egui::pos2(14.0, 8.0), vec2(screen.width() - 130.0, 28.0));
    describe(
        ui,
        paint_text(ui, room, Align2::LEFT_CENTER, title, theme::bold(15.0), MUTED),
        "top bar",
        title,
    );
    button("Menu")
        .icon(Icon::Menu)
        .at(ui, Rect::from_min_size(screen.right_top() + vec2(-54.0, 8.0), Vec2::splat(ROW)))
        .clicked()
}

pub fn copy(ui: &Ui, stage: &mut Stage, text: &str, what: &str) {
    ui.ctx().copy_text(text.to_owned());
    stage.notify(&format!("{what} copied"));
}
