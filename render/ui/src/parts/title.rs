use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Ui};

use crate::theme::{GOLD, MUTED, PAPER, Type};
use crate::tr;
use crate::widgets::{cells, describe_as, fitted, is_low, is_upright, place_raised_text, place_text};

/// The game's name, and a line under it where there is room.
pub fn show(ui: &mut Ui) {
    let is_large = !is_low(ui) && ui.available_width() >= 400.0;
    let (font, mut job) = (if is_large { Type::Display } else { Type::Hero }.font(), LayoutJob::default());
    for (half, color) in [("Wild", PAPER), ("stack", GOLD)] {
        let format = TextFormat::simple(font.clone(), color);
        job.append(half, 0.0, TextFormat { extra_letter_spacing: -0.02 * font.size, ..format });
    }
    let align = if is_upright(ui) { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER };
    let [row] = cells(ui, font.size, [1.0]);
    place_raised_text(ui, row, align, ui.painter().layout_job(job));
    describe_as(ui, "heading", row, "game title", "Wildstack");
    if !is_low(ui) {
        ui.add_space(if is_large { -2.0 } else { -8.0 });
        let words = fitted(ui, &tr!("title-tagline"), &[Type::Label], MUTED, row.width(), 2);
        let [row] = cells(ui, words.size().y, [1.0]);
        place_text(ui, row, align, words);
        ui.add_space(if is_large { 20.0 } else { 4.0 });
    }
}
