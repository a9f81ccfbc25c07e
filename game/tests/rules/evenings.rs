//! Blitz and knockout.

use std::time::Duration;

use wildstack_game::{Action, Event, Foul, Match, Presence, Seed, Step, Viewer};

use crate::round::{Round, rules};

const MINUTE: Duration = Duration::from_secs(60);

fn at_time_up(options: &str, hands: &str) -> Round {
    let mut round = Round::new(options, hands);
    round.steps.extend(round.game.call_time(MINUTE));
    round
}

#[test]
fn the_lowest_hand_wins_a_blitz_by_points_then_cards_then_seat() {
    for (hands, state) in [
        ("wild, blue-1 blue-2 blue-3, red-9", "1 won 59: 1 3 1"),
        ("blue-1 blue-2, red-9, red-3", "2 won 12: 2 1 1"),
        ("red-9, blue-3, red-3", "1 won 12: 1 1 1"),
    ] {
        assert_eq!(at_time_up("blitz=60", hands).state(), state);
    }
}

#[test]
fn time_is_called_only_once_and_only_in_a_blitz_and_a_stack_lapses() {
    assert_eq!(Round::new("", "red-1, red-2").game.call_time(MINUTE), None);
    let mut round = Round::new("blitz=60", "red+2 red-9, blue-1, red-0").play("2 leave, 0 red+2");
    let ending = [Event::TimeUp, Event::Won { seat: 1, points: 9 }];
    assert_eq!(round.game.call_time(MINUTE).unwrap().events(), ending);
    assert_eq!(round.game.call_time(MINUTE), None);
}

#[test]
fn the_highest_hand_drops_out_by_points_then_cards_then_seat() {
    for (hands, out) in [
        ("red-1, wild, blue-9 blue-8", 1),
        ("red-1, blue-4 blue-5, blue-9", 1),
        ("red-1, blue-9, red-9", 2),
        ("red-1, blue-0", 1),
    ] {
        assert_eq!(
            Round::new("knockout=true", hands).play("0 red-1").view().knocked_out(),
            Some(out),
            "{hands}"
        );
    }
    assert_eq!(Round::new("knockout=true", "red-1, blue-9").play("1 leave").view().knocked_out(), None);
}

#[test]
fn a_knockout_goes_on_until_one_seat_is_left_or_a_total_reaches_the_target() {
    let rounds_of = |options| {
        let (mut standings, mut dealt_to) = (Match::new(rules(options), 4), Vec::new());
        while !standings.is_over() {
            let (mut game, _) =
                standings.deal(&[Presence::Here; 4], Seed::from_number(1), Duration::ZERO).unwrap();
            dealt_to.push(game.hands().filter(|hand| !hand.is_empty()).count());
            game.call_time(MINUTE).unwrap();
            standings.score(&game.view(Viewer::Public));
        }
        assert!(!standings.knocked_out().contains(&standings.winner().unwrap()));
        dealt_to
    };
    assert_eq!(rounds_of("blitz=60 knockout=true"), [4, 3, 2]);
    assert_eq!(rounds_of("blitz=60 knockout=true points_to_win=1"), [4]);
}

#[test]
fn an_audit_finds_an_early_end_a_late_move_and_a_seat_that_is_dealt_back_in() {
    let standings = Match::new(rules("blitz=60 knockout=true"), 3);
    let played = |moved_at, ended_at| {
        let (mut game, deal) =
            standings.clone().deal(&[Presence::Here; 3], Seed::from_number(1), Duration::ZERO).unwrap();
        let draw = game.apply(0, Action::Draw, Duration::from_secs(moved_at)).unwrap();
        let end = game.call_time(Duration::from_secs(ended_at)).unwrap();
        ([deal, draw, end], game.view(Viewer::Public))
    };
    let foul = |standings: &Match, steps: [Step; 3]| standings.audit(&steps).err();
    let fouls = [(59, 60), (1, 59), (60, 60)]
        .map(|(moved_at, ended_at)| foul(&standings, played(moved_at, ended_at).0));
    assert_eq!(fouls, [None, Some(Foul::Move(3)), Some(Foul::Move(2))]);

    let ((steps, ending), mut later) = (played(1, 60), standings.clone());
    later.score(&ending);
    assert_eq!(foul(&later, steps), Some(Foul::Deal));
}
