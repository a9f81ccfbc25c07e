use egui::{Align2, Ui};
use wildstack_net_types::IceCheck;

use super::{fields, help};
use crate::intent::Intent;
use crate::output::Output;
use crate::state::{AppState, PUBLIC_SERVER, PUBLIC_STUN, PrefChange, Prefs, RelayTest};
use crate::theme::{self, ALARM, GOOD, MUTED};
use crate::widgets::{button, cells, dialog, field, finding, next_of, note, paint_text, setting, subheading};
use crate::wording::{on_or_off, relay_findings};

/// Says whether it should close.
pub fn show(ui: &Ui, app: AppState, out: &mut Output) -> bool {
    dialog(ui, "settings", "Settings", 520.0, |ui| {
        comfort(ui, app.prefs, out);
        ui.separator();
        subheading(ui, "Internet play");
        relay(ui, app, out);
        relay_test(ui, app.relay_test);
        let mut url = |id, name, hint, text, change: fn(String) -> PrefChange| {
            let [label, entry] = cells(ui, 44.0, [96.0, 1.0]);
            paint_text(ui, label, Align2::LEFT_CENTER, name, theme::regular(16.0), MUTED);
            if let Some(text) = field(id, name, hint).at(ui, entry, text).changed {
                out.push(change(text));
            }
        };
        url(
            "web client",
            "Web client",
            "https://… for links to open",
            &app.prefs.web_client,
            PrefChange::WebClient,
        );
        url("server", "Server", PUBLIC_SERVER, &app.prefs.server, PrefChange::Server);
        url("stun", "STUN", PUBLIC_STUN, &app.prefs.stun, PrefChange::Stun);
        note(ui, "These count from the next table that you open.");
        ui.separator();
        help::diagnostics(ui, out);
    })
}

fn comfort(ui: &mut Ui, prefs: &Prefs, out: &mut Output) {
    let motion = match prefs.reduced_motion {
        None => "As the system",
        Some(true) => "Reduced",
        Some(false) => "Full",
    };
    if setting(ui, "motion", "Motion", motion) {
        out.push(PrefChange::ReducedMotion(next_of(&[None, Some(true), Some(false)], prefs.reduced_motion)));
    }
    if setting(ui, "sounds", "Sound effects", on_or_off(prefs.sounds)) {
        out.push(PrefChange::Sounds(!prefs.sounds));
    }
    if setting(ui, "emotes", "Emotes", on_or_off(prefs.emotes)) {
        out.push(PrefChange::Emotes(!prefs.emotes));
    }
    if setting(ui, "hints", "Hints", on_or_off(prefs.hints)) {
        out.push(PrefChange::Hints(!prefs.hints));
    }
    fields::streaming(ui, prefs, out);
    if setting(ui, "scale", "Interface size", &format!("{}%", prefs.scale_percent)) {
        out.push(PrefChange::ScalePercent(next_of(&[100, 115, 130, 85], prefs.scale_percent)));
    }
}

fn relay(ui: &mut Ui, app: AppState, out: &mut Output) {
    let [label, entry, action] = cells(ui, 44.0, [96.0, 1.0, 64.0]);
    paint_text(ui, label, Align2::LEFT_CENTER, "TURN relay", theme::regular(16.0), MUTED);
    let typed = field("relay", "TURN relay", "Its URL").at(ui, entry, &app.prefs.relay);
    let is_running = *app.relay_test == RelayTest::Running && typed.changed.is_none();
    let can_test = !typed.changed.as_ref().unwrap_or(&app.prefs.relay).trim().is_empty() && !is_running;
    if let Some(url) = typed.changed {
        out.push(PrefChange::Relay(url));
    }
    let clicked =
        button("test relay", "Test the relay").caption("Test").enabled(can_test).at(ui, action).clicked();
    if (clicked || typed.is_entered) && can_test {
        out.push(Intent::TestRelay);
    }
}

fn relay_test(ui: &mut Ui, test: &RelayTest) {
    match test {
        RelayTest::Running => finding(ui, MUTED, "Asking the relay for an address…"),
        RelayTest::BadUrl(why) => finding(ui, ALARM, &format!("That is no relay's URL; {why}")),
        RelayTest::Done(check) if *check != IceCheck::default() => relay_findings(check)
            .for_each(|(is_good, words)| finding(ui, if is_good { GOOD } else { ALARM }, &words)),
        RelayTest::Untested | RelayTest::Done(_) => finding(
            ui,
            MUTED,
            "It lets friends behind strict NATs in: turn:USER:PASSWORD@HOST:PORT, or a provider's credentials URL.",
        ),
    }
}
