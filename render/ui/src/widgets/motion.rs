//! Short transitions. Each asks for frames only while it runs, and none runs with reduced motion.

use egui::style::ScrollAnimation;
use egui::{Id, Ui};

use super::plain::is_plain;

const TRANSITION_SECS: f32 = 0.14;
/// How many transitions long an entrance is.
const ENTRANCE: f32 = 1.6;

pub fn set_reduced_motion(context: &egui::Context, is_reduced: bool) {
    let secs = if is_reduced || is_plain(context) { 0.0 } else { TRANSITION_SECS };
    if context.global_style().animation_time != secs {
        context.all_styles_mut(|style| {
            style.animation_time = secs;
            style.scroll_animation = ScrollAnimation::duration(secs);
        });
    }
}

/// Follows `is_on` from 0 to 1 and back.
pub fn eased(ui: &Ui, id: Id, is_on: bool) -> f32 {
    ui.ctx().animate_bool_responsive(id, is_on)
}

/// Whether this was not asked about `id` in the last frame.
pub fn has_just_come(ui: &Ui, id: Id) -> bool {
    let pass = ui.ctx().cumulative_pass_nr();
    let last = ui.data_mut(|data| data.get_temp_mut_or(id.with("last seen"), None).replace(pass));
    last.is_none_or(|last: u64| last + 1 < pass)
}

/// Goes from 0 to 1 each time that `id` comes on screen.
pub fn entrance(ui: &Ui, id: Id) -> f32 {
    let (now, secs) = (ui.input(|input| input.time), ENTRANCE * ui.style().animation_time);
    if has_just_come(ui, id) {
        ui.data_mut(|data| data.insert_temp(id.with("came at"), now));
    }
    let age = (now - ui.data(|data| data.get_temp(id.with("came at"))).unwrap_or(now)) as f32;
    if age >= secs {
        return 1.0;
    }
    ui.ctx().request_repaint();
    egui::emath::easing::cubic_out(age / secs)
}
