//! Picking the ends of a clip, above the playback bar that finds them.

use egui::{Align2, Key, Rect, Ui, vec2};
use wildstack_replay::Timeline;

use crate::clip::{ClipNews, LONGEST, Stretch};
use crate::intent::Intent;
use crate::message::Message;
use crate::output::Output;
use crate::parts::playback::BarLayout;
use crate::theme::{ALARM, GOLD, PAPER, Type};
use crate::tr;
use crate::widgets::{
    Icon, ROW, button, describe, divide, fitted, mirrored, paint_glass, place_text, pressed,
};

pub struct ClipBar {
    stretch: Stretch,
    seconds: u64,
}

impl ClipBar {
    pub fn new(timeline: &Timeline, position: usize) -> Self {
        Self::of(Stretch::starting_at(timeline, position), timeline)
    }

    fn of(stretch: Stretch, timeline: &Timeline) -> Self {
        Self { stretch, seconds: stretch.seconds(timeline) }
    }

    fn has_two_rows(ui: &Ui) -> bool {
        ui.ctx().content_rect().width() < 700.0
    }

    pub fn height(ui: &Ui) -> f32 {
        if Self::has_two_rows(ui) { 112.0 } else { 64.0 }
    }

    /// Says whether it is done with.
    pub fn show(
        &mut self,
        ui: &Ui,
        below: &BarLayout,
        timeline: &Timeline,
        position: usize,
        out: &mut Output,
    ) -> bool {
        let top = below.bar.top();
        let room = below.bar.with_min_y(top - Self::height(ui)).with_max_y(top - 4.0);
        paint_glass(ui.painter(), room, 20);
        let inner = room.shrink2(vec2(8.0, 7.0));
        let [words, start, end, save, close] = if Self::has_two_rows(ui) {
            let [words, close] = divide(ui, inner.with_max_y(inner.top() + 44.0), [1.0, ROW]);
            let [start, end, save] = divide(ui, inner.with_min_y(inner.bottom() - ROW), [1.0; 3]);
            [words, start, end, save, close]
        } else {
            divide(ui, inner, [1.0, 128.0, 128.0, 128.0, ROW])
        };
        self.show_stretch(ui, words.shrink2(vec2(8.0, 0.0)), below, timeline);

        let closes =
            |ui| button("close clip", &tr!("clip-close")).icon(Icon::Cross).bare().at(ui, close).clicked();
        let is_closed_above = Self::has_two_rows(ui) && closes(ui);
        let Stretch { from, to } = self.stretch;
        if button("clip start", &tr!("clip-start-here")).at(ui, start).clicked() | pressed(ui, Key::I) {
            let kept = (position < to).then_some(Stretch { from: position, to });
            self.pick(kept.unwrap_or_else(|| Stretch::starting_at(timeline, position)), timeline);
        }
        if button("clip end", &tr!("clip-end-here")).at(ui, end).clicked() | pressed(ui, Key::O) {
            let kept = (position > from).then_some(Stretch { from, to: position });
            self.pick(kept.unwrap_or_else(|| Stretch::ending_at(timeline, position)), timeline);
        }
        let saves = button("save clip", &tr!("clip-save")).primary().at(ui, save).clicked();
        if saves && self.is_too_long() {
            out.push(Message::Clip(ClipNews::TooLong(self.seconds)));
        } else if saves {
            out.push(Intent::MakeClip(self.stretch));
        }
        let is_closed_beside = !Self::has_two_rows(ui) && closes(ui);
        saves && !self.is_too_long() || is_closed_above || is_closed_beside || pressed(ui, Key::Escape)
    }

    fn pick(&mut self, stretch: Stretch, timeline: &Timeline) {
        *self = Self::of(stretch, timeline);
    }

    fn is_too_long(&self) -> bool {
        self.seconds > LONGEST.as_secs()
    }

    /// In words, and as a band on the timeline.
    fn show_stretch(&self, ui: &Ui, room: Rect, below: &BarLayout, timeline: &Timeline) {
        let Stretch { from, to } = self.stretch;
        let text = tr!(
            "clip-stretch",
            first = from + 1,
            last = to,
            seconds = self.seconds,
            limit = LONGEST.as_secs()
        );
        let (ink, band) =
            if self.is_too_long() { (ALARM.lerp_to_gamma(PAPER, 0.3), ALARM) } else { (PAPER, GOLD) };
        place_text(
            ui,
            room,
            mirrored(Align2::LEFT_CENTER),
            fitted(ui, &text, &[Type::Label, Type::Tag], ink, room.width(), 2),
        );
        describe(ui, room, "clip stretch", &text);

        let notches = timeline.len().saturating_sub(1).max(1) as f32;
        let x_of = |position: usize| {
            below.track.min + below.track.span() * position.saturating_sub(1) as f32 / notches
        };
        let picked = Rect::from_x_y_ranges(x_of(from)..=x_of(to), below.track_y..=below.track_y)
            .expand2(vec2(2.0, 7.0));
        ui.painter().rect(picked, 4, band.gamma_multiply(0.35), (2.0, band), egui::StrokeKind::Outside);
    }
}
