//! The swap and shuffle wilds.

use wildstack_game::{Deck, Refusal, Side};

use crate::round::Round;

const DECK: &str = "deck=modern";

#[test]
fn the_deck_is_the_classic_one_and_four_wilds_of_40_points() {
    let faces = Deck::Modern.faces(Side::Light);
    assert_eq!(faces[..108], Deck::Classic.faces(Side::Light));
    let added: Vec<_> =
        faces[108..].iter().map(|face| format!("{face} {}", face.points(Deck::Modern))).collect();
    assert_eq!(added, ["wild-swap 40", "wild-swap 40", "wild-shuffle 40", "wild-shuffle 40"]);
}

#[test]
fn both_clear_the_calls_and_open_no_window() {
    for play in ["0 wild-swap blue 1", "0 wild-shuffle blue"] {
        let card = play.split(' ').nth(1).unwrap();
        let mut round = Round::new(DECK, &format!("{card} red-1, blue-1")).play("1 uno").play(play);
        assert!(!round.view().has_called(1));
        assert_eq!(round.attempt("1 catch"), Err(Refusal::NobodyToCatch));
    }
}

#[test]
fn as_last_cards_they_just_win() {
    assert_eq!(Round::new(DECK, "wild-swap, blue-1").play("0 wild-swap red").state(), "0 won 1: 0 1");
    assert_eq!(Round::new(DECK, "wild-shuffle, blue-1").play("0 wild-shuffle red").state(), "0 won 1: 0 1");
}

#[test]
fn a_shuffle_deals_first_to_the_next_seat_away_or_not() {
    let round = Round::new(DECK, "wild-shuffle red-1 red-2, blue-1, blue-2, blue-3");
    assert_eq!(round.play("1 leave, 2 away, 0 wild-shuffle red").state(), "3 turn: 1 0 2 1");
}

#[test]
fn as_opening_cards_they_are_plain_wilds() {
    for card in ["wild-swap", "wild-shuffle"] {
        let round = Round::with_piles("deck=modern opening=official", "red-1 red-2, blue-1", card, "");
        let round = round.play("0 color red");
        assert_eq!((round.state(), round.hand(0)), ("0 turn: 2 1".into(), "red-1 red-2".into()));
    }
}
