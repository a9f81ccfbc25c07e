//! Picking a character's shape, color and hat, while the room shows it.

use egui::{Rect, Ui};
use wildstack_assets::{BodyShape, Costume, Hat};
use wildstack_scene::Shot;

use super::pictures::character;
use crate::output::Output;
use crate::state::PrefChange;
use crate::theme;
use crate::tr;
use crate::widgets::{
    Stage, button, cells, gap, is_low, scrolled, share_out, sheet, subheading, tile, title_row,
};
use crate::wording::{labelled, looks as words};

const IN_A_ROW: usize = 5;

/// Says whether it should close.
pub fn show(ui: &Ui, worn: Costume, out: &mut Output) -> bool {
    let stage = Stage::beside_a_sheet(ui, [0.0; 2]);
    out.framing = stage.framing(Shot::Wardrobe);
    let shapes = BodyShape::ALL.map(|shape| (Costume { shape, ..worn }, words::shape(shape)));
    let colors: Vec<_> =
        (0..).zip(words::colors()).map(|(color, name)| (Costume { color, ..worn }, name)).collect();
    let hats = Hat::ALL.map(|hat| (Costume { hat, ..worn }, words::hat(hat)));
    sheet(ui, "wardrobe", stage, |ui| {
        let closed = title_row(ui, &tr!("look"));
        scrolled(ui, 0, |ui| {
            let height = if is_low(ui) { 62.0 } else { 76.0 };
            let bare =
                |ui: &Ui, room, it| character::paint(ui.painter(), room, Costume { hat: Hat::Bare, ..it });
            let whole = |ui: &Ui, room, it| character::paint(ui.painter(), room, it);
            let picked = [
                group(ui, &tr!("look-shape"), &shapes, worn, height, bare),
                group(ui, &tr!("look-color"), &colors, worn, 46.0, swatch),
                group(ui, &tr!("look-hat"), &hats, worn, height, whole),
            ];
            picked.into_iter().flatten().for_each(|costume| out.push(PrefChange::Look(costume)));
        });
        button("done", &tr!("done")).primary().wide(ui) || closed
    })
}

fn swatch(ui: &Ui, room: Rect, costume: Costume) {
    ui.painter().rect_filled(room, 9, theme::of_costume(costume));
}

fn group(
    ui: &mut Ui,
    title: &str,
    choices: &[(Costume, String)],
    worn: Costume,
    height: f32,
    paint: fn(&Ui, Rect, Costume),
) -> Option<Costume> {
    subheading(ui, title);
    let mut picked = None;
    for (line, row) in choices.chunks(IN_A_ROW).enumerate() {
        let [whole] = cells(ui, height, [1.0]);
        for (column, cell) in share_out(whole, row.len(), gap(ui, 8.0)).enumerate() {
            let (costume, ref name) = row[column];
            let spoken = labelled(title, name);
            let (is_clicked, picture) =
                tile(ui, cell, button((title, line, column), &spoken).hint(name), "", costume == worn);
            paint(ui, picture, costume);
            picked = picked.or(is_clicked.then_some(costume));
        }
    }
    picked
}
