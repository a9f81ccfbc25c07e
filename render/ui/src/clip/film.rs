//! A clip's frames, one after another. They go by no real clock, so a slow device makes the same clip as
//! a fast one. Nothing of the window is in them: no bar, chat or invite.

use std::time::Duration;

use egui::{Align2, ClippedPrimitive, Pos2, Rect, TexturesDelta, Ui, Vec2};
use wildstack_game::{Rules, Viewer};
use wildstack_replay::Replay;
use wildstack_scene::{DrawList, Framing};

use super::ClipNews;
use super::stretch::{LONGEST, Stretch};
use crate::parts::plates::{self, Seats};
use crate::presenter::Presenter;
use crate::state::{Abilities, AppState, AudioDevices, Moment, OpenedReplay, Prefs, RelayTest, ReplayModel};
use crate::theme::{self, PAPER, Type};
use crate::widgets::{line, place_raised_text};

pub const PIXELS: [u16; 2] = [640, 480];
pub const PIXELS_PER_POINT: f32 = 5.0 / 6.0;
pub const FRAME_TIME: Duration = Duration::from_millis(70);

pub struct Film {
    replay: ReplayModel,
    presenter: Presenter,
    prefs: Prefs,
    context: egui::Context,
    lettering: crate::Lettering,
    /// When each step is played, and how many have been.
    cues: Vec<Duration>,
    played: usize,
    frames: usize,
    taken: usize,
}

/// One frame: the table, and the words over it.
pub struct Take<'a> {
    pub table: &'a DrawList,
    pub words: Vec<ClippedPrimitive>,
    pub textures: TexturesDelta,
}

fn points() -> Vec2 {
    Vec2::from(PIXELS.map(f32::from)) / PIXELS_PER_POINT
}

impl Film {
    /// It shows the hands that `viewer` sees, and no others.
    pub fn new(replay: &Replay, viewer: Viewer, stretch: Stretch, prefs: &Prefs) -> Result<Self, ClipNews> {
        let moment = Some(Moment::new(stretch.from, viewer));
        let mut replay = ReplayModel::new(OpenedReplay { replay: replay.clone(), damage: None, moment })
            .map_err(|_| ClipNews::Empty)?;
        // For a viewpoint that the file lacks, the viewer would open the most telling one.
        if replay.viewer != viewer {
            replay.timeline = replay.opened.replay.timeline(Viewer::Public).map_err(|_| ClipNews::Empty)?;
        }
        let (cues, length) = stretch.schedule(&replay.timeline);
        if cues.is_empty() {
            return Err(ClipNews::Empty);
        } else if length > LONGEST {
            return Err(ClipNews::TooLong(stretch.seconds(&replay.timeline)));
        }

        let (mut presenter, context) = (Presenter::default(), egui::Context::default());
        theme::install(&context);
        presenter.scene.resize(glam::vec2(points().x, points().y), 0.0);
        presenter.scene.set_room(prefs.room());
        presenter.jump(&replay.timeline, stretch.from);
        // A player's camera stands still until a win, which keeps the file small.
        presenter.set_stage(Framing::default(), crate::cast::of_replay(&replay), false);
        presenter.scene.skip_ahead();
        let frames = length.as_millis().div_ceil(FRAME_TIME.as_millis()) as usize;
        Ok(Self {
            replay,
            presenter,
            prefs: prefs.clone(),
            context,
            lettering: Default::default(),
            cues,
            played: 0,
            frames,
            taken: 0,
        })
    }

    pub fn frames(&self) -> usize {
        self.frames
    }

    /// The next frame, unless all have been taken.
    pub fn take(&mut self) -> Option<Take<'_>> {
        let now = (self.taken < self.frames).then(|| FRAME_TIME * self.taken as u32)?;
        self.taken += 1;
        while self.cues.get(self.played).is_some_and(|&cue| cue <= now) {
            self.presenter.advance(&self.replay.timeline, &self.replay.names, now);
            self.played += 1;
        }
        self.replay.name_seats_at(self.presenter.position());
        // The scene's springs are made for a display's short frames.
        for _ in 0..4 {
            self.presenter.animate(FRAME_TIME.as_secs_f32() / 4.0, now);
        }
        let mut input = egui::RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, points())),
            time: Some(now.as_secs_f64()),
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(PIXELS_PER_POINT);
        let mut output = self.context.run_ui(input, |ui| self.write_on_the_table(ui, now));
        self.lettering.complete(&self.context, &mut output);
        Some(Take {
            table: self.presenter.scene.draw_list(),
            words: self.context.tessellate(std::mem::take(&mut output.shapes), PIXELS_PER_POINT),
            textures: std::mem::take(&mut output.textures_delta),
        })
    }

    fn write_on_the_table(&self, ui: &Ui, now: Duration) {
        let app = AppState {
            now,
            prefs: &self.prefs,
            rules: Rules::default(),
            presenter: &self.presenter,
            relay_test: &RelayTest::Untested,
            audio_devices: &AudioDevices::default(),
            abilities: Abilities::default(),
        };
        let scores = self.replay.scores_before(self.replay.round_at(self.presenter.position()).0);
        plates::show(ui, app, &Seats { names: &self.replay.names, live: None, scores: &scores }, true);
        let room = ui.ctx().content_rect().shrink(12.0);
        place_raised_text(
            ui,
            room,
            Align2::LEFT_TOP,
            line(ui, "Wildstack", Type::Label.font(), PAPER, room.width()),
        );
    }
}
