use wildstack_game::{Match, Viewer};

use crate::round::{Round, rules};

const PAIRS: &str = "teams=pairs";

#[test]
fn only_an_open_partner_sees_a_hand() {
    for (teams, seen_by_0) in
        [(PAIRS, [true, false, false, false]), ("teams=open", [true, false, true, false])]
    {
        let view = Round::new(teams, "red-1, red-2, red-3, red-4").game.view(Viewer::Seat(0));
        assert_eq!([0, 1, 2, 3].map(|seat| view.hand(seat)[0].front().is_some()), seen_by_0);
    }
}

#[test]
fn the_last_team_wins_by_its_lowest_seat_and_a_partner_who_left_does_not() {
    let round = |moves| Round::new(PAIRS, "red-1, red-2, red-3, red-4").play(moves);
    assert_eq!(round("2 leave").state(), "0 turn: 1 1 0 1");
    let both = round("2 leave, 0 leave");
    assert_eq!((both.state(), both.game.winners()), ("1 won 0: 0 1 0 1".into(), vec![1, 3]));
    assert_eq!(round("2 leave, 0 red-1").game.winners(), [0]);
}

#[test]
fn a_partner_who_is_out_still_wins_and_scores_nothing() {
    let nine = "blue-1 blue-1 blue-2 blue-2 blue-3 blue-3 blue-4 blue-4 blue-6";
    let round = Round::new("teams=pairs mercy=10", &format!("{nine}, red-1 red-2, red-3, red-4"));
    let round = round.play("0 draw, 1 red-1, 2 red-3");
    assert_eq!((round.state(), round.game.winners()), ("2 won 6: 0 1 0 1".into(), vec![0, 2]));
}

#[test]
fn partners_share_a_score_and_the_match() {
    let options = "teams=pairs points_to_win=6";
    let mut standings = Match::new(rules(options), 4);
    standings.score(&Round::new(options, "red-1, red-2, wild, red-4").play("0 red-1").view());
    assert_eq!((standings.scores(), standings.winners()), (&[6, 0, 6, 0][..], vec![0, 2]));
}

#[test]
fn a_knockout_spares_the_winners_partner_and_ends_with_the_last_team() {
    let options = "teams=pairs knockout=true";
    for (moves, is_over) in [("0 red-1", false), ("1 leave, 0 red-1", true)] {
        let mut standings = Match::new(rules(options), 4);
        standings.score(&Round::new(options, "red-1, red-2, wild, red-4").play(moves).view());
        assert_eq!((standings.knocked_out(), standings.is_over()), (&[3][..], is_over));
    }
}
