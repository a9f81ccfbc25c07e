use egui::Ui;

use crate::output::Output;
use crate::parts::fields;
use crate::state::{AppState, PrefChange};
use crate::widgets::{Notches, setting};

const SPEEDS: Notches = Notches { least: 50, most: 200, step: 25 };

pub fn show(ui: &mut Ui, app: AppState, out: &mut Output) {
    let (prefs, speed) = (app.prefs, app.prefs.speed_percent);
    if let Some(percent) =
        setting("Game speed", "Cards, and your bots.").slider(ui, SPEEDS, speed, &format!("{speed}%"))
    {
        out.push(PrefChange::SpeedPercent(percent));
    }
    if setting("Hints", "Tips for your first games.").switch(ui, prefs.hints) {
        out.push(PrefChange::Hints(!prefs.hints));
    }
    if setting("Emotes", "Send them, and see the others'.").switch(ui, prefs.emotes) {
        out.push(PrefChange::Emotes(!prefs.emotes));
    }
    if app.abilities.can_vibrate
        && setting("Vibration", "A short buzz on your turn.").switch(ui, prefs.vibration)
    {
        out.push(PrefChange::Vibration(!prefs.vibration));
    }
    fields::streaming(ui, prefs, out);
}
