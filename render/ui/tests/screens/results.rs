//! The end of a round, and of a game.

use egui::Key;
use wildstack_game::{Rules, Viewer};
use wildstack_protocol::{Command, HostCommand, Tally, Update};
use wildstack_scene::Shot;
use wildstack_ui::TableIntent;
use wildstack_ui::state::TableModel;

use crate::samples::{as_ben, hosted_lobby, play_by, roster, show, visited, whole_round};

/// After one round of a game to these points.
pub fn finished(mut table: TableModel, points_to_win: &str, viewer: Viewer) -> TableModel {
    let rules = Rules::with_changes(&[("points_to_win".into(), points_to_win.into())]);
    play_by(rules, &mut table, &whole_round(), viewer);
    table
}

fn winner(table: &TableModel) -> usize {
    table.state.game.as_ref().unwrap().view().winner().unwrap()
}

#[test]
fn a_game_ends_on_the_podium_and_leads_to_another_the_lobby_or_the_replay() {
    let table = finished(hosted_lobby(), "0", Viewer::Seat(0));
    let podium = Shot::Podium([Some(winner(&table)), Some(1 - winner(&table)), None]);
    let mut rig = show(table);
    assert_eq!(rig.click("Play again"), [HostCommand::Start.into()]);
    assert_eq!(rig.click("Lobby"), [HostCommand::ToLobby.into()]);
    assert_eq!(rig.click("Watch replay"), [TableIntent::WatchReplay.into()]);
    rig.open("Menu");
    assert_eq!(rig.framing().shot, podium);
}

#[test]
fn the_review_is_one_press_away_for_a_player_and_a_retry_can_be_begun_again() {
    let table = finished(hosted_lobby(), "0", Viewer::Seat(0));
    assert_eq!(show(table.clone()).click("Review"), [TableIntent::Review.into()]);
    assert!(!show(finished(hosted_lobby(), "0", Viewer::Public)).shows("Review"));
    let mut rig = show(TableModel { is_a_retry: true, ..table });
    assert_eq!(rig.click("Try it again"), [TableIntent::TryAgain.into()]);
}

#[test]
fn the_host_sees_who_is_ready_for_the_next_round() {
    let mut table = finished(hosted_lobby(), "500", Viewer::Seat(0));
    assert!(show(table.clone()).shows("0 of 1 ready"));
    roster(&mut table).players[0].ready = true;
    let mut rig = show(table);
    assert!(rig.shows("1 of 1 ready") && rig.framing().shot == Shot::Tally);
    assert_eq!(rig.click("Next round"), [HostCommand::Start.into()]);
}

#[test]
fn enter_alone_does_not_skip_the_results() {
    let mut rig = show(finished(hosted_lobby(), "500", Viewer::Seat(0)));
    assert_eq!([Key::Enter, Key::Enter, Key::ArrowDown].map(|key| rig.press(key)), [[], [], []]);
    assert_eq!(rig.press(Key::Enter), [HostCommand::Start.into()]);
}

#[test]
fn a_guest_says_once_that_they_are_ready() {
    let mut table = finished(as_ben(hosted_lobby()), "500", Viewer::Seat(1));
    assert_eq!(show(table.clone()).click("Ready"), [Command::Ready.into()]);
    roster(&mut table).players[0].ready = true;
    let rig = show(table);
    assert!(!rig.shows("Ready") && rig.shows("Waiting for the next round: 1 of 1 ready."));
}

#[test]
fn a_spectator_sees_what_each_hand_gave_once_the_host_has_told() {
    let mut table = TableModel { origin: visited(false), ..hosted_lobby() };
    (table.state.is_host, table.state.seated) = (false, false);
    let mut table = finished(table, "500", Viewer::Public);
    assert!(!show(table.clone()).shows_part(" · gives "));

    let round = table.state.game.as_ref().unwrap().finished_round().unwrap();
    let mut told = roster(&mut table).clone();
    told.tally = Some(Tally { round, points: vec![42, 42] });
    table.state.apply(&Update::Roster(told), Default::default()).unwrap();
    let rig = show(table);
    assert!(rig.shows_part(" · gives 42") && !rig.shows("Ready"));
}
