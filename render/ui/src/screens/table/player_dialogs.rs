//! What the host can do with one player. Each dialog says whether it should close.

use egui::Ui;
use wildstack_protocol::{Contact, HostCommand, PlayerId, PlayerInfo, Role};

use super::page::Page;
use crate::output::Output;
use crate::state::TableModel;
use crate::widgets::{button, confirm, dialog, note, setting};

/// A dialog lasts for as long as its player is at the table.
fn subject(table: &TableModel, id: PlayerId) -> Option<&PlayerInfo> {
    table.state.player(id).filter(|player| table.is_host() && player.contact != Contact::Gone)
}

pub fn confirm_removing(ui: &Ui, table: &TableModel, id: PlayerId, out: &mut Output) -> bool {
    let Some(player) = subject(table, id) else { return true };
    let consequence = match player.role {
        Role::Bot(_) => "It leaves this game for good.",
        _ => "They lose their seat, and can come back only if you let them.",
    };
    let answer =
        confirm(ui, Page::ConfirmRemoving(id), &format!("Remove {}?", player.name), consequence, "Remove");
    if answer == Some(true) {
        out.push(HostCommand::Remove(id));
    }
    answer.is_some()
}

pub fn options(ui: &Ui, table: &TableModel, id: PlayerId, out: &mut Output) -> bool {
    let Some(player) = subject(table, id) else { return true };
    let mut command = None;
    let closed = dialog(ui, Page::Player(id), &player.name, 400.0, |ui| {
        if setting("Automatic UNO!", "The table calls it for them, which everyone sees.")
            .switch(ui, player.auto_uno)
        {
            out.push(HostCommand::SetAutoUno(id, !player.auto_uno));
        }
        let is_missed =
            table.state.game.is_some() && player.contact != Contact::Connected && !player.stand_in;
        if is_missed && button("cover", &format!("Let a bot play for {}", player.name)).wide(ui) {
            command = Some(HostCommand::Cover(id));
        }
        if player.role == Role::Guest && player.contact == Contact::Connected {
            ui.separator();
            note(ui, &format!("{} can take over as host, and will then hold all the cards.", player.name));
            if button("hand over", "Hand over and leave").wide(ui) {
                command = Some(HostCommand::HandOver { to: id, bot_stays: false });
            }
            if table.state.seated
                && button("hand over to a bot", "Hand over, and let a bot take my seat").wide(ui)
            {
                command = Some(HostCommand::HandOver { to: id, bot_stays: true });
            }
        }
    });
    command.map(|command| out.push(command)).is_some() || closed
}
