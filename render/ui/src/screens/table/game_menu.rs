//! The menu of a table, and the dialogs that it leads to.

use egui::Ui;
use wildstack_protocol::{Command, HostCommand};

use super::page::{Navigation, Page};
use super::{details, host_settings, invite, player_dialogs, players};
use crate::intent::TableIntent;
use crate::output::Output;
use crate::parts::{rule_picker, rules, settings};
use crate::state::{AppState, TableModel};
use crate::widgets::{ROW, button, cells, confirm, dialog};

pub fn show(ui: &Ui, page: Page, app: AppState, table: &TableModel, out: &mut Output) -> Option<Navigation> {
    let mut navigation = None;
    let closed = match page {
        Page::Main => dialog(ui, page, "Menu", 420.0, |ui| navigation = main_page(ui, app, table, out)),
        Page::Rules => rules::show(
            ui,
            &table.state.game.as_ref().map_or(table.next_rules(), |game| game.replay.header().rules),
        ),
        Page::RulePicker => rule_picker::show(ui, table.next_rules(), out),
        Page::Settings => settings::show(ui, app, out),
        Page::Connection => details::show(ui, app, &table.state, out),
        Page::Table => {
            dialog(ui, page, "Table", 420.0, |ui| navigation = host_settings::show(ui, app, table, out))
        }
        Page::Player(player) => player_dialogs::options(ui, table, player, out),
        Page::ConfirmRemoving(player) => player_dialogs::confirm_removing(ui, table, player, out),
        Page::ConfirmLeaving => {
            return confirm_leaving(ui, table)
                .map(|leaves| if leaves { Navigation::Leave } else { Navigation::Close });
        }
        Page::ConfirmNoSpectators => {
            if confirm(
                ui,
                page,
                "Turn spectators away?",
                "Everyone who is watching now is put out.",
                "Turn away",
            )? {
                out.push(HostCommand::SetSpectating(None));
            }
            return Some(Navigation::Open(Page::Table));
        }
    };
    navigation.or(closed.then_some(Navigation::Close))
}

fn confirm_leaving(ui: &Ui, table: &TableModel) -> Option<bool> {
    let (question, consequence, verb) = match table.is_host() {
        true => (
            "Close the table?",
            "It ends for everyone. To let it go on, hand over from a player's options.",
            "Close table",
        ),
        false => {
            ("Leave the game?", "Your cards go under the pile, and you can't come back to them.", "Leave")
        }
    };
    confirm(ui, (Page::ConfirmLeaving, table.is_host()), question, consequence, verb)
}

fn main_page(ui: &mut Ui, app: AppState, table: &TableModel, out: &mut Output) -> Option<Navigation> {
    let (roster, game) = (table.state.roster.as_ref()?, table.game_on_show());
    let [rules, settings, leave] = cells(ui, ROW, [0.8, 0.9, 1.0]);
    let way_out = match table.is_host() {
        _ if table.is_solo() => "Save and quit",
        true => "Close table",
        false => "Leave table",
    };
    let choices = [
        (button(Page::Rules, "Rules").at(ui, rules), Navigation::Open(Page::Rules)),
        (button(Page::Settings, "Settings").at(ui, settings), Navigation::Open(Page::Settings)),
        (button("leave", way_out).at(ui, leave), Navigation::way_out(table)),
    ];
    if game.is_some_and(|game| game.viewer.seat().is_none() && !game.timeline.is_empty())
        && button("save", "Save what I saw").wide(ui)
    {
        out.push(TableIntent::SaveReplay);
    }

    let can_pause = table.is_host() && game.is_some_and(|game| !game.standings.is_over());
    let [options, pause, rest] =
        cells(ui, ROW, [table.is_host(), can_pause, table.has_a_stake()].map(f32::from));
    if table.is_host() && button(Page::Table, "Table").at(ui, options).clicked() {
        return Some(Navigation::Open(Page::Table));
    }
    if can_pause && button("pause", "Pause").at(ui, pause).clicked() {
        out.push(HostCommand::SetPaused(true));
        return Some(Navigation::Close);
    }
    if table.has_a_stake()
        && button("step away", "Back soon")
            .hint("A bot plays your seat until you are back")
            .at(ui, rest)
            .clicked()
    {
        out.push(Command::BackSoon);
        return Some(Navigation::Close);
    }

    ui.separator();
    if let Some(navigation) = players::list(ui, table, roster, out) {
        return Some(navigation);
    }
    if !table.is_solo() {
        ui.separator();
        invite::show(ui, app, table, 140.0, out);
        if button(Page::Connection, "Connection details").wide(ui) {
            return Some(Navigation::Open(Page::Connection));
        }
    }
    choices.into_iter().find_map(|(response, navigation)| response.clicked().then_some(navigation))
}
