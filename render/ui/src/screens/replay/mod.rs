//! The replay viewer: the same table as in a live game, moved by a playback bar.

mod chart;
mod clip_bar;
mod layout;
mod marker;
mod review;

use std::time::Duration;

use egui::{Key, Rect, Sense, Ui, vec2};
use wildstack_game::Viewer;
use wildstack_scene::Shot;

use self::clip_bar::ClipBar;
use self::layout::{CHART_MARGIN, Layout};
use self::review::ReviewSheet;
use crate::intent::{Intent, ReplayIntent};
use crate::output::Output;
use crate::parts::plates::{self, Seats};
use crate::parts::playback::PlaybackBar;
use crate::parts::{blitz_clock, camera};
use crate::playback::Playback;
use crate::state::{AppState, ReplayModel};
use crate::tr;
use crate::widgets::{
    Icon, ROW, button, dialog, dialog_in_parts, gap, is_plain, is_upright, note, paint_glass, pressed,
    reserve_top_buttons, scrolled, top_bar,
};
use crate::wording::{dotted, labelled};

pub struct ReplayScreen {
    playback: PlaybackBar,
    dialog: Option<Dialog>,
    /// It has the chart's place while it is open.
    clip_bar: Option<ClipBar>,
    review: ReviewSheet,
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
        let playback = PlaybackBar::new(replay.opened.moment.is_none(), now);
        Self { playback, dialog: None, clip_bar: None, review: ReviewSheet::default() }
    }

    pub fn turn_to_the_choices(&mut self) {
        self.review.turn_to_the_choices();
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn show(&mut self, ui: &Ui, app: AppState, replay: &ReplayModel) -> Output {
        let reviewed = replay.review.seat.filter(|_| self.clip_bar.is_none());
        let layout = Layout::new(ui, replay, reviewed.is_some());
        let footer = match self.clip_bar {
            Some(_) => PlaybackBar::height(ui) + ClipBar::height(ui),
            None => layout.footer(ui),
        };
        let mut out = Output { footer, ..Output::default() };
        if let Some(stage) = layout.review.filter(|_| !is_upright(ui)) {
            out.framing = stage.framing(Shot::Play);
        }
        if self.dialog.is_none() {
            camera::orbit_on_drag(ui, &mut out);
        }
        let round = replay.round_at(app.presenter.position()).0;
        // The bar's lists have the sheet's place while they are open.
        let has_sheet = self.dialog.is_none() && !(layout.has_bar && self.playback.has_a_list());
        let sheet = reviewed.zip(layout.review).filter(|_| has_sheet);
        if sheet.is_none() || !is_upright(ui) {
            let seats = Seats { names: &replay.names, live: None, scores: &replay.scores_before(round) };
            plates::show(ui, app, &seats, true);
        }
        if self.dialog.is_none() {
            self.controls(ui, app, replay, &layout, &mut out);
            self.offer_review(ui, app, replay, &mut out);
            camera::show_choice(ui, app, 1 + u8::from(replay.is_at_a_table), &mut out);
        }
        if let Some((seat, stage)) = sheet {
            let asked_before = out.intents.len();
            self.review.show(ui, app, (replay, seat), (stage, layout.chart.is_none()), &mut out);
            if out.intents[asked_before..].iter().any(|intent| matches!(intent, Intent::Playback(_))) {
                self.playback.pause();
            }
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

    /// The button that opens and hides the review, left of the others at the top.
    fn offer_review(&mut self, ui: &Ui, app: AppState, replay: &ReplayModel, out: &mut Output) {
        let (screen, others) = (ui.ctx().content_rect(), 2 + u8::from(replay.is_at_a_table));
        let right = screen.right() - 8.0 - (ROW + gap(ui, 8.0)) * f32::from(others);
        let has_clock = replay.opened.replay.header().rules.blitz().is_some();
        let has_words = right >= if has_clock { 380.0 } else { 270.0 };
        let rect =
            Rect::from_x_y_ranges(right - if has_words { 112.0 } else { ROW }..=right, 8.0..=8.0 + ROW);
        reserve_top_buttons(ui, rect.left());
        let (name, is_open) = (tr!("review"), replay.review.seat.is_some());
        let toggle = button("review", &name).with_icon(Icon::Chart).glass().pressed(is_open);
        if if has_words { toggle } else { toggle.caption("").hint(&name) }.at(ui, rect).clicked() {
            let seats = replay.seats_to_review(replay.round_at(app.presenter.position()).0);
            let own = seats.iter().copied().find(|&seat| replay.names[seat] == app.prefs.name);
            let seat = replay.viewer.seat().or(own).or(seats.first().copied()).unwrap_or(0);
            out.push(ReplayIntent::Review((!is_open).then_some(seat)));
            self.playback.close_lists();
            self.clip_bar = None;
        }
    }

    fn controls(&mut self, ui: &Ui, app: AppState, replay: &ReplayModel, room: &Layout, out: &mut Output) {
        if !room.has_bar {
            return self.playback.pause();
        }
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
        } else if let Some(pane) = room.chart {
            paint_glass(ui.painter(), pane, 20);
            let (inside, position) = (pane.shrink2(vec2(CHART_MARGIN, 0.0)), app.presenter.position());
            let markers = marker::of_round(replay, replay.round_at(position).0);
            let asked = chart::show(ui, inside, (replay, position), &markers, Sense::CLICK | Sense::DRAG);
            if let Some((wanted, is_a_moment)) = asked {
                self.playback.pause();
                out.intents.extend((wanted != position).then_some(Playback::Seek(wanted).into()));
                if is_a_moment && replay.review.seat.is_some() {
                    self.review.turn_to_the_choices();
                }
            }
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
