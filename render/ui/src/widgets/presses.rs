//! Keeping the second half of a double tap from a control that has only just come under the finger.

use std::hash::Hash;

use egui::{Id, PointerButton, Pos2, Ui};

const DOUBLE_TAP_SECS: f64 = 0.5;
const DOUBLE_TAP_REACH: f32 = 24.0;
/// Where frames are slow, the player hasn't even seen the new control by that time.
const FRAMES_TO_SHOW: u64 = 3;

/// A press of a real pointer, as against a key's or a screen reader's.
#[derive(Clone, Copy)]
pub struct Press {
    pub at: Pos2,
    pub is_touch: bool,
}

#[derive(Clone, Copy)]
struct Taken {
    control: Id,
    at: Pos2,
    secs: f64,
    frame: u64,
}

/// A browser counts clicks by when they were made, so it knows a double one however late it gets here.
#[derive(Clone, Copy)]
struct IsSecondClick(bool);

/// The page's own buttons take some presses before the canvas can.
pub fn note_press_on_the_page(context: &egui::Context, press: Option<Press>, is_second_click: bool) {
    context.data_mut(|data| {
        data.insert_temp(Id::NULL, press);
        data.insert_temp(Id::NULL, IsSecondClick(is_second_click));
    });
}

pub fn press_on_the_page(ui: &Ui) -> Option<Press> {
    ui.data(|data| data.get_temp::<Option<Press>>(Id::NULL)).flatten()
}

fn last_taken(ui: &Ui) -> Option<Taken> {
    ui.data(|data| data.get_temp(Id::NULL))
}

fn is_settling(ui: &Ui, taken: &Taken) -> bool {
    ui.ctx().cumulative_frame_nr() < taken.frame + FRAMES_TO_SHOW
}

/// Asks for the frames that a press is counted in, also if nothing else needs them.
pub fn let_the_last_press_settle(ui: &Ui) {
    if last_taken(ui).is_some_and(|taken| is_settling(ui, &taken)) {
        ui.ctx().request_repaint();
    }
}

/// For a press that has changed the screen as it went down, and so will click nothing.
pub fn spend_the_press(ui: &Ui) {
    let Some((at, secs)) = ui.input(|input| input.pointer.interact_pos().map(|at| (at, input.time))) else {
        return;
    };
    let taken = Taken { control: Id::NULL, at, secs, frame: ui.ctx().cumulative_frame_nr() };
    ui.data_mut(|data| data.insert_temp(Id::NULL, taken));
}

/// Whether `control`, which has been clicked in this frame, is what the player meant.
pub fn is_meant(ui: &Ui, control: impl Hash + std::fmt::Debug) -> bool {
    let on_the_canvas = ui
        .input(|it| it.pointer.interact_pos().filter(|_| it.pointer.button_released(PointerButton::Primary)));
    let Some(at) = press_on_the_page(ui).map(|press| press.at).or(on_the_canvas) else { return true };
    let (control, secs) = (Id::unique(control), ui.input(|input| input.time));
    let is_second = ui.data(|data| data.get_temp(Id::NULL)).is_some_and(|IsSecondClick(is)| is);
    let is_stray = last_taken(ui).is_some_and(|last| {
        let is_recent = is_second || secs < last.secs + DOUBLE_TAP_SECS || is_settling(ui, &last);
        is_recent && last.control != control && last.at.distance(at) < DOUBLE_TAP_REACH
    });
    if !is_stray {
        let taken = Taken { control, at, secs, frame: ui.ctx().cumulative_frame_nr() };
        ui.data_mut(|data| data.insert_temp(Id::NULL, taken));
        ui.ctx().request_repaint();
    }
    !is_stray
}
