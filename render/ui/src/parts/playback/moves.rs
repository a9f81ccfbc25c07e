use egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use wildstack_game::{Event, Glimpse, Step, View};
use wildstack_replay::{Mark, Timeline};

use super::slider::paint_mark;
use crate::theme::{MUTED, PAPER, RAISED, Type};
use crate::tr;
use crate::upshot::Upshot;
use crate::widgets::{card_frame, divide, finger, mirrored, paint_text};
use crate::wording::{self, clock};

fn row_height(ui: &Ui) -> f32 {
    if ui.input(egui::InputState::has_touch_screen) { finger(ui) } else { 34.0 }
}

/// The list of moves, above the right end of `bar`. Gives the position that was clicked.
pub fn show(ui: &Ui, bar: Rect, timeline: &Timeline, names: &[String], position: usize) -> Option<usize> {
    let height = row_height(ui);
    let (id, size) = (
        Id::unique("moves"),
        vec2((bar.width() - 20.0).min(320.0), (bar.top() - 96.0).clamp(height, 12.0 * height)),
    );
    // The list follows the game, and can be scrolled freely while that stands still.
    let moved = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, 0), position) != position);
    let list = |ui: &mut Ui| {
        ui.set_width(size.x);
        ui.set_max_height(size.y);
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut scroll = egui::ScrollArea::vertical().max_height(size.y).min_scrolled_height(size.y);
        if moved {
            scroll = scroll.vertical_scroll_offset((position as f32 * height - size.y / 2.0).max(0.0));
        }
        let rows = |ui: &mut Ui, shown: std::ops::Range<usize>| {
            let steps = timeline.steps_after(shown.start);
            shown
                .zip(steps)
                .filter(|(index, step)| {
                    row(ui, step, &summary(step, timeline.latest(), names), *index, index + 1 == position)
                })
                .last()
        };
        scroll.show_rows(ui, height, timeline.len(), rows).inner.map(|(index, _)| index + 1)
    };
    let area = egui::Area::new(id)
        .order(egui::Order::Middle)
        .fade_in(false)
        .pivot(Align2::RIGHT_BOTTOM)
        .fixed_pos(bar.right_top() - vec2(0.0, 8.0));
    area.show(ui.ctx(), |ui| card_frame(10).show(ui, list).inner).inner
}

/// The one sentence that says most of a step.
fn summary(step: &Step<Glimpse>, game: &View, names: &[String]) -> String {
    let first = |is_wanted: fn(&Event<Glimpse>) -> bool| {
        step.events().iter().filter(|event| is_wanted(event)).find_map(|event| wording::event(event, names))
    };
    let of_the_play = |upshot: &Upshot| matches!(upshot, Upshot::Several { .. } | Upshot::Deflected { .. });
    let upshot = Upshot::all_of(step.events(), game).into_iter().find(of_the_play);
    first(|event| matches!(event, Event::Won { .. }))
        .or_else(|| first(|event| matches!(event, Event::WentOut { .. })))
        .or_else(|| upshot.map(|upshot| wording::upshot(upshot, names)))
        .or_else(|| first(|event| !matches!(event, Event::Reshuffled)))
        .unwrap_or_else(|| tr!("event-turn-passes"))
}

fn row(ui: &mut Ui, step: &Step<Glimpse>, text: &str, index: usize, current: bool) -> bool {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height(ui)));
    let response = ui.interact(rect, Id::unique(("move", index)), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, tr!("playback-move", number = index + 1, event = text))
    });
    if current || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 10, RAISED.gamma_multiply(if current { 1.0 } else { 0.5 }));
    }
    let [time, words, mark] = divide(ui, rect.shrink2(vec2(8.0, 0.0)), [40.0, 1.0, 14.0]);
    paint_text(ui, time, mirrored(Align2::LEFT_CENTER), &clock(step.time()), Type::Caption.font(), MUTED);
    paint_text(ui, words, mirrored(Align2::LEFT_CENTER), text, Type::Body.font(), PAPER);
    if let Some(kind) = Mark::of(step) {
        paint_mark(ui.painter(), kind, mark.center());
    }
    response.clicked()
}
