//! "Can't connect?": what a guest can try, the likeliest first.

use egui::Ui;

use crate::intent::Intent;
use crate::output::Output;
use crate::theme::MUTED;
use crate::widgets::{button, dialog_in_parts, finding, passage, scrolled};

const TITLE: &str = "Can't connect?";
const ADVICE: [(&str, &str); 5] = [
    (
        "Is the host still there?",
        "A phone holds its table only while the game's tab is in front. Ask the host to return to it, and to send the link again.",
    ),
    (
        "Open the link in your browser",
        "A chat app's own browser may block the game. Choose \"Open in browser\" there, or copy the link to Safari or Chrome.",
    ),
    (
        "Try another network",
        "School, office and hotel Wi-Fi often block games, and so do VPNs. Mobile data usually works.",
    ),
    (
        "Does the link start with 192.168 or 10?",
        "Then it works only on the host's own Wi-Fi, and not on its guest network. For friends elsewhere, the host chooses \"Internet\".",
    ),
    (
        "Still no route?",
        "The host can paste a TURN relay into Settings and open the table again. Guests set nothing.",
    ),
];

/// Says whether it was pressed.
pub fn offer(ui: &mut Ui) -> bool {
    button("help", TITLE).glass().wide(ui)
}

/// Says whether it should close.
pub fn show(ui: &Ui, out: &mut Output) -> bool {
    dialog_in_parts(ui, "help", TITLE, (460.0, None), |ui| {
        scrolled(ui, 0, |ui| ADVICE.into_iter().for_each(|(question, answer)| passage(ui, question, answer)));
        diagnostics(ui, out);
    })
}

pub fn diagnostics(ui: &mut Ui, out: &mut Output) {
    if button("diagnostics", "Copy diagnostics").wide(ui) {
        out.push(Intent::CopyDiagnostics);
    }
    finding(ui, MUTED, "For a bug report: your version, device and last errors, with no code or address.");
}
