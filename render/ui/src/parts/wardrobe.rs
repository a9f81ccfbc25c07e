//! Picking a character's shape, color and hat, while the room shows it.

use egui::{Rect, Ui};
use wildstack_assets::palette::SKIN_COLORS;
use wildstack_assets::{BodyShape, Costume, Hat};
use wildstack_scene::Shot;

use super::pictures::character;
use crate::output::Output;
use crate::state::PrefChange;
use crate::theme;
use crate::widgets::{
    Stage, button, cells, gap, is_low, scrolled, share_out, sheet, subheading, tile, title_row,
};
use crate::wording::looks as words;

const IN_A_ROW: usize = 5;

/// Says whether it should close.
pub fn show(ui: &Ui, worn: Costume, out: &mut Output) -> bool {
    let stage = Stage::beside_a_sheet(ui, [0.0; 2]);
    out.framing = stage.framing(Shot::Wardrobe);
    let shapes = BodyShape::ALL.map(|shape| (Costume { shape, ..worn }, words::shape(shape)));
    let colors: [_; SKIN_COLORS.len()] =
        std::array::from_fn(|color| (Costume { color: color as u8, ..worn }, words::COLORS[color]));
    let hats = Hat::ALL.map(|hat| (Costume { hat, ..worn }, words::hat(hat)));
    sheet(ui, "wardrobe", stage, |ui| {
        let closed = title_row(ui, "Your look");
        scrolled(ui, 0, |ui| {
            let height = if is_low(ui) { 62.0 } else { 76.0 };
            let bare =
                |ui: &Ui, room, it| character::paint(ui.painter(), room, Costume { hat: Hat::Bare, ..it });
            let whole = |ui: &Ui, room, it| character::paint(ui.painter(), room, it);
            let picked = [
                group(ui, "Shape", &shapes, worn, height, bare),
                group(ui, "Color", &colors, worn, 46.0, swatch),
                group(ui, "Hat", &hats, worn, height, whole),
            ];
            picked.into_iter().flatten().for_each(|costume| out.push(PrefChange::Look(costume)));
        });
        button("done", "Done").primary().wide(ui) || closed
    })
}

fn swatch(ui: &Ui, room: Rect, costume: Costume) {
    ui.painter().rect_filled(room, 9, theme::of_costume(costume));
}

fn group(
    ui: &mut Ui,
    title: &str,
    choices: &[(Costume, &str)],
    worn: Costume,
    height: f32,
    paint: fn(&Ui, Rect, Costume),
) -> Option<Costume> {
    subheading(ui, title);
    let mut picked = None;
    for row in choices.chunks(IN_A_ROW) {
        let [whole] = cells(ui, height, [1.0]);
        for (&(costume, name), cell) in row.iter().zip(share_out(whole, row.len(), gap(ui, 8.0))) {
            let spoken = format!("{title}: {name}");
            let (is_clicked, picture) =
                tile(ui, cell, button(&spoken, &spoken).hint(name), "", costume == worn);
            paint(ui, picture, costume);
            picked = picked.or(is_clicked.then_some(costume));
        }
    }
    picked
}
