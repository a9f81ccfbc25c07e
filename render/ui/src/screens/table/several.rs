//! While several cards are picked: their order, and the buttons that play them or put them back.

use egui::{Key, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use wildstack_scene::{CARD_WIDTH, HandCard, Scene};

use super::chooser::Picked;
use crate::parts::pictures::CardPicture;
use crate::theme::{self, GLASS, GOLD, PANEL, PAPER};
use crate::tr;
use crate::widgets::{Icon, ROW, button, describe_as, divide, line, mirrored_in, pressed, rect_of};
use crate::wording::{self, Form, list, spoken};

/// It takes the prompt's place.
pub fn show(ui: &Ui, scene: &Scene, cards: &[HandCard], decision: u32) -> Option<Picked> {
    let room = rect_of(scene.layout().prompt);
    ui.painter().rect(room, 18, GLASS, Stroke::new(2.0, GOLD), StrokeKind::Inside);
    let [close, row, play] = if room.height() > 80.0 {
        let (top, bottom) = room.shrink(10.0).split_top_bottom_at_y(room.bottom() - 10.0 - ROW);
        let [row, close] = divide(ui, top.with_max_y(top.bottom() - 6.0), [1.0, 44.0]);
        [close, row, bottom]
    } else {
        divide(ui, room.shrink(5.0), [44.0, 1.0, 0.38 * room.width()])
    };
    paint_in_order(ui, scene, row, cards);
    let faces = || cards.iter().map(|card| card.face);
    describe_as(ui, "prompt", row, "picked", &tr!("several-picked", cards = list(faces().map(spoken))));

    let name = tr!("action-play-these", cards = list(faces().map(|face| wording::card(face, Form::Object))));
    let caption = tr!("action-play-count", count = cards.len());
    let fill = cards.last().and_then(|card| card.face.color()).map_or(PAPER, theme::of_card);
    let confirm = button("play picked", &name).caption(&caption).fill(fill).occasion(decision);
    let is_confirmed = confirm.plain_class("move").at(ui, play).clicked();
    let name = tr!("cancel");
    let cancel = button("cancel", &name).icon(Icon::Cross).bare().plain_class("move");
    let is_cancelled = cancel.at(ui, close).clicked() || pressed(ui, Key::Escape);
    is_confirmed.then_some(Picked::Enough).or(is_cancelled.then_some(Picked::Cancel))
}

/// Each lies on the one before, as it will on the pile.
fn paint_in_order(ui: &Ui, scene: &Scene, row: Rect, cards: &[HandCard]) {
    let (length, gaps) = (row.height() - 2.0, cards.len().saturating_sub(1) as f32);
    let width = CARD_WIDTH * length;
    let step = ((row.width() - width) / gaps.max(1.0)).min(width + 3.0);
    for (index, card) in cards.iter().enumerate() {
        let center = row.center() + vec2(step * (index as f32 - gaps / 2.0), 0.0);
        let center = mirrored_in(row, Rect::from_pos(center)).center();
        CardPicture { painter: ui.painter(), center, length, angle: 0.0 }
            .paint(card.face, scene.view().side());
    }
}

/// Numbers the cards in the hand.
pub fn mark(ui: &Ui, scene: &Scene, cards: &[HandCard]) {
    for (card, place) in cards.iter().zip(1..) {
        let Some(area) = scene.card_area(card.id).map(rect_of) else { continue };
        // Clear of the card's own number, which is in its left corner.
        let center = pos2(area.left() + (0.55 * area.width()).min(44.0), area.top() + 6.0);
        let number = line(ui, &place.to_string(), theme::bold(15.0), PANEL, 30.0);
        ui.painter().circle(center, 11.0, if place == cards.len() { GOLD } else { PAPER }, (2.0, PANEL));
        ui.painter().galley(center - number.size() / 2.0, number, PANEL);
    }
}
