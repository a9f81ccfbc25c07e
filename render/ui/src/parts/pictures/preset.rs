//! Two cards that stand for a preset of the rules.

use egui::{Painter, Rect, vec2};
use wildstack_game::{Face, Side};

use super::CardPicture;

pub fn paint(painter: &Painter, room: Rect, key: &str) {
    let cards = match key {
        "party" => [("red+2", Side::Light), ("wild+4", Side::Light)],
        "flip" => [("yellow-5", Side::Light), ("purple-5", Side::Dark)],
        "mercy" => [("green+4", Side::Light), ("wild+10", Side::Light)],
        _ => [("blue-7", Side::Light), ("green-7", Side::Light)],
    };
    let length = (0.9 * room.height()).min(0.76 * room.width()).round();
    for ((name, side), way) in cards.into_iter().zip([-1.0, 1.0]) {
        let center = room.center() + vec2(0.27 * way * length, 1.0);
        let picture = CardPicture { painter, center, length, angle: 0.2 * way };
        name.parse::<Face>().into_iter().for_each(|face| picture.paint(face, side));
    }
}
