//! A glimpse of each room, over the edge of its table.

use egui::{Painter, Rect};
use wildstack_scene::Room;

use super::{Easel, hex};
use crate::widgets::paint_gradient;

pub fn paint(painter: &Painter, rect: Rect, room: Room) {
    let painter = &painter.with_clip_rect(rect);
    let easel = Easel { painter, origin: rect.min, unit: rect.size() };
    let (backdrop, felt) = match room {
        Room::Loft => ([hex(0x151a66), hex(0xb0489a)], hex(0x1c6b64)),
        Room::Cabin => ([hex(0x3a2016), hex(0x8a4c26)], hex(0x2c6440)),
        Room::Terrace => ([hex(0x6b3a8c), hex(0xffb060)], hex(0x1f5f86)),
    };
    painter.rect_filled(rect, 9, backdrop[0].lerp_to_gamma(backdrop[1], 0.4));
    paint_gradient(painter, rect.shrink(0.5), 9.0, backdrop);
    match room {
        Room::Loft => loft(&easel),
        Room::Cabin => cabin(&easel),
        Room::Terrace => terrace(&easel),
    }
    let half_width = 0.44 * rect.aspect_ratio();
    easel.oval([0.5, 1.04], [half_width, 0.3], hex(0xa9612a));
    easel.oval([0.5, 1.05], [0.9 * half_width, 0.25], felt);
}

fn loft(easel: &Easel) {
    for (tower, top) in [0.52, 0.36, 0.58, 0.44, 0.3, 0.55, 0.42].into_iter().enumerate() {
        let left = 0.07 + 0.125 * tower as f32;
        easel.block([left, top], [left + 0.105, 1.0], 0.0, hex(0x141538));
        easel.dot([left + 0.035, top + 0.1], 0.02, hex(0xffd98a));
        easel.dot([left + 0.07, top + 0.21], 0.02, hex(0x9cc8ff));
    }
    lights(easel, 0.03, hex(0xffe2b0));
}

fn cabin(easel: &Easel) {
    for log in 1..6 {
        easel.line(&[[0.0, 0.16 * log as f32], [1.0, 0.16 * log as f32]], 0.025, hex(0x2c170f));
    }
    easel.block([0.12, 0.16], [0.42, 0.62], 0.04, hex(0x27407c));
    easel.block([0.12, 0.48], [0.42, 0.62], 0.04, hex(0xe4ecff));
    easel.line(&[[0.27, 0.16], [0.27, 0.62]], 0.035, hex(0x2c170f));
    easel.block([0.56, 0.22], [0.9, 0.9], 0.05, hex(0x77706e));
    easel.block([0.62, 0.36], [0.84, 0.9], 0.12, hex(0x1c0e0a));
    easel.oval([0.73, 0.66], [0.11, 0.2], hex(0xff7a28));
    easel.oval([0.73, 0.71], [0.06, 0.12], hex(0xffd860));
}

fn terrace(easel: &Easel) {
    easel.dot([0.62, 0.56], 0.18, hex(0xffe6a0));
    easel.block([0.0, 0.58], [1.0, 0.8], 0.0, hex(0x3c4c94));
    easel.block([0.0, 0.6], [1.0, 1.0], 9.0 / easel.unit.y, hex(0x3c4c94));
    easel.line(&[[0.52, 0.64], [0.72, 0.64]], 0.025, hex(0xffc888));
    lights(easel, 0.06, hex(0xff8a5c));
}

fn lights(easel: &Easel, radius: f32, color: egui::Color32) {
    for light in 0..6 {
        let x = 0.12 + 0.152 * light as f32;
        let center = [x, 0.25 - 0.8 * (x - 0.5) * (x - 0.5)];
        easel.dot(center, radius + 0.035, color.gamma_multiply(0.25));
        easel.dot(center, radius, color);
    }
}
