//! How the table is connected: a few lines for the lobby, and a page with everything.

use std::time::Duration;

use egui::{Id, RichText, Ui};
use wildstack_net::platform::now;
use wildstack_net::{Command, is_local};

use crate::app::{Env, Live, connection_report, connection_text};
use crate::ui::theme::{self, ALARM, GOLD, GOOD, MUTED};
use crate::ui::widgets::{button, copy, dialog, finding, subheading};

const REFRESH: Duration = Duration::from_secs(1);
const LINES_SHOWN: usize = 10;

/// What a host should know before sending the invite.
pub fn findings(ui: &mut Ui, live: &Live, env: &Env) {
    let (Some(checkup), Some(link)) = (&live.state.checkup, &live.state.invite.link) else { return };
    let is_nearby = is_local(link) && !link.contains("server=");
    match (checkup.has_relay(), is_nearby) {
        (true, _) => finding(ui, GOOD, "The relay works, so a strict NAT keeps nobody out."),
        (false, true) => finding(ui, GOLD, "For friends on this network: there is no relay."),
        (false, false) => finding(
            ui,
            GOLD,
            "No relay: friends behind strict NATs can't join. Set a TURN relay in Settings.",
        ),
    }
    checkup.complaints().iter().take(3).for_each(|complaint| finding(ui, ALARM, complaint));
    if live.state.invite.needs_program {
        finding(
            ui,
            GOLD,
            "Only the Wildstack program opens this link. For browsers, set a web client in Settings.",
        );
    } else if let Some(advice) = env.network.missing_client().filter(|_| is_nearby) {
        finding(ui, ALARM, advice);
    } else if link.starts_with("http:") {
        finding(ui, GOLD, "Plain HTTP: with HTTPS, browsers would also get the microphone and WebGPU.");
    }
}

/// Says whether it should close.
pub fn show(ui: &Ui, live: &Live, env: &mut Env) -> bool {
    ui.data_mut(|data| {
        let due = data.get_temp_mut_or(Id::unique("next inspection"), Duration::ZERO);
        if *due <= now() {
            *due = now() + REFRESH;
            live.send(Command::Inspect);
        }
    });
    ui.ctx().request_repaint_after(REFRESH);
    dialog(ui, "Connection", 560.0, |ui| {
        if button("Copy connection details").wide(ui) {
            copy(ui, &mut env.stage, &connection_text(&live.state), "Details");
        }
        finding(ui, MUTED, "They have IP addresses in them, and no tokens or passwords.");
        for (heading, lines) in connection_report(&live.state) {
            subheading(ui, heading);
            ui.add_space(-6.0);
            let last: Vec<_> =
                lines.iter().skip(lines.len().saturating_sub(LINES_SHOWN)).map(|line| line.trim()).collect();
            let text = if last.is_empty() { "Nothing yet".to_owned() } else { last.join("\n") };
            ui.label(
                RichText::new(crate::ui::secrets::shown(ui, &text)).font(theme::regular(15.0)).color(MUTED),
            );
        }
    })
}
