//! The ways on from the results, and who is still reading them.

use egui::Ui;
use wildstack_game::{MIN_SEATS, Seat};
use wildstack_protocol::{Command, Contact, GameLog, HostCommand, PlayerInfo, Role, TableState};

use crate::output::Output;
use crate::parts::bad_mix::Mix;
use crate::parts::clips;
use crate::screens::table::briefing;
use crate::screens::table::page::Navigation;
use crate::screens::table::start::offer_a_mend;
use crate::state::{AppState, TableModel};
use crate::theme::GOOD;
use crate::tr;
use crate::widgets::{Button, Icon, ROW, button, cells, describe, finding, note};
use crate::wording::dotted;
use crate::wording::evening::wishes_to_play_again;

pub fn show(
    ui: &mut Ui,
    app: AppState,
    table: &TableModel,
    game: &GameLog,
    out: &mut Output,
) -> Option<Navigation> {
    let is_decided = game.standings.is_over();
    let has_lobby = is_decided && table.is_host() && table.has_company();
    let again: Vec<_> = table.state.who_wants_again().map(|player| player.name.as_str()).collect();
    if has_lobby && !again.is_empty() {
        finding(ui, GOOD, &wishes_to_play_again(&again));
    }
    let [clip, replay, other] = cells(ui, ROW, [clips::width(ui), 1.0, 0.75 * f32::from(is_decided)]);
    clips::offer(ui, clip, &game.timeline, out);
    super::review::offer(ui, replay, game, out);
    if has_lobby && button("to lobby", &tr!("results-lobby")).with_icon(Icon::People).at(ui, other).clicked()
    {
        out.push(HostCommand::ToLobby);
    }
    let way_out = &if table.is_solo() { tr!("back-to-menu") } else { tr!("table-leave") };
    let leaves =
        is_decided && !has_lobby && button("leave", way_out).with_icon(Icon::Door).at(ui, other).clicked();
    let mut to_rules = None;
    if table.is_closed {
        note(ui, &tr!("results-table-closed"));
    } else if table.is_a_retry {
        super::review::offer_another_try(ui, out);
    } else if table.is_host() {
        start(ui, app, &table.state, is_decided, out);
    } else {
        if is_decided && table.next_rules() != game.replay.header().rules {
            to_rules = briefing::offer(ui, true);
        }
        wait(ui, table, game, out);
    }
    leaves.then_some(Navigation::Leave).or(to_rules)
}

/// One who is knocked out has no say until the game is over.
fn is_asked((seat, game): (Seat, &GameLog)) -> bool {
    game.standings.is_over() || !game.sits_out(seat)
}

/// How many are ready, of how many guests whom the table waits for.
fn readiness(state: &TableState) -> Option<(usize, usize)> {
    let is_awaited = |player: &&PlayerInfo| {
        let is_here = player.contact == Contact::Connected && !player.stand_in;
        player.role == Role::Guest
            && is_here
            && state.seat_of(player.id).zip(state.game.as_ref()).is_some_and(is_asked)
    };
    let guests = || state.roster.iter().flat_map(|roster| &roster.players).filter(is_awaited);
    let (ready, all) = (guests().filter(|player| player.ready).count(), guests().count());
    (all > 0).then_some((ready, all))
}

fn start(ui: &mut Ui, app: AppState, state: &TableState, is_decided: bool, out: &mut Output) {
    let name = &if is_decided { tr!("results-play-again") } else { tr!("results-next-round") };
    let readiness = readiness(state).map(|(ready, all)| tr!("results-readiness", ready = ready, all = all));
    let caption = dotted([name].into_iter().chain(&readiness));
    // One who is left alone goes to the lobby, whatever the rules.
    let mix = state.roster.as_ref().filter(|it| is_decided && it.staying().count() >= MIN_SEATS).map(Mix::of);
    mix.map(|mix| mix.explain(ui));
    let [row] = cells(ui, Button::main_height(ui), [1.0]);
    if mix.is_some_and(|mix| offer_a_mend(ui, row, mix, app.prefs.level(), out)) {
        return;
    }
    readiness.iter().for_each(|ready| describe(ui, row, "readiness", ready));
    if button(("start", is_decided), name).caption(&caption).primary().at(ui, row).clicked() {
        out.push(HostCommand::Start);
    }
}

fn wait(ui: &mut Ui, table: &TableModel, game: &GameLog, out: &mut Output) {
    if game.viewer.seat().zip(Some(game)).is_some_and(is_asked)
        && table.state.me().is_some_and(|me| !me.ready)
    {
        let name = if game.standings.is_over() { tr!("evening-again") } else { tr!("results-ready") };
        if button("ready", &name).with_icon(Icon::Check).primary().wide(ui) {
            out.push(Command::Ready);
        }
        return;
    }
    let awaited = match (game.standings.is_over(), readiness(&table.state)) {
        (true, None) => tr!("results-await-game"),
        (true, Some((ready, all))) => tr!("results-await-game-with", ready = ready, all = all),
        (false, None) => tr!("results-await-round"),
        (false, Some((ready, all))) => tr!("results-await-round-with", ready = ready, all = all),
    };
    note(ui, &awaited);
}
