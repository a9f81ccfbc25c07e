//! A row for each of a game's awards, with the face of who has earned it.

use egui::{Align2, Ui, vec2};
use wildstack_assets::Costume;
use wildstack_protocol::{GameLog, TableState};

use crate::awards::Award;
use crate::parts::pictures::character;
use crate::theme::{GOLD, PAPER, TILE, Type};
use crate::tr;
use crate::widgets::{RADIUS, cells, describe, divide, fitted, mirrored, place_text, subheading};
use crate::wording::evening;

pub fn show(ui: &mut Ui, state: &TableState, game: &GameLog, awards: &[Award]) {
    if awards.is_empty() {
        return;
    }
    subheading(ui, &tr!("evening-awards"));
    let (names, looks) = (&game.replay.header().names, state.looks_by_seat());
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 6.0);
    for &award in awards {
        let Some((name, look)) = names.get(award.seat).zip(looks.get(award.seat)) else { continue };
        let ([title, why], width) = (evening::award(award, name), ui.available_width() - 68.0);
        let [top, bottom] = [
            fitted(ui, &title, &[Type::Tag], GOLD, width, 2),
            fitted(ui, &why, &[Type::Caption], PAPER, width, 3),
        ];
        let [row] = cells(ui, top.size().y + bottom.size().y + 14.0, [1.0]);
        ui.painter().rect_filled(row, RADIUS, TILE);
        let [face, text] = divide(ui, row.shrink2(vec2(10.0, 6.0)), [36.0, 1.0]);
        character::paint(ui.painter(), face, Costume::from_numbers(look.0));
        place_text(ui, text, mirrored(Align2::LEFT_TOP), top);
        place_text(ui, text, mirrored(Align2::LEFT_BOTTOM), bottom);
        describe(ui, row, ("award", award.feat), &tr!("evening-award", title = title, why = why));
    }
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing - 6.0);
}
