//! The bar that moves through a timeline, for replays and for spectators.

mod moves;
mod playhead;
mod slider;
mod speed;

use std::time::Duration;

use egui::{Align2, Key, Rangef, Rect, Ui, vec2};
use wildstack_replay::Timeline;

use self::playhead::Playhead;
use crate::output::Output;
use crate::playback::Playback;
use crate::state::AppState;
use crate::theme::{self, ALARM, PAPER, Type};
use crate::tr;
use crate::widgets::{
    Icon, arrow, button, divide_rightward, paint_glass, paint_text, pressed, steer_on_request,
};
use crate::wording::clock;

/// A long wait is cut short, and the moves of quick bots are spaced out.
const SHORTEST_WAIT: Duration = Duration::from_millis(450);
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// How a spectator stands to the table.
#[derive(Clone, Copy)]
pub enum Broadcast {
    /// With the delay that the host has set, if any.
    Followed(Option<Duration>),
    LeftBehind,
    /// The table has gone on from the game on show.
    MovedOn,
    Ended,
}

/// Where the bar's parts are.
pub struct BarLayout {
    pub bar: Rect,
    pub track: Rangef,
    pub track_y: f32,
    /// Left free for the screen's own button.
    pub corner: Rect,
}

pub struct PlaybackBar {
    playing: bool,
    speed: f32,
    /// When the step on show came up.
    shown_at: Duration,
    lists_moves: bool,
    lists_speeds: bool,
}

impl PlaybackBar {
    pub fn new(playing: bool, now: Duration) -> Self {
        Self { playing, speed: 1.0, shown_at: now, lists_moves: false, lists_speeds: false }
    }

    fn is_narrow(ui: &Ui) -> bool {
        ui.ctx().content_rect().width() < 760.0
    }

    pub fn height(ui: &Ui) -> f32 {
        if Self::is_narrow(ui) { 124.0 } else { 84.0 }
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// Whether its moves or its speeds are listed above it.
    pub fn has_a_list(&self) -> bool {
        self.lists_moves || self.lists_speeds
    }

    pub fn close_lists(&mut self) {
        (self.lists_moves, self.lists_speeds) = (false, false);
    }

    pub fn show_replay(
        &mut self,
        ui: &Ui,
        app: AppState,
        timeline: &Timeline,
        names: &[String],
        out: &mut Output,
    ) -> BarLayout {
        let mut head = Playhead::new(timeline, app.presenter.position(), out);
        let layout = self.controls(ui, &mut head, names, app.now);
        self.play_on(ui, &mut head, app.now);
        self.playing &= !head.is_at_the_end();
        layout
    }

    /// Says whether the presenter is to keep up with the table from now on.
    pub fn show_live(
        &mut self,
        ui: &Ui,
        app: AppState,
        timeline: &Timeline,
        names: &[String],
        broadcast: Broadcast,
        out: &mut Output,
    ) -> bool {
        self.playing |= matches!(broadcast, Broadcast::Followed(_));
        let mut head = Playhead::new(timeline, app.presenter.position(), out);
        let corner = self.controls(ui, &mut head, names, app.now).corner;
        self.play_on(ui, &mut head, app.now);
        let (name, caption, fill) = match broadcast {
            Broadcast::Followed(None) => (tr!("playback-live"), None, ALARM),
            Broadcast::Followed(Some(delay)) => {
                (tr!("playback-behind", seconds = delay.as_secs()), None, theme::GOLD)
            }
            Broadcast::LeftBehind | Broadcast::MovedOn => {
                (tr!("playback-to-live"), Some(tr!("playback-to-live-short")), theme::RAISED)
            }
            Broadcast::Ended => (tr!("playback-to-end"), Some(tr!("playback-to-end-short")), theme::RAISED),
        };
        let live = button("live", &name).caption(caption.as_ref().unwrap_or(&name)).fill(fill);
        let jumps = live.at(ui, corner).clicked();
        self.playing |= jumps;
        match broadcast {
            Broadcast::Followed(_) | Broadcast::LeftBehind => jumps || self.playing && head.is_at_the_end(),
            // The ending stays up until the spectator has had enough of it.
            Broadcast::MovedOn => jumps,
            Broadcast::Ended => {
                if jumps {
                    head.go(Playback::Seek(timeline.len()));
                }
                self.playing && head.is_at_the_end()
            }
        }
    }

    fn play_on(&mut self, ui: &Ui, head: &mut Playhead, now: Duration) {
        while self.playing
            && let Some(gap) = head.time_to_next_step()
        {
            let wait = gap.clamp(SHORTEST_WAIT, LONGEST_WAIT).div_f32(self.speed);
            if let Some(time_left) = (self.shown_at + wait).checked_sub(now) {
                return ui.ctx().request_repaint_after(time_left);
            }
            // Slow frames don't slow the replay, but a window that was hidden doesn't race to catch up.
            self.shown_at = (self.shown_at + wait).max(now.saturating_sub(Duration::from_millis(300)));
            head.go(Playback::Advance);
        }
    }

    fn controls(&mut self, ui: &Ui, head: &mut Playhead, names: &[String], now: Duration) -> BarLayout {
        let screen = ui.ctx().content_rect();
        let bar = screen
            .with_min_y(screen.bottom() - Self::height(ui))
            .shrink2(vec2(if Self::is_narrow(ui) { 6.0 } else { 16.0 }, 8.0));
        paint_glass(ui.painter(), bar, 20);
        let inner = bar.shrink2(vec2(8.0, 0.0));
        let row_at = |y: f32| Rect::from_x_y_ranges(inner.x_range(), y - 23.0..=y + 23.0);
        let [back, play, forward, time, track, speed, list, corner] = if Self::is_narrow(ui) {
            let [track, time] = divide_rightward(ui, row_at(bar.top() + 28.0), [1.0, 96.0]);
            let [back, play, forward, speed, list, corner] =
                divide_rightward(ui, row_at(bar.bottom() - 31.0), [40.0, 44.0, 40.0, 52.0, 40.0, 1.0]);
            [back, play, forward, time, track, speed, list, corner]
        } else {
            divide_rightward(ui, row_at(bar.center().y), [44.0, 52.0, 44.0, 104.0, 1.0, 66.0, 46.0, 116.0])
        };

        steer_on_request(ui);
        let (timeline, position) = (head.timeline, head.position());
        let (end, mut wanted) = (timeline.len(), None);
        // Space presses the button that has the focus.
        let key =
            |key| (key != Key::Space || ui.memory(|memory| memory.focused().is_none())) && pressed(ui, key);
        if button("previous step", &tr!("playback-back"))
            .icon(Icon::Back)
            .bare()
            .enabled(position > 1)
            .at(ui, back)
            .clicked()
            | arrow(ui, Key::ArrowLeft)
        {
            (wanted, self.playing) = (Some(position.saturating_sub(1)), false);
        }
        let (name, icon) = if self.playing {
            (tr!("playback-pause"), Icon::Pause)
        } else {
            (tr!("playback-play"), Icon::Play)
        };
        if button("play", &name).icon(icon).fill(PAPER).at(ui, play).clicked() | key(Key::Space) {
            (self.playing, self.shown_at) = (!self.playing, now);
            wanted = (self.playing && position == end && timeline.latest().is_over()).then_some(1);
        }
        if button("next step", &tr!("playback-forward"))
            .icon(Icon::Forward)
            .bare()
            .enabled(position < end)
            .at(ui, forward)
            .clicked()
            | arrow(ui, Key::ArrowRight)
        {
            self.playing = false;
            head.go(Playback::Advance);
        }

        let time_at = |position: usize| {
            clock(timeline.step_before(position).map_or(Duration::ZERO, |step| step.time()))
        };
        let times = format!("{} / {}", time_at(position), time_at(end));
        paint_text(ui, time, Align2::CENTER_CENTER, &times, Type::Tag.font(), PAPER);
        let (dragged_to, held) = slider::show(ui, track.shrink2(vec2(10.0, 0.0)), timeline, position, &times);
        wanted = wanted.or(dragged_to).or(key(Key::Home).then_some(1)).or(key(Key::End).then_some(end));

        speed::show(ui, [speed, bar], &mut self.speed, &mut self.lists_speeds);
        self.lists_moves ^= button("list moves", &tr!("playback-moves"))
            .icon(Icon::List)
            .pressed(self.lists_moves)
            .at(ui, list)
            .clicked();
        if self.lists_moves {
            wanted = wanted.or(moves::show(ui, bar, timeline, names, position));
        }

        if wanted.is_some() || held {
            self.shown_at = now;
        }
        if let Some(wanted) =
            wanted.map(|wanted| wanted.clamp(1, end)).filter(|&wanted| wanted != head.position())
        {
            head.go(Playback::Seek(wanted));
        }
        BarLayout {
            bar,
            track: track.x_range().shrink(10.0),
            track_y: track.center().y + slider::DROP,
            corner,
        }
    }
}
