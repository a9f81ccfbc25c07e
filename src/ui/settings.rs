use egui::Ui;

use super::widgets::{dialog, next_of, note, setting};
use crate::app::Prefs;

/// Says whether it should close.
pub fn show(ui: &Ui, prefs: &mut Prefs) -> bool {
    dialog(ui, "Settings", 400.0, |ui| {
        let motion = match prefs.reduced_motion {
            None => "As the system",
            Some(true) => "Reduced",
            Some(false) => "Full",
        };
        if setting(ui, "Motion", motion) {
            prefs.reduced_motion = next_of(&[None, Some(true), Some(false)], prefs.reduced_motion);
        }
        if setting(ui, "Interface size", &format!("{}%", prefs.scale_percent)) {
            prefs.scale_percent = next_of(&[100, 115, 130, 85], prefs.scale_percent);
        }
        note(
            ui,
            "Keys: arrows pick a card and Enter plays it. D draws, keeps or takes, U calls UNO!, C catches, and Escape opens the menu.",
        );
    })
}
