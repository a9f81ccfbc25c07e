//! How the table is connected: a few lines for the lobby, and a page with everything.

use std::time::Duration;

use egui::{Id, Ui};
use wildstack_net_types::is_local;
use wildstack_protocol::{Command, TableState};

use super::page::Page;
use crate::intent::Intent;
use crate::message::Copied;
use crate::output::Output;
use crate::state::AppState;
use crate::theme::{ALARM, GOLD, GOOD, MUTED};
use crate::widgets::{button, dialog_in_parts, finding, passage, scrolled};
use crate::wording::{MISSING_WEB_CLIENT, connection_report, connection_text, ice_complaints};

const REFRESH: Duration = Duration::from_secs(1);
const LINES_SHOWN: usize = 10;

fn is_nearby(link: &str) -> bool {
    is_local(link) && !link.contains("server=")
}

/// What may keep friends out altogether.
pub fn alarms(ui: &mut Ui, app: AppState, state: &TableState) {
    let (Some(check), Some(link)) = (&state.ice_check, &state.invite.link) else { return };
    ice_complaints(check).iter().take(3).for_each(|complaint| finding(ui, ALARM, complaint));
    if !state.invite.needs_program && is_nearby(link) && !app.abilities.has_web_client {
        finding(ui, ALARM, MISSING_WEB_CLIENT);
    }
}

/// What else a host should know before sending the invite.
pub fn findings(ui: &mut Ui, app: AppState, state: &TableState) {
    let (Some(check), Some(link)) = (&state.ice_check, &state.invite.link) else { return };
    let is_nearby = is_nearby(link);
    match (check.has_relay(), is_nearby) {
        (true, _) => finding(ui, GOOD, "The relay works, so a strict NAT keeps nobody out."),
        (false, true) => finding(ui, GOLD, "For friends on this network: there is no relay."),
        (false, false) => finding(
            ui,
            GOLD,
            "No relay: friends behind strict NATs can't join, unless the server is Wildstack's own. Set a TURN relay in Settings.",
        ),
    }
    if state.invite.needs_program {
        finding(
            ui,
            GOLD,
            "Only the Wildstack program opens this link. For browsers, set a web client in Settings.",
        );
    } else if link.starts_with("http:") && (app.abilities.has_web_client || !is_nearby) {
        finding(ui, GOLD, "Plain HTTP: with HTTPS, browsers would also get the microphone and WebGPU.");
    }
}

/// Says whether it should close.
pub fn show(ui: &Ui, app: AppState, state: &TableState, out: &mut Output) -> bool {
    ui.data_mut(|data| {
        let due = data.get_temp_mut_or(Id::unique("next inspection"), Duration::ZERO);
        if *due <= app.now {
            *due = app.now + REFRESH;
            out.push(Command::Inspect);
        }
    });
    ui.ctx().request_repaint_after(REFRESH);
    dialog_in_parts(ui, Page::Connection, "Connection", (560.0, None), |ui| {
        scrolled(ui, 0, |ui| {
            for (heading, lines) in connection_report(state) {
                let last: Vec<_> = lines
                    .iter()
                    .skip(lines.len().saturating_sub(LINES_SHOWN))
                    .map(|line| line.trim())
                    .collect();
                passage(
                    ui,
                    heading,
                    &if last.is_empty() { "Nothing yet".to_owned() } else { last.join("\n") },
                );
            }
        });
        if button("copy", "Copy connection details").wide(ui) {
            out.push(Intent::Copy { text: connection_text(state), what: Copied::ConnectionDetails });
        }
        finding(ui, MUTED, "They have IP addresses in them, and no tokens or passwords.");
    })
}
