//! Each seat's chance to win through a replay, worked out in the background.

use std::collections::BTreeSet;
use std::time::Duration;

use egui::{Align2, Rangef, Rect, Shape, Stroke, Ui, pos2, vec2};
use futures::channel::mpsc;
use wildstack_game::{Seed, win_chances};
use wildstack_net::platform::{now, sleep, spawn};
use wildstack_replay::Timeline;

use crate::ui::theme::{self, EDGE, MUTED, PANEL, PAPER};
use crate::ui::widgets::{describe, paint_text};
use crate::window::{Signal, Waker};

pub const HEIGHT: f32 = 54.0;
const MOST_POINTS: usize = 240;
/// A slice takes about a millisecond, so frames and messages get through.
const SLICES_PER_POINT: u32 = 4;
const PLAYOUTS_PER_SLICE: u32 = 100;
const REDRAW_INTERVAL: Duration = Duration::from_millis(250);

/// A position, and each seat's chance there.
type Point = (usize, Vec<f32>);

/// Dropping it stops the work.
pub struct Chances {
    points: Vec<Point>,
    coming: mpsc::UnboundedReceiver<Point>,
    end: usize,
}

async fn estimate(timeline: &Timeline, position: usize) -> Vec<f32> {
    let (view, history) = (timeline.view_at(position), timeline.round_until(position));
    let mut sums = vec![0.0; view.seats()];
    for slice in 0..SLICES_PER_POINT {
        let chances = win_chances(&view, &history, PLAYOUTS_PER_SLICE, Seed::from_number(slice.into()));
        sums.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance / SLICES_PER_POINT as f32);
        sleep(Duration::ZERO).await;
    }
    sums
}

impl Chances {
    pub fn new(timeline: &Timeline, waker: &Waker) -> Self {
        let (timeline, waker, (sender, coming)) = (timeline.clone(), waker.clone(), mpsc::unbounded());
        let end = timeline.len();
        // Each round's first and last position are among them, so none gets another round's odds.
        let borders =
            timeline.round_starts().iter().flat_map(|&start| [start, start + 1]).filter(|&at| at > 0);
        let positions: BTreeSet<_> =
            (1..end).step_by(end.div_ceil(MOST_POINTS).max(1)).chain(borders).chain([end]).collect();
        spawn(async move {
            let mut drawn_at = now();
            for position in positions {
                if sender.unbounded_send((position, estimate(&timeline, position).await)).is_err() {
                    return;
                }
                if position == end || now() > drawn_at + REDRAW_INTERVAL {
                    drawn_at = now();
                    waker.signal(Signal::Wake);
                }
            }
        });
        Self { points: Vec::new(), coming, end }
    }

    /// `track` is where the timeline runs, below `room`.
    pub fn show(&mut self, ui: &Ui, room: Rect, track: Rangef, position: usize, names: &[String]) {
        self.points.extend(std::iter::from_fn(|| self.coming.try_recv().ok()));
        let painter = ui.painter();
        painter.rect(room, 14, PANEL.gamma_multiply(0.96), (1.0, EDGE), egui::StrokeKind::Inside);
        let plot = Rect::from_x_y_ranges(track, room.shrink(7.0).y_range());
        let x_of = |position: usize| {
            plot.left()
                + plot.width() * position.saturating_sub(1) as f32 / self.end.saturating_sub(1).max(1) as f32
        };
        for seat in 0..names.len() {
            let at = |(position, chances): &Point| {
                Some(pos2(x_of(*position), plot.bottom() - plot.height() * chances.get(seat)?))
            };
            painter.add(Shape::line(
                self.points.iter().filter_map(at).collect(),
                Stroke::new(1.8, theme::of_seat(seat)),
            ));
        }
        painter.vline(x_of(position), plot.y_range(), Stroke::new(1.0, PAPER));

        let [before, after] = [room.with_max_x(plot.left()), room.with_min_x(plot.right())]
            .map(|it| it.shrink2(vec2(14.0, 6.0)));
        if before.width() > 90.0 {
            paint_text(ui, before, Align2::RIGHT_CENTER, "Chance to win", theme::regular(15.0), MUTED);
        }
        let is_reached = self.points.last().is_some_and(|(last, _)| *last >= position);
        let Some((_, chances)) = self.points.iter().rfind(|(at, _)| *at <= position).filter(|_| is_reached)
        else {
            return;
        };
        let mut seats: Vec<_> = names.iter().zip(chances).enumerate().collect();
        seats.sort_by(|(_, a), (_, b)| b.1.total_cmp(a.1));
        let lines: Vec<_> =
            seats.iter().map(|(_, (name, chance))| format!("{:.0}% {name}", 100.0 * *chance)).collect();
        for ((line, (seat, _)), align) in
            lines.iter().zip(&seats).zip([Align2::LEFT_TOP, Align2::LEFT_BOTTOM])
        {
            paint_text(ui, after, align, line, theme::bold(14.0), theme::of_seat(*seat));
        }
        describe(ui, plot, "chances", &format!("Chance to win: {}", lines.join(", ")));
    }
}
