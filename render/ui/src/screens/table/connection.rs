//! What is being waited for, while there is no link to the host.

use egui::Ui;
use wildstack_net_types::ConnectError;
use wildstack_protocol::{Command, FailoverStatus, Status};

use crate::fault::Fault;
use crate::intent::{Intent, TableIntent};
use crate::output::Output;
use crate::parts::help;
use crate::state::{AppState, TableModel};
use crate::theme::GOOD;
use crate::widgets::{button, countdown, heading, note, panel, scrolled};
use crate::wording::{explanation, sentence};

/// Says whether a spectator wants to look back meanwhile.
pub fn show(ui: &Ui, app: AppState, table: &TableModel, help_is_open: &mut bool, out: &mut Output) -> bool {
    if table.is_host() {
        return false;
    }
    if *help_is_open {
        *help_is_open = !help::show(ui, out);
        return false;
    }
    let is_lost = matches!(table.state.status, Status::Reconnecting(_) | Status::Stalled);
    panel(ui, "connection", 400.0, |ui| {
        let looks_back = scrolled(ui, 0, |ui| {
            explain(ui, app, table, is_lost);
            failover(ui, &table.state.failover, out);
            let looks_back = table.can_look_back() && button("look back", "Look back meanwhile").wide(ui);
            *help_is_open = table.state.status != Status::AwaitingApproval && help::offer(ui);
            looks_back
        });
        if is_lost && button("wait", "Wait 2 more minutes").primary().wide(ui) {
            out.push(Command::WaitLonger);
        }
        if table.state.status == Status::Seeking(ConnectError::NoSuchRoom)
            && button("change code", "Change the code").primary().wide(ui)
        {
            out.push(TableIntent::ChangeCode);
        }
        if button(("give up", is_lost), if is_lost { "Leave" } else { "Cancel" }).wide(ui) {
            out.push(Intent::ShowMenu);
        }
        looks_back
    })
}

fn explain(ui: &mut Ui, app: AppState, table: &TableModel, is_lost: bool) {
    if is_lost {
        heading(ui, "Waiting for the host");
        let outlook = match table.state.retry_time_left(app.now) {
            Some(time_left) => {
                format!("The connection is lost. Trying to get back for {} more.", countdown(ui, time_left))
            }
            None => "The host has not come back.".to_owned(),
        };
        note(ui, &outlook);
    } else if let Status::Seeking(error) = &table.state.status {
        seeking(ui, error);
    } else {
        heading(ui, &table.joined_code().map_or("Joining…".to_owned(), |code| format!("Joining {code}…")));
        match table.state.status {
            Status::AwaitingApproval => note(ui, "Waiting for the host to let you in."),
            _ => note(ui, "Finding the host and setting up a connection."),
        }
    }
}

fn seeking(ui: &mut Ui, error: &ConnectError) {
    heading(ui, &sentence(&explanation(&Fault::Ended(error.clone().into())).what));
    if *error == ConnectError::NoSuchRoom {
        note(ui, "Check the code with the host.");
    }
    note(
        ui,
        "If they host on a phone, ask them to return to the game's tab. This keeps trying for a minute.",
    );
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
