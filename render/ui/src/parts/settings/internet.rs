use egui::{Align2, Rect, Ui};
use wildstack_net_types::IceCheck;

use crate::intent::Intent;
use crate::output::Output;
use crate::parts::help;
use crate::state::{AppState, PUBLIC_SERVER, PUBLIC_STUN, PrefChange, RelayTest};
use crate::theme::{ALARM, GOOD, MUTED, PAPER, Type};
use crate::tr;
use crate::widgets::{button, cells, field, finding, fitted, mirrored, place_text};
use crate::wording::{relay_findings, within};

const LABEL_WIDTH: f32 = 96.0;

pub fn show(ui: &mut Ui, app: AppState, out: &mut Output) {
    relay(ui, app, out);
    relay_test(ui, app.relay_test);
    let mut url = |id, name: &str, hint: &str, text, change: fn(String) -> PrefChange| {
        let [place, entry] = cells(ui, 44.0, [LABEL_WIDTH, 1.0]);
        label(ui, place, name);
        if let Some(text) = field(id, name, hint).at(ui, entry, text).changed {
            out.push(change(text));
        }
    };
    url(
        "web client",
        &tr!("web-client"),
        &tr!("web-client-hint"),
        &app.prefs.web_client,
        PrefChange::WebClient,
    );
    url("server", &tr!("server"), PUBLIC_SERVER, &app.prefs.server, PrefChange::Server);
    url("stun", "STUN", PUBLIC_STUN, &app.prefs.stun, PrefChange::Stun);
    finding(ui, MUTED, &tr!("internet-next-table"));
    help::diagnostics(ui, out);
}

fn label(ui: &Ui, place: Rect, name: &str) {
    place_text(
        ui,
        place,
        mirrored(Align2::LEFT_CENTER),
        fitted(ui, name, &[Type::Label, Type::Tag], PAPER, place.width(), 2),
    );
}

fn relay(ui: &mut Ui, app: AppState, out: &mut Output) {
    let [place, entry, action] = cells(ui, 44.0, [LABEL_WIDTH, 1.0, 64.0]);
    label(ui, place, &tr!("relay"));
    let typed = field("relay", &tr!("relay"), &tr!("relay-hint")).at(ui, entry, &app.prefs.relay);
    let is_running = *app.relay_test == RelayTest::Running && typed.changed.is_none();
    let can_test = !typed.changed.as_ref().unwrap_or(&app.prefs.relay).trim().is_empty() && !is_running;
    if let Some(url) = typed.changed {
        out.push(PrefChange::Relay(url));
    }
    let clicked = button("test relay", &tr!("relay-test"))
        .caption(&tr!("relay-test-short"))
        .enabled(can_test)
        .at(ui, action)
        .clicked();
    if (clicked || typed.is_entered) && can_test {
        out.push(Intent::TestRelay);
    }
}

fn relay_test(ui: &mut Ui, test: &RelayTest) {
    match test {
        RelayTest::Running => finding(ui, MUTED, &tr!("relay-testing")),
        RelayTest::BadUrl(_) => {
            finding(ui, ALARM, &tr!("relay-bad-url", advice = within(|| tr!("address-ice"))))
        }
        RelayTest::Done(check) if *check != IceCheck::default() => relay_findings(check)
            .for_each(|(is_good, words)| finding(ui, if is_good { GOOD } else { ALARM }, &words)),
        RelayTest::Untested | RelayTest::Done(_) => finding(ui, MUTED, &tr!("relay-meaning")),
    }
}
