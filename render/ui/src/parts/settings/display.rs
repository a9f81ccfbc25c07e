use egui::Ui;
use wildstack_scene::{QualityLevel, Room};

use crate::output::Output;
use crate::parts::pictures;
use crate::state::{AppState, PrefChange};
use crate::tr;
use crate::widgets::{button, cells, gap, is_low, setting, share_out, tile};
use crate::wording::{self, labelled, looks};

const SIZES: [u32; 7] = [85, 100, 115, 130, 150, 175, 200];
const QUALITIES: [Option<QualityLevel>; 4] =
    [None, Some(QualityLevel::Low), Some(QualityLevel::Medium), Some(QualityLevel::High)];
const MOTIONS: [Option<bool>; 3] = [None, Some(false), Some(true)];

pub fn show(ui: &mut Ui, app: AppState, out: &mut Output) {
    let prefs = app.prefs;
    rooms(ui, prefs.room(), out);
    let quality = QUALITIES.iter().position(|&it| it == prefs.quality());
    let choices = [tr!("quality-auto"), tr!("quality-low"), tr!("quality-medium"), tr!("quality-high")];
    if let Some(index) = setting(&tr!("quality"), &tr!("quality-meaning")).choice(ui, &choices, quality) {
        out.push(PrefChange::Quality(QUALITIES[index]));
    }
    let motion = MOTIONS.iter().position(|&it| it == prefs.reduced_motion);
    let choices = [tr!("motion-system"), tr!("motion-full"), tr!("motion-reduced")];
    if let Some(index) = setting(&tr!("motion"), &tr!("motion-meaning")).choice(ui, &choices, motion) {
        out.push(PrefChange::ReducedMotion(MOTIONS[index]));
    }
    // No slider, as its own track would grow under the pointer.
    let (size, smaller, larger) = (prefs.scale_percent, tr!("size-smaller"), tr!("size-larger"));
    let (title, meaning, caption) = (tr!("size"), tr!("size-meaning"), wording::percent(size));
    if let Some(percent) =
        setting(&title, &meaning).stepper(ui, &SIZES, size.into(), &caption, [&smaller, &larger])
    {
        out.push(PrefChange::ScalePercent(percent as u16));
    }
    if app.abilities.can_fill_screen
        && setting(&tr!("full-screen"), &tr!("full-screen-meaning")).switch(ui, prefs.full_screen)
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
            tile(ui, cell, button(room, &labelled(&tr!("room"), &name)), &name, room == chosen);
        pictures::room::paint(ui.painter(), picture, room);
        if is_clicked {
            out.push(PrefChange::Room(room));
        }
    }
}
