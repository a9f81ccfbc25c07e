use egui::Ui;
use wildstack_net::platform::now;
use wildstack_net::{Command, Status, Target};

use super::Choice;
use crate::app::Live;
use crate::ui::plates::countdown;
use crate::ui::widgets::{button, heading, note, panel};

/// Says what is being waited for, while there is no link to the host.
pub fn show(ui: &Ui, live: &Live) -> Option<Choice> {
    let target = &live.joining.as_ref()?.address.target;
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
                &if let Target::Room(code) = target {
                    format!("Joining {code}…")
                } else {
                    "Joining…".to_owned()
                },
            );
            note(ui, "Finding the host and setting up a connection.");
        }
        if lost && button("Wait 2 more minutes").primary().wide(ui) {
            live.send(Command::WaitLonger);
        }
        button(if lost { "Leave" } else { "Cancel" }).wide(ui).then_some(Choice::Leave)
    })
}
