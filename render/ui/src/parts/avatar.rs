use egui::{Align2, Pos2, Rect, Ui, vec2};
use wildstack_game::Seat;

use crate::theme::{self, PANEL};
use crate::widgets::paint_text;

/// A name's initial on its seat's color.
pub fn paint(ui: &Ui, center: Pos2, radius: f32, seat: Seat, name: &str) {
    ui.painter().circle_filled(center, radius, theme::of_seat(seat));
    let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    paint_text(
        ui,
        Rect::from_center_size(center, vec2(40.0, 20.0)),
        Align2::CENTER_CENTER,
        &initial,
        theme::bold(radius + 1.0),
        PANEL,
    );
}
