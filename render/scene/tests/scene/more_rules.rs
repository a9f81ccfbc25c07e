//! The art and the moments of the mercy and modern decks, the house rules and teams.

use std::time::Duration;

use glam::{Vec3, Vec4Swizzles};
use wildstack_assets::{Effect, Glyph};
use wildstack_game::{Action, Color, Game, Play, Rules, Side, Viewer};
use wildstack_scene::{CardInstance, Framing, Scene, Shot, glyph_of};

use crate::moments::{listen, play, time_of};
use crate::{FRAME_SECS, SCREENS, at_rest, bodies, cards, cast, game_of, make_move, settle, staged};

fn game(changes: &[(&str, &str)], hands: &[&str]) -> Game {
    let mut rules = Rules::default();
    changes.iter().for_each(|(key, value)| rules.set(key, value).unwrap());
    game_of(rules, hands.iter().copied().map(cards).collect())
}

fn mercy(hands: &[&str]) -> Game {
    game(&[("deck", "mercy"), ("mercy", "10")], hands)
}

fn watched(game: &Game) -> Scene {
    let mut scene = staged(game, Viewer::Public, SCREENS[0], 0.0);
    settle(&mut scene);
    scene
}

/// Those that are in no pile.
fn loose(scene: &Scene) -> &[CardInstance] {
    &scene.draw_list().cards[scene.draw_list().piled..]
}

/// How many of those can be read.
fn face_up(scene: &Scene) -> usize {
    let eye = scene.draw_list().setting.eye.xyz();
    let faces_the_eye = |card: &&CardInstance| {
        (glam::Quat::from_vec4(card.rotation) * Vec3::Z).dot((eye - card.position.xyz()).normalize()) > 0.9
    };
    loose(scene).iter().filter(faces_the_eye).filter(|card| card.art.x >= 0.0 && card.art.y < 10.0).count()
}

#[test]
fn in_each_deck_every_kind_of_card_has_a_picture_of_its_own() {
    for deck in ["modern", "mercy"] {
        let faces = Rules::with_changes(&[("deck".into(), deck.into())]).deck().faces(Side::Light);
        for (one, other) in faces.iter().flat_map(|one| faces.iter().map(move |other| (*one, *other))) {
            let look = |face| (glyph_of(face).cell(), face.color());
            assert_eq!(look(one) == look(other), one == other, "{one} and {other}");
        }
    }
}

#[test]
fn each_new_card_has_a_sound_of_its_own() {
    let cases = [
        ("blue+4", Effect::Heavy(4)),
        ("wild+6", Effect::Heavy(6)),
        ("wild+10", Effect::Heavy(10)),
        ("wild-reverse+4", Effect::Boomerang),
        ("wild-roulette", Effect::Roulette),
        ("blue-skipall", Effect::SkipAll),
        ("blue-discardall", Effect::Pour),
    ];
    for (face, effect) in cases {
        let mut game = mercy(&[&format!("{face} red-1 red-2"), "red-3 red-4", "red-5 red-6"]);
        let mut scene = watched(&game);
        make_move(&mut scene, &mut game, 0, play(face));
        let heard = listen(&mut scene);
        assert!((time_of(effect, &heard) - time_of(Effect::Land, &heard)).abs() < 0.015, "{face}");
    }
}

#[test]
fn several_cards_land_one_after_another() {
    let mut game = game(&[("multi_play", "true")], &["blue-5 red-5 green-5 red-1 red-2", "red-3 red-4"]);
    let mut scene = watched(&game);
    let several =
        Play::new("blue-5".parse().unwrap()).with_also(["red-5", "green-5"].map(|it| it.parse().unwrap()));
    make_move(&mut scene, &mut game, 0, several.into());
    let heard = listen(&mut scene);
    let landings: Vec<_> = heard.iter().filter(|it| it.0 == Effect::Land).map(|it| it.1).collect();
    assert!(landings.len() == 3 && landings.windows(2).all(|pair| pair[1] - pair[0] > 0.15), "{heard:?}");
    assert!((0..3).all(|card| (time_of(Effect::Run(card as u8), &heard) - landings[card]).abs() < 0.015));
}

#[test]
fn a_discard_all_that_was_played_ahead_stays_above_what_pours_under_it_even_its_twin() {
    let mut game = mercy(&["blue-1 blue-2 blue-discardall blue-discardall red-1 red-2", "red-3 red-4"]);
    let mut scene = at_rest(&game, SCREENS[0]);
    let card = scene.hand().into_iter().find(|card| glyph_of(card.face) == Glyph::DiscardAll).unwrap();
    scene.play_ahead(card.id);
    settle(&mut scene);
    let lying = scene.card_area(card.id).unwrap().center();
    make_move(&mut scene, &mut game, 0, play("blue-discardall"));
    let mut highest = lying.y;
    while scene.update(FRAME_SECS) {
        highest = highest.min(scene.card_area(card.id).unwrap().center().y);
    }
    assert!(highest < lying.y - 30.0 && scene.hand().len() == 2);
    assert_eq!(scene.card_area(card.id), Some(scene.top_card()));
}

#[test]
fn a_deflected_stack_leans_toward_its_new_target() {
    let hands = ["blue+2 red-1 red-2", "blue-skip red-3 red-4", "red-5 red-6"];
    let mut game = game(&[("deflect", "true")], &hands);
    let mut scene = at_rest(&game, SCREENS[0]);
    let [before, after] = [(0, "blue+2"), (1, "blue-skip")].map(|(seat, face)| {
        make_move(&mut scene, &mut game, seat, play(face));
        assert_eq!(listen(&mut scene).iter().any(|it| it.0 == Effect::Deflect), seat == 1);
        loose(&scene).iter().rfind(|card| card.look.y > 0.4).unwrap().position.x
    });
    assert!(after > before + 0.3, "{before} and {after}");
}

/// Its victim is about to draw blue-3, blue-4 and green-3.
fn roulette(victims_hand: &str) -> Game {
    let mut game = mercy(&["wild-roulette red-1 red-2", victims_hand, "yellow-5 yellow-6"]);
    game.apply(0, play("wild-roulette"), Duration::ZERO).unwrap();
    game
}

#[test]
fn a_roulettes_cards_face_everyone_for_a_second_and_then_hide() {
    let mut game = roulette("red-3 red-4");
    let mut scene = watched(&game);
    make_move(&mut scene, &mut game, 1, Action::Color(Color::Green));
    let mut frames = 0;
    while scene.update(FRAME_SECS) {
        frames += usize::from(face_up(&scene) == 3);
    }
    assert!((100..150).contains(&frames), "{frames}");
    assert!(loose(&scene).len() == 9 && loose(&scene).iter().all(|card| card.art.y == 10.0));
}

#[test]
fn with_reduced_motion_a_roulettes_cards_stay_on_show_until_the_next_move() {
    let mut game = roulette("red-3 red-4");
    let mut scene = watched(&game);
    scene.set_reduced_motion(true);
    make_move(&mut scene, &mut game, 1, Action::Color(Color::Green));
    settle(&mut scene);
    assert_eq!((face_up(&scene), scene.view().hand(1).len()), (3, 5));
    make_move(&mut scene, &mut game, 2, Action::Draw);
    settle(&mut scene);
    assert_eq!(face_up(&scene), 0);
}

#[test]
fn a_hand_fills_up_before_it_goes_aside_and_a_rejoin_shows_the_same() {
    let mut game = roulette("red-3 red-4 red-5 red-6 red-7 red-8 red-9 red-0");
    let mut scene = watched(&game);
    let upright = bodies(&scene);
    make_move(&mut scene, &mut game, 1, Action::Color(Color::Green));
    let mut sizes = Vec::new();
    while scene.update(FRAME_SECS) {
        sizes.push(scene.view().hand(1).len());
    }
    sizes.dedup();
    assert_eq!(sizes, [8, 10, 0]);
    let slumped =
        bodies(&scene).into_iter().zip(upright).filter(|(now, was)| now.scale.y < 0.85 * was.scale.y);
    assert_eq!(slumped.count(), 1);

    let mut rejoined = watched(&game);
    for scene in [&mut scene, &mut rejoined] {
        scene.set_reduced_motion(true);
        scene.show(&game.view(Viewer::Public));
        settle(scene);
    }
    assert_eq!(scene.draw_list().cards, rejoined.draw_list().cards);
    assert_eq!(scene.draw_list().props, rejoined.draw_list().props);
}

#[test]
fn the_shuffle_wild_gathers_every_hand_before_it_deals() {
    let mut game = game(&[("deck", "modern")], &["wild-shuffle red-1 red-2 red-3", "red-4", "red-5 red-6"]);
    let mut scene = at_rest(&game, SCREENS[0]);
    make_move(&mut scene, &mut game, 0, play("wild-shuffle"));
    let mut sizes = Vec::new();
    while scene.update(FRAME_SECS) {
        sizes.push(scene.hand().len());
        assert!(!scene.hand().is_empty() || scene.is_dealing(), "a press hurries it");
    }
    assert!(sizes.len() < 300);
    sizes.dedup();
    assert_eq!(sizes, [3, 0, 2]);
}

#[test]
fn the_swap_wild_lands_before_the_hands_cross() {
    let mut game = game(&[("deck", "modern")], &["wild-swap red-1 red-2", "red-4", "red-5 red-6"]);
    let mut scene = watched(&game);
    let swap = Play::new("wild-swap".parse().unwrap()).with_color(Some(Color::Red)).with_swap(Some(2));
    make_move(&mut scene, &mut game, 0, swap.into());
    let heard = listen(&mut scene);
    assert!(time_of(Effect::Trade, &heard) < time_of(Effect::Swap, &heard), "{heard:?}");
}

#[test]
fn only_an_open_partners_faces_show_and_partners_win_together() {
    for (teams, faces) in [("pairs", 1), ("open", 4)] {
        let mut game =
            game(&[("teams", teams)], &["blue-5", "red-1 red-2", "red-3 red-4 red-5", "red-6 red-7"]);
        let mut scene = at_rest(&game, SCREENS[0]);
        assert_eq!(face_up(&scene), faces);
        make_move(&mut scene, &mut game, 0, play("blue-5"));
        time_of(Effect::HighFive, &listen(&mut scene));
        let beaming = |scene: &Scene| bodies(scene).iter().filter(|body| body.details[0].w == 1.0).count();
        assert_eq!(beaming(&scene), 1, "the partner, as the player's own seat is out of sight");

        scene.set_stage(Framing { shot: Shot::Podium([0, 2, 1].map(Some)), clear: None }, cast(4));
        settle(&mut scene);
        assert_eq!((bodies(&scene).len(), beaming(&scene)), (4, 2));
        assert_eq!(scene.shot(), Shot::Podium([Some(0), Some(1), None]));
    }
}
