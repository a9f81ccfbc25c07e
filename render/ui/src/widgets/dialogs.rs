//! Panels with a title and a way out, which stay in sight. Each says whether it should close.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align2, Id, Key, Ui};

use super::button::button;
use super::icons::Icon;
use super::keys::pressed;
use super::layout::{ROW, cells, mirrored};
use super::panels::panel_of_size;
use super::scroll::scrolled;
use super::text::{describe_as, fitted, note, place_text};
use crate::theme::{ALARM, PAPER, Type};
use crate::tr;

pub fn title_row(ui: &mut Ui, title: &str) -> bool {
    let [name, close] = cells(ui, 44.0, [1.0, 44.0]);
    let words = fitted(ui, title, &[Type::Title, Type::Heading, Type::Label], PAPER, name.width(), 2);
    describe_as(ui, "heading", place_text(ui, name, mirrored(Align2::LEFT_CENTER), words), "title", title);
    button("close dialog", &tr!("close")).icon(Icon::Cross).glass().at(ui, close).clicked()
        | pressed(ui, Key::Escape)
}

/// All of `content` scrolls.
pub fn dialog(
    ui: &Ui,
    id: impl Hash + Debug,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui),
) -> bool {
    dialog_in_parts(ui, id, title, (width, None), |ui| scrolled(ui, 0, content))
}

/// `content` says which of its parts scrolls. One with tabs or a search names a height, and keeps it.
pub fn dialog_in_parts(
    ui: &Ui,
    id: impl Hash + Debug,
    title: &str,
    (width, height): (f32, Option<f32>),
    content: impl FnOnce(&mut Ui),
) -> bool {
    panel_of_size(ui, Id::unique(("panel", id)), width, height, |ui| {
        let closed = title_row(ui, title);
        content(ui);
        closed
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
    let closed = dialog_in_parts(ui, id, question, (400.0, None), |ui| {
        scrolled(ui, 0, |ui| note(ui, consequence));
        let [no, yes] = cells(ui, ROW + 4.0, [1.0; 2]);
        let (no, yes) = (
            button("no", &tr!("cancel")).at(ui, no).clicked(),
            button("yes", verb).fill(ALARM).at(ui, yes).clicked(),
        );
        answer = (no || yes).then_some(yes);
    });
    answer.or(closed.then_some(false))
}
