use egui::accesskit::{Action, ActionData};
use egui::{Id, Painter, Pos2, Rect, Sense, Ui, WidgetInfo, pos2, vec2};
use wildstack_game::Color;
use wildstack_replay::{Mark, Timeline};

use crate::theme::{self, EDGE, PAPER};
use crate::tr;
use crate::widgets::{paint_shape, reach};

/// Marks that would crowd closer than this are left out, but for the ends of rounds.
const MARK_SPACING: f32 = 7.0;
/// How far the track runs below the middle, to leave room for the marks.
pub const DROP: f32 = 6.0;

/// A mark has the shape and the color of a suit.
pub fn paint_mark(painter: &Painter, mark: Mark, center: Pos2) {
    let color = match mark {
        Mark::Stack => Color::Blue,
        Mark::Catch => Color::Red,
        Mark::Call => Color::Yellow,
        Mark::RoundEnd => Color::Green,
    };
    paint_shape(painter, color, center, 5.5, theme::of_card(color));
}

/// The timeline, one notch to a step. Gives the position asked for, and whether it is being held.
pub fn show(
    ui: &Ui,
    rect: Rect,
    timeline: &Timeline,
    position: usize,
    spoken_value: &str,
) -> (Option<usize>, bool) {
    let (id, end) = (Id::unique("timeline"), timeline.len());
    let response = ui.interact(reach(ui, rect.expand2(vec2(10.0, 0.0))), id, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, position as f64, tr!("playback-timeline")));
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_min_numeric_value(1.0);
        node.set_max_numeric_value(end as f64);
        node.set_description(spoken_value);
    });
    let notches = end.saturating_sub(1).max(1) as f32;
    let point = |position: usize| {
        pos2(rect.left() + rect.width() * position.saturating_sub(1) as f32 / notches, rect.center().y + DROP)
    };

    let (painter, track) =
        (ui.painter(), Rect::from_two_pos(point(1), point(end.max(2))).expand2(vec2(0.0, 3.0)));
    painter.rect_filled(track, 3, EDGE);
    painter.rect_filled(track.with_max_x(point(position).x), 3, PAPER);
    let mut last_x = f32::MIN;
    for &(position, mark) in timeline.marks() {
        let at = point(position);
        if at.x - last_x >= if mark == Mark::RoundEnd { 1.0 } else { MARK_SPACING } {
            paint_mark(painter, mark, at - vec2(0.0, 17.0));
            last_x = at.x;
        }
    }
    painter.circle(point(position), if response.hovered() { 10.5 } else { 9.0 }, PAPER, (2.0, theme::PANEL));

    let by_pointer = response
        .interact_pointer_pos()
        .map(|pointer| ((pointer.x - rect.left()) / rect.width() * notches).round().max(0.0) as usize + 1);
    let by_mirror = ui.input(|input| {
        let values =
            input.accesskit_action_requests(id, Action::SetValue).filter_map(|request| match request.data {
                Some(ActionData::NumericValue(value)) => Some(value as usize),
                _ => None,
            });
        values.last()
    });
    (by_pointer.or(by_mirror), response.is_pointer_button_down_on())
}
