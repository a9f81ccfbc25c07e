//! The recorded games, in one list that can be searched.

mod row;

use std::collections::HashMap;

use egui::{Align2, Ui, vec2};

use crate::intent::{Intent, LibraryIntent};
use crate::output::Output;
use crate::state::{LibraryEntry, LibraryModel};
use crate::theme::{MUTED, Type};
use crate::tr;
use crate::widgets::{
    Icon, ROW, Stage, button, cells, describe, dialog_in_parts, field, fitted, is_low, is_plain, is_upright,
    mirrored, note, place_text, rows_in_sight, scrolled,
};

/// A page of plain buttons scrolls by itself, unseen from here, so it grows by this many rows on request.
const PLAIN_ROWS: usize = 20;

#[derive(Default)]
pub struct LibraryScreen {
    query: String,
    /// Each search starts at the top of its list.
    searches: usize,
    /// What a search looks through, for each file that has been read.
    words: HashMap<String, String>,
    /// The files that were last asked for.
    asked: Vec<String>,
    more_plain_rows: usize,
    /// The file whose deletion waits to be confirmed.
    doomed: Option<String>,
}

impl LibraryScreen {
    pub fn show(&mut self, ui: &Ui, library: &LibraryModel) -> Output {
        let mut out = Output { framing: Stage::title_framing(ui), ..Output::default() };
        let closed = dialog_in_parts(ui, "library", &tr!("replays"), (660.0, Some(640.0)), |ui| {
            let found = self.search(ui, library);
            let in_sight = scrolled(ui, self.searches, |ui| self.list(ui, library, &found, &mut out));
            self.ask_for(if self.is_searching() { unread(&library.entries) } else { in_sight }, &mut out);
            files(ui, library, &mut out);
        });
        if closed {
            out.push(Intent::ShowMenu);
        }
        out
    }

    fn is_searching(&self) -> bool {
        !self.query.trim().is_empty()
    }

    /// Gives the places in the library of what has every word of the search.
    fn search(&mut self, ui: &mut Ui, library: &LibraryModel) -> Vec<usize> {
        let entries = &library.entries;
        if entries.is_empty() {
            return Vec::new();
        }
        let [entry, count] = cells(ui, 44.0, [1.0, 76.0]);
        let typed = field("search", &tr!("replays-search"), &tr!("replays-search-hint")).public().at(
            ui,
            entry,
            &self.query,
        );
        if let Some(query) = typed.changed {
            (self.query, self.searches) = (query, self.searches + 1);
        }
        let query = self.query.to_lowercase();
        let found: Vec<_> = (0..entries.len())
            .filter(|&index| query.split_whitespace().all(|word| self.has(&entries[index], word)))
            .collect();
        let tally = match self.is_searching() {
            true if entries.iter().any(|entry| entry.summary.is_none()) => {
                tr!("replays-found-so-far", found = found.len())
            }
            true => tr!("replays-found", found = found.len(), all = entries.len()),
            false => tr!("replays-count", count = entries.len()),
        };
        place_text(
            ui,
            count,
            mirrored(Align2::RIGHT_CENTER),
            fitted(ui, &tally, &[Type::Caption], MUTED, count.width(), 2),
        );
        describe(ui, count, "replay count", &tally);
        found
    }

    fn has(&mut self, entry: &LibraryEntry, word: &str) -> bool {
        if entry.summary.is_some() && !self.words.contains_key(&entry.file) {
            self.words.insert(entry.file.clone(), row::Words::of(entry).spoken().to_lowercase());
        }
        self.words.get(&entry.file).is_some_and(|words| words.contains(word))
    }

    /// Gives the files in sight that have yet to be read.
    fn list(
        &mut self,
        ui: &mut Ui,
        library: &LibraryModel,
        found: &[usize],
        out: &mut Output,
    ) -> Vec<String> {
        if library.entries.is_empty() {
            note(ui, &tr!("replays-none"));
        } else if found.is_empty() && unread(&library.entries).is_empty() {
            note(ui, &tr!("replays-no-match"));
        }
        let (mut shown, mut place) = rows_in_sight(ui, found.len(), row::height(ui));
        if is_plain(ui.ctx()) {
            shown = 0..found.len().min(PLAIN_ROWS + self.more_plain_rows);
        }
        for &index in &found[shown.clone()] {
            row::show(ui, place, &library.entries[index], index + 1, &mut self.doomed, out);
            place = place.translate(vec2(0.0, place.height()));
        }
        if is_plain(ui.ctx()) && shown.end < found.len() && button("more", &tr!("replays-more")).wide(ui) {
            self.more_plain_rows += PLAIN_ROWS;
        }
        if library.may_be_cleared && !library.entries.is_empty() {
            note(ui, &tr!("replays-may-be-cleared"));
        }
        unread(found[shown].iter().map(|&index| &library.entries[index]))
    }

    fn ask_for(&mut self, files: Vec<String>, out: &mut Output) {
        if files != self.asked && !files.is_empty() {
            out.push(LibraryIntent::Read(files.clone()));
        }
        self.asked = files;
    }
}

/// As many as are read in one go.
fn unread<'a>(entries: impl IntoIterator<Item = &'a LibraryEntry>) -> Vec<String> {
    let unread = entries.into_iter().filter(|entry| entry.summary.is_none());
    unread.take(LibraryModel::BATCH).map(|entry| entry.file.clone()).collect()
}

fn files(ui: &mut Ui, library: &LibraryModel, out: &mut Output) {
    let has_replays = !library.entries.is_empty();
    if !has_replays || !is_low(ui) && !is_upright(ui) {
        note(ui, &tr!("replays-ways-in"));
    }
    let [open, save] = cells(ui, ROW, [1.0; 2]);
    if button("pick file", &tr!("replays-open")).with_icon(Icon::Folder).at(ui, open).clicked() {
        out.push(LibraryIntent::PickFile);
    }
    if button("save all", &tr!("replays-save-all"))
        .with_icon(Icon::Download)
        .enabled(has_replays)
        .at(ui, save)
        .clicked()
    {
        out.push(LibraryIntent::SaveAll);
    }
}
