//! A group's table from one evening to the next.

use wildstack_game::Level;
use wildstack_net_types::ConnectError;
use wildstack_platform::Memory;
use wildstack_protocol::limits::EARLY_WAIT;
use wildstack_protocol::{
    BOTS, Command, Denial, Group, GroupHosting, HostCommand, Notice, PeopleCommand, Status, Update,
};
use wildstack_session::{Opening, TableKind};
use wildstack_table::{JoinPurpose, SavedTable, TableSettings};

use crate::evening::{Evening, secs};
use crate::program::at_once;

/// P0 hosts a bot and `guests`, who have come before the table became a group's.
fn founded(guests: usize) -> Evening {
    let mut settings = TableSettings { turn_timer_secs: Some(30), ..TableSettings::default() };
    settings.rules.set("jump_in", "true").unwrap();
    let mut evening = Evening::open(1, settings, Some(Level::Normal), 1);
    for _ in 0..guests {
        evening.join(Some(Level::Normal));
        evening.run_for(secs(1));
    }
    evening.command(0, HostCommand::NameGroup("Friday".into()));
    evening.run_for(secs(2));
    evening.code = evening.state(0).invite.code.clone().unwrap();
    evening
}

fn play_a_game(evening: &mut Evening) {
    evening.command(evening.live_host().unwrap(), HostCommand::Start);
    evening.run_for(secs(10));
    assert!(evening.run_until(secs(3000), |it| it.game().is_some_and(|game| game.standings().is_over())));
    evening.run_for(secs(2));
}

fn end_the_evening(evening: &mut Evening) {
    evening.command(evening.live_host().unwrap(), HostCommand::Close);
    evening.run_for(secs(2));
    (0..evening.programs.len()).for_each(|node| evening.kill(node, false));
    evening.reigns.clear();
    evening.run_for(secs(20));
}

fn reopen(evening: &mut Evening, node: usize) {
    let store = evening.programs[node].store();
    let (saved, _) = at_once(store.last_table(TableKind::Online)).unwrap();
    let saved = at_once(store.reopen_group(saved, Some(format!("P{node}")), None));
    evening.host(node, Opening::Resumed(saved.into()));
    evening.run_for(secs(10));
}

fn come(evening: &mut Evening, node: usize, name: &str) {
    evening.programs[node].purpose = JoinPurpose::Play { name: name.into(), wait: false };
    evening.visit(node);
    evening.run_for(secs(5));
}

fn group(evening: &Evening, node: usize) -> &Group {
    evening.state(node).group.as_ref().unwrap()
}

/// How many each person has played, by name.
fn games(evening: &Evening, node: usize) -> String {
    let (standings, _) = group(evening, node).standings(None);
    let people = standings.rows().iter().filter(|row| row.name != BOTS[0].0);
    let mut rows = Vec::from_iter(people.map(|row| format!("{}: {}", row.name, row.games)));
    rows.sort();
    rows.join(", ")
}

#[test]
fn next_week_has_the_same_link_settings_and_people_in_a_fresh_lobby() {
    let mut evening = founded(2);
    play_a_game(&mut evening);
    let (invite, roster) = (evening.state(0).invite.clone(), evening.state(0).roster.clone().unwrap());
    evening.programs[2].command(Command::Leave);
    evening.command(0, HostCommand::SetLocked(true));
    evening.command(0, HostCommand::Start);
    evening.run_for(secs(10));
    end_the_evening(&mut evening);

    come(&mut evening, 1, "P1");
    evening.run_for(secs(1800));
    assert_eq!(evening.state(1).status, Status::Early(ConnectError::NoSuchRoom));
    reopen(&mut evening, 0);
    come(&mut evening, 2, "Pia");
    let (state, now) = (evening.state(1), evening.state(1).roster.as_ref().unwrap());
    assert!(state.seated && state.game.is_none() && state.standings().is_none() && now.halt.is_none());
    assert_eq!((&state.invite, &now.options, now.turn_timer_secs), (&invite, &roster.options, Some(30)));
    assert_eq!((now.players.len(), &*games(&evening, 1)), (4, "P0: 1, P1: 1, Pia: 1"));

    play_a_game(&mut evening);
    evening.restart(0);
    evening.restart(1);
    evening.run_for(secs(30));
    assert_eq!((games(&evening, 1), group(&evening, 1).evenings()), ("P0: 2, P1: 2, Pia: 2".into(), 2));
    let (standings, _) = group(&evening, 2).standings(None);
    assert_eq!((standings.rows().len(), standings.rows().iter().map(|row| row.wins).sum()), (4, 2));
    assert!(!evening.updates().any(|update| matches!(update, Update::Notice(_))));
}

#[test]
fn a_new_device_is_a_new_person_until_the_host_says_otherwise() {
    let mut evening = founded(1);
    play_a_game(&mut evening);
    end_the_evening(&mut evening);
    evening.programs[1].disk = Memory::default();
    reopen(&mut evening, 0);
    come(&mut evening, 1, "P1");
    play_a_game(&mut evening);
    assert_eq!(games(&evening, 1), "P0: 2, P1 2: 1, P1: 1");
    [1, 1].into_iter().for_each(|node| evening.command(0, HostCommand::MergeWithNamesake(evening.id(node))));
    evening.run_for(secs(1));
    end_the_evening(&mut evening);
    reopen(&mut evening, 0);
    come(&mut evening, 1, "Pia");
    assert_eq!(games(&evening, 1), "P0: 2, Pia: 2");
}

#[test]
fn a_seat_that_has_moved_leaves_both_devices_the_same_person_under_the_new_name() {
    let mut evening = founded(2);
    play_a_game(&mut evening);
    evening.programs[2].command(Command::Leave);
    evening.command(0, HostCommand::SetLocked(true));
    evening.run_for(secs(1));
    let seat = evening.id(1);
    [1, 2].into_iter().for_each(|node| evening.kill(node, false));
    evening.run_for(secs(40));
    evening.programs[2].disk = Memory::default();
    evening.programs[2].purpose = JoinPurpose::Play { name: "P1".into(), wait: true };
    evening.visit(2);
    evening.run_for(secs(5));
    let link = evening.state(0).latecomers[0].link;
    evening.command(0, HostCommand::People(PeopleCommand::GiveSeat(link, seat)));
    evening.run_for(secs(2));
    evening.programs[2].command(Command::Rename("Pia".into()));
    come(&mut evening, 1, "P1");
    assert_eq!(evening.programs[1].ending(), Some(&Denial::Moved.into()));
    end_the_evening(&mut evening);
    assert_eq!(at_once(evening.programs[2].store().seats(&evening.code)).kept[0].name, "Pia");

    for (node, expected) in [(1, "Ivy: 2, P0: 2, P2: 1"), (2, "Ivy: 3, P0: 3, P2: 1")] {
        reopen(&mut evening, 0);
        come(&mut evening, node, "Ivy");
        play_a_game(&mut evening);
        assert_eq!(games(&evening, node), expected);
        end_the_evening(&mut evening);
    }
}

#[test]
fn games_under_a_successor_reach_next_week_whoever_opens_it() {
    for (is_elected, opener) in [(false, 0), (false, 1), (true, 0)] {
        let mut evening = founded(2);
        play_a_game(&mut evening);
        if is_elected {
            evening.kill(0, true);
        } else {
            evening.command(0, HostCommand::HandOver { to: evening.id(1), bot_stays: false });
        }
        evening.run_for(secs(60));
        let successor = evening.live_host().unwrap();
        evening.command(successor, HostCommand::ToLobby);
        let founder =
            evening.state(successor).roster.as_ref().unwrap().players.iter().find(|it| it.name == "P0");
        founder
            .map(|it| it.id)
            .into_iter()
            .for_each(|id| evening.command(successor, HostCommand::Remove(id)));
        play_a_game(&mut evening);
        end_the_evening(&mut evening);

        reopen(&mut evening, opener);
        for node in (0..3).filter(|&node| node != opener) {
            come(&mut evening, node, &format!("P{node}"));
        }
        assert_eq!(games(&evening, 2), "P0: 1, P1: 2, P2: 2", "{is_elected} {opener}");
        let is_told = |update: &&Update| matches!(update, Update::Notice(Notice::GroupCaughtUp { .. }));
        assert_eq!(evening.updates().filter(is_told).count(), usize::from(opener == 0));
        play_a_game(&mut evening);
        assert_eq!(games(&evening, 0), "P0: 2, P1: 3, P2: 3");
    }
}

#[test]
fn the_second_to_open_a_group_joins_the_first() {
    let mut evening = founded(1);
    evening.command(0, HostCommand::HandOver { to: evening.id(1), bot_stays: true });
    evening.run_for(secs(10));
    end_the_evening(&mut evening);
    [1, 0].into_iter().for_each(|node| reopen(&mut evening, node));
    assert_eq!(Vec::from_iter(evening.hosts().map(|(node, _)| node)), [1]);
    assert!(evening.state(0).seated && evening.state(0).roster.as_ref().unwrap().players.len() == 3);
}

#[test]
fn an_interrupted_evening_makes_way_for_one_that_another_has_opened_since() {
    let mut evening = founded(2);
    evening.command(0, HostCommand::HandOver { to: evening.id(1), bot_stays: true });
    evening.run_for(secs(10));
    play_a_game(&mut evening);
    (0..3).for_each(|node| evening.kill(node, false));
    evening.reigns.clear();
    evening.run_for(secs(20));
    reopen(&mut evening, 0);
    evening.start(1);
    evening.run_for(secs(10));
    assert_eq!(Vec::from_iter(evening.hosts().map(|(node, _)| node)), [0]);
    assert_eq!(games(&evening, 1), "P0: 1, P1: 1, P2: 1");
}

#[test]
fn who_was_removed_stays_out_and_a_new_invite_is_a_groups_too() {
    let mut evening = founded(2);
    play_a_game(&mut evening);
    evening.command(0, HostCommand::Remove(evening.id(2)));
    end_the_evening(&mut evening);
    reopen(&mut evening, 0);
    (1..3).for_each(|node| come(&mut evening, node, "Pia"));
    assert_eq!(evening.programs[2].ending(), Some(&Denial::Removed.into()));

    evening.command(0, HostCommand::ReplaceInvite);
    evening.run_for(secs(2));
    end_the_evening(&mut evening);
    let old = evening.code.clone();
    reopen(&mut evening, 0);
    let stranger = evening.join(None);
    evening.code =
        evening.state(0).invite.code.clone().filter(|it| it.is_of_a_group() && *it != old).unwrap();
    come(&mut evening, 1, "Pia");
    assert_eq!(games(&evening, 1), "P0: 1, P2: 1, Pia: 1");
    evening.kill(0, false);
    evening.kill(1, false);
    evening.run_for(EARLY_WAIT + secs(10));
    assert_eq!(evening.programs[stranger].ending(), Some(&ConnectError::NoSuchRoom.into()));
}

#[test]
fn a_group_is_listed_renamed_and_forgotten_and_outlasts_other_tables() {
    let mut evening = founded(1);
    play_a_game(&mut evening);
    let link = evening.state(0).invite.link.clone();
    end_the_evening(&mut evening);
    let stores = [0, 1].map(|node| evening.programs[node].store());
    for seed in 0..10 {
        let setup = wildstack_table::TableSetup {
            settings: TableSettings {
                endpoint: Some(crate::evening::endpoint()),
                ..TableSettings::default()
            },
            own_name: None,
            bots: Vec::new(),
            secrets: wildstack_net_types::Secrets::new([seed; 32]),
            date: 0,
        };
        evening.host(0, Opening::New(setup.into()));
        evening.run_for(secs(1));
        end_the_evening(&mut evening);
    }
    let [hosts, guests] = stores.each_ref().map(|store| at_once(store.groups()).pop().unwrap());
    assert_eq!((hosts.hosting, &hosts.link, &hosts.group), (Some(GroupHosting::Due), &link, &guests.group));
    assert_eq!((guests.hosting, &guests.link, guests.visit.is_some()), (None, &link, true));

    at_once(stores[0].rename_group(hosts.table, "Sunday\n")).unwrap();
    assert_eq!(at_once(stores[0].groups())[0].group.name, "Sunday");
    for (store, entry) in stores.iter().zip([hosts, guests]) {
        at_once(store.forget_group(&entry)).unwrap();
        assert_eq!(at_once(store.groups()), []);
    }
}

#[test]
fn a_table_is_resumed_within_its_evening_and_reopened_after_it() {
    let mut evening = founded(1);
    evening.kill(0, true);
    let store = evening.programs[0].store();
    let (saved, _) = at_once(store.last_table(TableKind::Online)).unwrap();
    let (then, file) = (saved.last_active(), saved.renamed("Friday"));
    let after = |hours: u64| SavedTable::read(&file, then + hours * 3600).unwrap();
    assert_eq!(
        [2, 168].map(after).map(|it| (it.is_interrupted(), it.is_due_to_open())),
        [(true, false), (false, true)]
    );
}
