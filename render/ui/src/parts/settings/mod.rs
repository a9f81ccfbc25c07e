//! The settings, with a file for each tab.

mod display;
mod game;
mod internet;
mod sound;

use egui::{Id, Ui};

use super::language_picker;
use crate::intent::Intent;
use crate::output::Output;
use crate::state::AppState;
use crate::tr;
use crate::widgets::{dialog_in_parts, has_just_come, is_upright, scrolled, tabs};

const TABS: [fn(&mut Ui, AppState, &mut Output); 4] =
    [display::show, sound::show, game::show, internet::show];

/// Says whether it should close.
pub fn show(ui: &Ui, app: AppState, out: &mut Output) -> bool {
    let id = Id::unique("settings");
    let mut picks_language = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    if has_just_come(ui, id) {
        out.push(Intent::ListAudioDevices);
        picks_language = false;
    }
    let mut closed = false;
    if picks_language {
        picks_language = !language_picker::show(ui, app.prefs, out);
    } else {
        closed = show_tabs(ui, app, &mut picks_language, out);
    }
    ui.data_mut(|data| data.insert_temp(id, picks_language));
    closed
}

fn show_tabs(ui: &Ui, app: AppState, picks_language: &mut bool, out: &mut Output) -> bool {
    dialog_in_parts(
        ui,
        "settings",
        &tr!("settings"),
        (580.0, Some(if is_upright(ui) { 630.0 } else { 548.0 })),
        |ui| {
            let names = [
                tr!("settings-display"),
                tr!("settings-sound"),
                tr!("settings-game"),
                tr!("settings-internet"),
            ];
            let open = tabs(ui, "settings", &names);
            scrolled(ui, open, |ui| {
                *picks_language = open == 0 && language_picker::offer(ui);
                TABS[open](ui, app, out);
            });
        },
    )
}
