//! A number that is dragged along a track.

use egui::accesskit::{Action, ActionData};
use egui::{Align2, Color32, Id, Key, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::focus::{self, Kind};
use super::keys::pressed;
use super::motion::eased;
use super::text::paint_text;
use super::touch::reach;
use crate::theme::{EDGE, GOOD, MUTED, PAPER, Type};

const KNOB: f32 = 10.0;

/// The values that a slider stops at.
#[derive(Clone, Copy)]
pub struct Notches {
    pub least: u16,
    pub most: u16,
    pub step: u16,
}

impl Notches {
    fn nearest(self, value: f32) -> u16 {
        let (least, step) = (f32::from(self.least), f32::from(self.step));
        ((least + ((value - least) / step).round() * step) as u16).clamp(self.least, self.most)
    }
}

pub struct Slider<'a> {
    pub name: &'a str,
    pub notches: Notches,
    pub value: u16,
    /// The value, as it is shown and spoken.
    pub caption: &'a str,
    pub is_enabled: bool,
}

impl Slider<'_> {
    /// Gives another value, if one was asked for.
    pub fn at(self, ui: &Ui, rect: Rect) -> Option<u16> {
        let Self { name, notches, value, caption, is_enabled } = self;
        let id = Id::unique(("slider", name));
        let sense = if is_enabled { Sense::click_and_drag() } else { Sense::hover() };
        let response = ui.interact(reach(ui, rect), id, sense);
        response.widget_info(|| WidgetInfo::slider(is_enabled, value.into(), name));
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_min_numeric_value(notches.least.into());
            node.set_max_numeric_value(notches.most.into());
            node.set_numeric_value_step(notches.step.into());
            node.set_description(caption);
            [Action::SetValue, Action::Increment, Action::Decrement]
                .into_iter()
                .for_each(|it| node.add_action(it));
        });

        let (least, span) = (f32::from(notches.least), f32::from(notches.most - notches.least).max(1.0));
        let middle = rect.bottom() - KNOB - 3.0;
        let track = Rect::from_x_y_ranges(rect.x_range().shrink(KNOB), middle - 3.0..=middle + 3.0);
        let share = ((f32::from(value) - least) / span).clamp(0.0, 1.0);
        let knob = pos2(track.left() + share * track.width(), middle);
        let (fill, ink) = if is_enabled { (GOOD, PAPER) } else { (MUTED, MUTED) };
        let radius = KNOB + 1.5 * eased(ui, id, is_enabled && response.hovered());
        paint_text(ui, rect.shrink2(vec2(2.0, 0.0)), Align2::RIGHT_TOP, caption, Type::Tag.font(), ink);
        let bar = track.expand2(vec2(KNOB - 2.0, 0.0));
        ui.painter().rect_filled(bar, 3, EDGE);
        ui.painter().rect_filled(bar.with_max_x(knob.x), 3, fill);
        ui.painter().circle_filled(knob + vec2(0.0, 1.5), radius + 0.5, Color32::from_black_alpha(70));
        ui.painter().circle_filled(knob, radius, ink);
        if !is_enabled {
            return None;
        }
        focus::add_stop(ui, &response, Kind::Sideways);
        focus::paint_mark(ui, id, rect.expand2(vec2(2.0, 0.0)), 8);

        let dragged =
            response.interact_pointer_pos().map(|at| least + span * (at.x - track.left()) / track.width());
        let wanted = dragged.or_else(|| set_by_name(ui, id));
        let stepped = || Some(f32::from(value) + steps(ui, id)? * f32::from(notches.step));
        wanted.or_else(stepped).map(|wanted| notches.nearest(wanted)).filter(|&wanted| wanted != value)
    }
}

/// By a screen reader, or the page's own slider.
fn set_by_name(ui: &Ui, id: Id) -> Option<f32> {
    ui.input(|input| match input.accesskit_action_requests(id, Action::SetValue).last()?.data {
        Some(ActionData::NumericValue(value)) => Some(value as f32),
        _ => None,
    })
}

fn steps(ui: &Ui, id: Id) -> Option<f32> {
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let is_asked = |key, action| {
        has_focus && pressed(ui, key) || ui.input(|input| input.has_accesskit_action_request(id, action))
    };
    let (down, up) =
        (is_asked(Key::ArrowLeft, Action::Decrement), is_asked(Key::ArrowRight, Action::Increment));
    (down != up).then_some(if up { 1.0 } else { -1.0 })
}
