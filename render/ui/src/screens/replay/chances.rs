//! The chart of each seat's chance to win through a replay.

use egui::{Align2, Rangef, Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::state::{ReplayModel, WinChances};
use crate::theme::{self, EDGE, MUTED, PANEL, PAPER};
use crate::tr;
use crate::widgets::{describe, paint_text};
use crate::wording::{labelled, list};

pub const HEIGHT: f32 = 54.0;

/// `track` is where the timeline runs, below `room`.
pub fn show(ui: &Ui, room: Rect, track: Rangef, replay: &ReplayModel, position: usize) {
    let (painter, points) = (ui.painter(), &replay.chances);
    painter.rect(room, 14, PANEL.gamma_multiply(0.96), (1.0, EDGE), egui::StrokeKind::Inside);
    let plot = Rect::from_x_y_ranges(track, room.shrink(7.0).y_range());
    let notches = replay.timeline.len().saturating_sub(1).max(1) as f32;
    let x_of = |position: usize| plot.left() + plot.width() * position.saturating_sub(1) as f32 / notches;
    for seat in 0..replay.names.len() {
        let at = |point: &WinChances| {
            Some(pos2(x_of(point.position), plot.bottom() - plot.height() * point.by_seat.get(seat)?))
        };
        painter
            .add(Shape::line(points.iter().filter_map(at).collect(), Stroke::new(1.8, theme::of_seat(seat))));
    }
    painter.vline(x_of(position), plot.y_range(), Stroke::new(1.0, PAPER));

    let [before, after] =
        [room.with_max_x(plot.left()), room.with_min_x(plot.right())].map(|it| it.shrink2(vec2(14.0, 6.0)));
    if before.width() > 90.0 {
        paint_text(ui, before, Align2::RIGHT_CENTER, &tr!("replay-chances"), theme::regular(15.0), MUTED);
    }
    let is_reached = points.last().is_some_and(|last| last.position >= position);
    let Some(point) = points.iter().rfind(|point| point.position <= position).filter(|_| is_reached) else {
        return;
    };
    let mut seats: Vec<_> = replay.names.iter().zip(&point.by_seat).enumerate().collect();
    seats.sort_by(|(_, a), (_, b)| b.1.total_cmp(a.1));
    let lines: Vec<_> = seats
        .iter()
        .map(|&(_, (name, chance))| {
            tr!("replay-chance", percent = (100.0 * chance).round_ties_even(), name = name)
        })
        .collect();
    for ((line, (seat, _)), align) in lines.iter().zip(&seats).zip([Align2::LEFT_TOP, Align2::LEFT_BOTTOM]) {
        paint_text(ui, after, align, line, theme::bold(14.0), theme::of_seat(*seat));
    }
    describe(ui, plot, "chances", &labelled(&tr!("replay-chances"), &list(&lines)));
}
