//! What is being waited for, while there is no link to the host.

use egui::Ui;
use wildstack_protocol::{Command, FailoverStatus, Status};

use crate::intent::Intent;
use crate::output::Output;
use crate::state::{AppState, TableModel};
use crate::theme::GOOD;
use crate::widgets::{button, countdown, heading, note, panel};

/// Says whether a spectator wants to look back meanwhile.
pub fn show(ui: &Ui, app: AppState, table: &TableModel, out: &mut Output) -> bool {
    if table.is_host() {
        return false;
    }
    panel(ui, "connection", 400.0, |ui| {
        let lost = matches!(table.state.status, Status::Reconnecting(_) | Status::Stalled);
        if lost {
            heading(ui, "Waiting for the host");
            let outlook = match table.state.retry_time_left(app.now) {
                Some(time_left) => format!(
                    "The connection is lost. Trying to get back for {} more.",
                    countdown(ui, time_left)
                ),
                None => "The host has not come back.".to_owned(),
            };
            note(ui, &outlook);
        } else {
            heading(
                ui,
                &table.joined_code().map_or("Joining…".to_owned(), |code| format!("Joining {code}…")),
            );
            match table.state.status {
                Status::AwaitingApproval => note(ui, "Waiting for the host to let you in."),
                _ => note(ui, "Finding the host and setting up a connection."),
            }
        }
        failover(ui, &table.state.failover, out);
        if lost && button("wait", "Wait 2 more minutes").primary().wide(ui) {
            out.push(Command::WaitLonger);
        }
        let looks_back = table.can_look_back() && button("look back", "Look back meanwhile").wide(ui);
        if button(("give up", lost), if lost { "Leave" } else { "Cancel" }).wide(ui) {
            out.push(Intent::ShowMenu);
        }
        looks_back
    })
}

fn failover(ui: &mut Ui, status: &FailoverStatus, out: &mut Output) {
    let offer = match status {
        FailoverStatus::Unasked => return,
        FailoverStatus::Agreed => return note(ui, "Waiting for most of the guests to agree to go on."),
        FailoverStatus::Possible => "Go on without the host".to_owned(),
        FailoverStatus::Offered(name) => format!("Go on with {name} as host"),
    };
    note(ui, "Seats and scores stay, and this round is dealt afresh. It takes most of the guests.");
    if button("failover", &offer).fill(GOOD).wide(ui) {
        out.push(Command::GoOn);
    }
}
