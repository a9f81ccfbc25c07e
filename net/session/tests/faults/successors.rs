//! What a table takes along to its next host, what it doesn't, and who may claim to have one.

use wildstack_game::{Level, Viewer};
use wildstack_net_types::{Endpoint, IceSource};
use wildstack_protocol::{
    AutoStart, Command, Denial, FailoverStatus, Fairness, Halt, HostCommand, MatchInfo, Notice, Refusal,
    Role, Update,
};
use wildstack_table::TableSettings;

use crate::evening::{Evening, endpoint, match_to, secs};
use crate::network::Node;

fn hand_over(evening: &mut Evening, from: Node, to: Node) {
    evening.command(from, HostCommand::HandOver { to: evening.id(to), bot_stays: true });
    evening.run_for(secs(8));
}

fn finish(evening: &mut Evening) {
    assert!(
        evening
            .run_until(secs(3000), |evening| evening.game().is_some_and(|game| game.standings().is_over()))
    );
    evening.run_for(secs(1));
}

fn in_second_round(seed: u64, guests: usize, points: &str) -> Evening {
    let mut evening = Evening::dealt(seed, guests, None, match_to(points));
    assert!(evening.run_until(secs(900), |evening| evening.game().unwrap().round_count() == 2));
    evening.run_for(secs(5));
    evening
}

fn hosts_so_far(evening: &Evening) -> Vec<Node> {
    evening.reigns.iter().map(|&(node, _)| node).collect()
}

#[track_caller]
fn assert_is_one_replay(evening: &Evening, guests: usize, info: &MatchInfo) {
    for program in &evening.programs[1..=guests] {
        assert_eq!(program.replays(), [evening.game().unwrap().replay()]);
    }
    let kept = evening.game().unwrap().info();
    assert_eq!((kept.id, &kept.seating), (info.id, &info.seating));
    assert!(!evening.updates().any(|update| matches!(
        update,
        Update::Notice(Notice::HostLostMoves { .. } | Notice::SaveBehindPlayer { .. })
    )));
}

#[test]
fn a_hand_over_keeps_every_hand_and_one_replay_and_the_old_host_never_runs_again() {
    let mut evening = Evening::dealt(1, 3, None, TableSettings::default());
    evening.command(0, HostCommand::SetPaused(true));
    evening.run_for(secs(1));
    let before = evening.game().unwrap().clone();
    hand_over(&mut evening, 0, 2);
    assert_eq!(evening.live_host(), Some(2));
    assert_eq!(evening.game().unwrap().round().view(Viewer::All), before.round().view(Viewer::All));
    assert!((1..=4).all(|node| evening.state(node).player(evening.id(2)).unwrap().role == Role::Host));

    evening.restart(0);
    evening.run_for(secs(1));
    assert!(evening.programs[0].host().is_none());
    evening.command(2, HostCommand::SetPaused(false));
    finish(&mut evening);
    assert!(evening.game().unwrap().steps().starts_with(before.steps()));
    assert_is_one_replay(&evening, 3, before.info());
    assert_eq!(evening.state(1).game.as_ref().unwrap().fairness, Some(Fairness::Verified));
    assert!(evening.state(4).game.as_ref().unwrap().view().winner().is_some(), "the spectator has followed");
}

#[test]
fn a_match_is_one_replay_across_an_election_in_its_first_round_or_a_later_one() {
    for mut evening in [Evening::dealt(2, 3, None, match_to("150")), in_second_round(2, 3, "300")] {
        let info = evening.game().unwrap().info().clone();
        evening.kill(0, false);
        finish(&mut evening);
        assert_eq!(evening.game().unwrap().info().elections, 1);
        assert_is_one_replay(&evening, 3, &info);
    }
}

#[test]
fn a_successor_that_does_not_answer_gets_no_table_and_the_host_goes_on() {
    let mut evening = Evening::dealt(1, 3, None, TableSettings::default());
    evening.programs[2].frozen_until = evening.now + secs(12);
    hand_over(&mut evening, 0, 2);
    finish(&mut evening);
    assert!(evening.programs[0].updates.contains(&Update::Refused(Refusal::SuccessorSilent)));
    assert!(hosts_so_far(&evening) == [0] && !evening.programs[2].updates.contains(&Update::Hosting(true)));
}

#[test]
fn a_hand_over_leaves_the_hosts_api_key_behind() {
    let ice = vec![IceSource::Credentials("https://turn.test/?apiKey=SECRET".into())];
    let settings =
        TableSettings { endpoint: Some(Endpoint { ice, ..endpoint() }), ..TableSettings::default() };
    let mut evening = Evening::dealt(1, 2, None, settings);
    hand_over(&mut evening, 0, 1);
    assert_eq!(evening.programs[1].host().unwrap().settings().endpoint, Some(endpoint()));
}

#[test]
fn guests_replace_a_vanished_host_with_the_same_seats_and_scores() {
    let mut evening = in_second_round(2, 3, "2000");
    let before = evening.game().unwrap().clone();
    evening.programs.iter_mut().for_each(|program| program.is_impatient = false);
    evening.kill(0, false);
    evening.run_for(secs(30));
    evening.programs[2].command(Command::GoOn);
    evening.run_for(secs(20));
    assert_eq!(
        (evening.live_host(), &evening.state(1).failover),
        (None, &FailoverStatus::Offered("P2".into()))
    );

    evening.programs[1].command(Command::GoOn);
    evening.run_for(secs(8));
    for game in (1..=4).map(|node| evening.state(node).game.as_ref().unwrap()) {
        assert_eq!(
            (&game.replay.header().names, game.standings.scores()),
            (&before.header().names, before.standings().scores())
        );
        assert!(game.timeline.round_starts().len() == 2 && game.view().winner().is_none());
    }
    evening.start(0);
    evening.run_for(secs(2));
    assert!(
        evening.programs[0].host().is_none() && hosts_so_far(&evening) == [0, 2],
        "the old host has stepped down"
    );
}

#[test]
fn a_minority_cannot_go_on_and_a_host_that_keeps_only_a_minority_halts() {
    let mut evening = Evening::dealt(3, 4, None, match_to("2000"));
    evening.split(0, &[1, 2], secs(400), false);
    evening.run_for(secs(60));
    assert!(
        hosts_so_far(&evening) == [0] && evening.live_host() == Some(0),
        "half of the guests are no majority"
    );

    let mut evening = Evening::dealt(3, 4, None, match_to("2000"));
    evening.split(0, &[1, 2, 3], secs(100), false);
    evening.run_for(secs(60));
    assert_eq!((evening.reigns.len(), evening.state(4).halt()), (2, Some(Halt::AwaitingGuests)));
    evening.run_for(secs(60));
    assert!(evening.programs[0].host().is_none() && evening.state(4).halt().is_none(), "the rest follow");
}

#[test]
fn a_host_that_has_handed_over_does_not_stand_against_its_successor() {
    let mut evening = Evening::dealt(1, 1, Some(Level::Normal), match_to("2000"));
    hand_over(&mut evening, 0, 1);
    evening.split(1, &[], secs(100), true);
    evening.restart(0);
    evening.run_for(secs(90));
    assert_eq!((hosts_so_far(&evening), &evening.state(0).failover), (vec![0, 1], &FailoverStatus::Unasked));
}

#[test]
fn a_host_takes_back_a_table_that_its_successor_died_before_storing() {
    let mut evening = Evening::dealt(1, 1, Some(Level::Normal), match_to("2000"));
    let before = evening.game().unwrap().clone();
    evening.programs[1].writes_to_live = Some(0);
    hand_over(&mut evening, 0, 1);
    assert!(!evening.programs[1].is_running() && evening.live_host().is_none());
    evening.start(1);
    evening.restart(0);
    evening.run_for(secs(30));
    assert_eq!(evening.reigns, [(0, 0), (0, 2)]);
    assert!(evening.game().unwrap().steps().starts_with(before.steps()));
}

#[test]
fn a_host_that_is_killed_and_replaced_gets_its_seat_back() {
    let mut evening = Evening::dealt(1, 2, Some(Level::Normal), match_to("2000"));
    let id = evening.id(0);
    evening.kill(0, false);
    assert!(evening.run_until(secs(60), |evening| evening.reigns.len() == 2));
    // It steps down before its own player has been let in.
    evening.programs[0].disk_ms = 2000;
    evening.start(0);
    evening.run_for(secs(20));
    assert_eq!((evening.programs[0].host().is_none(), evening.id(0)), (true, id));
}

#[test]
fn a_successor_that_comes_back_after_an_election_steps_down() {
    let mut evening = Evening::dealt(1, 3, None, match_to("2000"));
    hand_over(&mut evening, 0, 1);
    evening.kill(1, false);
    assert!(evening.run_until(secs(60), |evening| evening.reigns.len() == 3));
    evening.start(1);
    evening.run_for(secs(5));
    assert!(evening.programs[1].host().is_none() && evening.state(1).seated);
}

#[test]
fn an_election_keeps_seats_stand_ins_and_verdicts() {
    let mut evening = in_second_round(2, 4, "5000");
    let ids = [1, 2, 3, 4].map(|node| evening.id(node));
    evening.programs[3].pilot.stop();
    evening.programs[3].command(Command::BackSoon);
    evening.run_for(secs(1));
    evening.kill(0, false);
    (1..=3).for_each(|node| evening.programs[node].frozen_until = evening.now + secs(25));
    assert!(evening.run_until(secs(60), |evening| {
        (1..=4).all(|node| evening.state(node).game.as_ref().unwrap().elections() == 1)
    }));
    assert_eq!(evening.live_host(), Some(4));
    for (node, id) in (1..).zip(ids) {
        assert_eq!((evening.id(node), evening.state(node).seat_of(id)), (id, Some(node)));
        let verdicts =
            evening.programs[node].updates.iter().filter(|update| matches!(update, Update::Judged(_)));
        assert_eq!(Vec::from_iter(verdicts), [&Update::Judged(Fairness::Verified); 2]);
    }
    assert!(evening.state(4).player(ids[2]).unwrap().stand_in);
}

#[test]
fn a_silent_host_can_be_replaced_within_20_s() {
    let mut evening = Evening::dealt(1, 3, None, match_to("5000"));
    evening.programs.iter_mut().for_each(|program| program.is_impatient = false);
    evening.freeze(0, secs(600));
    let can_go_on =
        |evening: &Evening| (1..=3).any(|node| evening.state(node).failover == FailoverStatus::Possible);
    assert!(!evening.run_until(secs(11), can_go_on));
    assert!(evening.run_until(secs(9), can_go_on));
}

#[test]
fn a_halted_table_goes_on_once_its_host_lets_bots_play_for_the_missing() {
    let mut evening = Evening::dealt(1, 3, None, match_to("5000"));
    (1..=2).for_each(|node| evening.unplug(node, secs(9000)));
    evening.restart(0);
    evening.run_for(secs(60));
    assert_eq!(evening.state(3).halt(), Some(Halt::AwaitingGuests));
    let steps = evening.programs[0].host().unwrap().game().unwrap().steps().len();
    (1..=2).for_each(|node| evening.command(0, HostCommand::Cover(evening.id(node))));
    evening.run_for(secs(10));
    assert!(evening.state(3).halt().is_none() && evening.game().unwrap().steps().len() > steps);
}

#[test]
fn an_elected_host_plays_as_many_games_as_were_planned_and_then_closes() {
    let settings =
        TableSettings { game_limit: Some(2), auto_start: AutoStart::EveryGame, ..TableSettings::default() };
    let mut evening = Evening::dealt(1, 3, None, settings);
    evening.kill(0, false);
    evening.run_for(secs(1500));
    let is_won = |update: &&Update| matches!(update, Update::Steps { steps, .. } if steps.iter().any(|it| it.ends_round()));
    assert_eq!(evening.programs[4].updates.iter().filter(is_won).count(), 2);
    assert_eq!(evening.programs[4].ending(), Some(&Denial::Closed.into()));
}
