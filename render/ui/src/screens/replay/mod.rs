//! The replay viewer: the same table as in a live game, moved by a playback bar.

mod chances;
mod clip_bar;

use std::time::Duration;

use egui::{Key, Ui};
use wildstack_game::Viewer;

use self::clip_bar::ClipBar;
use crate::intent::ReplayIntent;
use crate::output::Output;
use crate::parts::plates::{self, Seats};
use crate::parts::playback::PlaybackBar;
use crate::parts::{blitz_clock, camera};
use crate::state::{AppState, ReplayModel};
use crate::tr;
use crate::widgets::{Icon, button, dialog, dialog_in_parts, is_plain, note, pressed, scrolled, top_bar};
use crate::wording::{dotted, labelled};

pub struct ReplayScreen {
    playback: PlaybackBar,
    dialog: Option<Dialog>,
    /// It has the chart's place while it is open.
    clip_bar: Option<ClipBar>,
}

#[derive(Clone, Copy, Debug, Hash)]
enum Dialog {
    Menu,
    Viewpoint,
    SeatToPlay,
}

impl ReplayScreen {
    /// A replay that opens at some moment waits there, and any other plays.
    pub fn new(replay: &ReplayModel, now: Duration) -> Self {
        Self { playback: PlaybackBar::new(replay.opened.moment.is_none(), now), dialog: None, clip_bar: None }
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn show(&mut self, ui: &Ui, app: AppState, replay: &ReplayModel) -> Output {
        // On a small phone, a full table needs the room.
        let screen = ui.ctx().content_rect().size();
        let has_chart = screen.y >= if screen.x < 760.0 && replay.names.len() > 6 { 740.0 } else { 520.0 };
        let chart = if has_chart { chances::HEIGHT } else { 0.0 };
        let footer =
            PlaybackBar::height(ui) + if self.clip_bar.is_some() { ClipBar::height(ui) } else { chart };
        let mut out = Output { footer, ..Output::default() };
        if self.dialog.is_none() {
            camera::orbit_on_drag(ui, &mut out);
        }
        let round = replay.round_at(app.presenter.position()).0;
        plates::show(
            ui,
            app,
            &Seats { names: &replay.names, live: None, scores: &replay.scores_before(round) },
            true,
        );
        if self.dialog.is_none() {
            self.controls(ui, app, replay, has_chart, &mut out);
            camera::show_choice(ui, app, 1 + u8::from(replay.is_at_a_table), &mut out);
        }
        let closed = match self.dialog {
            Some(id @ Dialog::Menu) => dialog_in_parts(ui, id, &tr!("replay"), (380.0, None), |ui| {
                self.menu(ui, app, replay, &mut out)
            }),
            Some(id @ Dialog::Viewpoint) => {
                dialog(ui, id, &tr!("replay-see-as"), 340.0, |ui| self.choose_viewpoint(ui, replay, &mut out))
            }
            Some(id @ Dialog::SeatToPlay) => {
                dialog(ui, id, &tr!("replay-play-as"), 340.0, |ui| choose_seat(ui, app, replay, &mut out))
            }
            None => {
                let clock =
                    blitz_clock::show(ui, replay.timeline.blitz_left(app.presenter.position()), false);
                self.dialog = (top_bar(ui, clock, &title(app, replay)) || pressed(ui, Key::Escape))
                    .then_some(Dialog::Menu);
                false
            }
        };
        self.dialog.take_if(|_| closed);
        out
    }

    fn controls(&mut self, ui: &Ui, app: AppState, replay: &ReplayModel, has_chart: bool, out: &mut Output) {
        let layout = self.playback.show_replay(ui, app, &replay.timeline, &replay.names, out);
        let viewpoint = name_of(replay, replay.viewer);
        if button(Dialog::Viewpoint, &labelled(&tr!("replay-viewpoint"), &viewpoint))
            .caption(&viewpoint)
            .at(ui, layout.corner)
            .clicked()
        {
            self.dialog = Some(Dialog::Viewpoint);
        } else if let Some(clip_bar) = &mut self.clip_bar {
            let is_done = clip_bar.show(ui, &layout, &replay.timeline, app.presenter.position(), out);
            self.clip_bar.take_if(|_| is_done);
        } else if has_chart {
            let top = layout.bar.top();
            let room = layout.bar.with_min_y(top - chances::HEIGHT).with_max_y(top - 4.0);
            chances::show(ui, room, layout.track, replay, app.presenter.position());
        }
    }

    fn menu(&mut self, ui: &mut Ui, app: AppState, replay: &ReplayModel, out: &mut Output) {
        scrolled(ui, 0, |ui| self.actions(ui, app, replay, out));
        if button("share", &tr!("replay-share")).with_icon(Icon::Link).primary().wide(ui) {
            out.push(ReplayIntent::ShareMoment);
            self.dialog = None;
        }
        note(ui, &tr!("replay-share-meaning"));
    }

    fn actions(&mut self, ui: &mut Ui, app: AppState, replay: &ReplayModel, out: &mut Output) {
        let is_open = !app.presenter.view().is_over()
            && !replay.opened.has_unknown_rule()
            && replay.round_so_far(app.presenter.position()).is_some();
        if !replay.is_at_a_table
            && button(Dialog::SeatToPlay, &tr!("replay-play-from-here"))
                .with_icon(Icon::Play)
                .enabled(is_open)
                .wide(ui)
        {
            self.dialog = Some(Dialog::SeatToPlay);
        }
        if !is_plain(ui.ctx())
            && button("clip", &tr!("clip-open"))
                .with_icon(Icon::Camera)
                .enabled(replay.timeline.len() > 1)
                .wide(ui)
        {
            self.playback.pause();
            (self.dialog, self.clip_bar) =
                (None, Some(ClipBar::new(&replay.timeline, app.presenter.position())));
        }
        if button("save", &tr!("replay-save-copy")).with_icon(Icon::Download).wide(ui) {
            out.push(ReplayIntent::Save);
        }
        if button("close", &tr!("replay-close")).with_icon(Icon::Door).wide(ui) {
            out.push(ReplayIntent::Close);
        }
    }

    fn choose_viewpoint(&mut self, ui: &mut Ui, replay: &ReplayModel, out: &mut Output) {
        for viewer in replay.opened.viewpoints() {
            let name = name_of(replay, viewer);
            let spoken = viewer
                .seat()
                .map_or_else(|| name.clone(), |seat| tr!("replay-seat", number = seat + 1, name = &name));
            if button(viewer, &spoken).caption(&name).pressed(viewer == replay.viewer).wide(ui) {
                out.push(ReplayIntent::SeeAs(viewer));
                self.dialog = None;
            }
        }
    }
}

fn choose_seat(ui: &mut Ui, app: AppState, replay: &ReplayModel, out: &mut Output) {
    for (seat, name) in replay.names.iter().enumerate() {
        let is_in = app.presenter.view().is_in_round(seat);
        if button(("seat", seat), &tr!("replay-take-seat", number = seat + 1, name = name))
            .caption(name)
            .enabled(is_in)
            .wide(ui)
        {
            out.push(ReplayIntent::PlayFromHere(seat));
        }
    }
    note(ui, &tr!("replay-take-seat-meaning"));
}

fn title(app: AppState, replay: &ReplayModel) -> String {
    let (header, (round, _)) = (replay.opened.replay.header(), replay.round_at(app.presenter.position()));
    let notes = [
        header.seeded.then(|| tr!("bar-seeded")),
        header.practice.then(|| tr!("bar-practice")),
        replay.opened.damage.map(|_| tr!("bar-damaged")),
    ];
    dotted(
        [tr!("replay"), tr!("bar-round", number = round + 1)].into_iter().chain(notes.into_iter().flatten()),
    )
}

fn name_of(replay: &ReplayModel, viewer: Viewer) -> String {
    match viewer.seat() {
        Some(seat) => replay.names[seat].clone(),
        None if viewer == Viewer::All => tr!("replay-all-hands"),
        None => tr!("replay-public"),
    }
}
