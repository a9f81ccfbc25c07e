//! Partners at the table and in the results.

use wildstack_game::Viewer;
use wildstack_ui::state::{OpenedReplay, Outcome, ReplaySummary};

use crate::round::{Round, play};

pub fn four(options: &str) -> Round {
    Round::new(options, &["blue-5", "green-1 green-2", "wild red-7", "green-4"])
}

#[test]
fn plates_name_each_team_and_only_an_open_team_shows_its_cards() {
    let rig = four("teams=open").seen_from(0);
    assert!(rig.shows("Guest 2: 2 cards, team 1 with you") && rig.shows("Ben: 2 cards, team 2 with Guest 3"));
    assert!(rig.shows("Your partner Guest 2 holds: red 7, wild"));
    assert!(!four("teams=pairs").seen_from(0).shows_part("Your partner"));
}

#[test]
fn partners_win_together_with_one_score() {
    let round = four("teams=pairs").then(0, play("blue-5"));
    let titles = ["You and Guest 2 win!", "Ana and Guest 2 win!", "You and Ana win!"];
    for (seat, title) in titles.into_iter().enumerate() {
        let rig = round.seen_from(seat);
        assert!(
            rig.shows(title) && rig.shows("Team 1: 7 points") && rig.shows("Team 2: 0 points"),
            "{title}"
        );
        assert!(rig.shows("Guest 2: 2 cards") && rig.shows("Ana: out · takes 7"));
    }
    assert_eq!(round.narration(Viewer::Public)[2], "The win goes to the team of Ana and Guest 2");
    let in_a_match = four("teams=pairs points_to_win=500").then(0, play("blue-5"));
    assert!(in_a_match.seen_from(2).shows("You and Ana win the round"));

    let replay = round.table(Viewer::Seat(0)).state.game.unwrap().replay;
    let summary = ReplaySummary::of(&OpenedReplay { replay, damage: None, moment: None }).unwrap();
    assert!(matches!(summary.outcome, Outcome::TeamWon { winners } if winners == ["Ana", "Guest 2"]));
}
