//! What a program with a window adds to its table: a look, results that wait, and solo's menu.

use wildstack_game::Level;
use wildstack_net_types::Secrets;
use wildstack_protocol::limits::RESULTS_WAIT;
use wildstack_protocol::{AutoStart, Command, Fairness, HostCommand, Look, Update, looks_of};
use wildstack_session::{Opening, TableKind};
use wildstack_table::{Person, RunningMatch, TableSettings, TableSetup};

use crate::evening::{Evening, endpoint, match_to, secs};
use crate::program::at_once;

const LOOKS: [Look; 3] = [Look([3, 4, 5]), Look([2, 7, 1]), Look([0, 0, 9])];

/// A table with one bot, whose host has the first of the looks. It deals once it is full.
fn hosted_in_a_window(settings: TableSettings) -> Evening {
    let mut evening = Evening::open(1, TableSettings::default(), Some(Level::Normal), 0);
    evening.kill(0, false);
    (evening.person, evening.programs[0].is_impatient) = (Some(Person { look: Some(LOOKS[0]) }), false);
    let setup = TableSetup {
        settings: TableSettings { auto_start: AutoStart::FirstGame, turn_timer_secs: None, ..settings },
        own_name: Some("P0".into()),
        bots: vec![Level::Normal],
        secrets: Secrets::new([5; 32]),
        date: 0,
    };
    evening.host(0, Opening::New(setup.into()));
    evening.run_for(secs(1));
    evening.code = evening.programs[0].host().unwrap().code().clone();
    evening
}

fn solo() -> Evening {
    hosted_in_a_window(TableSettings { capacity: 2, ..match_to("5000") })
}

fn with_two_guests() -> Evening {
    let settings = TableSettings { capacity: 4, endpoint: Some(endpoint()), ..match_to("5000") };
    let mut evening = hosted_in_a_window(settings);
    for look in &LOOKS[1..] {
        evening.person = Some(Person { look: Some(*look) });
        let guest = evening.join(Some(Level::Normal));
        evening.programs[guest].is_impatient = false;
        evening.run_for(secs(2));
    }
    evening
}

fn game(evening: &Evening) -> &RunningMatch {
    evening.game().unwrap()
}

fn finish_the_round(evening: &mut Evening) {
    assert!(evening.run_until(secs(3000), |evening| game(evening).round_is_over()));
    evening.run_for(secs(1));
}

fn say_ready(evening: &mut Evening, node: usize) {
    evening.programs[node].command(Command::Ready);
    evening.run_for(secs(1));
}

#[test]
fn a_host_in_a_window_waits_for_people_without_a_limit_and_is_one_of_them() {
    let mut evening = with_two_guests();
    finish_the_round(&mut evening);
    [1, 2].into_iter().for_each(|node| say_ready(&mut evening, node));
    evening.run_for(2 * RESULTS_WAIT);
    assert_eq!(game(&evening).round_count(), 1);
    say_ready(&mut evening, 0);
    assert_eq!(game(&evening).round_count(), 2);
}

#[test]
fn looks_and_readiness_outlast_a_hand_over() {
    let mut evening = with_two_guests();
    finish_the_round(&mut evening);
    say_ready(&mut evening, 2);
    evening.command(0, HostCommand::HandOver { to: evening.id(1), bot_stays: true });
    evening.run_for(secs(30));
    assert_eq!((evening.live_host(), game(&evening).round_count()), (Some(1), 1));
    let seen = evening.state(2).roster.as_ref().unwrap().looks();
    assert_eq!([seen[0], seen[2], seen[3]], LOOKS);
    assert_eq!(looks_of(evening.programs[2].replays()[0].header()), seen);
    say_ready(&mut evening, 1);
    assert_eq!(game(&evening).round_count(), 2);
}

#[test]
fn a_solo_game_has_its_players_look_from_the_deal_and_goes_on_when_they_are_ready() {
    let mut evening = solo();
    assert_eq!(looks_of(game(&evening).header())[0], LOOKS[0]);
    evening.programs[0].command(Command::SetLook(LOOKS[1]));
    finish_the_round(&mut evening);
    evening.run_for(2 * RESULTS_WAIT);
    assert_eq!((evening.state(0).looks_by_seat()[0], game(&evening).round_count()), (LOOKS[1], 1));
    say_ready(&mut evening, 0);
    assert_eq!(game(&evening).round_count(), 2);
}

#[test]
fn a_solo_game_stands_still_behind_its_menu_with_no_pause_to_show_or_to_save() {
    let mut evening = solo();
    evening.programs[0].command(Command::BackSoon);
    evening.run_for(secs(5));
    let moves_in = |evening: &mut Evening, time| {
        let before = game(evening).steps().len();
        evening.run_for(secs(time));
        game(evening).steps().len() - before
    };
    [true, true].into_iter().for_each(|is_held| evening.command(0, HostCommand::SetHeld(is_held)));
    assert_eq!((moves_in(&mut evening, 600), evening.state(0).halt()), (0, None));
    evening.command(0, HostCommand::SetHeld(false));
    assert!(moves_in(&mut evening, 3) > 0);
    assert!(game(&evening).steps().last().unwrap().time() < secs(10), "the wait is no part of the game");

    evening.command(0, HostCommand::SetHeld(true));
    evening.run_for(secs(1));
    evening.kill(0, false);
    let (saved, _) = at_once(evening.programs[0].store().last_table(TableKind::Solo)).unwrap();
    evening.host(0, Opening::Resumed(saved.into()));
    assert!(moves_in(&mut evening, 3) > 0);
}

#[test]
fn a_restart_deals_a_solo_game_afresh_once_and_leaves_only_that_to_continue() {
    let mut evening = solo();
    evening.run_for(secs(10));
    let before = game(&evening).clone();
    [HostCommand::SetHeld(true), HostCommand::Restart, HostCommand::Restart, HostCommand::SetHeld(false)]
        .into_iter()
        .for_each(|command| evening.command(0, command));
    evening.run_for(secs(1));
    let after = game(&evening).clone();
    assert_eq!((after.number(), &after.header().names), (2, &before.header().names));
    assert!(after.header().rules == before.header().rules && after.steps()[0] != before.steps()[0]);
    finish_the_round(&mut evening);
    assert_eq!(evening.state(0).game.as_ref().unwrap().fairness, Some(Fairness::Verified));
    assert!(!evening.updates().any(|update| matches!(update, Update::Notice(_) | Update::Warning(_))));

    evening.kill(0, false);
    let tables = at_once(evening.programs[0].store().tables(TableKind::Solo));
    assert_eq!(Vec::from_iter(tables.iter().flatten().map(|it| it.game().unwrap().number())), [2]);
}

#[test]
fn a_table_with_others_at_it_is_neither_held_nor_restarted() {
    let mut evening = with_two_guests();
    [HostCommand::SetHeld(true), HostCommand::Restart].into_iter().for_each(|it| evening.command(0, it));
    finish_the_round(&mut evening);
    assert_eq!(game(&evening).number(), 1);
}
