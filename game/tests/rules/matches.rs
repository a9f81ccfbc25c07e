use std::time::Duration;

use wildstack_game::{Match, Presence};

use crate::round::{Round, rules};

#[test]
fn rounds_add_up_until_a_total_reaches_the_target() {
    let mut standings = Match::new(rules("points_to_win=18"), 2);
    let round = Round::new("", "blue-9, red-1");
    standings.score(&round.view());
    assert!(!standings.is_over(), "a running round counts for nothing");

    let won = round.play("0 timeout, 1 red-1").view();
    standings.score(&won);
    assert_eq!((standings.scores(), standings.winner(), standings.winners()), (&[0, 10][..], None, vec![]));
    assert!(!standings.is_over());

    standings.score(&Round::new("", "blue-7, red-1").play("0 timeout, 1 red-1").view());
    assert_eq!(
        (standings.scores(), standings.winner(), standings.winners()),
        (&[0, 18][..], Some(1), vec![1])
    );
    assert!(standings.is_over());
}

#[test]
fn an_abandoned_round_ends_the_match_with_no_winner() {
    let (mut standings, mut round) = (Match::new(rules(""), 2), Round::new("", "red-1, blue-9"));
    round.game.abandon(Some(1), Duration::ZERO).unwrap();
    standings.score(&round.view());
    assert_eq!((standings.is_over(), standings.winner(), standings.scores()), (true, None, &[0, 0][..]));
}

#[test]
fn a_lead_that_is_set_wraps_round_the_table() {
    let mut standings = Match::new(rules(""), 3);
    standings.set_lead(usize::MAX - 1);
    assert_eq!(standings.lead(&[Presence::Here; 3]), Some(2));
    assert_eq!(standings.lead(&[Presence::Here; 4]), None);
}
