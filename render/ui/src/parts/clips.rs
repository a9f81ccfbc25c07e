//! The one press that makes a clip of a finished game, and the bar that shows any clip being made.

use egui::{Align2, Id, Order, Rect, Ui, pos2, vec2};
use wildstack_replay::Timeline;

use crate::clip::Stretch;
use crate::intent::Intent;
use crate::output::Output;
use crate::theme::{EDGE, GOOD, PANEL, PAPER, Type};
use crate::tr;
use crate::widgets::{
    Icon, RADIUS, ROW, button, cells, describe, divide, fitted, is_plain, mirrored, paint_glass, place_text,
};

/// Of its button. With no table to film, there is none.
pub fn width(ui: &Ui) -> f32 {
    if is_plain(ui.ctx()) { 0.0 } else { ROW }
}

pub fn offer(ui: &Ui, cell: Rect, timeline: &Timeline, out: &mut Output) {
    if is_plain(ui.ctx()) {
        return;
    }
    let stack = Stretch::of_the_last_stack(timeline);
    let name = if stack.is_some() { tr!("clip-last-stack") } else { tr!("clip-finish") };
    if button("clip", &name).icon(Icon::Camera).hint(&name).enabled(timeline.len() > 1).at(ui, cell).clicked()
    {
        out.push(Intent::MakeClip(stack.unwrap_or_else(|| Stretch::ending_at(timeline, timeline.len()))));
    }
}

/// It lies over any screen, so the game can go on meanwhile. Says whether the clip is to be cancelled.
pub fn show_progress(ui: &Ui, share: f32) -> bool {
    let screen = ui.ctx().content_rect();
    let width = (screen.width() - 16.0).min(340.0);
    let area =
        egui::Area::new(Id::unique("clip progress")).order(Order::Tooltip).fade_in(false).constrain(false);
    let content = |ui: &mut Ui| {
        ui.set_width(width);
        let [room] = cells(ui, ROW + 14.0, [1.0]);
        ui.painter().rect_filled(room, RADIUS, PANEL);
        paint_glass(ui.painter(), room, RADIUS);
        let [left, cancel] = divide(ui, room.shrink(7.0), [1.0, ROW]);
        let (left, percent) = (left.shrink2(vec2(7.0, 4.0)), (100.0 * share) as u32);
        let words = fitted(
            ui,
            &tr!("clip-making", percent = percent),
            &[Type::Label, Type::Tag],
            PAPER,
            left.width(),
            1,
        );
        place_text(ui, left, mirrored(Align2::LEFT_TOP), words);
        let bar = Rect::from_min_max(left.left_bottom() - vec2(0.0, 8.0), left.max - vec2(0.0, 2.0));
        ui.painter().rect_filled(bar, 3, EDGE);
        ui.painter().rect_filled(bar.with_max_x(bar.left() + share * bar.width()), 3, GOOD);
        // A screen reader would never get to the end of a line that changed with every frame.
        describe(ui, left, "clip progress words", &tr!("clip-making", percent = percent / 10 * 10));
        button("cancel clip", &tr!("clip-cancel")).icon(Icon::Cross).at(ui, cancel).clicked()
    };
    area.fixed_pos(pos2(screen.center().x - width / 2.0, 62.0)).show(ui.ctx(), content).inner
}
