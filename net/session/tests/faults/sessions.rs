//! What the drivers and the writer add to a table.

use wildstack_game::Level;
use wildstack_net_types::{ConnectError, Secrets};
use wildstack_protocol::{Command, Denial, HostCommand, Notice, Status, Update};
use wildstack_session::Opening;
use wildstack_table::{TableSettings, TableSetup};

use crate::evening::{Evening, endpoint, match_to, secs};
use crate::program::at_once;

fn steps_seen(evening: &Evening, node: usize) -> usize {
    evening.state(node).game.as_ref().unwrap().timeline.len()
}

#[test]
fn nobody_hears_of_a_move_while_the_hosts_disk_is_still_writing_it() {
    let mut evening = Evening::dealt(1, 2, Some(Level::Normal), match_to("5000"));
    evening.programs[0].disk_ms = 1500;
    evening.programs[0].writes_to_live = Some(20);
    let mut seen = 0;
    while evening.programs[0].is_running() {
        evening.run_for(secs(1) / 10);
        seen = steps_seen(&evening, 1);
    }
    evening.start(0);
    assert_eq!(evening.programs[0].host().unwrap().game().unwrap().steps().len(), seen);
}

#[test]
fn a_full_disk_is_told_once_and_play_goes_on_and_is_saved_when_there_is_room_again() {
    let mut evening = Evening::dealt(1, 2, None, match_to("5000"));
    let before = steps_seen(&evening, 1);
    evening.programs[0].disk.set_full(true);
    evening.run_for(secs(20));
    evening.command(0, HostCommand::SetPaused(true));
    evening.run_for(secs(1));
    let warnings = evening.updates().filter(|update| matches!(update, Update::Warning(Notice::Store(_))));
    assert!(warnings.count() == 1 && steps_seen(&evening, 1) > before + 5);

    evening.programs[0].disk.set_full(false);
    evening.run_for(secs(4));
    evening.restart(0);
    assert_eq!(evening.programs[0].host().unwrap().game().unwrap().steps().len(), steps_seen(&evening, 1));
}

#[test]
fn a_guest_shows_no_share_before_it_has_stored_it() {
    let mut evening = Evening::open(1, TableSettings::default(), Some(Level::Normal), 0);
    let guest = evening.join(None);
    evening.run_for(secs(1));
    evening.programs[guest].writes_to_live = Some(0);
    evening.command(0, HostCommand::Start);
    evening.run_for(secs(5));
    assert_eq!(Vec::from_iter(evening.game().unwrap().shares().unwrap().dropped()), [1]);
}

#[test]
fn a_new_table_whose_code_is_taken_picks_another_and_a_resumed_one_waits_for_its_own() {
    let mut evening = Evening::open(1, TableSettings::default(), None, 0);
    evening.kill(0, false);
    let squatter = evening.watch();
    evening.kill(squatter, false);
    // The same secrets give the same code.
    let mut secrets = Secrets::new(wildstack_game::Seed::from_number(1).child(0).to_bytes());
    let settings = TableSettings { endpoint: Some(endpoint()), ..TableSettings::default() };
    let setup = TableSetup { settings, own_name: None, bots: Vec::new(), secrets: secrets.fork(), date: 0 };
    evening.host(squatter, Opening::New(setup.clone().into()));
    evening.run_for(secs(1));

    evening.start(0);
    evening.run_for(secs(5));
    let warning = Update::Warning(Notice::CodeStillTaken(evening.code.clone()));
    assert_eq!(evening.programs[0].updates.iter().filter(|update| **update == warning).count(), 1);

    let third = evening.watch();
    evening.kill(third, false);
    evening.host(third, Opening::New(setup.into()));
    evening.run_for(secs(2));
    assert_ne!(*evening.programs[third].host().unwrap().code(), evening.code);
}

#[test]
fn a_replaced_invite_is_kept_with_the_seat_and_the_old_one_takes_only_players_back() {
    let mut evening = Evening::dealt(1, 2, None, match_to("5000"));
    evening.kill(2, false);
    evening.command(0, HostCommand::ReplaceInvite);
    evening.run_for(secs(1));
    evening.start(2);
    let stranger = evening.join(None);
    evening.run_for(secs(2));
    assert_eq!(evening.programs[stranger].ending(), Some(&Denial::OldInvite.into()));
    let code = evening.state(0).invite.code.clone().filter(|code| *code != evening.code).unwrap();
    for store in [1, 2].map(|node| evening.programs[node].store()) {
        assert_eq!([&evening.code, &code].map(|code| at_once(store.seats(code)).kept.len()), [0, 1]);
    }
}

#[test]
fn a_lost_server_is_told_once_and_the_game_goes_on_until_it_is_back() {
    let mut evening = Evening::dealt(1, 2, None, match_to("5000"));
    let before = steps_seen(&evening, 1);
    evening.split(0, &[], secs(40), true);
    evening.run_for(secs(20));
    let late = evening.join(None);
    evening.run_for(secs(30));
    assert_eq!(evening.programs[late].ending(), Some(&ConnectError::NoSuchRoom.into()));
    let warnings =
        evening.updates().filter(|update| matches!(update, Update::Warning(Notice::ServerLost { .. })));
    assert!(warnings.count() == 1 && steps_seen(&evening, 1) > before + 10);
    evening.restart(late);
    evening.run_for(secs(1));
    assert_eq!(evening.state(late).status, Status::Connected);
}

#[test]
fn a_guest_that_quits_keeps_its_seat_and_one_that_leaves_does_not() {
    let mut evening = Evening::dealt(1, 3, None, match_to("5000"));
    evening.programs[1].command(Command::Quit);
    evening.programs[2].command(Command::Leave);
    evening.run_for(secs(1));
    assert_eq!(
        [1, 2].map(|node| at_once(evening.programs[node].store().seats(&evening.code)).kept.len()),
        [1, 0]
    );
    for node in [1, 2] {
        assert_eq!(
            evening.programs[node].replays(),
            [evening.state(node).game.as_ref().unwrap().replay.clone()]
        );
    }
}
