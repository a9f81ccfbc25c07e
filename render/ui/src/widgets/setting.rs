//! A row with a setting's name, a line on what it means, and its control.

use egui::{Align2, Rect, Ui, vec2};

use super::button::button;
use super::choices::segments;
use super::controls::{SWITCH, paint_switch, stepper};
use super::layout::mirrored;
use super::slider::{Notches, Slider};
use super::text::{describe, fitted, place_text};
use crate::theme::{MUTED, PAPER, Type};
use crate::tr;
use crate::wording::{labelled, on_or_off};

const CONTROL_HEIGHT: f32 = 44.0;
/// Where the words would get less than this, the control goes under them.
const LEAST_FOR_WORDS: f32 = 140.0;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    title: &'a str,
    meaning: &'a str,
    is_enabled: bool,
}

pub fn setting<'a>(title: &'a str, meaning: &'a str) -> Setting<'a> {
    Setting { title, meaning, is_enabled: true }
}

impl Setting<'_> {
    /// One that isn't still shows its value.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Writes the words, and gives the whole row and the place of a control that needs this width.
    fn lay_out(self, ui: &mut Ui, control_width: f32) -> [Rect; 2] {
        let width = ui.available_width();
        let is_beside = width - control_width >= LEAST_FOR_WORDS.max(0.8 * control_width);
        let room = if is_beside { width - control_width - 12.0 } else { width };
        let title = fitted(ui, self.title, &[Type::Label], PAPER, room, 2);
        let meaning = fitted(ui, self.meaning, &[Type::Caption], MUTED, room, 4);
        let words_height =
            title.size().y + if self.meaning.is_empty() { 0.0 } else { meaning.size().y + 2.0 };
        let height =
            if is_beside { words_height.max(CONTROL_HEIGHT) } else { words_height + 6.0 + CONTROL_HEIGHT };
        let (_, row) = ui.allocate_space(vec2(width, height));
        let [for_words, for_control] = if is_beside {
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER]
        } else {
            [Align2::LEFT_TOP, Align2::LEFT_BOTTOM]
        }
        .map(mirrored);
        let words = for_words.align_size_within_rect(vec2(room, words_height), row);
        place_text(ui, words, mirrored(Align2::LEFT_TOP), title);
        if !self.meaning.is_empty() {
            place_text(ui, words, mirrored(Align2::LEFT_BOTTOM), meaning);
            describe(
                ui,
                words,
                ("setting", self.title),
                &tr!("explained", name = self.title, meaning = self.meaning),
            );
        }
        let control = vec2(if is_beside { control_width } else { width }, CONTROL_HEIGHT);
        [row, for_control.align_size_within_rect(control, row)]
    }

    /// Says whether it was flipped.
    pub fn switch(self, ui: &mut Ui, is_on: bool) -> bool {
        self.switch_saying(ui, is_on, &on_or_off(is_on))
    }

    /// With another word for its state than "On" or "Off".
    pub fn switch_saying(self, ui: &mut Ui, is_on: bool, state: &str) -> bool {
        let ([row, control], name) = (self.lay_out(ui, SWITCH.x), labelled(self.title, state));
        let shown =
            button(("switch", self.title), &name).pressed(is_on).enabled(self.is_enabled).unpainted(ui, row);
        let track = Rect::from_center_size(control.center(), SWITCH);
        paint_switch(ui, track, &shown, is_on, self.is_enabled);
        shown.mark_focus(ui, track, 15);
        shown.clicked()
    }

    /// Steps through `values`, which rise and need not have `value` among them. Gives the one asked for.
    pub fn stepper(
        self,
        ui: &mut Ui,
        values: &[u32],
        value: u32,
        caption: &str,
        names: [&str; 2],
    ) -> Option<u32> {
        let ends = [values.iter().rfind(|&&it| it < value), values.iter().find(|&&it| it > value)];
        let [_, control] = self.lay_out(ui, 156.0);
        let step =
            stepper(ui, self.title, control, caption, names, ends.map(|it| it.is_some() && self.is_enabled));
        ends[usize::from(step > 0)].copied().filter(|_| step != 0)
    }

    /// Steps through things with long names. Gives the index asked for.
    pub fn wide_stepper(
        self,
        ui: &mut Ui,
        captions: &[&str],
        index: usize,
        names: [&str; 2],
    ) -> Option<usize> {
        let ([_, control], can_step) = (self.lay_out(ui, 280.0), [index > 0, index + 1 < captions.len()]);
        let step = stepper(ui, self.title, control, captions.get(index)?, names, can_step);
        (step != 0).then(|| index.saturating_add_signed(step.into()))
    }

    /// Gives another value, if one was asked for.
    pub fn slider(self, ui: &mut Ui, notches: Notches, value: u16, caption: &str) -> Option<u16> {
        let width = (0.46 * ui.available_width()).min(280.0);
        let [_, control] = self.lay_out(ui, width);
        Slider { name: self.title, notches, value, caption, is_enabled: self.is_enabled }.at(ui, control)
    }

    /// Gives the index of another choice, if one was asked for.
    pub fn choice(self, ui: &mut Ui, captions: &[impl AsRef<str>], chosen: Option<usize>) -> Option<usize> {
        let [_, control] = self.lay_out(ui, if captions.len() > 2 { 280.0 } else { 156.0 });
        segments(ui, control, self.title, captions, chosen, self.is_enabled)
            .filter(|&index| Some(index) != chosen)
    }

    /// A button that leads to where the value is changed. Says whether it was clicked.
    pub fn link(self, ui: &mut Ui, value: &str) -> bool {
        let ([_, control], name) = (self.lay_out(ui, 156.0), labelled(self.title, value));
        button(("setting", self.title), &name).caption(value).at(ui, control).clicked()
    }
}
