//! One replay in the list.

use egui::{Align2, Rect, Ui, vec2};

use crate::intent::LibraryIntent;
use crate::output::Output;
use crate::state::{LibraryEntry, Outcome};
use crate::theme::{MUTED, PAPER, RAISED, TILE, Type};
use crate::tr;
use crate::widgets::{
    Icon, RADIUS, button, delete_with_care, describe, divide_rightward, mirrored, mirrored_in, paint_text,
};
use crate::wording::rules::preset_of;
use crate::wording::{self, clock, date, dotted, labelled, list};

pub struct Words {
    outcome: String,
    /// These two are empty if they are unknown.
    date: String,
    length: String,
    details: String,
}

impl Words {
    pub fn of(entry: &LibraryEntry) -> Self {
        let of_a_file = |details| Self {
            outcome: entry.file.clone(),
            date: String::new(),
            length: String::new(),
            details,
        };
        let summary = match &entry.summary {
            Some(Ok(summary)) => summary,
            Some(Err(fault)) => return of_a_file(wording::fault(fault)),
            None => return of_a_file(tr!("replay-reading")),
        };
        let outcome = match &summary.outcome {
            Outcome::Won { winner } => tr!("replay-won", name = winner),
            Outcome::TeamWon { winners: [one, other] } => tr!("replay-team-won", name = one, other = other),
            Outcome::Practice => tr!("replay-practice"),
            Outcome::Abandoned => tr!("replay-abandoned"),
            Outcome::Unfinished => tr!("replay-unfinished"),
        };
        let watched = summary.is_watched.then(|| tr!("replay-watched"));
        let details = dotted(watched.into_iter().chain([preset_of(summary.rules), list(&summary.names)]));
        Self {
            outcome,
            date: date(summary.began).unwrap_or_default(),
            length: tr!("replay-length", time = clock(summary.length)),
            details,
        }
    }

    pub fn spoken(&self) -> String {
        let facts = [&self.outcome, &self.date, &self.length];
        labelled(&dotted(facts.into_iter().filter(|it| !it.is_empty())), &self.details)
    }
}

fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < 520.0
}

/// With the space under it.
pub fn height(ui: &Ui) -> f32 {
    if is_narrow(ui) { 80.0 } else { 66.0 }
}

pub fn show(
    ui: &Ui,
    place: Rect,
    entry: &LibraryEntry,
    number: usize,
    doomed: &mut Option<String>,
    out: &mut Output,
) {
    let (file, words, place) = (&entry.file, Words::of(entry), place.with_max_y(place.bottom() - 6.0));
    let is_doomed = doomed.as_ref() == Some(file);
    let buttons = Rect::from_center_size(place.center(), vec2(place.width() - 8.0, 44.0));
    let [rest, save, delete] =
        divide_rightward(ui, buttons, [1.0, if is_doomed { 88.0 } else { 44.0 }, 44.0]);
    // Where the words need the room, the icons move closer together.
    let save = save.translate(vec2(if is_narrow(ui) && !is_doomed { 8.0 } else { 0.0 }, 0.0));
    let face = place.with_max_x(rest.right().max(save.left()));
    let [face, save, delete] = [face, save, delete].map(|part| mirrored_in(place, part));

    describe(ui, face, ("replay", file), &words.spoken());
    let watch = button(("watch", file), &tr!("replay-watch", number = number)).unpainted(ui, face);
    ui.painter().rect_filled(place, RADIUS, watch.lit(TILE));
    paint(ui, face, &words);
    watch.mark_focus(ui, face.shrink(3.0), RADIUS - 3);
    if watch.clicked() {
        out.push(LibraryIntent::Watch(file.clone()));
    }
    let name = tr!("replay-save", number = number);
    if !is_doomed
        && button(("save", file), &name)
            .icon(Icon::Download)
            .bare()
            .hint(&tr!("replay-save-copy"))
            .at(ui, save)
            .clicked()
    {
        out.push(LibraryIntent::Save(file.clone()));
    }
    let names = [
        tr!("replay-delete", number = number),
        tr!("replay-really-delete", number = number),
        tr!("replay-keep", number = number),
    ];
    if delete_with_care(ui, [save, delete], file, names, doomed) {
        out.push(LibraryIntent::Delete(file.clone()));
    }
}

fn paint(ui: &Ui, face: Rect, words: &Words) {
    let mut text = face.shrink2(vec2(0.0, 9.0)).with_min_x(face.left() + 12.0);
    let (date, length) = (words.date.as_str(), words.length.as_str());
    // It is laid out from the left, and mirrored as it is painted.
    let write = |room, align, words, kind: Type, ink| {
        mirrored_in(face, paint_text(ui, mirrored_in(face, room), mirrored(align), words, kind.font(), ink))
    };
    let small = |room, align, words| write(room, align, words, Type::Caption, MUTED);
    if is_narrow(ui) {
        small(text.translate(vec2(0.0, 2.0)), Align2::LEFT_CENTER, date);
        small(text, Align2::LEFT_BOTTOM, &words.details);
        text.max.x = small(text.translate(vec2(0.0, 2.0)), Align2::RIGHT_TOP, length).left() - 6.0;
    } else {
        let play = mirrored_in(face, text.with_max_x(text.left() + 36.0)).center();
        ui.painter().circle_filled(play, 18.0, RAISED);
        Icon::Play.paint(ui.painter(), play + vec2(0.5, 0.0), 6.5, PAPER);
        text = text.with_min_x(text.left() + 48.0).with_max_x(text.right() - 10.0);
        let date = small(text.translate(vec2(0.0, 2.0)), Align2::RIGHT_TOP, date);
        let length = small(text, Align2::RIGHT_BOTTOM, length);
        small(text.with_max_x(length.left() - 12.0), Align2::LEFT_BOTTOM, &words.details);
        text.max.x = date.left() - 12.0;
    }
    write(text, Align2::LEFT_TOP, &words.outcome, Type::Label, PAPER);
}
