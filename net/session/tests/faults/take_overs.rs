//! Latecomers, and seats that move to another device, while hosts change and links fail.

use std::collections::BTreeMap;
use std::time::Duration;

use wildstack_game::{Level, Seed, Stream, Viewer};
use wildstack_protocol::{
    Command, Denial, Ending, Fairness, Halt, HostCommand, NewsKind, PeopleCommand, PlayerId, Status,
    TableState, Update,
};
use wildstack_table::{JoinPurpose, TableSettings};
use wildstack_test_kit::playout::any_rules;

use crate::evening::{Evening, match_to, secs};
use crate::network::Node;
use crate::seeds::{Happenings, for_each_seed, rules_for};
use crate::succession::{PATIENCE, assert_sees_no_other_hand, help_out, strike};

const GUESTS: usize = 3;

fn arrive_as(evening: &mut Evening, name: &str) -> Node {
    evening.arrive(JoinPurpose::Play { name: name.to_owned(), wait: true }, Some(Level::Normal))
}

fn has_heard(evening: &Evening, node: Node, kind: NewsKind) -> bool {
    evening.programs[node].updates.iter().any(|it| matches!(it, Update::News(news) if news.kind == kind))
}

fn give_seat_back(evening: &mut Evening, host: Node) {
    let offers = evening.state(host).latecomers.iter();
    let offers = Vec::from_iter(offers.filter_map(|it| Some(PeopleCommand::GiveSeat(it.link, it.namesake?))));
    offers.into_iter().for_each(|offer| evening.command(host, offer.into()));
}

#[test]
fn soak_seats_change_hands_whatever_happens_and_no_old_token_gets_one_back() {
    for_each_seed(run);
}

fn run(seed: u64) -> Happenings {
    let mut dice = Seed::from_number(seed).dice(Stream::Shuffle);
    let mut rules = any_rules(&mut dice);
    rules.set("points_to_win", dice.pick(&["0", "150"]).unwrap()).unwrap();
    let host = dice.chance(0.5).then_some(Level::Normal);
    let rules = rules_for(seed, GUESTS + 1 + usize::from(host.is_some()), rules);
    let mut evening = Evening::dealt(seed, GUESTS, host, TableSettings { rules, ..TableSettings::default() });
    evening.network.lock().delay_ms =
        dice.pick(&[(1, 3), (20, 80), (5, 400)]).map(|(low, high)| low..=high).unwrap();
    evening.programs.iter_mut().for_each(|program| program.disk_ms = dice.pick(&[0, 5, 300]).unwrap());
    let mut moves = Vec::new();
    for _ in 0..dice.within(1..=3) {
        moves.extend(change_a_seat(&mut evening));
        evening.run_for(Duration::from_millis(dice.pick(&[0, 100, 1000, 30_000]).unwrap()));
        strike(&mut evening, GUESTS);
        evening.run_for(secs(dice.pick(&[2, 22, 45]).unwrap()));
    }

    let calm_since = evening.now;
    let has_finished = (0..500).any(|_| {
        persist(&mut evening);
        if evening.live_host().is_none() && evening.now > calm_since + PATIENCE {
            help_out(&mut evening);
        }
        if let Some(host) = evening.live_host().filter(|_| evening.now > calm_since + secs(150)) {
            evening.command(host, PeopleCommand::EndMatch.into());
        }
        evening.run_for(secs(10));
        evening.run_until(secs(10), all_have_seen_the_end)
    });
    assert!(has_finished, "the game does not finish {}", evening.describe());
    evening.assert_nobody_is_accused();
    for program in &evening.programs {
        assert_sees_no_other_hand(&program.updates);
        assert_has_one_seat_a_round(&program.updates);
        for replay in program.replays() {
            assert!((0..replay.rounds().len()).filter_map(|round| replay.audit(round)).all(|it| it.is_ok()));
        }
    }
    moves.retain(|&(_, new, _)| has_heard(&evening, new, NewsKind::SeatMoved));
    for &(old, _, id) in &moves {
        let (state, is_over) = (evening.state(old), evening.programs[old].ending().is_some());
        assert!(is_over || state.me().is_none_or(|me| me.id != id), "{old} is back {}", evening.describe());
    }

    let has_come = |kind| (0..evening.programs.len()).any(|node| has_heard(&evening, node, kind));
    let game = evening.game();
    vec![
        ("a bot's seat", has_come(NewsKind::TookOver)),
        ("a new device, and another host", !moves.is_empty() && evening.reigns.len() > 1),
        ("a new seat", game.is_some_and(|game| game.header().late_seats > 0)),
        ("an early end", game.is_some_and(|game| game.header().ended_after().is_some())),
    ]
}

/// Gives the old device, the new one and their player, if it is a phone that dies.
fn change_a_seat(evening: &mut Evening) -> Option<(Node, Node, PlayerId)> {
    let (host, guest) = (evening.live_host()?, evening.dice.within(1..=GUESTS as u32) as Node);
    let has_hosted = evening.programs[guest].updates.contains(&Update::Hosting(true));
    if evening.dice.chance(0.4) {
        let me = evening.state(guest).me().filter(|_| !has_hosted)?.clone();
        evening.kill(guest, true);
        // If it ever starts again, it asks the host for nothing.
        evening.programs[guest].purpose = JoinPurpose::Play { name: format!("P{guest}"), wait: false };
        let new = arrive_as(evening, &me.name);
        evening.run_for(secs(6));
        give_seat_back(evening, host);
        return Some((guest, new, me.id));
    }
    evening.programs[guest].command(Command::Rename(format!("Q{guest}")));
    evening.join(Some(Level::Normal));
    evening.run_for(secs(6));
    let (state, heads) = (evening.state(host).clone(), evening.dice.chance(0.5));
    let latecomer = state.latecomers.last()?;
    let is_bot = |id: &&PlayerId| state.player(**id).is_some_and(|it| it.name == "Pip");
    let command = match latecomer.seats.iter().find(is_bot) {
        Some(&bot) if heads || latecomer.no_next_round.is_some() => {
            PeopleCommand::GiveSeat(latecomer.link, bot)
        }
        _ => PeopleCommand::DealIn(latecomer.link),
    };
    evening.command(host, command.into());
    None
}

fn persist(evening: &mut Evening) {
    for node in 0..evening.programs.len() {
        match evening.programs[node].ending() {
            _ if !evening.programs[node].is_running() => evening.start(node),
            Some(Ending::Denied(Denial::HandedOver) | Ending::Unreachable(_)) => evening.restart(node),
            Some(Ending::Denied(Denial::Full | Denial::Started | Denial::Moved)) => {}
            Some(ending) => panic!("program {node} was put out: {ending:?}"),
            None if evening.state(node).halt() == Some(Halt::Paused) => {
                evening.command(node, HostCommand::SetPaused(false))
            }
            None => {}
        }
    }
}

fn all_have_seen_the_end(evening: &Evening) -> bool {
    let Some(host) = evening.live_host().and_then(|node| evening.programs[node].host()) else { return false };
    let truth = host.game().map(|game| (game.header(), game.steps().len(), game.standings().winners()));
    let is_with_it = |state: &TableState| {
        let held =
            state.game.as_ref().map(|it| (it.replay.header(), it.timeline.len(), it.standings.winners()));
        state.status == Status::Connected && held == truth || state.status == Status::AwaitingApproval
    };
    let mut programs = evening.programs.iter().filter(|it| it.ending().is_none());
    !host.is_playing() && evening.hosts().count() == 1 && programs.all(|program| is_with_it(program.state()))
}

fn assert_has_one_seat_a_round(updates: &[Update]) {
    let (mut state, mut seats) = (TableState::default(), BTreeMap::new());
    for update in updates {
        state.apply(update, Duration::ZERO).unwrap();
        let running = state.game.as_ref().filter(|game| !game.timeline.is_empty() && !game.view().is_over());
        if let Some((game, seat)) = running.and_then(|game| Some((game, game.viewer.seat()?))) {
            let round = (game.number, game.elections(), game.replay.rounds().len());
            assert_eq!(*seats.entry(round).or_insert(seat), seat);
        }
    }
}

/// Guests 1 and 2 are cut off as 2's seat moves to the last program, and then the host dies.
fn moved_unseen() -> (Evening, Node, PlayerId) {
    let mut evening = Evening::dealt(1, GUESTS, None, match_to("5000"));
    let id = evening.id(2);
    [1, 2].into_iter().for_each(|node| evening.unplug(node, secs(12)));
    let new = arrive_as(&mut evening, "P2");
    evening.run_for(secs(3));
    give_seat_back(&mut evening, 0);
    evening.run_for(secs(2));
    assert_eq!(evening.id(new), id);
    evening.kill(0, false);
    evening.programs.iter_mut().for_each(|program| program.is_impatient = false);
    (evening, new, id)
}

fn stand(evening: &mut Evening, node: Node) {
    evening.run_for(secs(25));
    evening.programs[node].command(Command::GoOn);
    evening.run_for(secs(15));
    evening.programs.iter_mut().for_each(|program| program.command(Command::GoOn));
    evening.run_for(secs(30));
}

#[test]
fn a_host_who_is_elected_without_having_heard_of_a_move_shuts_the_old_device_out_all_the_same() {
    let (mut evening, new, id) = moved_unseen();
    stand(&mut evening, 1);
    assert_eq!(evening.live_host(), Some(1), "{}", evening.describe());
    assert_eq!(evening.programs[2].ending(), Some(&Denial::Moved.into()));
    give_seat_back(&mut evening, 1);
    evening.run_for(secs(2));
    assert_eq!(evening.id(new), id);
    assert_ne!(evening.state(new).game.as_ref().unwrap().viewer, Viewer::Public);
}

#[test]
fn an_old_device_that_would_host_learns_that_its_seat_has_moved() {
    let (mut evening, ..) = moved_unseen();
    stand(&mut evening, 2);
    assert_eq!(evening.programs[2].ending(), Some(&Denial::Moved.into()));
    assert!(evening.live_host().is_some_and(|host| host != 2), "{}", evening.describe());
}

#[test]
fn the_old_device_of_the_only_guest_is_not_elected_and_the_new_one_is() {
    let mut evening = Evening::dealt(1, 1, Some(Level::Normal), match_to("5000"));
    let id = evening.id(1);
    evening.unplug(1, secs(12));
    let new = arrive_as(&mut evening, "P1");
    evening.run_for(secs(3));
    give_seat_back(&mut evening, 0);
    evening.run_for(secs(2));
    evening.kill(0, false);
    evening.programs.iter_mut().for_each(|program| program.is_impatient = false);
    stand(&mut evening, 1);
    assert!(!evening.programs[1].updates.contains(&Update::Hosting(true)));
    assert_eq!(evening.programs[1].ending(), Some(&Denial::Moved.into()));
    assert_eq!((evening.live_host(), evening.id(new)), (Some(new), id), "{}", evening.describe());
}

#[test]
fn a_majority_that_has_missed_a_move_waits_for_those_who_know_of_it_to_call() {
    let (mut evening, ..) = moved_unseen();
    evening.run_for(secs(25));
    let lives = evening.programs[2].updates.len();
    evening.programs[2].is_impatient = true;
    // Without them, 1 and the old device are two of three.
    [3, 5].into_iter().for_each(|node| evening.programs[node].frozen_until = evening.now + secs(4));
    evening.programs[1].command(Command::GoOn);
    evening.run_for(secs(20));
    assert_eq!(evening.programs[2].ending(), Some(&Denial::Moved.into()));
    assert!(!evening.programs[2].updates[lives..].iter().any(|it| matches!(it, Update::Welcomed { .. })));
}

#[test]
fn an_old_host_with_no_seat_tells_its_successor_of_a_move_as_it_steps_down() {
    let (mut evening, new, id) = moved_unseen();
    [3, new].into_iter().for_each(|node| evening.kill(node, false));
    stand(&mut evening, 1);
    assert_eq!((evening.live_host(), evening.id(2)), (Some(1), id), "nobody has known better");
    evening.start(0);
    evening.run_for(secs(5));
    assert_eq!(evening.programs[2].ending(), Some(&Denial::Moved.into()));
    assert!(evening.programs[0].host().is_none());
}

/// The host, who has a seat, has died, and a latecomer waits at the table of the guest who was elected.
fn late_after_an_election() -> (Evening, Node, Node) {
    let mut evening = Evening::dealt(1, GUESTS, Some(Level::Normal), match_to("5000"));
    evening.kill(0, false);
    assert!(evening.run_until(secs(90), |it| it.live_host().is_some()));
    let late = evening.join(Some(Level::Normal));
    evening.run_for(secs(5));
    let host = evening.live_host().unwrap();
    (evening, host, late)
}

#[test]
fn an_elected_host_deals_a_latecomer_in_while_the_old_host_is_still_away() {
    let (mut evening, host, late) = late_after_an_election();
    evening.command(host, PeopleCommand::DealIn(evening.state(host).latecomers[0].link).into());
    evening.run_for(secs(1));
    let id = evening.id(late);
    assert!(evening.run_until(secs(3000), |it| it.game().is_some_and(|game| game.round_count() == 2)));
    assert!(evening.game().unwrap().seat_of(id).is_some());
}

#[test]
fn an_old_host_steps_down_for_a_stranger_when_all_whom_it_knew_have_left() {
    let (mut evening, host, late) = late_after_an_election();
    let latecomer = evening.state(host).latecomers[0].clone();
    let bot = evening.state(host).roster.as_ref().unwrap().players.iter().find(|it| it.name == "Pip");
    evening.command(host, PeopleCommand::GiveSeat(latecomer.link, bot.unwrap().id).into());
    evening.run_for(secs(2));
    evening.command(host, HostCommand::HandOver { to: evening.id(late), bot_stays: false });
    evening.run_for(secs(20));
    (1..=GUESTS).for_each(|node| evening.programs[node].command(Command::Leave));
    evening.run_for(secs(2));
    // What it knows of earlier hosts must outlast this.
    evening.restart(late);
    evening.run_for(secs(20));
    assert_eq!(evening.live_host(), Some(late), "{}", evening.describe());

    evening.start(0);
    evening.run_for(secs(10));
    assert!(evening.programs[0].host().is_none() && evening.live_host() == Some(late));
    assert_eq!(evening.state(0).status, Status::Connected);
}

#[test]
fn one_who_waits_with_nothing_to_see_follows_the_table_from_host_to_host() {
    let mut evening = Evening::dealt(1, GUESTS, None, match_to("5000"));
    evening.command(0, HostCommand::SetSpectating(None));
    let late = evening.join(None);
    for (from, to) in [(0, 1), (1, 2)] {
        evening.run_for(secs(20));
        evening.command(from, HostCommand::HandOver { to: evening.id(to), bot_stays: true });
    }
    evening.run_for(secs(20));
    evening.kill(2, false);
    evening.run_for(secs(10));
    evening.start(2);
    evening.run_for(secs(30));
    assert_eq!(
        (evening.programs[late].ending(), &evening.state(late).status),
        (None, &Status::AwaitingApproval)
    );
    assert_eq!(evening.state(evening.live_host().unwrap()).latecomers.len(), 1);
}

#[test]
fn a_match_with_new_names_and_a_new_seat_stays_one_replay_through_a_reload_and_an_election() {
    let mut evening = Evening::dealt(1, 2, None, match_to("5000"));
    let late = evening.join(Some(Level::Normal));
    evening.run_for(secs(3));
    evening.command(0, PeopleCommand::DealIn(evening.state(0).latecomers[0].link).into());
    evening.programs[1].command(Command::Rename("Zed".into()));
    evening.run_for(secs(1));
    evening.restart(2);
    assert!(evening.run_until(secs(3000), |it| it.game().is_some_and(|game| game.round_count() == 2)));
    evening.run_for(secs(5));
    evening.kill(0, false);
    assert!(evening.run_until(secs(3000), |it| it.game().is_some_and(|game| game.finished_rounds() == 2)));
    evening.command(evening.live_host().unwrap(), PeopleCommand::EndMatch.into());
    evening.run_for(secs(2));

    let truth = evening.game().unwrap().replay();
    assert_eq!(truth.header().names, ["Pip", "Zed", "P2", "P4"]);
    for node in [1, 2] {
        assert_eq!(evening.programs[node].replays(), std::slice::from_ref(&truth));
    }
    assert!(evening.programs[late].replays().contains(&truth));
    assert!(
        !evening.updates().any(|it| matches!(it, Update::Notice(_) | Update::Judged(Fairness::Doubted(_))))
    );
}
