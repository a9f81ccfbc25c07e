//! A row for each friend and each bot level.

use egui::{Align2, Rect, Stroke, Ui, vec2};
use wildstack_record::Rival;

use super::percent;
use crate::theme::{EDGE, GOOD, MUTED, PAPER, TILE, Type};
use crate::widgets::{RADIUS, cells, describe, fitted, mirrored, mirrored_in, paint_text, place_text};
use crate::{tr, wording};

const PADDING: f32 = 12.0;
const BAR: f32 = 6.0;

pub fn friend(ui: &mut Ui, friend: &Rival) {
    let (games, wins, theirs) = (friend.score.games, friend.score.wins, friend.their_wins);
    row(
        ui,
        friend,
        ("friend", &friend.name),
        &tr!("record-against-friend", games = games, wins = wins, theirs = theirs),
    );
}

pub fn bots(ui: &mut Ui, level: &Rival) {
    let title = match &*level.name {
        "random" => tr!("record-bots-random"),
        "easy" => tr!("record-bots-easy"),
        "normal" => tr!("record-bots-normal"),
        "hard" => tr!("record-bots-hard"),
        "expert" => tr!("record-bots-expert"),
        "" => tr!("record-bots-unknown"),
        newer => tr!("record-bots-other", level = newer),
    };
    let (games, wins, theirs) = (level.score.games, level.score.wins, level.their_wins);
    row(
        ui,
        level,
        ("bots", &title),
        &tr!("record-against-bots", games = games, wins = wins, theirs = theirs),
    );
}

/// The bar is the player's win rate, and its notch what chance would give.
fn row(ui: &mut Ui, rival: &Rival, id @ (_, title): (&str, &str), detail: &str) {
    let small = fitted(ui, detail, &[Type::Caption], MUTED, ui.available_width() - 2.0 * PADDING, 3);
    let [room] = cells(ui, 56.0 + small.size().y, [1.0]);
    let (inner, [rate, by_chance]) = (room.shrink2(vec2(PADDING, 9.0)), rival.score.rates());
    ui.painter().rect_filled(room, RADIUS, TILE);
    let figure = wording::percent(percent(rate));
    let figure = paint_text(ui, inner, mirrored(Align2::RIGHT_TOP), &figure, Type::Label.font(), PAPER);
    let for_name = mirrored_in(inner, inner.with_max_x(inner.right() - figure.width() - 8.0));
    place_text(
        ui,
        for_name,
        mirrored(Align2::LEFT_TOP),
        fitted(ui, title, &[Type::Label, Type::Tag], PAPER, for_name.width(), 1),
    );
    place_text(ui, inner, mirrored(Align2::LEFT_BOTTOM), small);

    let bar = Rect::from_min_size(inner.min + vec2(0.0, 26.0), vec2(inner.width(), BAR));
    let part = |share: f64| mirrored_in(bar, bar.with_max_x(bar.left() + bar.width() * share as f32));
    ui.painter().rect_filled(bar, 3, EDGE);
    ui.painter().rect_filled(part(rate), 3, GOOD);
    let notch = mirrored(Align2::RIGHT_CENTER).pos_in_rect(&part(by_chance)).x;
    ui.painter().vline(notch, bar.expand(3.0).y_range(), Stroke::new(2.0, PAPER));
    let (rate, chance) = (percent(rate), percent(by_chance));
    describe(ui, room, id, &tr!("record-rival", name = title, detail = detail, rate = rate, chance = chance));
}
