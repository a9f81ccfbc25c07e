use egui::{Align2, Ui, vec2};
use wildstack_game::{Match, Viewer};
use wildstack_replay::Mark;

use super::icons::Icon;
use super::theme::{self, MUTED, PAPER};
use super::widgets::{ROW, button, cells, delete_with_care, describe, dialog, note, paint_text};
use crate::app::{Env, Launch, Opened};
use crate::platform;

const PAGE: usize = 5;

/// The recorded games, a page at a time, so that a large library opens as fast as a small one.
pub struct Library {
    files: Vec<String>,
    page: usize,
    entries: Vec<Entry>,
    /// The file whose deletion waits to be confirmed.
    doomed: Option<String>,
}

struct Entry {
    file: String,
    title: String,
    details: String,
}

impl Entry {
    fn new(file: &str, env: &Env) -> Self {
        let (title, details) = open(file, env)
            .and_then(|opened| summary(&opened))
            .unwrap_or_else(|error| (file.to_owned(), super::sentence(&crate::app::explain(&error))));
        Self { file: file.to_owned(), title, details }
    }
}

fn open(file: &str, env: &Env) -> anyhow::Result<Opened> {
    Opened::from_bytes(&env.store.replays().read(file)?)
}

fn summary(opened: &Opened) -> anyhow::Result<(String, String)> {
    let (header, names, timeline) =
        (opened.replay.header(), opened.names(), opened.replay.timeline(Viewer::Public)?);
    let mut standings = Match::new(header.rules, names.len());
    let ends = timeline.marks().iter().filter(|&&(_, mark)| mark == Mark::RoundEnd);
    ends.for_each(|&(position, _)| standings.score(&timeline.view_at(position)));
    let outcome = match standings.winner() {
        _ if header.practice => "Practice".to_owned(),
        Some(seat) => format!("{} won", names[seat]),
        None if standings.is_over() => "Abandoned".to_owned(),
        None => "Unfinished".to_owned(),
    };
    let is_watched = opened.replay.rounds().iter().all(|round| round.viewer() == Viewer::Public);
    let details = format!("{}{}", if is_watched { "Watched · " } else { "" }, names.join(", "));
    Ok((outcome + &super::dated(header.began), details))
}

impl Library {
    pub fn new(env: &Env) -> Self {
        let mut library = Self { files: Vec::new(), page: 0, entries: Vec::new(), doomed: None };
        library.turn_to(0, env);
        library
    }

    fn pages(&self) -> usize {
        self.files.len().div_ceil(PAGE).max(1)
    }

    fn turn_to(&mut self, page: usize, env: &Env) {
        self.files = env.store.replays().list();
        self.page = page.min(self.pages() - 1);
        self.entries =
            self.files.iter().skip(self.page * PAGE).take(PAGE).map(|file| Entry::new(file, env)).collect();
    }

    pub fn show(&mut self, ui: &Ui, env: &mut Env) {
        let closed = dialog(ui, "Replays", 620.0, |ui| {
            if self.entries.is_empty() {
                note(ui, "Every game that you play is recorded, and will be here.");
            }
            let mut page = None;
            for index in 0..self.entries.len() {
                page = page.or(self.row(ui, index, env).then_some(self.page));
            }
            if self.pages() > 1 {
                let [newer, count, older] = cells(ui, 44.0, [60.0, 1.0, 60.0]);
                paint_text(
                    ui,
                    count,
                    Align2::CENTER_CENTER,
                    &format!("Page {} of {}", self.page + 1, self.pages()),
                    theme::regular(16.0),
                    MUTED,
                );
                page = page.or(button("Newer")
                    .icon(Icon::Back)
                    .enabled(self.page > 0)
                    .at(ui, newer)
                    .clicked()
                    .then(|| self.page - 1));
                page = page.or(button("Older")
                    .icon(Icon::Forward)
                    .enabled(self.page + 1 < self.pages())
                    .at(ui, older)
                    .clicked()
                    .then(|| self.page + 1));
            }
            page.into_iter().for_each(|page| self.turn_to(page, env));
            if button("Open a file…").wide(ui) {
                platform::pick_replay(env.waker.clone());
            }
            note(ui, "Or drop a .wsr file here.");
        });
        if closed {
            env.next = Some(Launch::Menu);
        }
    }

    /// Says whether the replay was deleted.
    fn row(&mut self, ui: &mut Ui, index: usize, env: &mut Env) -> bool {
        let (entry, number) = (&self.entries[index], self.page * PAGE + index + 1);
        let mut doomed = self.doomed.as_ref() == Some(&entry.file);
        let [watch, text, save, delete] = cells(ui, ROW, [ROW, 1.0, if doomed { 96.0 } else { 62.0 }, ROW]);
        paint_text(ui, text, Align2::LEFT_TOP, &entry.title, theme::bold(16.0), PAPER);
        paint_text(
            ui,
            text.shrink2(vec2(0.0, 2.0)),
            Align2::LEFT_BOTTOM,
            &entry.details,
            theme::regular(15.0),
            MUTED,
        );
        describe(ui, text, ("replay", index), &format!("{}: {}", entry.title, entry.details));
        let shelf = env.store.replays();
        let mut outcome = Ok(());
        if button(&format!("Watch replay {number}")).icon(Icon::Play).primary().at(ui, watch).clicked() {
            outcome = open(&entry.file, env).map(|opened| env.next = Some(Launch::Replay(Box::new(opened))));
        }
        if !doomed && button(&format!("Save replay {number}")).caption("Save").at(ui, save).clicked() {
            outcome = shelf
                .read(&entry.file)
                .map(|bytes| platform::save_replay(&entry.file, bytes, env.waker.clone()))
                .map_err(Into::into);
        }
        let deleted = delete_with_care(ui, [save, delete], &format!("replay {number}"), &mut doomed);
        self.doomed = if doomed {
            Some(entry.file.clone())
        } else {
            self.doomed.take().filter(|file| *file != entry.file)
        };
        if deleted {
            outcome = shelf.remove(&entry.file).map_err(Into::into);
        }
        outcome.unwrap_or_else(|error| env.stage.notify(&crate::app::explain(&error)));
        deleted
    }
}
