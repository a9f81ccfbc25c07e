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
use crate::tr;
use crate::widgets::{button, dialog_in_parts, finding, passage, scrolled};
use crate::wording::{connection_report, connection_text, ice_complaints};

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
        finding(ui, ALARM, &tr!("connection-no-web-client"));
    }
}

/// What else a host should know before sending the invite.
pub fn findings(ui: &mut Ui, app: AppState, state: &TableState) {
    let (Some(check), Some(link)) = (&state.ice_check, &state.invite.link) else { return };
    let is_nearby = is_nearby(link);
    match (check.has_relay(), is_nearby) {
        (true, _) => finding(ui, GOOD, &tr!("connection-relay-works")),
        (false, true) => finding(ui, GOLD, &tr!("connection-local-only")),
        (false, false) => finding(ui, GOLD, &tr!("connection-no-relay")),
    }
    if state.invite.needs_program {
        finding(ui, GOLD, &tr!("connection-needs-program"));
    } else if link.starts_with("http:") && (app.abilities.has_web_client || !is_nearby) {
        finding(ui, GOLD, &tr!("connection-plain-http"));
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
    dialog_in_parts(ui, Page::Connection, &tr!("connection"), (560.0, None), |ui| {
        scrolled(ui, 0, |ui| {
            for (heading, lines) in connection_report(state) {
                let last: Vec<_> = lines
                    .iter()
                    .skip(lines.len().saturating_sub(LINES_SHOWN))
                    .map(|line| line.trim())
                    .collect();
                passage(
                    ui,
                    &heading,
                    &if last.is_empty() { tr!("connection-nothing") } else { last.join("\n") },
                );
            }
        });
        if button("copy", &tr!("connection-copy")).wide(ui) {
            out.push(Intent::Copy { text: connection_text(state), what: Copied::ConnectionDetails });
        }
        finding(ui, MUTED, &tr!("connection-private"));
    })
}
