//! What the host can do with one player. Each dialog says whether it should close.

use egui::Ui;
use wildstack_protocol::{Contact, HostCommand, PlayerId, PlayerInfo, Role};

use super::page::Page;
use crate::output::Output;
use crate::state::TableModel;
use crate::tr;
use crate::widgets::{button, confirm, dialog, note, setting};

/// A dialog lasts for as long as its player is at the table.
fn subject(table: &TableModel, id: PlayerId) -> Option<&PlayerInfo> {
    table.state.player(id).filter(|player| table.is_host() && player.contact != Contact::Gone)
}

pub fn confirm_removing(ui: &Ui, table: &TableModel, id: PlayerId, out: &mut Output) -> bool {
    let Some(player) = subject(table, id) else { return true };
    let consequence = match player.role {
        Role::Bot(_) => tr!("player-remove-bot"),
        _ => tr!("player-remove-person"),
    };
    let question = tr!("player-remove-question", name = &player.name);
    let answer =
        confirm(ui, Page::ConfirmRemoving(id), &question, &consequence, &tr!("player-remove-confirm"));
    if answer == Some(true) {
        out.push(HostCommand::Remove(id));
    }
    answer.is_some()
}

pub fn options(ui: &Ui, table: &TableModel, id: PlayerId, out: &mut Output) -> bool {
    let Some(player) = subject(table, id) else { return true };
    let mut command = None;
    let closed = dialog(ui, Page::Player(id), &player.name, 400.0, |ui| {
        command = super::people::for_a_slow_player(ui, table, player).map(HostCommand::People);
        if setting(&tr!("player-auto-uno"), &tr!("player-auto-uno-meaning")).switch(ui, player.auto_uno) {
            out.push(HostCommand::SetAutoUno(id, !player.auto_uno));
        }
        let is_missed =
            table.state.game.is_some() && player.contact != Contact::Connected && !player.stand_in;
        if is_missed && button("cover", &tr!("player-cover", name = &player.name)).wide(ui) {
            command = Some(HostCommand::Cover(id));
        }
        if player.role == Role::Guest && player.contact == Contact::Connected {
            ui.separator();
            note(ui, &tr!("player-successor", name = &player.name));
            if button("hand over", &tr!("player-hand-over")).wide(ui) {
                command = Some(HostCommand::HandOver { to: id, bot_stays: false });
            }
            if table.state.seated && button("hand over to a bot", &tr!("player-hand-over-to-bot")).wide(ui) {
                command = Some(HostCommand::HandOver { to: id, bot_stays: true });
            }
        }
    });
    command.map(|command| out.push(command)).is_some() || closed
}
