//! The settings, with a file for each tab.

mod display;
mod game;
mod internet;
mod sound;

use egui::{Id, Ui};

use crate::intent::Intent;
use crate::output::Output;
use crate::state::AppState;
use crate::widgets::{dialog_in_parts, has_just_come, is_upright, scrolled, tabs};

type Tab = (&'static str, fn(&mut Ui, AppState, &mut Output));

const TABS: [Tab; 4] =
    [("Display", display::show), ("Sound", sound::show), ("Game", game::show), ("Internet", internet::show)];

/// Says whether it should close.
pub fn show(ui: &Ui, app: AppState, out: &mut Output) -> bool {
    if has_just_come(ui, Id::unique("settings")) {
        out.push(Intent::ListAudioDevices);
    }
    dialog_in_parts(
        ui,
        "settings",
        "Settings",
        (580.0, Some(if is_upright(ui) { 570.0 } else { 490.0 })),
        |ui| {
            let open = tabs(ui, "settings", &TABS.map(|(name, _)| name));
            scrolled(ui, open, |ui| TABS[open].1(ui, app, out));
        },
    )
}
