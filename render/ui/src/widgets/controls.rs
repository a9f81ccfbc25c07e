//! Controls that are made of buttons.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::button::button;
use super::icons::Icon;
use super::layout::{RADIUS, ROW, cells};
use super::text::{describe, describe_as, paint_text};
use crate::theme::{self, ALARM, MUTED, PAPER, WELL};

/// A named value with a button on either side. Gives -1, 0 or 1 for the step that was asked for.
pub fn stepper(ui: &Ui, id: &str, rect: Rect, value: &str, names: [&str; 2], can_step: [bool; 2]) -> i8 {
    ui.painter().rect_filled(rect, RADIUS, WELL);
    let side = vec2(rect.height() - 6.0, rect.height());
    let middle = rect.shrink2(vec2(side.x, 0.0));
    describe(
        ui,
        paint_text(ui, middle, Align2::CENTER_CENTER, value, theme::bold(16.0), PAPER),
        ("stepper", id),
        value,
    );
    let ends = [(Icon::Minus, Align2::LEFT_CENTER), (Icon::Plus, Align2::RIGHT_CENTER)];
    let [down, up] = std::array::from_fn(|end| {
        let (icon, align) = ends[end];
        button((id, end), names[end])
            .icon(icon)
            .enabled(can_step[end])
            .at(ui, align.align_size_within_rect(side, rect))
            .clicked()
    });
    i8::from(up) - i8::from(down)
}

/// A row with a setting's name, and a button with its value that moves on to the next.
pub fn setting(ui: &mut Ui, id: &str, name: &str, value: &str) -> bool {
    let [label, control] = cells(ui, 44.0, [1.0, 150.0]);
    paint_text(ui, label, Align2::LEFT_CENTER, name, theme::regular(16.0), MUTED);
    button(("setting", id), &format!("{name}: {value}")).caption(value).at(ui, control).clicked()
}

/// A cross in the second cell, which when pressed asks in the first. `doomed` is the one item of a list
/// that is being asked about. Says whether `item`, which is spoken of as `what`, is to go.
pub fn delete_with_care<T: Clone + PartialEq + Hash + Debug>(
    ui: &Ui,
    [sure, cross]: [Rect; 2],
    item: &T,
    what: &str,
    doomed: &mut Option<T>,
) -> bool {
    let is_doomed = doomed.as_ref() == Some(item);
    let deletes = is_doomed
        && button(("confirm deletion", item), &format!("Really delete {what}"))
            .caption("Delete?")
            .fill(ALARM)
            .at(ui, sure)
            .clicked();
    let (name, icon) = if is_doomed {
        (format!("Keep {what}"), Icon::Back)
    } else {
        (format!("Delete {what}"), Icon::Cross)
    };
    if button(("delete", item), &name).icon(icon).at(ui, cross).clicked() || deletes {
        *doomed = (!is_doomed).then(|| item.clone());
    }
    deletes
}

/// The choice after `current`, going round.
pub fn next_of<T: Copy + PartialEq>(choices: &[T], current: T) -> T {
    choices
        [choices.iter().position(|&choice| choice == current).map_or(0, |index| (index + 1) % choices.len())]
}

/// The table's name in the top left corner, and the menu button in the top right one.
pub fn top_bar(ui: &Ui, title: &str) -> bool {
    let screen = ui.ctx().content_rect();
    let room = Rect::from_min_size(egui::pos2(14.0, 8.0), vec2(screen.width() - 130.0, 28.0));
    describe_as(
        ui,
        "title",
        paint_text(ui, room, Align2::LEFT_CENTER, title, theme::bold(15.0), MUTED),
        "top bar",
        title,
    );
    button("open menu", "Menu")
        .icon(Icon::Menu)
        .plain_class("menu")
        .at(ui, Rect::from_min_size(screen.right_top() + vec2(-54.0, 8.0), Vec2::splat(ROW)))
        .clicked()
}
