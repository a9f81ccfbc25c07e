use egui::Ui;
use wildstack_scene::{QualityLevel, Room};

use crate::output::Output;
use crate::parts::pictures;
use crate::state::{AppState, PrefChange};
use crate::widgets::{button, cells, gap, is_low, setting, share_out, tile};
use crate::wording::looks;

const SIZES: [u32; 7] = [85, 100, 115, 130, 150, 175, 200];
const QUALITIES: [Option<QualityLevel>; 4] =
    [None, Some(QualityLevel::Low), Some(QualityLevel::Medium), Some(QualityLevel::High)];
const MOTIONS: [Option<bool>; 3] = [None, Some(false), Some(true)];

pub fn show(ui: &mut Ui, app: AppState, out: &mut Output) {
    let prefs = app.prefs;
    rooms(ui, prefs.room(), out);
    let quality = QUALITIES.iter().position(|&it| it == prefs.quality());
    if let Some(index) = setting("Quality", "Auto goes by how fast frames are.").choice(
        ui,
        &["Auto", "Low", "Medium", "High"],
        quality,
    ) {
        out.push(PrefChange::Quality(QUALITIES[index]));
    }
    let motion = MOTIONS.iter().position(|&it| it == prefs.reduced_motion);
    if let Some(index) = setting("Motion", "Reduced stills the camera and the room.").choice(
        ui,
        &["System", "Full", "Reduced"],
        motion,
    ) {
        out.push(PrefChange::ReducedMotion(MOTIONS[index]));
    }
    // No slider, as its own track would grow under the pointer.
    let (size, names) = (prefs.scale_percent, ["Smaller interface", "Larger interface"]);
    let row = setting("Interface size", "Menus and your cards.");
    if let Some(percent) = row.stepper(ui, &SIZES, size.into(), &format!("{size}%"), names) {
        out.push(PrefChange::ScalePercent(percent as u16));
    }
    if app.abilities.can_fill_screen
        && setting("Full screen", "Nothing but the game.").switch(ui, prefs.full_screen)
    {
        out.push(PrefChange::FullScreen(!prefs.full_screen));
    }
}

fn rooms(ui: &mut Ui, chosen: Room, out: &mut Output) {
    let height = if is_low(ui) || ui.available_width() < 480.0 { 96.0 } else { 140.0 };
    let [row] = cells(ui, height, [1.0]);
    for (room, cell) in Room::ALL.into_iter().zip(share_out(row, Room::ALL.len(), gap(ui, 8.0))) {
        let name = looks::room(room);
        let (is_clicked, picture) =
            tile(ui, cell, button(room, &format!("Room: {name}")), name, room == chosen);
        pictures::room::paint(ui.painter(), picture, room);
        if is_clicked {
            out.push(PrefChange::Room(room));
        }
    }
}
