//! "Can't connect?": what a guest can try, the likeliest first.

use egui::Ui;

use crate::intent::Intent;
use crate::output::Output;
use crate::theme::MUTED;
use crate::tr;
use crate::widgets::{button, dialog_in_parts, finding, passage, scrolled};

fn advice() -> [(String, String); 5] {
    [
        (tr!("help-host"), tr!("help-host-answer")),
        (tr!("help-browser"), tr!("help-browser-answer")),
        (tr!("help-network"), tr!("help-network-answer")),
        (tr!("help-local"), tr!("help-local-answer")),
        (tr!("help-route"), tr!("help-route-answer")),
    ]
}

/// Says whether it was pressed.
pub fn offer(ui: &mut Ui) -> bool {
    button("help", &tr!("help")).glass().wide(ui)
}

/// Says whether it should close.
pub fn show(ui: &Ui, out: &mut Output) -> bool {
    dialog_in_parts(ui, "help", &tr!("help"), (460.0, None), |ui| {
        scrolled(ui, 0, |ui| advice().iter().for_each(|(question, answer)| passage(ui, question, answer)));
        diagnostics(ui, out);
    })
}

pub fn diagnostics(ui: &mut Ui, out: &mut Output) {
    if button("diagnostics", &tr!("diagnostics-copy")).wide(ui) {
        out.push(Intent::CopyDiagnostics);
    }
    finding(ui, MUTED, &tr!("diagnostics-meaning"));
}
