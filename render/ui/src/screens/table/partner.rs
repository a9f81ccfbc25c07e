//! The partner's cards, in a team that plays with open hands.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use wildstack_game::{Face, Side};
use wildstack_scene::CARD_WIDTH;

use super::card_buttons::sorted_faces;
use crate::parts::pictures::CardPicture;
use crate::stakes::team_of;
use crate::state::AppState;
use crate::theme::{self, GLASS, PAPER, Type};
use crate::tr;
use crate::widgets::{RADIUS, describe_as, fitted, mirrored, mirrored_in, place_text, plain_fill, rect_of};
use crate::wording::{list, spoken};

/// The name's width beside the cards, and its height above them.
const LABEL: Vec2 = vec2(62.0, 18.0);
const GAP: f32 = 2.0;
/// A card of this length is easily read.
const READABLE: f32 = 36.0;

pub fn show(ui: &Ui, app: AppState, names: &[String]) -> Option<()> {
    let scene = &app.presenter.scene;
    let (room, view) = (rect_of(scene.layout().partner?), scene.view());
    let partner = view.partner(view.viewer().seat()?)?;
    let (name, faces) = (names.get(partner)?, sorted_faces(view, partner));
    if faces.is_empty() || scene.is_dealing() {
        return None;
    }
    let color = theme::of_team(team_of(view, partner)?);
    ui.painter().rect(room, RADIUS, GLASS, Stroke::new(1.5, color), StrokeKind::Inside);
    let inner = room.shrink2(vec2(8.0, 4.0));
    let ways = [
        inner.split_left_right_at_x(inner.left() + LABEL.x),
        inner.split_top_bottom_at_y(inner.top() + LABEL.y),
    ];
    // The name has a place only where that costs the cards nothing that they need.
    let least = rows_for(faces.len(), inner).1.min(READABLE);
    let split = ways.into_iter().find(|&(_, rest)| rows_for(faces.len(), rest).1 >= least);
    if let Some((label, _)) = split {
        let words =
            fitted(ui, &tr!("partner-holds", name = name), &[Type::Tag], PAPER, label.width() - 4.0, 2);
        place_text(ui, mirrored_in(room, label), mirrored(Align2::LEFT_CENTER), words);
    }
    paint_cards(ui, split.map_or(inner, |(_, rest)| mirrored_in(room, rest)), &faces, view.side());
    let words = tr!("partner-hand", name = name, cards = list(faces.into_iter().map(spoken)));
    plain_fill(ui, describe_as(ui, "top-card", room, "partner's hand", &words), color);
    Some(())
}

/// How many rows show so many cards largest, and how long each card then is.
fn rows_for(count: usize, room: Rect) -> (usize, f32) {
    let length = |rows: usize| {
        let by_width = (room.width() / count.div_ceil(rows) as f32 - GAP) / CARD_WIDTH;
        ((room.height() + GAP) / rows as f32 - GAP).min(by_width).min(52.0)
    };
    (1..=3).map(|rows| (rows, length(rows))).fold((1, 0.0), |best, it| if it.1 > best.1 { it } else { best })
}

fn paint_cards(ui: &Ui, room: Rect, faces: &[Face], side: Side) {
    let (rows, length) = rows_for(faces.len(), room);
    let from_middle = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
    for (row, in_row) in faces.chunks(faces.len().div_ceil(rows)).enumerate() {
        for (column, &face) in in_row.iter().enumerate() {
            let center = pos2(
                room.center().x + from_middle(column, in_row.len()) * (CARD_WIDTH * length + GAP),
                room.center().y + from_middle(row, rows) * (length + GAP),
            );
            CardPicture { painter: ui.painter(), center, length, angle: 0.0 }.paint(face, side);
        }
    }
}
