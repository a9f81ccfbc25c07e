//! The list of who is at the table.

use egui::{Align2, Ui, vec2};
use wildstack_protocol::{Contact, HostCommand, PlayerInfo, Role, Roster, clean_name};

use super::page::{Navigation, Page};
use super::voice;
use crate::output::Output;
use crate::parts::avatar;
use crate::state::TableModel;
use crate::theme::{self, MUTED, PAPER};
use crate::widgets::{Icon, button, cells, describe, gap, paint_text};

pub fn list(ui: &mut Ui, table: &TableModel, roster: &Roster, out: &mut Output) -> Option<Navigation> {
    let gap = gap(ui, 4.0);
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, gap);
    let mut page = None;
    for (place, player) in
        roster.players.iter().enumerate().filter(|(_, player)| player.contact != Contact::Gone)
    {
        page = row(ui, table, player, place, out).or(page);
    }
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing - gap);
    page.map(Navigation::Open)
}

/// `place` is where in the roster the player is. Gives the page to open.
fn row(ui: &mut Ui, table: &TableModel, player: &PlayerInfo, place: usize, out: &mut Output) -> Option<Page> {
    let (state, id, name) = (&table.state, player.id, &player.name);
    let (is_me, is_bot) = (state.me().is_some_and(|me| me.id == id), matches!(player.role, Role::Bot(_)));
    let talks = player.speaker.is_some_and(|speaker| speaker.mic) || state.voice.muted.contains(&id);
    let mutable = table.has_voice() && talks && !is_me;
    let has_options = table.is_host() && !is_bot;
    let movable = table.is_host() && state.game.is_none() && place > 0;
    let removable = table.is_host() && player.role != Role::Host;
    let width = |shown: bool| if shown { 44.0 } else { 0.0 };
    let [face, text, mute, options, up, remove] =
        cells(ui, 44.0, [32.0, 1.0, width(mutable), width(has_options), width(movable), width(removable)]);
    if mutable {
        voice::mute_button(ui, mute, &state.voice, player, out);
    }

    avatar::paint(ui, face.center(), 15.0, state.seat_of(id).unwrap_or(place), name);
    let remark = remark(player, is_me);
    let written = paint_text(ui, text, Align2::LEFT_CENTER, name, theme::bold(17.0), PAPER);
    let rest = text.with_min_x(written.right() + 8.0).translate(vec2(0.0, 1.0));
    if rest.width() > 30.0 {
        paint_text(ui, rest, Align2::LEFT_CENTER, &remark, theme::regular(14.0), MUTED);
    }
    describe(
        ui,
        text,
        ("player", id),
        &if remark.is_empty() { name.clone() } else { format!("{name}, {remark}") },
    );

    let mut page = None;
    if has_options
        && button(Page::Player(id), &format!("Options for {name}")).icon(Icon::More).at(ui, options).clicked()
    {
        page = Some(Page::Player(id));
    }
    if movable && button(("move up", id), &format!("Move {name} up")).icon(Icon::Up).at(ui, up).clicked() {
        out.push(HostCommand::MoveUp(id));
    }
    if removable
        && button(("remove", id), &format!("Remove {name}")).icon(Icon::Cross).at(ui, remove).clicked()
    {
        // A bot that has no game yet is added again with one press.
        if is_bot && state.game.is_none() {
            out.push(HostCommand::Remove(id));
        } else {
            page = Some(Page::ConfirmRemoving(id));
        }
    }
    page
}

fn remark(player: &PlayerInfo, is_me: bool) -> String {
    let role = match &player.role {
        Role::Host => Some("host".to_owned()),
        Role::Bot(level) => Some(format!("{} bot", clean_name(level))),
        Role::Guest => None,
    };
    let contact = match player.contact {
        _ if player.stand_in => Some("a bot plays"),
        Contact::Connected => None,
        Contact::Reconnecting => Some("offline"),
        Contact::Away { .. } => Some("away"),
        Contact::Gone => Some("left"),
    };
    let remarks = [is_me.then_some("you"), role.as_deref(), player.auto_uno.then_some("auto UNO!"), contact];
    remarks.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
