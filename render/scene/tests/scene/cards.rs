//! The hand, picking, and flights.

use std::time::Duration;

use glam::{Vec2, vec2};
use wildstack_game::{Action, Card, Game, Play, Rules, Seed, Side, Viewer};
use wildstack_scene::{CardId, Offer, Scene, Target};

use crate::{FINGER, FRAME_SECS, ME, SCREENS, at_rest, cards, game_with};

/// Where a card is in each frame, until it lies still.
fn path_of(card: CardId, scene: &mut Scene) -> Vec<Vec2> {
    let mut path = vec![scene.card_area(card).unwrap().center()];
    while scene.update(FRAME_SECS) {
        path.push(scene.card_area(card).unwrap().center());
    }
    path.dedup();
    assert!(path.windows(2).all(|pair| pair[0].distance(pair[1]) < 40.0), "it never jumps");
    path
}

#[test]
fn every_card_of_a_large_hand_is_on_screen_and_can_be_picked() {
    for (screen, count) in
        SCREENS.into_iter().flat_map(|screen| [1, 7, 15, 30, 45].map(|count| (screen, count)))
    {
        let scene = at_rest(&game_holding(count), screen);
        let hand = scene.hand();
        assert!(hand.len() == count && hand.is_sorted_by_key(|card| card.face));
        for card in hand {
            assert_eq!(scene.pick(card.strip.center()), Some(Target::Card(card.id)), "{count} at {screen}");
            let area = scene.card_area(card.id).unwrap();
            assert!(
                card.strip.size().x >= 20.0 && area.min.x >= 0.0 && area.max.cmple(screen).all(),
                "{count} at {screen}"
            );
        }
    }
}

fn game_holding(count: usize) -> Game {
    let deck = Rules::default().deck().faces(Side::Light).into_iter().take(count);
    game_with(deck.rev().map(|face| Card::new(face, None)).collect())
}

#[test]
fn on_a_small_phone_the_cards_that_can_be_played_get_room_for_a_finger() {
    let mut scene = at_rest(&game_holding(30), SCREENS[4]);
    let playable: Vec<_> = scene.hand().iter().map(|card| card.face).step_by(4).collect();
    let has_room = |scene: &Scene, face| {
        let card = scene.hand().into_iter().rfind(|card| card.face == face).unwrap();
        card.strip.size().min_element() >= FINGER - 0.01
    };
    assert!(!playable.iter().all(|&face| has_room(&scene, face)));
    scene.set_offer(Offer { playable: Some(playable.clone()), ..Offer::default() });
    assert!(playable.iter().all(|&face| has_room(&scene, face)));
}

#[test]
fn a_draw_pile_that_is_smaller_than_a_finger_answers_around_it() {
    let (game, _) = Game::new(Rules::default(), 10, Seed::from_number(1)).unwrap();
    let (mut scene, finger) = (at_rest(&game, SCREENS[4]), 60.0);
    scene.set_finger(finger);
    let beside = scene.draw_pile().center() - vec2(finger / 2.0 - 1.0, 0.0);
    assert!(beside.x < scene.draw_pile().min.x - 1.0);
    assert_eq!(scene.pick(beside), Some(Target::DrawPile));
}

#[test]
fn a_lifted_card_stays_clear_of_the_prompt() {
    for (screen, count) in SCREENS.into_iter().flat_map(|screen| [1, 7, 12, 30].map(|count| (screen, count)))
    {
        let mut scene = at_rest(&game_holding(count), screen);
        scene.set_reduced_motion(true);
        for card in scene.hand() {
            let lifted = Some(Target::Card(card.id));
            scene.set_offer(Offer { playable: Some(vec![card.face]), lifted, ..Offer::default() });
            scene.update(FRAME_SECS);
            assert!(
                !scene.card_area(card.id).unwrap().overlaps(scene.layout().prompt),
                "{count} at {screen}"
            );
        }
    }
}

#[test]
fn a_card_flies_at_once_and_stays_when_the_host_agrees() {
    let mut game = game_with(cards("red-0 red-5"));
    let mut scene = at_rest(&game, SCREENS[0]);
    let card = scene.hand()[0];
    scene.play_ahead(card.id);
    let path = path_of(card.id, &mut scene);
    assert!((35..=45).contains(&(path.len() - 1)), "a flight takes 350 to 450 ms, not {}0", path.len() - 1);
    assert!(path.last().unwrap().distance(scene.top_card().center()) < 1.0);

    let step = game.apply(0, Action::Play(Play::new(card.face)), Duration::ZERO).unwrap();
    scene.follow(&game.view(ME), &step.seen_by(ME));
    assert_eq!(path_of(card.id, &mut scene), path[path.len() - 1..]);
}

#[test]
fn a_refused_card_turns_round_in_the_air_and_flies_back() {
    let mut scene = at_rest(&game_with(cards("red-0 red-5")), SCREENS[0]);
    let card = scene.hand()[0];
    let home = scene.card_area(card.id).unwrap().center();
    scene.play_ahead(card.id);
    (0..20).for_each(|_| _ = scene.update(FRAME_SECS));
    scene.take_back();
    let path = path_of(card.id, &mut scene);
    assert!(path[0].distance(home) > 100.0 && path.last().unwrap().distance(home) < 0.01);
    assert_eq!(scene.hand()[0], card);
}

#[test]
fn scrubbing_back_flies_a_card_from_the_discards_to_its_hand() {
    let mut game = game_with(cards("red-0 red-5"));
    let (before, mut scene) = (game.view(ME), at_rest(&game, SCREENS[0]));
    let card = scene.hand()[0];
    game.apply(0, Action::Play(Play::new(card.face)), Duration::ZERO).unwrap();
    scene.show(&game.view(ME));
    let there = path_of(card.id, &mut scene);
    scene.show(&before);
    let back = path_of(card.id, &mut scene);
    assert!(
        back.len() > 30
            && back[0] == *there.last().unwrap()
            && back.last().unwrap().distance(there[0]) < 0.01
    );
}

#[test]
fn the_cards_of_the_last_table_are_never_the_hand_at_a_new_one() {
    let mut scene = at_rest(&game_with(cards("red-1 red-2")), SCREENS[0]);
    let (game, deal) = Game::new(Rules::default(), 2, Seed::from_number(2)).unwrap();
    scene.begin(&game.view(ME), &deal.seen_by(ME));
    let mut sizes = vec![scene.hand().len()];
    while scene.update(FRAME_SECS) {
        sizes.push(scene.hand().len());
    }
    sizes.dedup();
    assert_eq!(sizes, [0, 7]);
}

#[test]
fn with_reduced_motion_the_cards_are_never_behind_the_game() {
    let (mut scene, (game, deal)) =
        (Scene::default(), Game::new(Rules::default(), 2, Seed::from_number(2)).unwrap());
    scene.begin(&game.view(ME), &deal.seen_by(ME));
    scene.set_reduced_motion(true);
    assert_eq!(scene.hand().len(), 7);
}

#[test]
fn a_deal_casts_no_pile_of_full_shadows() {
    let (game, deal) = Game::new(Rules::default(), 4, Seed::from_number(1)).unwrap();
    let mut scene = Scene::default();
    scene.begin(&game.view(Viewer::Public), &deal.seen_by(Viewer::Public));
    let mut most = 0;
    while scene.update(0.02) {
        most = most.max(scene.draw_list().cards.iter().filter(|card| card.look.w == 1.0).count());
    }
    // The bottom of each pile has one too.
    assert!((1..=5).contains(&most), "{most}");
}
