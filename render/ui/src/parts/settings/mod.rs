//! The settings, with a file for each tab.

mod display;
mod game;
mod internet;
mod sound;

use egui::{Id, Ui};

use crate::intent::Intent;
use crate::output::Output;
use crate::state::AppState;
use crate::tr;
use crate::widgets::{dialog_in_parts, has_just_come, is_upright, scrolled, tabs};

const TABS: [fn(&mut Ui, AppState, &mut Output); 4] =
    [display::show, sound::show, game::show, internet::show];

/// Says whether it should close.
pub fn show(ui: &Ui, app: AppState, out: &mut Output) -> bool {
    if has_just_come(ui, Id::unique("settings")) {
        out.push(Intent::ListAudioDevices);
    }
    dialog_in_parts(
        ui,
        "settings",
        &tr!("settings"),
        (580.0, Some(if is_upright(ui) { 570.0 } else { 490.0 })),
        |ui| {
            let names = [
                tr!("settings-display"),
                tr!("settings-sound"),
                tr!("settings-game"),
                tr!("settings-internet"),
            ];
            let open = tabs(ui, "settings", &names);
            scrolled(ui, open, |ui| TABS[open](ui, app, out));
        },
    )
}
