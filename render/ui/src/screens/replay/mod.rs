//! The replay viewer: the same stage as a live table, moved by a transport bar.

mod chances;
mod moves;
mod slider;
mod transport;

use anyhow::Result;
use egui::{Key, Ui};
use wildstack_game::{Seat, Viewer};
use wildstack_net::{SavedTable, Settings};
use wildstack_replay::{Round, Timeline};

use self::chances::Chances;
pub use self::transport::{Broadcast, Transport};
use super::plates;
use super::widgets::{button, copy, dialog, note, pressed, top_bar};
use crate::app::{Env, Launch, Opened, link_to, table_setup};
use crate::platform;

pub struct ReplayScreen {
    opened: Opened,
    names: Vec<String>,
    viewer: Viewer,
    timeline: Timeline,
    transport: Transport,
    chances: Chances,
    /// Whether it is shown at a table, which a new game would have to leave.
    pub at_a_table: bool,
    dialog: Option<Dialog>,
    /// Where a reload would return to.
    remembered: Option<(usize, Viewer)>,
}

#[derive(Clone, Copy)]
enum Dialog {
    Menu,
    Viewpoint,
    SeatToPlay,
}

impl ReplayScreen {
    pub fn new(opened: Opened, env: &mut Env) -> Result<Self> {
        let viewpoints = viewpoints(&opened);
        let wanted = opened.moment.map(|(_, viewer)| viewer).filter(|viewer| viewpoints.contains(viewer));
        let viewer = wanted.unwrap_or(viewpoints[0]);
        let timeline = opened.replay.timeline(viewer)?;
        env.stage.jump(&timeline, opened.moment.map_or(1, |(position, _)| position.max(1)));
        if let Some(damage) = opened.damage {
            env.stage
                .notify(&format!("this replay is damaged, and only its intact start is shown: {damage}"));
        }
        if opened.replay.header().unknown_rules().next().is_some() {
            env.stage.notify("this game has a rule that needs a newer version of Wildstack; it can be watched, but not played on");
        }
        let transport = Transport::new(opened.moment.is_none());
        let chances = Chances::new(&timeline, &env.waker);
        Ok(Self {
            names: opened.names(),
            opened,
            viewer,
            timeline,
            transport,
            chances,
            at_a_table: false,
            dialog: None,
            remembered: None,
        })
    }

    /// Says whether it should close.
    pub fn show(&mut self, ui: &Ui, env: &mut Env) -> bool {
        // On a small phone, a full table needs the room.
        let screen = ui.ctx().content_rect().size();
        let has_chart = screen.y >= if screen.x < 760.0 && self.names.len() > 8 { 740.0 } else { 520.0 };
        env.footer = Transport::height(ui) + if has_chart { chances::HEIGHT } else { 0.0 };
        plates::show(ui, &mut env.stage, &self.names, None, true);
        let viewpoint = self.name_of(self.viewer);
        if self.transport.show_replay(ui, env, &self.timeline, &self.names, &viewpoint, self.dialog.is_none())
        {
            self.dialog = Some(Dialog::Viewpoint);
        }
        if has_chart && self.dialog.is_none() {
            let (bar, track) = self.transport.place;
            let room = bar.with_min_y(bar.top() - chances::HEIGHT).with_max_y(bar.top() - 4.0);
            self.chances.show(ui, room, track, env.stage.position(), &self.names);
        }
        let mut leaving = false;
        let closed = match self.dialog {
            Some(Dialog::Menu) => dialog(ui, "Replay", 380.0, |ui| leaving = self.menu(ui, env)),
            Some(Dialog::Viewpoint) => dialog(ui, "See it as", 340.0, |ui| self.choose_viewpoint(ui, env)),
            Some(Dialog::SeatToPlay) => {
                dialog(ui, "Play from here as", 340.0, |ui| self.choose_seat(ui, env))
            }
            None => {
                let (round, _) = self.round_at(env.stage.position());
                let notes = [
                    (self.opened.replay.header().seeded, " · seeded"),
                    (self.opened.replay.header().practice, " · practice"),
                    (self.opened.damage.is_some(), " · damaged"),
                ];
                let notes: String =
                    notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect();
                self.dialog = (top_bar(ui, &format!("Replay · round {}{notes}", round + 1))
                    || pressed(ui, Key::Escape))
                .then_some(Dialog::Menu);
                false
            }
        };
        self.dialog.take_if(|_| closed);
        let moment = Some((env.stage.position(), self.viewer));
        if std::mem::replace(&mut self.remembered, moment) != moment {
            platform::remember_moment(moment);
        }
        leaving
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// The round that `position` is in, and how many of that round's steps it is past.
    fn round_at(&self, position: usize) -> (usize, usize) {
        let starts = self.timeline.round_starts();
        let round = starts.partition_point(|&start| start < position).saturating_sub(1);
        (round, position - starts.get(round).unwrap_or(&0))
    }

    fn name_of(&self, viewer: Viewer) -> String {
        viewer
            .seat()
            .map_or(if viewer == Viewer::All { "All hands" } else { "Public" }, |seat| &self.names[seat])
            .to_owned()
    }

    fn menu(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        if button("Share this moment").primary().wide(ui) {
            let (round, step) = self.round_at(env.stage.position());
            let link = link_to(
                &env.network.link_site(env.prefs.site.as_deref()),
                &self.opened.replay,
                round,
                step,
                self.viewer,
            );
            copy(ui, &mut env.stage, &link, "Link");
            self.dialog = None;
        }
        note(ui, "The link holds this whole round, so nothing is uploaded.");
        let is_open = !env.stage.view().is_over()
            && self.opened.replay.header().unknown_rules().next().is_none()
            && self.round_so_far(env.stage.position()).is_some();
        if !self.at_a_table && button("Play from here").enabled(is_open).wide(ui) {
            self.dialog = Some(Dialog::SeatToPlay);
        }
        if button("Save a copy").wide(ui) {
            let replay = &self.opened.replay;
            platform::save_replay(
                &format!("wildstack-{}.wsr", replay.header().began),
                replay.to_bytes(),
                env.waker.clone(),
            );
        }
        button("Close replay").wide(ui)
    }

    /// If the file has all its cards.
    fn round_so_far(&self, position: usize) -> Option<impl Iterator<Item = wildstack_game::Step>> {
        let (round, steps) = self.round_at(position);
        if let Round::Full(all) = self.opened.replay.rounds().get(round)? {
            Some(all.iter().take(steps))
        } else {
            None
        }
    }

    fn branch(&self, seat: Seat, env: &Env) -> Option<SavedTable> {
        let (round, _) = self.round_at(env.stage.position());
        let header = self.opened.replay.excerpt(round)?.header().clone();
        let settings = Settings {
            rules: header.rules,
            capacity: self.names.len(),
            turn_timer_secs: None,
            ..env.settings.clone()
        };
        let steps: Vec<_> = self.round_so_far(env.stage.position())?.collect();
        SavedTable::branch(table_setup(settings, None, Vec::new()), header, &steps, seat, env.prefs.level())
    }

    fn choose_seat(&self, ui: &mut Ui, env: &mut Env) {
        for (seat, name) in self.names.iter().enumerate() {
            let is_in = env.stage.view().presence(seat) != wildstack_game::Presence::Left;
            if button(&format!("Take seat {}: {name}", seat + 1)).caption(name).enabled(is_in).wide(ui) {
                match self.branch(seat, env) {
                    Some(table) => env.next = Some(Launch::Resume(Box::new(table))),
                    None => {
                        env.stage.notify("this replay's cards don't fit its deck, so it can't be played on")
                    }
                }
            }
        }
        note(ui, "Bots take the other seats, and the draw pile is shuffled afresh.");
    }

    fn choose_viewpoint(&mut self, ui: &mut Ui, env: &mut Env) {
        for viewer in viewpoints(&self.opened) {
            let name = self.name_of(viewer);
            let spoken =
                viewer.seat().map_or_else(|| name.clone(), |seat| format!("Seat {}: {name}", seat + 1));
            if button(&spoken).caption(&name).pressed(viewer == self.viewer).wide(ui)
                && let Ok(timeline) = self.opened.replay.timeline(viewer)
            {
                env.stage.jump(&timeline, env.stage.position());
                self.chances = Chances::new(&timeline, &env.waker);
                (self.viewer, self.timeline, self.dialog) = (viewer, timeline, None);
            }
        }
    }
}

/// Those that the file allows, the most telling first.
fn viewpoints(opened: &Opened) -> Vec<Viewer> {
    let holds =
        |viewer| opened.replay.rounds().iter().any(|round| [Viewer::All, viewer].contains(&round.viewer()));
    let seats = (0..opened.replay.header().names.len()).map(Viewer::Seat);
    std::iter::once(Viewer::All)
        .chain(seats)
        .filter(|&viewer| holds(viewer))
        .chain([Viewer::Public])
        .collect()
}
