use egui::{Align2, Ui};
use futures::channel::oneshot;
use wildstack_net::Checkup;

use super::theme::{self, ALARM, GOOD, MUTED};
use super::widgets::{button, cells, dialog, field, finding, next_of, note, paint_text, setting, subheading};
use crate::app::{Env, PUBLIC_SERVER, PUBLIC_STUN, Prefs};
use crate::window::Signal;

/// The last test of the relay in the settings.
#[derive(Default)]
pub struct RelayTest {
    tested: String,
    running: Option<oneshot::Receiver<Checkup>>,
    result: Checkup,
}

/// Says whether it should close.
pub fn show(ui: &Ui, env: &mut Env) -> bool {
    dialog(ui, "Settings", 520.0, |ui| {
        comfort(ui, &mut env.prefs);
        ui.separator();
        subheading(ui, "Internet play");
        relay(ui, env);
        let prefs = &mut env.prefs;
        let fields = [
            ("Web client", "https://… for links to open", &mut prefs.web_client),
            ("Server", PUBLIC_SERVER, &mut prefs.server),
            ("STUN", PUBLIC_STUN, &mut prefs.stun),
        ];
        for (name, hint, text) in fields {
            let [label, entry] = cells(ui, 44.0, [96.0, 1.0]);
            paint_text(ui, label, Align2::LEFT_CENTER, name, theme::regular(16.0), MUTED);
            field(ui, entry, name, hint, text);
        }
        note(ui, "These count from the next table that you open.");
    })
}

fn comfort(ui: &mut Ui, prefs: &mut Prefs) {
    let motion = match prefs.reduced_motion {
        None => "As the system",
        Some(true) => "Reduced",
        Some(false) => "Full",
    };
    if setting(ui, "Motion", motion) {
        prefs.reduced_motion = next_of(&[None, Some(true), Some(false)], prefs.reduced_motion);
    }
    let on_or_off = |is_on| if is_on { "On" } else { "Off" };
    prefs.sounds ^= setting(ui, "Sound effects", on_or_off(prefs.sounds));
    prefs.emotes ^= setting(ui, "Emotes", on_or_off(prefs.emotes));
    if setting(ui, "Hints", on_or_off(prefs.hints)) {
        // Turned on again, they start from the first.
        prefs.hints = !prefs.hints;
        prefs.learned.clear();
    }
    prefs.streaming ^= setting(ui, "Codes and links", if prefs.streaming { "Hidden" } else { "Shown" });
    if setting(ui, "Interface size", &format!("{}%", prefs.scale_percent)) {
        prefs.scale_percent = next_of(&[100, 115, 130, 85], prefs.scale_percent);
    }
}

fn relay(ui: &mut Ui, env: &mut Env) {
    let [label, entry, action] = cells(ui, 44.0, [96.0, 1.0, 64.0]);
    paint_text(ui, label, Align2::LEFT_CENTER, "TURN relay", theme::regular(16.0), MUTED);
    let entered = field(ui, entry, "TURN relay", "Its URL", &mut env.prefs.relay);
    let test = &mut env.relay_test;
    if test.tested != env.prefs.relay {
        *test = RelayTest { tested: env.prefs.relay.clone(), ..RelayTest::default() };
    }
    let can_test = !test.tested.trim().is_empty() && test.running.is_none();
    if (button("Test the relay").caption("Test").enabled(can_test).at(ui, action).clicked() || entered)
        && can_test
    {
        match test.tested.parse() {
            Ok(source) => {
                let ((sender, receiver), waker) = (oneshot::channel(), env.waker.clone());
                (test.running, test.result) = (Some(receiver), Checkup::default());
                wildstack_net::platform::spawn(async move {
                    sender.send(Checkup::of_source(source).await).ok();
                    waker.signal(Signal::Wake);
                });
            }
            Err(error) => test.result.faults = vec![format!("that is no relay's URL; {error}")],
        }
    }
    if let Some(result) = test.running.as_mut().and_then(|running| running.try_recv().ok()?) {
        (test.running, test.result) = (None, result);
    }
    if test.running.is_some() {
        finding(ui, MUTED, "Asking the relay for an address…");
    } else if test.result == Checkup::default() {
        finding(
            ui,
            MUTED,
            "It lets friends behind strict NATs in: turn:USER:PASSWORD@HOST:PORT, or a provider's credentials URL.",
        );
    }
    test.result.faults.iter().for_each(|fault| finding(ui, ALARM, fault));
    test.result
        .trials
        .iter()
        .for_each(|trial| finding(ui, if trial.works() { GOOD } else { ALARM }, &trial.to_string()));
}
