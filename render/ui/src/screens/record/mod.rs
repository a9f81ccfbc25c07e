//! The player's results, over all the replays of this device.

mod chart;
mod rivals;

use egui::{Align2, Color32, Rect, Ui, vec2};
use wildstack_record::{LeftOut, Record};

use crate::intent::Intent;
use crate::output::Output;
use crate::state::RecordModel;
use crate::theme::{GOLD, GOOD, MUTED, PAPER, TILE, Type};
use crate::widgets::{
    RADIUS, Stage, button, cells, describe, dialog_in_parts, finding, fitted, note, paint_text, place_text,
    scrolled, share_out, subheading,
};
use crate::{tr, wording};

/// How many friends are listed at first, and how many more on request.
const FRIENDS_AT_ONCE: usize = 12;

#[derive(Default)]
pub struct RecordScreen {
    more_friends: usize,
}

impl RecordScreen {
    pub fn show(&mut self, ui: &Ui, model: &RecordModel) -> Output {
        let mut out = Output { framing: Stage::title_framing(ui), ..Output::default() };
        let closed = dialog_in_parts(ui, "record", &tr!("record-title"), (660.0, Some(640.0)), |ui| {
            scrolled(ui, 0, |ui| match model {
                RecordModel::Opening => {}
                &RecordModel::Reading { read, of } => {
                    note(ui, &tr!("record-reading", read = read, total = of))
                }
                RecordModel::Ready(record) => self.page(ui, record),
            })
        });
        if closed {
            out.push(Intent::ShowMenu);
        }
        out
    }

    fn page(&mut self, ui: &mut Ui, record: &Record) {
        if record.score.games == 0 {
            note(ui, &tr!("record-empty"));
        } else {
            totals(ui, record);
            chart::show(ui, &record.lead);
        }
        if !record.friends.is_empty() {
            subheading(ui, &tr!("record-friends"));
        }
        let listed = FRIENDS_AT_ONCE + self.more_friends;
        record.friends.iter().take(listed).for_each(|friend| rivals::friend(ui, friend));
        if listed < record.friends.len() && button("more friends", &tr!("record-more-friends")).wide(ui) {
            self.more_friends += FRIENDS_AT_ONCE;
        }
        if !record.bots.is_empty() {
            subheading(ui, &tr!("record-bots"));
        }
        record.bots.iter().for_each(|level| rivals::bots(ui, level));
        left_out(ui, record.left_out);
    }
}

fn percent(share: f64) -> u16 {
    (100.0 * share).round() as u16
}

fn tenths(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (10.0 * number).round() / 10.0 + 0.0
}

struct Tile {
    color: Color32,
    figure: String,
    title: String,
    detail: String,
}

fn totals(ui: &mut Ui, record: &Record) {
    let (score, [rate, by_chance]) = (record.score, record.score.rates().map(percent));
    let (is_winning, streak) = (record.streak > 0, record.streak.unsigned_abs());
    let longest = if is_winning { record.most_wins_in_a_row } else { record.most_losses_in_a_row };
    let tiles = [
        Tile {
            color: PAPER,
            figure: score.games.to_string(),
            title: tr!("record-games"),
            detail: tr!("record-games-won", count = score.wins),
        },
        Tile {
            color: if rate > by_chance { GOOD } else { PAPER },
            figure: wording::percent(rate),
            title: tr!("record-win-rate"),
            detail: tr!("record-by-chance", percent = by_chance),
        },
        Tile {
            color: if is_winning { GOOD } else { PAPER },
            figure: streak.to_string(),
            title: if is_winning { tr!("record-won-in-a-row") } else { tr!("record-lost-in-a-row") },
            detail: tr!("record-longest-run", count = longest),
        },
        Tile {
            color: GOLD,
            figure: record.most_wins_in_a_row.to_string(),
            title: tr!("record-best-streak"),
            detail: tr!("record-best-streak-detail"),
        },
    ];
    let across = if ui.available_width() < 600.0 { 2 } else { 4 };
    for tiles in tiles.chunks(across) {
        let [row] = cells(ui, 96.0, [1.0]);
        tiles.iter().zip(share_out(row, across, 10.0)).for_each(|(tile, cell)| tile.show(ui, cell));
    }
}

impl Tile {
    fn show(&self, ui: &Ui, cell: Rect) {
        let Self { color, figure, title, detail } = self;
        ui.painter().rect_filled(cell, RADIUS, TILE);
        let room = cell.shrink2(vec2(6.0, 8.0));
        paint_text(ui, room, Align2::CENTER_TOP, figure, Type::Title.font(), *color);
        let name = fitted(ui, title, &[Type::Tag], PAPER, room.width(), 2);
        let small = fitted(ui, detail, &[Type::Caption], MUTED, room.width(), 2);
        // Long words take the room that the figure leaves, and then some of the margin.
        let words = Rect::from_center_size(
            room.center() + vec2(0.0, 19.0),
            vec2(room.width(), name.size().y + small.size().y + 2.0),
        );
        place_text(ui, words, Align2::CENTER_TOP, name);
        place_text(ui, words, Align2::CENTER_BOTTOM, small);
        let spoken =
            tr!("record-tile", title = title.as_str(), figure = figure.as_str(), detail = detail.as_str());
        describe(ui, cell, ("record tile", title), &spoken);
    }
}

fn left_out(ui: &mut Ui, LeftOut { unfinished, abandoned, practice, watched, unreadable }: LeftOut) {
    let reasons = [
        (unfinished, tr!("record-unfinished", count = unfinished)),
        (abandoned, tr!("record-abandoned", count = abandoned)),
        (practice, tr!("record-practice", count = practice)),
        (watched, tr!("record-watched", count = watched)),
        (unreadable, tr!("record-unreadable", count = unreadable)),
    ];
    reasons.iter().filter(|(count, _)| *count > 0).for_each(|(_, words)| finding(ui, MUTED, words));
}
