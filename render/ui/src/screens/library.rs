use egui::{Align2, Ui, vec2};

use crate::intent::{Intent, LibraryIntent};
use crate::output::Output;
use crate::state::{LibraryEntry, LibraryModel, Outcome};
use crate::theme::{self, MUTED, PAPER};
use crate::widgets::{Icon, ROW, button, cells, delete_with_care, describe, dialog, note, paint_text};
use crate::wording::{dated, sentence};

/// The recorded games.
#[derive(Default)]
pub struct LibraryScreen {
    /// The file whose deletion waits to be confirmed.
    doomed: Option<String>,
}

impl LibraryScreen {
    pub fn show(&mut self, ui: &Ui, library: &LibraryModel) -> Output {
        let mut out = Output::default();
        let closed = dialog(ui, "library", "Replays", 620.0, |ui| {
            if library.entries.is_empty() {
                note(ui, "Every game that you play is recorded, and will be here.");
            }
            for (entry, number) in library.entries.iter().zip(library.page * LibraryModel::PAGE_SIZE + 1..) {
                self.row(ui, entry, number, &mut out);
            }
            if library.pages > 1 {
                pager(ui, library, &mut out);
            }
            files(ui, library, &mut out);
        });
        if closed {
            out.push(Intent::ShowMenu);
        }
        out
    }

    fn row(&mut self, ui: &mut Ui, entry: &LibraryEntry, number: usize, out: &mut Output) {
        let (file, (title, details)) = (&entry.file, title_and_details(entry));
        let is_doomed = self.doomed.as_ref() == Some(file);
        let [watch, text, save, delete] =
            cells(ui, ROW, [ROW, 1.0, if is_doomed { 96.0 } else { 62.0 }, ROW]);
        paint_text(ui, text, Align2::LEFT_TOP, &title, theme::bold(16.0), PAPER);
        paint_text(
            ui,
            text.shrink2(vec2(0.0, 2.0)),
            Align2::LEFT_BOTTOM,
            &details,
            theme::regular(15.0),
            MUTED,
        );
        describe(ui, text, ("replay", file), &format!("{title}: {details}"));
        if button(("watch", file), &format!("Watch replay {number}"))
            .icon(Icon::Play)
            .primary()
            .at(ui, watch)
            .clicked()
        {
            out.push(LibraryIntent::Watch(file.clone()));
        }
        if !is_doomed
            && button(("save", file), &format!("Save replay {number}")).caption("Save").at(ui, save).clicked()
        {
            out.push(LibraryIntent::Save(file.clone()));
        }
        if delete_with_care(ui, [save, delete], file, &format!("replay {number}"), &mut self.doomed) {
            out.push(LibraryIntent::Delete(file.clone()));
        }
    }
}

fn files(ui: &mut Ui, library: &LibraryModel, out: &mut Output) {
    let ([open, save], has_replays) = (cells(ui, ROW, [1.0; 2]), !library.entries.is_empty());
    if button("pick file", "Open a file…").at(ui, open).clicked() {
        out.push(LibraryIntent::PickFile);
    }
    if button("save all", "Save all replays").enabled(has_replays).at(ui, save).clicked() {
        out.push(LibraryIntent::SaveAll);
    }
    note(ui, "Open or drop a .wsr file to watch it, or a .zip of replays to add them.");
    if library.may_be_cleared && has_replays {
        note(ui, "Browsers can clear replays, Safari after a week without a visit.");
    }
}

fn pager(ui: &mut Ui, &LibraryModel { page, pages, .. }: &LibraryModel, out: &mut Output) {
    let [newer, count, older] = cells(ui, 44.0, [60.0, 1.0, 60.0]);
    let place = format!("Page {} of {pages}", page + 1);
    paint_text(ui, count, Align2::CENTER_CENTER, &place, theme::regular(16.0), MUTED);
    describe(ui, count, "page", &place);
    if button("previous page", "Newer").icon(Icon::Back).enabled(page > 0).at(ui, newer).clicked() {
        out.push(LibraryIntent::TurnTo(page.saturating_sub(1)));
    }
    if button("next page", "Older").icon(Icon::Forward).enabled(page + 1 < pages).at(ui, older).clicked() {
        out.push(LibraryIntent::TurnTo(page + 1));
    }
}

fn title_and_details(entry: &LibraryEntry) -> (String, String) {
    let summary = match &entry.summary {
        Ok(summary) => summary,
        Err(fault) => return (entry.file.clone(), sentence(&fault.to_string())),
    };
    let outcome = match &summary.outcome {
        Outcome::Won { winner } => format!("{winner} won"),
        Outcome::Practice => "Practice".to_owned(),
        Outcome::Abandoned => "Abandoned".to_owned(),
        Outcome::Unfinished => "Unfinished".to_owned(),
    };
    let watched = if summary.is_watched { "Watched · " } else { "" };
    (outcome + &dated(summary.began), format!("{watched}{}", summary.names.join(", ")))
}
