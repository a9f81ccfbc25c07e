use egui::Ui;

use crate::output::Output;
use crate::parts::fields;
use crate::state::{AppState, PrefChange};
use crate::tr;
use crate::widgets::{Notches, setting};
use crate::wording;

const SPEEDS: Notches = Notches { least: 50, most: 200, step: 25 };

pub fn show(ui: &mut Ui, app: AppState, out: &mut Output) {
    let (prefs, speed) = (app.prefs, app.prefs.speed_percent);
    if let Some(percent) = setting(&tr!("game-speed"), &tr!("game-speed-meaning")).slider(
        ui,
        SPEEDS,
        speed,
        &wording::percent(speed),
    ) {
        out.push(PrefChange::SpeedPercent(percent));
    }
    if setting(&tr!("hints"), &tr!("hints-meaning")).switch(ui, prefs.hints) {
        out.push(PrefChange::Hints(!prefs.hints));
    }
    if setting(&tr!("emotes"), &tr!("emotes-meaning")).switch(ui, prefs.emotes) {
        out.push(PrefChange::Emotes(!prefs.emotes));
    }
    if app.abilities.can_vibrate
        && setting(&tr!("vibration"), &tr!("vibration-meaning")).switch(ui, prefs.vibration)
    {
        out.push(PrefChange::Vibration(!prefs.vibration));
    }
    fields::streaming(ui, prefs, out);
}
