//! Picking how fast a timeline plays.

use egui::{Align2, Id, Key, Rect, Ui, vec2};

use crate::tr;
use crate::widgets::{button, card_frame, cells, named_segments, pressed};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const CAPTIONS: [&str; 6] = ["¼×", "½×", "1×", "2×", "4×", "8×"];

/// The button in `cell`, and the speeds above `bar` while `is_open`.
pub fn show(ui: &Ui, [cell, bar]: [Rect; 2], speed: &mut f32, is_open: &mut bool) {
    let chosen = SPEEDS.iter().position(|it| it == speed);
    let caption = chosen.map_or("", |index| CAPTIONS[index]);
    *is_open ^= button("speed", &tr!("playback-speed", speed = *speed))
        .caption(caption)
        .pressed(*is_open)
        .at(ui, cell)
        .clicked();
    if !*is_open {
        return;
    }
    let choices = |ui: &mut Ui| {
        ui.set_width(324.0);
        let [row] = cells(ui, 44.0, [1.0]);
        let parts = CAPTIONS.map(|caption| (caption, tr!("playback-speed-choice", speed = caption)));
        named_segments(ui, row, "speeds", &parts, chosen, true)
    };
    let area =
        egui::Area::new(Id::unique("speeds")).order(egui::Order::Foreground).pivot(Align2::CENTER_BOTTOM);
    let place = egui::pos2(cell.center().x, bar.top()) - vec2(0.0, 8.0);
    let picked = area.fixed_pos(place).show(ui.ctx(), |ui| card_frame(8).show(ui, choices).inner).inner;
    *speed = picked.map_or(*speed, |index| SPEEDS[index]);
    *is_open = picked.is_none() && !pressed(ui, Key::Escape);
}
