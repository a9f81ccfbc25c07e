//! Two cards that stand for a preset of the rules.

use egui::emath::Rot2;
use egui::epaint::{RectShape, TextShape};
use egui::{Align2, Color32, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};
use wildstack_assets::palette::CARD_COLORS;
use wildstack_game::Color;

use super::hex;
use crate::theme::{self, PAPER};
use crate::widgets::paint_shape;

const WILD: Color32 = hex(0x22242f);
const SUITS: [Color; 4] = [Color::Red, Color::Yellow, Color::Green, Color::Blue];

pub fn paint(painter: &Painter, room: Rect, key: &str) {
    let [red, green, blue] = CARD_COLORS[CARD_COLORS.len() - 1];
    let cards = match key {
        "party" => [(theme::of_card(Color::Red), "+2"), (WILD, "+4")],
        "flip" => [(theme::of_card(Color::Yellow), "5"), (Color32::from_rgb(red, green, blue), "5")],
        _ => [(theme::of_card(Color::Blue), "7"), (theme::of_card(Color::Green), "7")],
    };
    let height = (0.9 * room.height()).min(0.7 * room.width()).round();
    for ((fill, text), side) in cards.into_iter().zip([-1.0, 1.0]) {
        // A flip card's dark side has a dark edge.
        let edge = if key == "flip" && side > 0.0 { hex(0x0b0e1a) } else { PAPER };
        card(
            painter,
            room.center() + vec2(0.27 * side * height, 1.0),
            height,
            0.2 * side,
            [fill, edge],
            text,
        );
    }
}

fn card(painter: &Painter, center: Pos2, height: f32, angle: f32, [fill, edge]: [Color32; 2], text: &str) {
    let (rect, radius) = (Rect::from_center_size(center, vec2(0.68, 1.0) * height), 0.11 * height);
    let shadow = RectShape::filled(rect.translate(vec2(-1.0, 2.0)), radius, Color32::from_black_alpha(110));
    painter.add(shadow.with_blur_width(5.0).with_angle(angle));
    painter
        .add(RectShape::new(rect, radius, fill, (0.04 * height, edge), StrokeKind::Inside).with_angle(angle));
    if fill == WILD {
        for (suit, corner) in SUITS.into_iter().zip([[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]]) {
            let offset = Rot2::from_angle(angle) * (Vec2::from(corner) * vec2(0.14, 0.29) * height);
            paint_shape(painter, suit, center + offset, 0.1 * height, theme::of_card(suit));
        }
    }
    let size = if text.len() > 1 { 0.34 } else { 0.52 } * height;
    let words = painter.layout_no_wrap(text.to_owned(), theme::heavy(size.round().max(1.0)), Color32::WHITE);
    let corner = center - words.size() / 2.0;
    painter.add(
        TextShape::new(corner, words, Color32::WHITE).with_angle_and_anchor(angle, Align2::CENTER_CENTER),
    );
}
