//! The bar that moves the stage through a timeline, for replays and for spectators.

use std::time::Duration;

use egui::{Align2, Key, Rect, Ui, vec2};
use wildstack_net::platform::now;
use wildstack_replay::Timeline;

use super::{moves, slider};
use crate::app::{Env, Stage};
use crate::ui::clock;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, ALARM, EDGE, PANEL, PAPER};
use crate::ui::widgets::{arrow, button, divide, next_of, paint_text, pressed};

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];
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

pub struct Transport {
    playing: bool,
    speed: f32,
    /// When the step on show came up.
    shown_at: Duration,
    lists_moves: bool,
    /// Where the bar and its timeline last were.
    pub place: (Rect, egui::Rangef),
}

impl Default for Transport {
    fn default() -> Self {
        Self::new(true)
    }
}

impl Transport {
    pub fn new(playing: bool) -> Self {
        Self {
            playing,
            speed: 1.0,
            shown_at: now(),
            lists_moves: false,
            place: (Rect::NOTHING, egui::Rangef::NOTHING),
        }
    }

    fn is_narrow(ui: &Ui) -> bool {
        ui.ctx().content_rect().width() < 760.0
    }

    pub fn height(ui: &Ui) -> f32 {
        if Self::is_narrow(ui) { 124.0 } else { 84.0 }
    }

    /// Says whether the viewpoint's button was clicked.
    pub fn show_replay(
        &mut self,
        ui: &Ui,
        env: &mut Env,
        timeline: &Timeline,
        names: &[String],
        viewpoint: &str,
        active: bool,
    ) -> bool {
        if !active {
            return false;
        }
        let corner = self.controls(ui, &mut env.stage, timeline, names);
        self.play_on(ui, &mut env.stage, timeline, names);
        self.playing &= env.stage.position() < timeline.len();
        button(&format!("Viewpoint: {viewpoint}")).id("viewpoint").caption(viewpoint).at(ui, corner).clicked()
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// Says whether the stage is to keep up with the table from now on.
    pub fn show_live(
        &mut self,
        ui: &Ui,
        env: &mut Env,
        timeline: &Timeline,
        names: &[String],
        broadcast: Broadcast,
    ) -> bool {
        self.playing |= matches!(broadcast, Broadcast::Followed(_));
        let corner = self.controls(ui, &mut env.stage, timeline, names);
        self.play_on(ui, &mut env.stage, timeline, names);
        let behind;
        let live = match broadcast {
            Broadcast::Followed(None) => button("Live").fill(ALARM),
            Broadcast::Followed(Some(delay)) => {
                behind = format!("{} s behind", delay.as_secs());
                button(&behind).fill(theme::GOLD)
            }
            Broadcast::LeftBehind | Broadcast::MovedOn => button("Jump to live").caption("Go live"),
            Broadcast::Ended => button("Jump to the end").caption("The end"),
        };
        let jumps = live.id("live").at(ui, corner).clicked();
        self.playing |= jumps;
        match broadcast {
            Broadcast::Followed(_) | Broadcast::LeftBehind => {
                jumps || self.playing && env.stage.position() == timeline.len()
            }
            // The ending stays up until the spectator has had enough of it.
            Broadcast::MovedOn => jumps,
            Broadcast::Ended => {
                if jumps {
                    env.stage.jump(timeline, timeline.len());
                }
                self.playing && env.stage.position() == timeline.len()
            }
        }
    }

    fn play_on(&mut self, ui: &Ui, stage: &mut Stage, timeline: &Timeline, names: &[String]) {
        while self.playing {
            let mut steps = timeline.steps_after(stage.position().saturating_sub(1));
            let (Some(shown), Some(next)) = (steps.next(), steps.next()) else { return };
            let wait = next
                .time()
                .saturating_sub(shown.time())
                .clamp(SHORTEST_WAIT, LONGEST_WAIT)
                .div_f32(self.speed);
            if let Some(time_left) = (self.shown_at + wait).checked_sub(now()) {
                return ui.ctx().request_repaint_after(time_left);
            }
            // Slow frames don't slow the replay, but a window that was hidden doesn't race to catch up.
            self.shown_at = (self.shown_at + wait).max(now().saturating_sub(Duration::from_millis(300)));
            stage.advance(timeline, names);
        }
    }

    /// Gives the cell that is left for the caller's own button.
    fn controls(&mut self, ui: &Ui, stage: &mut Stage, timeline: &Timeline, names: &[String]) -> Rect {
        let screen = ui.ctx().content_rect();
        let bar = screen
            .with_min_y(screen.bottom() - Self::height(ui))
            .shrink2(vec2(if Self::is_narrow(ui) { 6.0 } else { 16.0 }, 8.0));
        ui.painter().rect(bar, 20, PANEL.gamma_multiply(0.96), (1.0, EDGE), egui::StrokeKind::Inside);
        let inner = bar.shrink2(vec2(8.0, 0.0));
        let row_at = |y: f32| Rect::from_x_y_ranges(inner.x_range(), y - 23.0..=y + 23.0);
        let [back, play, forward, time, track, speed, list, corner] = if Self::is_narrow(ui) {
            let [track, time] = divide(ui, row_at(bar.top() + 28.0), [1.0, 96.0]);
            let [back, play, forward, speed, list, corner] =
                divide(ui, row_at(bar.bottom() - 31.0), [40.0, 44.0, 40.0, 52.0, 40.0, 1.0]);
            [back, play, forward, time, track, speed, list, corner]
        } else {
            divide(ui, row_at(bar.center().y), [44.0, 52.0, 44.0, 104.0, 1.0, 66.0, 46.0, 116.0])
        };

        self.place = (bar, track.x_range().shrink(10.0));
        let (position, end) = (stage.position(), timeline.len());
        let mut wanted = None;
        // Space presses the button that has the focus.
        let key =
            |key| (key != Key::Space || ui.memory(|memory| memory.focused().is_none())) && pressed(ui, key);
        if button("Step back").icon(Icon::Back).fill(PANEL).enabled(position > 1).at(ui, back).clicked()
            | arrow(ui, Key::ArrowLeft)
        {
            (wanted, self.playing) = (Some(position.saturating_sub(1)), false);
        }
        let (name, icon) = if self.playing { ("Pause", Icon::Pause) } else { ("Play", Icon::Play) };
        if button(name).id("play").icon(icon).fill(PAPER).at(ui, play).clicked() | key(Key::Space) {
            (self.playing, self.shown_at) = (!self.playing, now());
            wanted = (self.playing && position == end && timeline.latest().is_over()).then_some(1);
        }
        if button("Step forward")
            .icon(Icon::Forward)
            .fill(PANEL)
            .enabled(position < end)
            .at(ui, forward)
            .clicked()
            | arrow(ui, Key::ArrowRight)
        {
            self.playing = false;
            stage.advance(timeline, names);
        }
        let time_at = |position: usize| {
            clock(timeline.step_before(position).map_or(Duration::ZERO, |step| step.time()))
        };
        let times = format!("{} / {}", time_at(position), time_at(end));
        paint_text(ui, time, Align2::CENTER_CENTER, &times, theme::bold(15.0), PAPER);
        let (dragged_to, held) = slider::show(ui, track.shrink2(vec2(10.0, 0.0)), timeline, position, &times);
        wanted = wanted.or(dragged_to).or(key(Key::Home).then_some(1)).or(key(Key::End).then_some(end));
        if button(&format!("Speed: {}×", self.speed))
            .id("speed")
            .caption(&format!("{}×", self.speed))
            .at(ui, speed)
            .clicked()
        {
            self.speed = next_of(&SPEEDS, self.speed);
        }
        self.lists_moves ^= button("Moves").icon(Icon::List).pressed(self.lists_moves).at(ui, list).clicked();
        if self.lists_moves {
            wanted = wanted.or(moves::show(ui, bar, timeline, names, position));
        }
        if wanted.is_some() || held {
            self.shown_at = now();
        }
        wanted
            .map(|wanted| wanted.clamp(1, end))
            .filter(|&wanted| wanted != stage.position())
            .into_iter()
            .for_each(|wanted| stage.jump(timeline, wanted));
        if stage.position() != position {
            ui.ctx().request_repaint();
        }
        corner
    }
}
