//! A table before its game: connecting, and the lobby with its dialogs.

use std::time::Duration;

use wildstack_game::{Level, Rules};
use wildstack_protocol::{Command, FailoverStatus, HostCommand, Status};
use wildstack_scene::{Framing, Shot};
use wildstack_ui::screens::TableScreen;
use wildstack_ui::state::TableModel;
use wildstack_ui::{Copied, Intent, Message, TableIntent};

use crate::samples::{ana, as_ben, ben, code, hosted_lobby, roster, show, visited};

#[test]
fn a_guest_can_cancel_joining_and_can_wait_for_or_replace_a_lost_host() {
    let mut table = TableModel::new(visited(true));
    let mut rig = show(table.clone());
    assert!(rig.shows("Joining KQ7P…"));
    assert_eq!(rig.click("Cancel"), [Intent::ShowMenu]);

    (table.state.status, table.state.failover) = (Status::Stalled, FailoverStatus::Offered("Ben".into()));
    let mut rig = show(table);
    assert_eq!(rig.click("Wait 2 more minutes"), [Command::WaitLonger.into()]);
    assert_eq!(rig.click("Go on with Ben as host"), [Command::GoOn.into()]);
}

#[test]
fn the_host_invites_admits_and_starts() {
    let (mut table, link) = (hosted_lobby(), "http://10.0.0.1/?room=KQ7P".to_owned());
    (table.state.invite.code, table.state.invite.link) = (Some(code()), Some(link.clone()));
    roster(&mut table).join_requests = vec![(9, "Cleo".into())];
    let mut rig = show(table);
    assert_eq!(rig.click("Copy invite"), [Intent::Copy { text: link, what: Copied::InviteLink }]);
    assert_eq!(rig.click("Let Cleo in"), [HostCommand::AnswerJoinRequest(9, true).into()]);
    assert_eq!(rig.click("Add a bot"), [HostCommand::AddBot(Level::default()).into()]);
    assert_eq!(rig.click("Start game"), [HostCommand::Start.into()]);
}

#[test]
fn what_is_done_to_a_player_goes_by_their_id() {
    let mut rig = show(hosted_lobby());
    assert_eq!(rig.click("Move Ana up"), [HostCommand::MoveUp(ana()).into()]);
    assert_eq!(rig.click("Mute Ben"), [Command::Mute(ben(), true).into()]);
    rig.open("Remove Ben");
    assert_eq!(rig.click("Remove"), [HostCommand::Remove(ben()).into()]);
    rig.open("Options for Ben");
    assert_eq!(
        rig.click("Hand over and leave"),
        [HostCommand::HandOver { to: ben(), bot_stays: false }.into()]
    );
}

#[test]
fn the_host_sets_the_table_up_and_is_asked_before_spectators_are_put_out() {
    let mut rig = show(hosted_lobby());
    rig.open("Table");
    assert_eq!(rig.click("Shorter turns"), [HostCommand::SetTurnTimer(Some(120)).into()]);
    assert_eq!(rig.click("Longer turns"), []);
    assert_eq!(
        rig.click("New players: Ask me"),
        [HostCommand::SetLocked(false).into(), HostCommand::SetAsksApproval(true).into()]
    );
    assert_eq!(
        rig.click("Replace the invite"),
        [HostCommand::ReplaceInvite.into(), Message::InviteReplaced.into()]
    );
    rig.open("Spectators: Welcome");
    assert_eq!(rig.click("Turn away"), [HostCommand::SetSpectating(None).into()]);
    assert!(rig.shows("Replace the invite"));
}

#[test]
fn the_host_changes_the_rules_beside_the_table_and_a_guest_only_reads_them() {
    let mut rig = show(hosted_lobby());
    assert_eq!(rig.click("Official"), [Intent::SetRules(Rules::preset("official").unwrap())]);
    rig.open("Playing");
    let jump_in = Rules::with_changes(&[("jump_in".into(), "true".into())]);
    assert_eq!(rig.click("Jump in: Off"), [Intent::SetRules(jump_in)]);

    let mut rig = show(as_ben(hosted_lobby()));
    rig.open("Playing");
    assert_eq!([rig.click("Jump in: Off"), rig.click("Deck: Flip")], [[], []]);
    assert!(!rig.shows("Official") && !rig.shows("Start game"));
}

#[test]
fn the_camera_stays_on_the_lobby_under_a_dialog_and_turns_to_the_wardrobe() {
    let mut rig = show(hosted_lobby());
    let lobby = rig.framing();
    assert_eq!(lobby.shot, Shot::Lobby);
    rig.open("Table");
    assert_eq!(rig.framing(), lobby);
    rig.open("Close");
    rig.open("Change your look");
    assert_eq!(rig.framing(), Framing { shot: Shot::Wardrobe, ..lobby });
    assert_eq!(show(TableModel::new(visited(true))).framing().shot, Shot::Title);
}

#[test]
fn the_connection_page_asks_for_details_once_a_second() {
    let mut rig = show(hosted_lobby());
    assert_eq!(rig.click("Connection"), [Command::Inspect.into()]);
    assert_eq!(rig.change(|program| program.now = Duration::from_millis(900)), []);
    assert_eq!(rig.change(|program| program.now = Duration::from_secs(1)), [Command::Inspect.into()]);
}

#[test]
fn a_table_closes_only_after_a_question() {
    let mut rig = show(hosted_lobby());
    rig.open("Close table");
    rig.open("Cancel");
    rig.open("Close table");
    assert_eq!(rig.click("Close table"), [TableIntent::Leave.into()]);
}

#[test]
fn back_asks_a_host_first_and_takes_a_lost_guest_straight_to_the_menu() {
    let back = |table| TableScreen::new(Duration::ZERO).go_back(&table);
    assert_eq!([back(hosted_lobby()), back(TableModel::new(visited(true)))], [None, Some(Intent::ShowMenu)]);
}
