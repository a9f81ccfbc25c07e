//! Controls that are made of buttons.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align2, Color32, Rect, Ui, Vec2, pos2, vec2};

use super::button::{Shown, button};
use super::icons::Icon;
use super::layout::{RADIUS, ROW, mirrored};
use super::paint::paint_glass;
use super::text::{describe, describe_as, fitted, place_text, shrunk};
use crate::theme::{ALARM, EDGE, GOOD, MUTED, PAPER, TILE, Type};
use crate::tr;
use crate::wording::{labelled, on_or_off};

pub const SWITCH: Vec2 = vec2(52.0, 30.0);

/// A named value with a button on either side. Gives -1, 0 or 1 for the step that was asked for.
pub fn stepper(ui: &Ui, id: &str, rect: Rect, value: &str, names: [&str; 2], can_step: [bool; 2]) -> i8 {
    ui.painter().rect_filled(rect, RADIUS, TILE);
    let side = vec2(rect.height() - 4.0, rect.height());
    let middle = rect.shrink2(vec2(side.x - 6.0, 0.0));
    let words = fitted(ui, value, &[Type::Label, Type::Tag], PAPER, middle.width(), 2);
    describe(ui, place_text(ui, middle, Align2::CENTER_CENTER, words), ("stepper", id), value);
    let ends = [(Icon::Back, Align2::LEFT_CENTER), (Icon::Forward, Align2::RIGHT_CENTER)];
    let [down, up] = std::array::from_fn(|end| {
        let (icon, align) = ends[end];
        let cell = align.align_size_within_rect(side, rect);
        button((id, end), names[end]).icon(icon).bare().enabled(can_step[end]).at(ui, cell).clicked()
    });
    i8::from(up) - i8::from(down)
}

pub fn paint_switch(ui: &Ui, track: Rect, shown: &Shown, is_on: bool, is_enabled: bool) {
    let (on, radius) = (shown.eased(ui, is_on), track.height() / 2.0);
    let dimmed = |color: Color32| color.lerp_to_gamma(TILE, if is_enabled { 0.0 } else { 0.4 });
    ui.painter().rect_filled(track, radius, dimmed(shown.lit(EDGE.lerp_to_gamma(GOOD, on))));
    let knob = track.left_center() + vec2(radius + on * (track.width() - 2.0 * radius), 0.0);
    ui.painter().circle_filled(knob + vec2(0.0, 1.5), radius - 3.0, Color32::from_black_alpha(60));
    ui.painter().circle_filled(knob, radius - 3.5, dimmed(PAPER));
}

/// A small switch with a word beside it, among buttons. Says whether it was flipped.
pub fn switch_chip(ui: &Ui, rect: Rect, name: &str, caption: &str, is_on: bool) -> bool {
    let spoken = labelled(name, &on_or_off(is_on));
    let shown = button(("switch", name), &spoken).pressed(is_on).unpainted(ui, rect);
    ui.painter().rect_filled(rect, RADIUS, shown.lit(TILE));
    let inner = rect.shrink2(vec2(10.0, 0.0));
    let track = mirrored(Align2::RIGHT_CENTER).align_size_within_rect(0.78 * SWITCH, inner);
    let words = fitted(ui, caption, &[Type::Tag], PAPER, inner.width() - track.width() - 2.0, 2);
    place_text(ui, inner, mirrored(Align2::LEFT_CENTER), words);
    paint_switch(ui, track, &shown, is_on, true);
    shown.mark_focus(ui, rect, RADIUS);
    shown.clicked()
}

/// A bin in the second cell, which when pressed asks in the first. `doomed` is the one item of a list
/// that is being asked about. Says whether `item` is to go.
pub fn delete_with_care<T: Clone + PartialEq + Hash + Debug>(
    ui: &Ui,
    [sure, bin]: [Rect; 2],
    item: &T,
    [delete, really_delete, keep]: [String; 3],
    doomed: &mut Option<T>,
) -> bool {
    let is_doomed = doomed.as_ref() == Some(item);
    let deletes = is_doomed
        && button(("confirm deletion", item), &really_delete)
            .caption(&tr!("really-delete"))
            .fill(ALARM)
            .at(ui, sure)
            .clicked();
    let (name, icon) = if is_doomed { (keep, Icon::Cross) } else { (delete, Icon::Bin) };
    if button(("delete", item), &name).icon(icon).bare().at(ui, bin).clicked() || deletes {
        *doomed = (!is_doomed).then(|| item.clone());
    }
    deletes
}

/// In this frame, the buttons in the top right corner begin at `left`.
pub fn reserve_top_buttons(ui: &Ui, left: f32) {
    let pass = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| data.insert_temp(egui::Id::unique("top buttons"), (pass, left)));
}

/// Where the top bar's words must end. Unless more is reserved, there are two buttons.
pub fn left_of_top_buttons(ui: &Ui) -> f32 {
    let reserved: Option<(u64, f32)> = ui.data(|data| data.get_temp(egui::Id::unique("top buttons")));
    let left = reserved.filter(|&(pass, _)| pass == ui.ctx().cumulative_pass_nr()).map(|(_, left)| left);
    left.unwrap_or(ui.ctx().content_rect().right() - 108.0) - 8.0
}

/// The table's name in the top left corner, and the menu button in the top right one. What follows a
/// ` · ` in the title is fainter.
/// `taken` is the width that something else has of that corner.
pub fn top_bar(ui: &Ui, taken: f32, title: &str) -> bool {
    const PADDING: f32 = 14.0;
    let screen = ui.ctx().content_rect();
    let room = left_of_top_buttons(ui) - 8.0 - taken - 2.0 * PADDING;
    let (name, rest) = title.split_once(" · ").unwrap_or((title, ""));
    let name = fitted(ui, name, &[Type::Label, Type::Tag], PAPER, room, 2);
    let indent = name.size().x + if rest.is_empty() { 0.0 } else { 10.0 };
    // Beside three buttons, a phone has room for a match's score only on two rows.
    let rest = Some(shrunk(ui, rest, Type::Caption.font(), MUTED, room - indent))
        .filter(|line| !line.elided)
        .unwrap_or_else(|| fitted(ui, rest, &[Type::Caption], MUTED, room - indent, 2));
    let text = Rect::from_min_size(pos2(8.0 + taken + PADDING, 11.0), vec2(indent + rest.size().x, 40.0));
    if !title.is_empty() {
        paint_glass(ui.painter(), text.expand2(vec2(PADDING, 0.0)), RADIUS);
    }
    place_text(ui, text, Align2::LEFT_CENTER, name);
    place_text(ui, text.translate(vec2(0.0, 1.0)), Align2::RIGHT_CENTER, rest);
    describe_as(ui, "title", text, "top bar", title);
    button("open menu", &tr!("menu"))
        .icon(Icon::Menu)
        .glass()
        .plain_class("menu")
        .at(ui, Rect::from_min_size(screen.right_top() + vec2(-54.0, 8.0), Vec2::splat(ROW)))
        .clicked()
}
