//! What the characters do, and what they must not give away.

use std::time::Duration;

use wildstack_game::{Action, Event, Play, Rules, Step, Viewer};
use wildstack_scene::{Cast, Framing, Gesture, Props, Scene, Shot};

use crate::{FRAME_SECS, ME, SCREENS, at_rest, bodies, cards, cast, dealt, game_of, settle, staged};

fn film(scene: &mut Scene, frames: usize) -> Vec<Props> {
    let frame = |_| {
        scene.idle(FRAME_SECS);
        scene.update(FRAME_SECS);
        scene.draw_list().props.clone()
    };
    (0..frames).map(frame).collect()
}

#[test]
fn characters_act_alike_whatever_they_hold_and_whoever_can_be_caught() {
    let film_with = |other_hand: &str, viewer, is_hinted: bool| {
        let mut game = game_of(
            Rules::default(),
            vec![cards("blue-5 red-1"), cards(other_hand), cards("green-1 green-2")],
        );
        let mut scene = staged(&game, viewer, SCREENS[0], 0.0);
        settle(&mut scene);
        let step = game.apply(0, Action::Play(Play::new("blue-5".parse().unwrap())), Duration::ZERO).unwrap();
        let mut events = step.seen_by(viewer).events().to_vec();
        events.retain(|event| *event != Event::Hinted);
        events.extend(is_hinted.then_some(Event::Hinted));
        scene.follow(&game.view(viewer), &Step::new(0, events));
        film(&mut scene, 150)
    };
    let usual = film_with("red-2 red-3", ME, false);
    assert!(usual[0] != usual[149], "they do react");
    assert!(usual == film_with("wild+4 blue-skip", Viewer::All, false));
    assert!(usual == film_with("red-2 red-3", ME, true));
}

#[test]
fn idle_motion_ends_after_30_seconds_and_no_two_blink_together() {
    let mut scene = at_rest(&dealt(10), SCREENS[0]);
    let mut blinks = [0; 9];
    for _ in 0..1450 {
        scene.idle(0.02);
        assert!(!scene.update(0.02) && scene.is_idling());
        let shut: Vec<_> = bodies(&scene)
            .iter()
            .enumerate()
            .filter(|(_, body)| body.details[0].z == 0.0)
            .map(|it| it.0)
            .collect();
        assert!(shut.len() <= 1);
        shut.into_iter().for_each(|index| blinks[index] += 1);
    }
    assert!(!blinks.contains(&0));
    scene.idle(1.1);
    let frames = film(&mut scene, 50);
    assert!(!scene.is_idling() && frames[0] == frames[49]);
    scene.stir();
    assert!(scene.is_idling());
    scene.set_reduced_motion(true);
    scene.stir();
    assert!(!scene.is_idling());
}

#[test]
fn one_who_is_away_sleeps_and_one_who_speaks_moves_their_mouth() {
    let (mut scene, mut cast) = (at_rest(&dealt(3), SCREENS[0]), cast(3));
    (cast.actors[1].is_away, cast.actors[2].is_speaking) = (true, true);
    scene.set_stage(Framing::default(), cast);
    settle(&mut scene);
    assert_eq!(bodies(&scene)[0].details[0].z, 0.0);
    let mouths = (0..20).map(|_| {
        film(&mut scene, 4);
        bodies(&scene)[1].details[1].z
    });
    let (least, most) = mouths.fold((f32::MAX, 0.0_f32), |(least, most), it| (least.min(it), most.max(it)));
    assert!(most - least > 0.3);
}

#[test]
fn every_gesture_shows_and_passes() {
    use Gesture::*;
    let mut scene = at_rest(&dealt(2), SCREENS[0]);
    let at_ease = bodies(&scene)[0];
    let mut seen = vec![at_ease.details];
    for gesture in [Throw, Reach, Wince, Shout, Point, Shrug, Gloat, Cheer, Wave, Clap, Ponder, Bow] {
        scene.gesture(1, gesture);
        (0..30).for_each(|_| _ = scene.update(FRAME_SECS));
        let face = bodies(&scene)[0].details;
        assert!(face != at_ease.details, "{gesture:?}");
        seen.push(face);
        assert!(settle(&mut scene) < 2.6 && bodies(&scene) == [at_ease], "{gesture:?}");
    }
    seen.dedup();
    assert!(seen.len() > 10);
}

#[test]
fn in_a_lobby_only_a_newcomer_drops_into_a_chair() {
    let (mut scene, lobby) = (Scene::default(), Framing { shot: Shot::Lobby, clear: None });
    scene.set_stage(lobby, cast(3));
    settle(&mut scene);
    scene.take_sounds();
    // The first has left as the fourth comes, so the others change seats.
    scene.set_stage(lobby, Cast { actors: cast(4).actors.split_off(1), own: Some(0) });
    (0..4).for_each(|_| _ = scene.update(FRAME_SECS));
    assert_eq!(bodies(&scene).iter().filter(|body| body.position.y > 0.2).count(), 1);
    settle(&mut scene);
    assert_eq!((bodies(&scene).len(), scene.take_sounds().len()), (3, 1));
}

#[test]
fn a_podium_has_the_first_three_at_their_heights() {
    let mut scene = at_rest(&dealt(5), SCREENS[0]);
    scene.set_stage(Framing { shot: Shot::Podium([Some(2), Some(0), Some(4)]), clear: None }, cast(5));
    assert!(settle(&mut scene) < 3.1);
    let [second, first, third] = bodies(&scene)[..] else { panic!("three stand on it") };
    assert!(first.position.y > second.position.y && second.position.y > third.position.y);
    assert!(scene.draw_list().cards.is_empty());
}
