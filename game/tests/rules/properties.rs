use std::collections::HashSet;
use std::mem::discriminant;

use wildstack_game::{Action, Card, Color, Game, Play, Side, View, Viewer};
use wildstack_test_kit::playout::Playout;

/// Checks `property` after the deal and after every step of many rounds.
fn always(rounds: u64, mut property: impl FnMut(&mut Playout, &str)) {
    for number in 0..rounds {
        let mut playout = Playout::deal(number);
        loop {
            let place = format!("seed {number}, step {}", playout.steps.len());
            property(&mut playout, &place);
            if playout.step().is_none() {
                break;
            }
        }
    }
}

fn all_cards(game: &Game) -> Vec<Card> {
    game.hands()
        .flatten()
        .chain(game.discard_pile())
        .chain(game.aside())
        .copied()
        .chain(game.draw_pile())
        .collect()
}

/// Every turn action that could be meant, held or not.
fn candidates(game: &Game, seat: usize) -> Vec<Action> {
    let stray = game.draw_pile().take(1);
    let faces = game.hands().nth(seat).unwrap().iter().copied().chain(stray).map(Card::front);
    let plays = faces.flat_map(|face| {
        let colors = Color::ALL.map(Some).into_iter().chain([None]);
        let swaps = (0..=game.hands().len()).map(Some).chain([None]);
        let both = [(Some(Color::Red), Some(0)), (Some(Color::Blue), Some(1))];
        let choices = colors.map(|color| (color, None)).chain(swaps.map(|swap| (None, swap))).chain(both);
        choices.map(move |(color, swap)| Play::new(face).with_color(color).with_swap(swap))
    });
    let others = [Action::Draw, Action::Keep, Action::Take, Action::Challenge];
    plays.map(Action::from).chain(others).chain(Color::ALL.map(Action::Color)).collect()
}

/// Whether `listed` is `action` without the choices that its card doesn't need.
fn stands_for(listed: Action, action: Action) -> bool {
    let (Action::Play(listed), Action::Play(play)) = (listed, action) else { return listed == action };
    listed.face() == play.face()
        && listed.color().is_none_or(|color| play.color() == Some(color))
        && listed.swap().is_none_or(|seat| play.swap() == Some(seat))
}

#[test]
fn cards_are_conserved() {
    always(200, |playout, place| {
        let side = playout.game.view(Viewer::Public).side();
        let cards = all_cards(&playout.game);
        let fronts: Vec<_> = cards.iter().map(|card| card.front()).collect();
        let backs: Vec<_> = cards.iter().filter_map(|card| card.back()).collect();
        for (mut held, side) in [(fronts, side), (backs, side.other())] {
            let mut deck = playout.rules.deck().faces(side);
            held.sort();
            deck.sort();
            assert_eq!(held, deck, "{place}");
        }
    });
}

#[test]
fn the_legal_list_and_apply_agree() {
    always(40, |playout, place| {
        let anyone = playout.dice.below(playout.game.hands().len() as u32) as usize;
        for seat in [playout.game.turn(), anyone] {
            let legal = playout.game.view(Viewer::Seat(seat)).legal();
            assert_eq!(legal.iter().collect::<HashSet<_>>().len(), legal.len(), "{place}: listed twice");
            if seat == playout.game.turn() {
                assert_eq!(legal, playout.game.legal(), "{place}");
            }
            let mut trial = playout.game.clone();
            for action in candidates(&playout.game, seat).into_iter().chain(legal.iter().copied()) {
                let accepted = trial.apply(seat, action, playout.now).is_ok();
                let listed = legal.iter().any(|&listed| stands_for(listed, action));
                assert_eq!(accepted, listed, "{place}: {action:?} by seat {seat}");
                if accepted {
                    trial = playout.game.clone();
                }
            }
        }
    });
}

#[test]
fn the_cards_that_can_be_added_to_a_play_are_those_that_are_accepted() {
    let mut accepted_plays = 0;
    always(150, |playout, place| {
        let seat = playout.game.turn();
        let view = playout.game.view(Viewer::Seat(seat));
        let Some(Action::Play(play)) = playout.dice.pick(&view.legal()) else { return };
        let addable = view.addable(play);
        for face in view.hand(seat).iter().filter_map(|card| card.front()) {
            let accepted =
                playout.game.clone().apply(seat, play.with_also([face]).into(), playout.now).is_ok();
            assert_eq!(accepted, addable.contains(&face), "{place}: {face} on {play:?}");
            accepted_plays += usize::from(accepted);
        }
    });
    assert!(accepted_plays > 100, "{accepted_plays}");
}

#[test]
fn no_hand_in_the_round_is_empty_or_at_the_limit_and_none_outside_has_a_card() {
    always(300, |playout, place| {
        let view = playout.game.view(Viewer::Public);
        for seat in (0..view.seats()).filter(|&seat| view.winner() != Some(seat)) {
            let sizes = if view.is_in_round(seat) { 1..playout.rules.mercy().unwrap_or(200) } else { 0..1 };
            assert!(sizes.contains(&view.hand(seat).len()), "{place}: seat {seat}");
        }
        assert!(view.is_over() || view.is_in_round(view.turn()), "{place}");
        assert_eq!(view.aside_count(), playout.game.aside().len(), "{place}");
    });
}

#[test]
fn a_refusal_changes_nothing() {
    let mut refusals = 0;
    always(30, |playout, place| {
        let seats = playout.game.hands().len();
        let others = [Action::Uno, Action::Away, Action::Back, Action::Timeout, Action::Leave];
        let (before, mut trial) = (format!("{:?}", playout.game), playout.game.clone());
        for seat in [playout.game.turn(), playout.dice.below(seats as u32) as usize, seats] {
            for action in candidates(&playout.game, seat % seats).into_iter().chain(others) {
                if playout.game.clone().apply(seat, action, playout.now).is_err() {
                    assert!(!trial.apply(seat, action, playout.now).unwrap_err().to_string().is_empty());
                    refusals += 1;
                }
            }
        }
        assert_eq!(format!("{trial:?}"), before, "{place}");
    });
    assert!(refusals > 100_000);
}

#[test]
fn a_folded_view_equals_the_projection() {
    let mut views: Vec<View> = Vec::new();
    always(150, |playout, place| {
        if playout.steps.len() == 1 {
            views = playout.viewers().map(|viewer| View::new(playout.rules, viewer)).collect();
        }
        for view in &mut views {
            view.apply(&playout.steps.last().unwrap().seen_by(view.viewer())).unwrap();
            assert_eq!(*view, playout.game.view(view.viewer()), "{place}");
        }
    });
}

#[test]
fn a_seats_step_cut_down_to_the_public_is_the_public_step_but_for_a_hint() {
    always(50, |playout, place| {
        let step = playout.steps.last().unwrap();
        let public = step.seen_by(Viewer::Public);
        assert_eq!(step.seen_by(Viewer::All).public(), public, "{place}");
        let from_seat = step.seen_by(Viewer::Seat(0)).public();
        let missing: Vec<_> = public.events().iter().filter(|it| !from_seat.events().contains(it)).collect();
        assert!(matches!(missing[..], [] | [wildstack_game::Event::Hinted]), "{place}: {missing:?}");
    });
}

#[test]
fn every_round_ends_and_together_they_use_the_whole_vocabulary() {
    let mut kinds = HashSet::new();
    for number in 0..2000 {
        let playout = Playout::deal(number).finish();
        assert!(playout.game.view(Viewer::Public).winner().is_some(), "seed {number}");
        assert_eq!(playout.game.legal(), []);
        kinds.extend(playout.steps.iter().flat_map(|step| step.events()).map(discriminant));
    }
    // All but the two that carry commitments, which the host adds.
    assert_eq!(kinds.len(), 28);
}

#[test]
fn a_round_resumed_from_its_log_has_the_same_cards_in_the_same_places() {
    for number in 0..200 {
        let mut playout = Playout::deal(number);
        for _ in 0..number * 2 {
            playout.step();
        }
        let resumed = Game::resume(playout.rules, playout.seed, &playout.steps).unwrap();
        assert_eq!(all_cards(&resumed), all_cards(&playout.game), "seed {number}");
        assert_eq!(resumed.view(Viewer::All), playout.game.view(Viewer::All), "seed {number}");
        assert!(Game::resume(playout.rules, playout.seed, &playout.steps[1..]).is_err());
    }
}

#[test]
fn every_card_reads_back_from_its_name() {
    for number in 0..10 {
        for card in all_cards(&Playout::deal(number).game) {
            assert_eq!(Card::parse(&card.name(Side::Light), Side::Light), Ok(card));
        }
    }
    for name in ["", "red", "red-10", "red+6", "wild-5", "pink-0", "Red-5", "red-5/"] {
        assert!(Card::parse(name, Side::Light).is_err(), "{name}");
    }
}
