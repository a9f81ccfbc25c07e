use std::time::Duration;

use wildstack_game::{Rules, Viewer};
use wildstack_protocol::{
    Command, Hindrance, HostCommand, Latecomer, PeopleCommand, PlayerId, PlayerInfo, Role, Update,
};
use wildstack_ui::state::{PrefChange, TableModel};

use crate::samples::{ana, as_ben, ben, deal, hosted_lobby, play, play_by, roster, show, whole_round};

pub fn pip() -> PlayerId {
    PlayerId::new(0, 9)
}

fn running(mut table: TableModel, seat: usize) -> TableModel {
    play(&mut table, &deal("red-1 red-2"), Viewer::Seat(seat));
    table
}

pub fn with_a_latecomer(name: &str, seats: Vec<PlayerId>, namesake: Option<PlayerId>) -> TableModel {
    let mut table = running(hosted_lobby(), 0);
    let players = &mut roster(&mut table).players;
    players.push(PlayerInfo {
        id: pip(),
        name: "Pip".into(),
        role: Role::Bot("easy".into()),
        ..players[0].clone()
    });
    let no_next_round = namesake.map(|_| Hindrance::NoNextRound);
    table.state.latecomers =
        vec![Latecomer { link: 5, name: name.into(), seats, namesake, knows_a_hand: false, no_next_round }];
    table
}

#[test]
fn the_host_sees_who_waits_and_picks_a_way_in_at_once_or_later() {
    let mut rig = show(with_a_latecomer("Zoe", vec![pip()], None));
    assert!(rig.shows("Zoe is waiting for a seat"));
    rig.open("Find Zoe a seat");
    assert_eq!(rig.click("Take over from Pip"), [PeopleCommand::GiveSeat(5, pip()).into()]);
    rig.open("Leave Zoe waiting");
    assert!(!rig.shows("Zoe is waiting for a seat"));
    rig.open("Menu");
    rig.activate("Find Zoe a seat");
    assert_eq!(rig.click("Deal into the next round"), [PeopleCommand::DealIn(5).into()]);

    let mut rig = show(with_a_latecomer("Ben", vec![ben()], Some(ben())));
    rig.open("Find Ben a seat");
    assert!(!rig.shows("Deal into the next round"));
    assert_eq!(rig.click("Give Ben their seat back"), [PeopleCommand::GiveSeat(5, ben()).into()]);
}

#[test]
fn a_guest_changes_their_name_and_asks_for_a_pause_which_the_host_answers() {
    let mut rig = show(running(as_ben(hosted_lobby()), 1));
    rig.open("Menu");
    assert!(!rig.shows("End the match") && !rig.shows("Shuffle the seats"));
    assert_eq!(rig.activate("Ask for a pause"), [Command::AskForPause.into()]);
    rig.open("Menu");
    rig.activate("Change your name");
    assert_eq!(rig.fill("New name", " Benno "), []);
    let name = || "Benno".to_owned();
    assert_eq!(rig.click("Use this name"), [Command::Rename(name()).into(), PrefChange::Name(name()).into()]);

    let mut table = running(hosted_lobby(), 0);
    table.state.pause_asked_by = Some("Ben".into());
    let mut rig = show(table);
    assert_eq!(rig.click("Play on"), [PeopleCommand::DeclinePause.into()]);
    assert_eq!(rig.click("Pause"), [HostCommand::SetPaused(true).into()]);
}

#[test]
fn the_host_has_three_ways_with_the_player_on_turn() {
    let mut table = running(as_ben(hosted_lobby()), 1);
    table.state.is_host = true;
    let decision = table.state.game.as_ref().unwrap().view().decision();
    let roster = roster(&mut table);
    (roster.players[0].role, roster.players[1].role, roster.turn_timer_secs) =
        (Role::Host, Role::Guest, Some(60));
    let mut rig = show(table);
    for (label, command) in [
        ("Nudge Ana", PeopleCommand::Nudge(ana())),
        ("Give them more time", PeopleCommand::GiveTime(ana())),
        ("Let a bot make this move", PeopleCommand::MoveFor(ana(), decision)),
    ] {
        rig.open("Menu");
        rig.activate("Options for Ana");
        assert_eq!(rig.click(label), [command.into()]);
    }
}

#[test]
fn a_match_is_ended_after_a_question_and_its_results_name_the_leader() {
    let (mut table, mut rules) = (hosted_lobby(), Rules::default());
    rules.set("points_to_win", "5000").unwrap();
    play_by(rules, &mut table, &whole_round(), Viewer::Seat(0));
    let mut rig = show(table.clone());
    rig.open("Menu");
    assert_eq!(rig.activate("End the match"), []);
    assert_eq!(rig.click("End the match"), [PeopleCommand::EndMatch.into()]);

    let mut header = table.state.game.as_ref().unwrap().replay.header().clone();
    header.end_after(Some(1));
    table.state.apply(&Update::Amended(header), Duration::ZERO).unwrap();
    let rig = show(table);
    assert!(rig.shows_part("the match!") && rig.shows_part("These are the final scores"));
    assert!(rig.shows("Play again") && !rig.shows("Next round"));
}
