//! The open hands at a size that can be read, and which cards are unseen and which are played.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use wildstack_game::coach::unseen_faces;
use wildstack_game::{Face, Seat, Side, View, Viewer};

use super::Subject;
use crate::intent::ReplayIntent;
use crate::output::Output;
use crate::parts::pictures::CardPicture;
use crate::theme::{GLASS, MUTED, PAPER, Type};
use crate::tr;
use crate::widgets::{
    ROW, cells, describe, mirrored_in, paint_text, paragraph, share_out, subheading, switch_chip,
};
use crate::wording::{self, labelled, list, spoken};

pub(super) const SIZE: Vec2 = vec2(36.0, 54.0);
const GAP: f32 = 3.0;

/// In the order of a sorted hand.
pub(super) fn fronts(view: &View, seat: Seat) -> Vec<Face> {
    let mut faces: Vec<_> = view.hand(seat).iter().filter_map(|card| card.front()).collect();
    faces.sort_unstable();
    faces
}

fn per_row(width: f32) -> usize {
    (((width + GAP) / (SIZE.x + GAP)) as usize).max(1)
}

pub(super) fn height_of(count: usize, width: f32) -> f32 {
    (count.div_ceil(per_row(width)) as f32 * (SIZE.y + GAP) - GAP).max(0.0)
}

/// Side by side, on as many rows as it takes.
pub(super) fn paint(ui: &Ui, room: Rect, faces: &[Face], side: Side) {
    let per_row = per_row(room.width());
    for (index, &face) in faces.iter().enumerate() {
        let place = vec2((index % per_row) as f32, (index / per_row) as f32) * (SIZE + Vec2::splat(GAP));
        let rect = mirrored_in(room, Rect::from_min_size(room.min + place, SIZE));
        if ui.is_rect_visible(rect) {
            CardPicture::within(ui.painter(), rect).paint(face, side);
        }
    }
}

fn show_all(ui: &mut Ui, id: Option<Seat>, faces: &[Face], side: Side) {
    if !faces.is_empty() {
        ui.add_space(4.0 - ui.spacing().item_spacing.y);
        let [room] = cells(ui, height_of(faces.len(), ui.available_width()), [1.0]);
        paint(ui, room, faces, side);
        describe(ui, room, ("faces", id), &list(faces.iter().copied().map(spoken)));
    }
}

pub(super) fn show(ui: &mut Ui, Subject { replay, seat, view, .. }: Subject, out: &mut Output) {
    if replay.opened.viewpoints().contains(&Viewer::All) {
        let ([row], name, are_open) =
            (cells(ui, ROW, [1.0]), tr!("review-open-hands"), replay.viewer == Viewer::All);
        if switch_chip(ui, row, &name, &name, are_open) {
            out.push(ReplayIntent::SeeAs(if are_open { Viewer::Seat(seat) } else { Viewer::All }));
        }
    }
    for (seat, name) in replay.names.iter().enumerate().filter(|&(seat, _)| view.is_in_round(seat)) {
        let (hand, count) = (fronts(view, seat), wording::cards(view.hand(seat).len()));
        paragraph(ui, &labelled(name, &count), Type::Tag, if hand.is_empty() { MUTED } else { PAPER });
        show_all(ui, Some(seat), &hand, view.side());
    }
    show_unseen(ui, view);
    let mut played = view.discards().to_vec();
    played.sort_unstable();
    subheading(ui, &tr!("review-discards", count = played.len()));
    show_all(ui, None, &played, view.side());
}

/// Every face of the deck, a row for each color, with how many are left.
fn show_unseen(ui: &mut Ui, view: &View) {
    let (unseen, mut faces) = (unseen_faces(view, view.side()), view.rules().deck().faces(view.side()));
    subheading(ui, &tr!("review-unseen", count = unseen.len()));
    faces.sort_by_key(|&face| (face.is_wild(), face.color(), face));
    faces.dedup();
    let rows = || faces.chunk_by(|a, b| a.color() == b.color());
    let columns = rows().map(<[_]>::len).max().unwrap_or(1);
    let length = 1.5 * (ui.available_width() / columns as f32 - 2.0);
    for (index, faces) in rows().enumerate() {
        ui.add_space(4.0 - ui.spacing().item_spacing.y);
        let ([row], mut words) = (cells(ui, length + 18.0, [1.0]), Vec::new());
        for (&face, cell) in faces.iter().zip(share_out(row, columns, 2.0)) {
            let count = unseen.iter().filter(|&&it| it == face).count();
            let card = cell.with_max_y(cell.top() + length);
            CardPicture::within(ui.painter(), card).paint(face, view.side());
            if count == 0 {
                ui.painter().rect_filled(card.expand(0.5), 3, GLASS.gamma_multiply(0.85));
            }
            let ink = if count == 0 { MUTED.gamma_multiply(0.6) } else { PAPER };
            paint_text(ui, cell, Align2::CENTER_BOTTOM, &count.to_string(), Type::Tag.font(), ink);
            words.push(tr!("review-copies", count = count, card = spoken(face)));
        }
        describe(ui, row, ("unseen", index), &list(words));
    }
}
