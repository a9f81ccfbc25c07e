//! The evening's standings, and blitz and knockout, through changes of host.

use wildstack_game::{Level, Rules};
use wildstack_protocol::{HostCommand, Status};
use wildstack_table::{RunningMatch, TableSettings};

use crate::evening::{Evening, secs};

/// Has some of the seeds play a blitz or a knockout, with no roll of their dice.
pub fn vary(rules: &mut Rules, seed: u64) {
    rules.set("blitz", if seed % 5 == 4 { "45" } else { "0" }).unwrap();
    rules.set("knockout", &[4, 7].contains(&(seed % 15)).to_string()).unwrap();
}

/// Everyone has the host's standings, in which the table's one game has counted once, or not at all if
/// it was abandoned.
pub fn assert_they_agree(evening: &mut Evening) {
    let hosts_sheet = |evening: &Evening| evening.hosts().next().unwrap().1.roster().score_sheet;
    let agree = |evening: &Evening| {
        let programs = evening.programs.iter().filter(|program| program.ending().is_none());
        let connected = programs.map(|program| program.state()).filter(|it| it.status == Status::Connected);
        connected.flat_map(|it| &it.roster).all(|roster| roster.score_sheet == hosts_sheet(evening))
    };
    assert!(evening.run_until(secs(120), agree), "the standings differ {}", evening.describe());
    let Some(game) = evening.hosts().next().unwrap().1.game() else { return };
    let (sheet, result) = (hosts_sheet(evening).unwrap(), game.standings());
    assert_eq!(sheet.last_game, game.number());
    if game.number() == 1 {
        let rows = sheet.standings.rows();
        let (scores, winners) = (result.scores(), result.winners().len() as u32);
        let expected =
            result.winner().map_or([0; 3], |_| [scores.len() as u32, winners, scores.iter().sum()]);
        let sums = rows
            .iter()
            .fold([0; 3], |sums, row| [sums[0] + row.games, sums[1] + row.wins, sums[2] + row.points]);
        assert_eq!(sums, expected);
    }
}

fn finish_the_game(evening: &mut Evening) {
    assert!(evening.run_until(secs(3000), |it| it.game().is_some_and(|game| game.standings().is_over())));
    evening.run_for(secs(2));
}

fn elect_another(evening: &mut Evening, host: usize) -> usize {
    evening.kill(host, true);
    assert!(evening.run_until(secs(300), |it| it.live_host().is_some()), "{}", evening.describe());
    evening.run_for(secs(10));
    evening.live_host().unwrap()
}

fn playing(options: &[(&str, &str)]) -> TableSettings {
    let mut settings = TableSettings::default();
    options.iter().for_each(|(option, value)| settings.rules.set(option, value).unwrap());
    settings
}

#[test]
fn three_games_count_once_each_under_three_hosts() {
    let mut evening = Evening::dealt(1, 4, Some(Level::Normal), TableSettings::default());
    finish_the_game(&mut evening);
    let mut points = evening.game().unwrap().public().points();
    evening.command(0, HostCommand::HandOver { to: evening.id(1), bot_stays: true });
    evening.run_for(secs(30));
    evening.command(1, HostCommand::Start);
    evening.run_for(secs(10));
    finish_the_game(&mut evening);
    points += evening.game().unwrap().public().points();
    let host = elect_another(&mut evening, 1);
    evening.command(host, HostCommand::Start);
    evening.run_for(secs(10));
    finish_the_game(&mut evening);
    points += evening.game().unwrap().public().points();

    let standings = evening.state(host).standings().unwrap();
    assert!((2..=5).all(|node| evening.state(node).standings() == Some(standings)));
    assert_eq!(standings.of(evening.id(2)).unwrap().games, 3);
    let sums = standings.rows().iter().fold((0, 0), |sums, row| (sums.0 + row.wins, sums.1 + row.points));
    assert_eq!(sums, (3, points));
}

#[test]
fn a_hand_over_keeps_the_blitz_clock() {
    let settings = TableSettings { pace_ms: 600_000, turn_timer_secs: None, ..playing(&[("blitz", "300")]) };
    let mut evening = Evening::dealt(1, 2, None, settings);
    evening.programs.iter_mut().for_each(|program| program.command(wildstack_protocol::Command::BackSoon));
    evening.run_for(secs(100));
    let played = |evening: &Evening| evening.game().map(RunningMatch::round_is_over);
    evening.command(0, HostCommand::HandOver { to: evening.id(1), bot_stays: false });
    evening.run_for(secs(180));
    assert_eq!((evening.live_host(), played(&evening)), (Some(1), Some(false)));
    evening.run_for(secs(20));
    assert_eq!(played(&evening), Some(true));
}

#[test]
fn an_election_deals_nobody_back_into_a_knockout() {
    let mut evening = Evening::dealt(1, 4, None, playing(&[("blitz", "30"), ("knockout", "true")]));
    assert!(evening.run_until(secs(300), |it| it.game().unwrap().round_count() == 3));
    evening.run_for(secs(2));
    let out = evening.game().unwrap().standings().knocked_out().to_vec();
    elect_another(&mut evening, 0);
    finish_the_game(&mut evening);
    let game = evening.game().unwrap();
    assert_eq!((game.round_count(), &game.standings().knocked_out()[..2]), (4, &out[..]));
    assert!((0..4).all(|round| matches!(game.replay().audit(round), Some(Ok(_)))));
    assert_they_agree(&mut evening);
}
