//! The cue timeline: what is heard and seen, and when.

use wildstack_assets::Effect;
use wildstack_game::{Action, Color, Game, Play, Rules, Seed, Viewer};
use wildstack_scene::Scene;

use crate::{FRAME_SECS, ME, SCREENS, at_rest, cards, cast, game_of, game_with, make_move, settle, staged};

pub fn play(face: &str) -> Action {
    let play = Play::new(face.parse().unwrap());
    play.with_color(play.face().needs_color().then_some(Color::Green)).into()
}

/// Each sound until the table rests, with its time and its side.
pub fn listen(scene: &mut Scene) -> Vec<(Effect, f32, f32)> {
    let (mut heard, mut secs) = (Vec::new(), 0.0);
    while scene.update(FRAME_SECS) {
        secs += FRAME_SECS;
        heard.extend(scene.take_sounds().into_iter().map(|sound| (sound.effect, secs, sound.pan)));
    }
    heard
}

pub fn time_of(effect: Effect, heard: &[(Effect, f32, f32)]) -> f32 {
    heard.iter().find(|it| it.0 == effect).unwrap_or_else(|| panic!("no {effect:?} in {heard:?}")).1
}

#[test]
fn a_card_is_heard_once_as_it_lands_also_when_played_ahead() {
    let mut game = game_with(cards("blue-5 red-1 red-2"));
    let mut scene = at_rest(&game, SCREENS[0]);
    scene.play_ahead(scene.hand()[2].id);
    (0..10).for_each(|_| _ = scene.update(FRAME_SECS));
    make_move(&mut scene, &mut game, 0, play("blue-5"));
    let heard = listen(&mut scene);
    assert_eq!(heard.iter().map(|it| it.0).collect::<Vec<_>>(), [Effect::Throw, Effect::Land]);
    assert!((0.31..0.34).contains(&time_of(Effect::Land, &heard)), "{heard:?}");
}

#[test]
fn sounds_come_from_their_seats_side_and_a_scrub_makes_none() {
    let hands = ["blue-5 red-1 red-2", "blue-6 red-3 red-4", "blue-7 red-5 red-6"];
    let mut game = game_of(Rules::default(), hands.map(cards).to_vec());
    let (start, mut scene) = (game.view(ME), at_rest(&game, SCREENS[0]));
    let pans = [(0, "blue-5"), (1, "blue-6"), (2, "blue-7")].map(|(seat, face)| {
        make_move(&mut scene, &mut game, seat, play(face));
        listen(&mut scene)[0].2
    });
    assert!(pans[0].abs() < 0.05 && pans[1] < -0.2 && pans[2] > 0.2, "{pans:?}");
    scene.show(&start);
    assert_eq!(listen(&mut scene), []);
}

#[test]
fn a_stack_grows_as_its_card_lands_and_then_falls_on_someone() {
    let mut game = game_of(Rules::default(), vec![cards("blue+2 red-1 red-2"), cards("red+2 red-3 red-4")]);
    let mut scene = at_rest(&game, SCREENS[0]);
    let hovering = |scene: &Scene| scene.draw_list().cards.iter().filter(|card| card.look.y > 0.4).count();
    for (seat, face, size) in [(0, "blue+2", 2), (1, "red+2", 4)] {
        make_move(&mut scene, &mut game, seat, play(face));
        scene.update(FRAME_SECS);
        assert_eq!(scene.stack(), size - 2);
        let heard = listen(&mut scene);
        assert!((time_of(Effect::Stack(size), &heard) - time_of(Effect::Land, &heard)).abs() < 0.015);
        assert_eq!((scene.stack(), hovering(&scene)), (size, size.into()));
    }
    make_move(&mut scene, &mut game, 0, Action::Take);
    assert!((0.4..0.5).contains(&time_of(Effect::Slam, &listen(&mut scene))));
    assert_eq!((scene.stack(), hovering(&scene)), (0, 0));
}

#[test]
fn a_deal_follows_a_shuffle_and_a_press_hurries_it() {
    let dealing = || {
        let (mut scene, (game, deal)) =
            (Scene::default(), Game::new(Rules::default(), 4, Seed::from_number(1)).unwrap());
        scene.begin(&game.view(ME), &deal.seen_by(ME));
        scene.set_stage(Default::default(), cast(4));
        scene
    };
    let secs_of = |mut scene: Scene| {
        (0..500).position(|_| scene.update(FRAME_SECS) && !scene.is_dealing()).unwrap() as f32 * FRAME_SECS
    };
    let heard = listen(&mut dealing());
    assert!(time_of(Effect::Slide, &heard) - time_of(Effect::Shuffle, &heard) > 0.6);
    assert!((1.8..2.3).contains(&secs_of(dealing())));
    let (mut hurried, mut fast) = (dealing(), dealing());
    hurried.hurry();
    fast.set_speed(2.0);
    assert!(secs_of(hurried) < 0.6 && secs_of(fast) < 1.2);
}

#[test]
fn however_fast_the_wilds_come_the_table_flashes_at_most_three_times_a_second() {
    let hands = ["wild wild wild+4 red-1 red-2", "wild wild wild+4 red-3 red-4"];
    let mut game = game_of(Rules::default(), hands.map(cards).to_vec());
    let mut scene = at_rest(&game, SCREENS[0]);
    scene.set_speed(2.0);
    [(0, "wild"), (1, "wild"), (0, "wild"), (1, "wild"), (0, "wild+4"), (1, "wild+4")]
        .into_iter()
        .for_each(|(seat, face)| make_move(&mut scene, &mut game, seat, play(face)));
    let (mut starts, mut last, mut frame) = (Vec::new(), [1.0; 2], 0);
    while scene.update(FRAME_SECS) {
        let marks = scene.draw_list().marks;
        let now = [marks.wash.w, marks.ring.w];
        starts.extend((now[0] < last[0] || now[1] < last[1]).then_some(frame));
        (last, frame) = (now, frame + 1);
    }
    assert!(!starts.is_empty() && starts.windows(2).all(|pair| pair[1] - pair[0] > 33), "{starts:?}");
    assert!(frame < 250, "six moves are caught up with");
}

#[test]
fn a_swap_sends_both_whole_hands_across_the_table() {
    let mut rules = Rules::default();
    rules.set("seven_zero", "true").unwrap();
    let mut game =
        game_of(rules, ["blue-7 red-1 red-2 red-3", "red-4 red-5 red-6", "green-1"].map(cards).to_vec());
    let mut scene = staged(&game, Viewer::Public, SCREENS[0], 0.0);
    settle(&mut scene);
    let before = scene.draw_list().cards.clone();
    make_move(&mut scene, &mut game, 0, Play::new("blue-7".parse().unwrap()).with_swap(Some(1)).into());
    (0..42).for_each(|_| _ = scene.update(FRAME_SECS));
    let cards = scene.draw_list().cards[scene.draw_list().piled..].iter();
    let away = cards.filter(|card| before.iter().all(|was| was.position.distance(card.position) > 0.3));
    assert_eq!(away.count(), 7);
}

#[test]
fn a_win_takes_under_three_seconds_and_turns_up_only_the_hands_that_it_is_given() {
    let mut game = game_with(cards("blue-5"));
    let mut scene = at_rest(&game, SCREENS[0]);
    let faces = |scene: &Scene| {
        scene.draw_list().cards[scene.draw_list().piled..].iter().filter(|it| it.art.y < 10.0).count()
    };
    scene.turn_up(game.view(Viewer::All));
    make_move(&mut scene, &mut game, 0, play("blue-5"));
    let heard = listen(&mut scene);
    assert!(
        heard.iter().all(|it| it.1 < 3.0)
            && (time_of(Effect::Win, &heard) - time_of(Effect::Land, &heard)).abs() < 0.015
    );
    assert_eq!(faces(&scene), 0);
    scene.turn_up(game.view(Viewer::All));
    settle(&mut scene);
    assert_eq!(faces(&scene), 2);

    let (next, deal) = Game::new(Rules::default(), 2, Seed::from_number(2)).unwrap();
    scene.follow(&next.view(ME), &deal.seen_by(ME));
    (0..100).for_each(|_| _ = scene.update(FRAME_SECS));
    assert_eq!(
        scene.draw_list().cards.len(),
        scene.draw_list().piled,
        "the next round's shuffle has every card"
    );
}

#[test]
fn a_window_that_nobody_sees_still_hears_its_turn_come() {
    let mut game = game_with(cards("blue-5 red-1 red-2"));
    let mut scene = at_rest(&game, SCREENS[0]);
    make_move(&mut scene, &mut game, 0, play("blue-5"));
    make_move(&mut scene, &mut game, 1, play("blue-1"));
    scene.skip_ahead();
    assert!(scene.take_sounds().iter().any(|sound| sound.effect == Effect::YourTurn));
}
