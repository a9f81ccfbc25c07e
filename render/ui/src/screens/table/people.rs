//! What anyone can do about the people at a table, beside their list.

use egui::{Id, Ui};
use wildstack_protocol::{Command, Contact, PeopleCommand, PlayerInfo, Role, Roster, within_name_limit};

use super::page::{Navigation, Page};
use crate::output::Output;
use crate::state::{PrefChange, TableModel};
use crate::tr;
use crate::widgets::{Icon, ROW, button, cells, confirm, dialog_in_parts, field, scrolled};

pub fn actions(ui: &mut Ui, table: &TableModel, roster: &Roster, out: &mut Output) -> Option<Navigation> {
    let (mut navigation, is_playing) = (None, table.is_playing());
    if table.has_a_stake()
        && !table.is_host()
        && roster.halt.is_none()
        && button("ask for a pause", &tr!("people-ask-pause")).with_icon(Icon::Pause).glass().wide(ui)
    {
        out.push(Command::AskForPause);
        navigation = Some(Navigation::Close);
    }
    if table.state.seated
        && table.has_company()
        && button(Page::Rename, &tr!("people-rename")).glass().wide(ui)
    {
        navigation = Some(Navigation::Open(Page::Rename));
    }
    if !table.is_host() {
        return navigation;
    }
    if !is_playing
        && !roster.pairs().is_empty()
        && button("draw teams", &tr!("pairs-draw")).with_icon(Icon::People).glass().wide(ui)
    {
        out.push(PeopleCommand::DrawTeams);
    }
    // Two sit alike in either order.
    if !is_playing
        && roster.players.len() > 2
        && button("shuffle seats", &tr!("people-shuffle-seats")).with_icon(Icon::Restart).glass().wide(ui)
    {
        out.push(PeopleCommand::ShuffleSeats);
    }
    let is_match = table.state.game.as_ref().is_some_and(|game| game.replay.header().rules.is_match());
    if is_playing && is_match && button(Page::ConfirmEnding, &tr!("people-end-match")).glass().wide(ui) {
        navigation = Some(Navigation::Open(Page::ConfirmEnding));
    }
    navigation
}

/// These two say whether they should close.
pub fn confirm_ending(ui: &Ui, table: &TableModel, out: &mut Output) -> bool {
    let (question, meaning) = (tr!("people-end-question"), tr!("people-end-meaning"));
    let answer = confirm(ui, Page::ConfirmEnding, &question, &meaning, &tr!("people-end-match"));
    if answer == Some(true) {
        out.push(PeopleCommand::EndMatch);
    }
    answer.is_some() || !table.is_playing()
}

pub fn rename(ui: &Ui, table: &TableModel, out: &mut Output) -> bool {
    let Some(me) = table.state.me() else { return true };
    let (draft_id, mut is_done) = (Id::unique("new name"), false);
    let mut draft = ui.data_mut(|data| data.remove_temp(draft_id)).unwrap_or_else(|| me.name.clone());
    let closed = dialog_in_parts(ui, Page::Rename, &tr!("people-rename"), (400.0, None), |ui| {
        let typed = scrolled(ui, 0, |ui| {
            let ([cell], label) = (cells(ui, ROW, [1.0]), tr!("people-rename-field"));
            field("new name", &label, &label).public().at(ui, cell, &draft)
        });
        typed.changed.iter().for_each(|text| draft = within_name_limit(text).to_owned());
        let is_a_name = !draft.trim().is_empty();
        let is_clicked =
            button("rename", &tr!("people-rename-confirm")).primary().enabled(is_a_name).wide(ui);
        is_done = is_a_name && (is_clicked || typed.is_entered);
    });
    if is_done {
        out.push(Command::Rename(draft.trim().to_owned()));
        out.push(PrefChange::Name(draft.trim().to_owned()));
    } else if !closed {
        ui.data_mut(|data| data.insert_temp(draft_id, draft));
    }
    is_done || closed
}

/// What the host can do about a player who keeps the others waiting.
pub fn for_a_slow_player(ui: &mut Ui, table: &TableModel, player: &PlayerInfo) -> Option<PeopleCommand> {
    let (state, id, mut command) = (&table.state, player.id, None);
    let view = state.game.as_ref().filter(|_| table.is_playing() && player.role == Role::Guest)?.view();
    let is_on_turn = !view.is_over() && state.seat_of(id) == Some(view.turn()) && !player.stand_in;
    let is_timed = is_on_turn && state.roster.as_ref().is_some_and(|it| it.turn_timer_secs.is_some());
    let is_awaited = matches!(player.contact, Contact::Away { removal_ticks_left: Some(_) });
    let choices = [
        (
            tr!("people-nudge", name = player.name.as_str()),
            player.contact == Contact::Connected,
            PeopleCommand::Nudge(id),
        ),
        (tr!("people-more-time"), is_timed || is_awaited, PeopleCommand::GiveTime(id)),
        (
            tr!("people-bot-move"),
            is_on_turn && state.halt().is_none(),
            PeopleCommand::MoveFor(id, view.decision()),
        ),
    ];
    for (place, (label, is_possible, choice)) in choices.into_iter().enumerate() {
        if button(("slow player", place), &label).enabled(is_possible).wide(ui) {
            command = Some(choice);
        }
    }
    command
}
