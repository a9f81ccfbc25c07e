use wildstack_game::coach::{Advice, Adviser, Reason, reason_for};
use wildstack_game::{Action, Color, Glimpse, Step, View, Viewer};

use crate::round::{PILE, Round, action};

fn seen(round: &Round) -> (View, Vec<Step<Glimpse>>) {
    let me = Viewer::Seat(round.game.turn());
    (round.game.view(me), round.steps.iter().map(|step| step.seen_by(me)).collect())
}

fn advice(round: &Round) -> Advice {
    let (view, history) = seen(round);
    Adviser::new(&view, &history).finish().unwrap()
}

#[test]
fn each_reason_comes_from_its_position() {
    use Reason::*;
    let (red, blue, others) = (Color::Red, Color::Blue, "green-0 yellow-3 yellow-4");
    let nine = "blue-1 blue-1 blue-2 blue-2 blue-3 blue-3 blue-4 blue-4 blue-6";
    let cases = [
        ("", format!("blue-1, {others}"), "draw", OnlyMove),
        ("", format!("red-1, {others}"), "red-1", Wins),
        ("mercy=10", format!("red+2 red-1, {nine}"), "red+2", PutsOut { seat: 1 }),
        ("seven_zero=true", "red-7 blue-1 blue-2, blue-3".into(), "red-7 1", SwapsDown { seat: 1, count: 1 }),
        ("", "red-skip red-1, blue-3, blue-4".into(), "red-skip", HoldsUp { seat: 1, count: 1 }),
        ("multi_play=true", format!("red-1 blue-1 blue-2, {others}"), "red-1 blue-1", Sheds { count: 2 }),
        (
            "teams=open",
            format!("blue-5 red-1, {others}, blue-2, red-9"),
            "blue-5",
            PartnerHolds { seat: 2, color: blue },
        ),
        ("", format!("blue-5 blue-1 blue-2 red-1, {others}"), "blue-5", MostHeld { color: blue, count: 2 }),
        ("", format!("red-1 wild blue-2, {others}"), "red-1", SavesWild),
        ("", format!("red-1 blue-2, {others}"), "red-1", LastOfColor { color: red }),
        ("", format!("red-1 red-2 red-3 blue-1 blue-2 blue-3, {others}"), "red-1", Scarce { color: red }),
        ("", format!("wild blue-2, {others}"), "draw", HoldsBack),
    ];
    for (options, hands, played, reason) in cases {
        let (view, history) = seen(&Round::new(options, &hands));
        assert_eq!(reason_for(&view, &history, action(played)), Some(reason), "{hands}");
    }
    let (view, history) = seen(&Round::new("", "red+2 red-1 red-2 red-3, blue+2 blue-1").play("0 red+2"));
    assert_eq!(reason_for(&view, &history, action("blue+2")), Some(PassesStack { count: 4 }));
}

#[test]
fn the_next_player_is_hit_with_the_color_that_they_drew_on() {
    let round = Round::new("", "red-1 red-2 blue-1 blue-8, yellow-9").play("0 red-1, 1 draw, 1 keep");
    let Advice { action: best, reason, .. } = advice(&round);
    assert_eq!((best, reason), (action("red-2"), Some(Reason::NextLacks { seat: 1, color: Color::Red })));
}

#[test]
fn a_large_hand_is_challenged_and_the_hint_names_the_color_before() {
    let theirs = "wild+4 blue-1 blue-2 blue-3 blue-4 blue-6 blue-7 blue-8 blue-9";
    let round =
        Round::new("bluff=true", &format!("red-1 red-2 red-3, {theirs}")).play("0 red-1, 1 wild+4 blue");
    let Advice { action: best, reason, .. } = advice(&round);
    let suspicion = Reason::MayBluff { seat: 1, color: Color::Red, count: 8 };
    assert_eq!((best, reason), (Action::Challenge, Some(suspicion)));
}

#[test]
fn the_cards_that_a_player_has_not_seen_change_no_hint() {
    let with =
        |other, pile| advice(&Round::with_piles("", &format!("red-1 blue-5 wild, {other}"), pile, "red-5"));
    let reversed = PILE.split(' ').rev().collect::<Vec<_>>().join(" ");
    let hint = with("red-2 red-3", PILE);
    assert_eq!(hint, with("wild+4 blue-9", &reversed));
    assert!(hint.action != Action::Draw && hint.chance.is_some());
}
