//! The table's group: its all-time standings, and what its host can do about it.

use egui::{Align2, Rect, Ui};
use wildstack_net_types::{ConnectError, is_local};
use wildstack_protocol::{Group, HostCommand};

use super::page::{Navigation, Page};
use crate::output::Output;
use crate::parts::group::{all_time_standings, ask_for_name};
use crate::state::TableModel;
use crate::theme::{MUTED, PAPER, Type};
use crate::tr;
use crate::widgets::{
    Icon, button, describe, dialog, fitted, heading, mirrored, note, paint_text, place_text,
};

/// What stands for a group's code, which nobody could read out.
pub fn name_of(table: &TableModel) -> Option<String> {
    let code = table.state.invite.code.as_ref().or(table.joined_code());
    let unnamed = || code.filter(|code| code.is_of_a_group()).map(|_| tr!("group-table"));
    table.state.group.as_ref().map(|group| group.name.clone()).or_else(unnamed)
}

/// Where another table has its code.
pub fn paint_name(ui: &Ui, room: Rect, name: &str) {
    let label =
        paint_text(ui, room, mirrored(Align2::LEFT_TOP), &tr!("group-label"), Type::Caption.font(), MUTED);
    let rows = if room.height() > 60.0 { 2 } else { 1 };
    let words = fitted(ui, name, &[Type::Title, Type::Heading, Type::Label], PAPER, room.width(), rows);
    let written = place_text(ui, room.with_min_y(label.bottom()), mirrored(Align2::LEFT_CENTER), words);
    describe(ui, written, "group", &tr!("group-label-spoken", group = name));
}

/// The way to its page, which a table with no group offers only to its host.
pub fn offer(ui: &mut Ui, table: &TableModel, out: &mut Output) -> Option<Navigation> {
    let name = match &table.state.group {
        Some(group) => {
            namesakes(ui, table, group, out);
            tr!("group-standings")
        }
        None if table.is_host() && table.has_company() => tr!("group-keep"),
        None => return None,
    };
    button(Page::Group, &name)
        .with_icon(Icon::People)
        .glass()
        .wide(ui)
        .then_some(Navigation::Open(Page::Group))
}

fn namesakes(ui: &mut Ui, table: &TableModel, group: &Group, out: &mut Output) {
    let players = table.state.roster.iter().flat_map(|roster| &roster.players);
    for player in players.filter(|player| table.is_host() && group.namesake_of(player.id).is_some()) {
        note(ui, &tr!("group-namesake", name = player.name.as_str()));
        if button(("merge", player.id), &tr!("group-merge", name = player.name.as_str())).wide(ui) {
            out.push(HostCommand::MergeWithNamesake(player.id));
        }
    }
}

/// Says whether it should close.
pub fn show(ui: &Ui, table: &TableModel, out: &mut Output) -> bool {
    let group = table.state.group.as_ref();
    let title = group.map_or_else(|| tr!("group-keep"), |group| group.name.clone());
    dialog(ui, Page::Group, &title, 520.0, |ui| {
        match group {
            Some(group) => all_time_standings(ui, group, table.state.me().map(|me| me.id)),
            None => {
                [tr!("groups-meaning"), tr!("group-keep-consequence")].iter().for_each(|text| note(ui, text))
            }
        }
        if !table.is_host() {
            return;
        }
        let verb = if group.is_some() { tr!("group-rename") } else { tr!("group-keep-confirm") };
        if let Some(name) = ask_for_name(ui, group.map_or("", |group| &group.name), &verb) {
            out.push(HostCommand::NameGroup(name));
        }
        if table.state.invite.link.as_deref().is_some_and(|link| is_local(link) && !link.contains("server="))
        {
            note(ui, &tr!("group-is-local"));
        }
    })
}

/// For a guest who has come before the host, as `error` shows.
pub fn explain_the_wait(ui: &mut Ui, error: &ConnectError) {
    heading(ui, &tr!("group-early"));
    note(ui, &tr!("group-early-wait"));
    match error {
        ConnectError::Server { .. } => note(ui, &tr!("group-early-no-server")),
        ConnectError::OtherTable => note(ui, &tr!("group-early-stranger")),
        _ => {}
    }
}
