//! The engine's sets of faces against the rules, read one card at a time.

use std::collections::HashSet;

use wildstack_game::{
    Action, Face, Finish, Phase, Play, Presence, Rank, Refusal, Seat, Stacking, View, Viewer,
};
use wildstack_test_kit::playout::Playout;

/// Whether `seat`, which is here, may play `face` with the right choices.
fn by_the_book(view: &View, seat: Seat, face: Face) -> Result<(), Refusal> {
    let hand: Vec<_> = view.hand(seat).iter().map(|card| card.front().unwrap()).collect();
    fits_by_the_book(view, seat, &hand, face)?;
    let takes_all = face.rank() == Rank::DiscardAll && hand.iter().all(|held| held.color() == face.color());
    let is_number = matches!(face.rank(), Rank::Number(_));
    match view.rules().finish() == Finish::Number && !is_number && (hand.len() == 1 || takes_all) {
        true => Err(Refusal::MustFinishOnNumber),
        false => Ok(()),
    }
}

fn fits_by_the_book(view: &View, seat: Seat, hand: &[Face], face: Face) -> Result<(), Refusal> {
    let options = view.rules().options();
    let is = |option, value: &str| options.contains(&(option, value.to_owned()));
    let top = view.top().unwrap();
    if !hand.contains(&face) {
        return Err(Refusal::NotHeld);
    }
    if seat != view.turn() {
        let jumps_in = is("jump_in", "true") && view.phase() == Phase::Turn && face == top && !face.is_wild();
        return if jumps_in { Ok(()) } else { Err(Refusal::NotYourTurn) };
    }
    let holds_color = hand.iter().any(|held| held.color() == view.color());
    let is_bluff = face.is_wild() && face.is_draw_card() && holds_color && !is("deck", "mercy");
    match view.phase() {
        Phase::Color => Err(Refusal::MustNameColor),
        Phase::Stack if answers_by_the_book(view, face) => Ok(()),
        Phase::Stack => Err(Refusal::MustAnswerOrTake),
        Phase::Drawn if hand.last() != Some(&face) => Err(Refusal::MustPlayOrKeep),
        _ if is_bluff && is("bluff", "false") => Err(Refusal::HoldsColor),
        _ if face.is_wild() || face.color() == view.color() || face.rank() == top.rank() => Ok(()),
        _ => Err(Refusal::NoMatch),
    }
}

fn answers_by_the_book(view: &View, face: Face) -> bool {
    let last = view.to_answer().unwrap();
    let raises = match view.rules().stacking() {
        Stacking::Same => face.rank() == last.rank(),
        Stacking::Mixed => {
            face.rank() == last.rank() || face.is_wild() && face.is_draw_card() && !last.is_wild()
        }
        Stacking::Rising => face.penalty() >= last.penalty(),
        _ => false,
    };
    let deflects = matches!(face.rank(), Rank::Skip | Rank::Reverse) && face.color() == view.color();
    ![last.rank(), face.rank()].contains(&Rank::WildColor) && (raises || deflects && view.rules().deflect())
}

#[test]
fn the_legal_list_and_the_check_both_follow_the_book() {
    let mut verdicts = HashSet::new();
    // Few rounds stop for a color to be named.
    let opens_wild = (0..).find(|&number| Playout::deal(number).game.phase() == Phase::Color);
    for number in (0..70).chain(opens_wild) {
        let mut playout = Playout::deal(number);
        while playout.game.phase() != Phase::Over {
            let seats = playout.game.hands().len();
            for seat in [playout.game.turn(), playout.steps.len() % seats] {
                let view = playout.game.view(Viewer::Seat(seat));
                if view.presence(seat) != Presence::Here || view.is_out(seat) {
                    assert_eq!((view.legal(), view.forced()), (vec![], None));
                    continue;
                }
                let legal = view.legal();
                let partner = (0..seats).find(|&it| it != seat && view.is_in_round(it));
                let held = view.hand(seat).iter().filter_map(|card| card.front());
                let strays = Face::all().skip(playout.steps.len() % 29).step_by(29);
                for face in held.chain(strays) {
                    let verdict = by_the_book(&view, seat, face);
                    let play = Play::new(face).with_color(Some(view.side().colors()[0])).with_swap(partner);
                    let is_listed =
                        legal.iter().any(|it| matches!(it, Action::Play(it) if it.face() == face));
                    let found = (view.check(play.into()), is_listed);
                    assert_eq!(found, (verdict, verdict.is_ok()), "seed {number}: {face} by seat {seat}");
                    verdicts.insert(verdict.map_err(|refusal| refusal.to_string()));
                }
            }
            playout.step();
        }
    }
    assert_eq!(verdicts.len(), 9, "each of the book's verdicts comes up: {verdicts:?}");
}
