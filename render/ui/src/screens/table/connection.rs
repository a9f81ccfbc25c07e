//! What is being waited for, while there is no link to the host.

use egui::Ui;
use wildstack_net_types::ConnectError;
use wildstack_protocol::{Command, FailoverStatus, Status};

use super::group;
use crate::intent::{Intent, TableIntent};
use crate::output::Output;
use crate::parts::help;
use crate::state::{AppState, TableModel};
use crate::theme::GOOD;
use crate::tr;
use crate::widgets::{button, countdown, heading, note, panel, scrolled};
use crate::wording::connecting;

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
            let looks_back = table.can_look_back() && button("look back", &tr!("lost-look-back")).wide(ui);
            *help_is_open = table.state.status != Status::AwaitingApproval && help::offer(ui);
            looks_back
        });
        if is_lost && button("wait", &tr!("lost-wait")).primary().wide(ui) {
            out.push(Command::WaitLonger);
        }
        if table.state.status == Status::Seeking(ConnectError::NoSuchRoom)
            && button("change code", &tr!("remedy-change-code")).primary().wide(ui)
        {
            out.push(TableIntent::ChangeCode);
        }
        if button(("give up", is_lost), &if is_lost { tr!("game-leave") } else { tr!("cancel") }).wide(ui) {
            out.push(Intent::ShowMenu);
        }
        looks_back
    })
}

fn explain(ui: &mut Ui, app: AppState, table: &TableModel, is_lost: bool) {
    if is_lost {
        heading(ui, &tr!("lost"));
        let outlook = match table.state.retry_time_left(app.now) {
            Some(time_left) => {
                tr!("lost-trying", time = countdown(ui, time_left))
            }
            None => tr!("lost-for-good"),
        };
        note(ui, &outlook);
    } else if let Status::Seeking(error) = &table.state.status {
        seeking(ui, error);
    } else if let Status::Early(error) = &table.state.status {
        group::explain_the_wait(ui, error);
    } else {
        let code = table.joined_code().filter(|code| !code.is_of_a_group());
        heading(ui, &code.map_or(tr!("joining"), |code| tr!("joining-code", code = code.to_string())));
        match table.state.status {
            Status::AwaitingApproval => note(ui, &tr!("joining-approval")),
            _ => note(ui, &tr!("joining-finding")),
        }
    }
}

fn seeking(ui: &mut Ui, error: &ConnectError) {
    heading(ui, &connecting(error));
    if *error == ConnectError::NoSuchRoom {
        note(ui, &tr!("joining-check-code"));
    }
    note(ui, &tr!("joining-keeps-trying"));
}

fn failover(ui: &mut Ui, status: &FailoverStatus, out: &mut Output) {
    let offer = match status {
        FailoverStatus::Unasked => return,
        FailoverStatus::Agreed => return note(ui, &tr!("failover-agreed")),
        FailoverStatus::Possible => tr!("failover-offer"),
        FailoverStatus::Offered(name) => tr!("failover-offer-named", name = name),
    };
    note(ui, &tr!("failover-meaning"));
    if button("failover", &offer).fill(GOOD).wide(ui) {
        out.push(Command::GoOn);
    }
}
