//! Standings, awards, "Again!", and what blitz and knockout show.

use std::time::Duration;

use wildstack_game::{Game, Match, Presence, Rules, Seed, Viewer};
use wildstack_protocol::{Command, Halt, ScoreSheet, Standing};
use wildstack_ui::state::TableModel;

use crate::results::finished;
use crate::samples::{ana, as_ben, ben, hosted_lobby, play_among, play_by, roster, show};

const ANAS_ROW: &str = "Place 1, Ana: 2 wins in 3 games, 140 points";

pub fn after_three_games() -> TableModel {
    let (mut table, mut sheet) = (hosted_lobby(), ScoreSheet { last_game: 3, ..ScoreSheet::default() });
    let row =
        |player, name: &str, wins, points| Standing { player, name: name.into(), games: 3, wins, points };
    sheet.standings.add(&[row(ben(), "Ben", 1, 200), row(ana(), "Ana", 2, 140)]);
    roster(&mut table).score_sheet = Some(sheet);
    table
}

fn blitz_knockout() -> Rules {
    Rules::with_changes(&[("blitz".into(), "90".into()), ("knockout".into(), "true".into())])
}

#[test]
fn the_standings_show_in_the_lobby_and_at_the_results() {
    assert!(!show(hosted_lobby()).shows("The evening's standings"));
    let lobby = show(after_three_games());
    assert!(lobby.shows(ANAS_ROW) && lobby.shows("Place 2, Ben: 1 win in 3 games, 200 points"));

    let mut results = show(finished(after_three_games(), "0", Viewer::Seat(0)));
    assert!(results.shows("Awards") && !results.shows(ANAS_ROW));
    results.open("The evening");
    assert!(results.shows(ANAS_ROW));
}

#[test]
fn a_guest_says_again_and_the_host_sees_who_has() {
    let guest = finished(as_ben(hosted_lobby()), "0", Viewer::Seat(1));
    assert_eq!(show(guest).click("Again!"), [Command::Ready.into()]);

    let mut host = finished(hosted_lobby(), "0", Viewer::Seat(0));
    assert!(!show(host.clone()).shows_part("to play again"));
    roster(&mut host).players[0].ready = true;
    assert!(show(host).shows("Ben wants to play again."));
}

#[test]
fn the_blitz_clock_runs_for_players_and_spectators_but_not_in_a_pause() {
    let deal = [Game::new(blitz_knockout(), 2, Seed::from_number(1)).unwrap().1];
    let paused = Some(Halt::Paused);
    for (viewer, halt, left) in
        [(Viewer::Seat(0), None, "1:05"), (Viewer::Public, None, "1:05"), (Viewer::Seat(0), paused, "1:30")]
    {
        let mut table = hosted_lobby();
        play_by(blitz_knockout(), &mut table, &deal, viewer);
        roster(&mut table).halt = halt;
        let mut rig = show(table);
        rig.change(|program| program.now = Duration::from_secs(25));
        assert!(rig.shows(&format!("Blitz: {left} left")));
    }
}

#[test]
fn a_knockout_between_teams_ends_with_the_last_team_left() {
    let (mut rules, everyone) = (blitz_knockout(), [Presence::Here; 4]);
    rules.set("teams", "pairs").unwrap();
    let won_by_both = |number| {
        let (mut standings, mut steps) = (Match::new(rules, 4), Vec::new());
        while !standings.is_over() {
            let now = Duration::from_secs(100 * steps.len() as u64);
            let (mut round, deal) = standings.deal(&everyone, Seed::from_number(number), now).unwrap();
            steps.extend([deal, round.call_time(now + Duration::from_secs(90)).unwrap()]);
            standings.score(&round.view(Viewer::Public));
        }
        (standings.winners().len() == 2).then_some(steps)
    };
    let (steps, mut table) = ((0..20).find_map(won_by_both).unwrap(), as_ben(hosted_lobby()));
    play_among(4, rules, &mut table, &steps, Viewer::Seat(1));
    assert!(show(table).shows("The last team left"));
}

#[test]
fn a_player_who_is_knocked_out_is_told_why_and_watches() {
    let (mut standings, everyone) = (Match::new(blitz_knockout(), 3), [Presence::Here; 3]);
    let (mut round, deal) = standings.deal(&everyone, Seed::from_number(1), Duration::ZERO).unwrap();
    let end = round.call_time(Duration::from_secs(90)).unwrap();
    standings.score(&round.view(Viewer::Public));
    let next = standings.deal(&everyone, Seed::from_number(2), end.time()).unwrap().1;
    let (steps, loser) = ([deal, end, next], Viewer::Seat(standings.knocked_out()[0]));
    let after = |count: usize| {
        let mut table = as_ben(hosted_lobby());
        play_among(3, blitz_knockout(), &mut table, &steps[..count], loser);
        show(table)
    };
    let results = after(2);
    assert!(results.shows_part("You are knocked out: your hand was the highest, worth "));
    assert!(
        results.shows("Time is up, and the lowest hand wins") && results.shows_part("2 players are still in")
    );
    assert!(after(3).shows("Your hand was the highest, so you watch"));
}
