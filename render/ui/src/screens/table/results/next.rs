//! The ways on from the results, and who is still reading them.

use egui::Ui;
use wildstack_game::Seat;
use wildstack_protocol::{Command, Contact, GameLog, HostCommand, PlayerInfo, Role, TableState};

use crate::intent::TableIntent;
use crate::output::Output;
use crate::screens::table::page::Navigation;
use crate::state::TableModel;
use crate::theme::GOOD;
use crate::tr;
use crate::widgets::{Button, Icon, ROW, button, cells, describe, finding, note};
use crate::wording::evening::wishes_to_play_again;

pub fn show(ui: &mut Ui, table: &TableModel, game: &GameLog, out: &mut Output) -> Option<Navigation> {
    let is_decided = game.standings.is_over();
    let has_lobby = is_decided && table.is_host() && table.has_company();
    let again: Vec<_> = table.state.who_wants_again().map(|player| player.name.as_str()).collect();
    if has_lobby && !again.is_empty() {
        finding(ui, GOOD, &wishes_to_play_again(&again));
    }
    let [replay, other] = cells(ui, ROW, [1.0, f32::from(is_decided)]);
    if button("replay", "Watch replay").with_icon(Icon::Film).at(ui, replay).clicked() {
        out.push(TableIntent::WatchReplay);
    }
    if has_lobby && button("to lobby", "Lobby").with_icon(Icon::People).at(ui, other).clicked() {
        out.push(HostCommand::ToLobby);
    }
    let way_out = if table.is_solo() { "Back to the menu" } else { "Leave table" };
    let leaves =
        is_decided && !has_lobby && button("leave", way_out).with_icon(Icon::Door).at(ui, other).clicked();
    if table.is_closed {
        note(ui, "The host has closed the table.");
    } else if table.is_host() {
        start(ui, &table.state, is_decided, out);
    } else {
        wait(ui, table, game, out);
    }
    leaves.then_some(Navigation::Leave)
}

/// One who is knocked out has no say until the game is over.
fn is_asked((seat, game): (Seat, &GameLog)) -> bool {
    game.standings.is_over() || !game.sits_out(seat)
}

/// "3 of 5 ready", of the guests whom the table waits for.
fn readiness(state: &TableState) -> Option<String> {
    let is_awaited = |player: &&PlayerInfo| {
        let is_here = player.contact == Contact::Connected && !player.stand_in;
        player.role == Role::Guest
            && is_here
            && state.seat_of(player.id).zip(state.game.as_ref()).is_some_and(is_asked)
    };
    let guests = || state.roster.iter().flat_map(|roster| &roster.players).filter(is_awaited);
    let (ready, all) = (guests().filter(|player| player.ready).count(), guests().count());
    (all > 0).then(|| format!("{ready} of {all} ready"))
}

fn start(ui: &mut Ui, state: &TableState, is_decided: bool, out: &mut Output) {
    let (name, readiness) = (if is_decided { "Play again" } else { "Next round" }, readiness(state));
    let caption = readiness.as_ref().map_or(name.to_owned(), |ready| format!("{name} · {ready}"));
    let [row] = cells(ui, Button::main_height(ui), [1.0]);
    readiness.iter().for_each(|ready| describe(ui, row, "readiness", ready));
    if button(("start", is_decided), name).caption(&caption).primary().at(ui, row).clicked() {
        out.push(HostCommand::Start);
    }
}

fn wait(ui: &mut Ui, table: &TableModel, game: &GameLog, out: &mut Output) {
    if game.viewer.seat().zip(Some(game)).is_some_and(is_asked)
        && table.state.me().is_some_and(|me| !me.ready)
    {
        let name = if game.standings.is_over() { tr!("evening-again") } else { "Ready".to_owned() };
        if button("ready", &name).with_icon(Icon::Check).primary().wide(ui) {
            out.push(Command::Ready);
        }
        return;
    }
    let awaited = match game.standings.is_over() {
        true => "Waiting for the host to start the next game",
        false => "Waiting for the next round",
    };
    note(ui, &readiness(&table.state).map_or(format!("{awaited}."), |ready| format!("{awaited}: {ready}.")));
}
