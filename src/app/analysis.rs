//! Each seat's chance to win through a round of a replay, worked out in the background.

use std::ops::RangeInclusive;
use std::time::Duration;

use futures::channel::mpsc;
use wildstack_game::{Seed, win_chances};
use wildstack_platform::{now, sleep, spawn_busy};
use wildstack_replay::Timeline;
use wildstack_ui::state::WinChances;

use crate::signal::{Signal, Waker};

const MOST_POINTS: usize = 240;
/// A slice takes about a millisecond, so a page's frames and messages get through.
const SLICES_PER_POINT: u32 = 4;
const PLAYOUTS_PER_SLICE: u32 = 100;
const REDRAW_INTERVAL: Duration = Duration::from_millis(250);

/// Dropping it stops the work.
pub struct Analysis {
    pub positions: RangeInclusive<usize>,
    points: mpsc::UnboundedReceiver<WinChances>,
}

impl Analysis {
    /// `positions` are those of one round.
    pub fn start(timeline: &Timeline, positions: RangeInclusive<usize>, waker: &Waker) -> Self {
        let (timeline, waker, (sender, points)) = (timeline.clone(), waker.clone(), mpsc::unbounded());
        let (start, end) = positions.clone().into_inner();
        let spacing = end.saturating_sub(start).div_ceil(MOST_POINTS).max(1);
        spawn_busy(async move {
            let mut drawn_at = now();
            for position in (start..end).step_by(spacing).chain([end]) {
                if sender.unbounded_send(estimate(&timeline, position).await).is_err() {
                    return;
                }
                if position == end || now() > drawn_at + REDRAW_INTERVAL {
                    drawn_at = now();
                    waker.signal(Signal::Wake);
                }
            }
        });
        Self { positions, points }
    }

    /// Those that have been worked out since the last time, in order.
    pub fn new_points(&mut self) -> impl Iterator<Item = WinChances> {
        std::iter::from_fn(|| self.points.try_recv().ok())
    }
}

async fn estimate(timeline: &Timeline, position: usize) -> WinChances {
    let (view, history) = (timeline.view_at(position), timeline.round_until(position));
    let mut by_seat = vec![0.0; view.seats()];
    for slice in 0..SLICES_PER_POINT {
        let chances = win_chances(&view, &history, PLAYOUTS_PER_SLICE, Seed::from_number(slice.into()));
        by_seat.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance / SLICES_PER_POINT as f32);
        sleep(Duration::ZERO).await;
    }
    WinChances { position, by_seat }
}
