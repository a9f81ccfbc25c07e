use egui::Ui;
use wildstack_net::platform::now;
use wildstack_net::{Command, Status, Succession, Target};

use super::Choice;
use crate::app::Live;
use crate::ui::plates::countdown;
use crate::ui::widgets::{button, heading, note, panel};

/// Says what is being waited for, while there is no link to the host.
pub fn show(ui: &Ui, live: &Live) -> Option<Choice> {
    if live.is_host() {
        return None;
    }
    let target = live.joining.as_ref().map(|joining| &joining.address.target);
    panel(ui, "connection", 400.0, |ui| {
        let lost = matches!(live.state.status, Status::Reconnecting(_) | Status::Stalled);
        if lost {
            heading(ui, "Waiting for the host");
            note(
                ui,
                &match live.state.retry_time_left(now()) {
                    Some(time_left) => format!(
                        "The connection is lost. Trying to get back for {} more.",
                        countdown(ui, time_left)
                    ),
                    None => "The host has not come back.".to_owned(),
                },
            );
        } else {
            heading(
                ui,
                &if let Some(Target::Room(code)) = target {
                    format!("Joining {code}…")
                } else {
                    "Joining…".to_owned()
                },
            );
            let is_knocking = live.state.status == Status::Knocking;
            note(
                ui,
                if is_knocking {
                    "Waiting for the host to let you in."
                } else {
                    "Finding the host and setting up a connection."
                },
            );
        }
        succession(ui, live);
        if lost && button("Wait 2 more minutes").primary().wide(ui) {
            live.send(Command::WaitLonger);
        }
        if live.can_look_back() && button("Look back meanwhile").wide(ui) {
            return Some(Choice::LookBack);
        }
        button(if lost { "Leave" } else { "Cancel" }).wide(ui).then_some(Choice::StepOut)
    })
}

fn succession(ui: &mut Ui, live: &Live) {
    const TERMS: &str = "Seats and scores stay, and this round is dealt afresh. It takes most of the guests.";
    let offer = match &live.state.succession {
        Succession::Unasked => return,
        Succession::Agreed => return note(ui, "Waiting for most of the guests to agree to go on."),
        Succession::Possible => "Go on without the host".to_owned(),
        Succession::Offered(name) => format!("Go on with {name} as host"),
    };
    note(ui, TERMS);
    if button(&offer).fill(crate::ui::theme::GOOD).wide(ui) {
        live.send(Command::GoOn);
    }
}
