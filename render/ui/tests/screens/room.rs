//! What is written over the room, and when.

use std::time::Duration;

use egui::{Key, Rect, pos2, vec2};
use wildstack_game::{Action, Card, Game, Position, Rules, Seed, Side, Viewer};
use wildstack_scene::{Area, CameraMode};
use wildstack_ui::screens::TableScreen;
use wildstack_ui::state::{Origin, TableModel};
use wildstack_ui::{Intent, Presenter, cast};

use crate::results::finished;
use crate::rig::Rig;
use crate::samples::{deal, hosted_lobby, play, play_among, play_by, show, visited, whole_round};

/// The table's screen, as its last step arrives.
fn following(table: TableModel) -> Rig {
    let (mut presenter, mut screen) = (Presenter::default(), TableScreen::new(Duration::ZERO));
    let game = table.state.game.as_ref().unwrap();
    presenter.jump(&game.timeline, game.timeline.len() - 1);
    presenter.advance(&game.timeline, &game.replay.header().names, Duration::ZERO);
    Rig::with(presenter, move |ui, app| screen.show(ui, app, &table))
}

fn pass(rig: &mut Rig, secs: f32) {
    rig.change(|program| {
        for _ in 0..(secs * 50.0) as usize {
            program.now += Duration::from_millis(20);
            program.presenter.animate(0.02, program.now);
        }
    });
}

#[test]
fn no_prompt_or_hint_shows_during_the_deal() {
    let mut table = hosted_lobby();
    play(&mut table, &whole_round()[..1], Viewer::Seat(0));
    let mut rig = following(table);
    pass(&mut rig, 1.5);
    assert!(!rig.shows("Draw") && !rig.shows_part("Your turn") && !rig.shows("Dismiss the hint"));
    pass(&mut rig, 1.0);
    assert!(rig.shows("Draw") && rig.shows_part("Your turn") && rig.shows("Dismiss the hint"));
}

#[test]
fn the_results_wait_for_the_applause_which_a_press_cuts_short_but_a_double_tap_does_not() {
    let are_up_after = |pressed_at: Option<f32>, secs: f32| {
        let mut rig = following(finished(hosted_lobby(), "0", Viewer::Seat(0)));
        if let Some(pressed_at) = pressed_at {
            pass(&mut rig, pressed_at);
            rig.change(|program| _ = program.presenter.skip(program.now));
        }
        pass(&mut rig, secs);
        rig.shows("Play again")
    };
    assert_eq!([are_up_after(None, 2.5), are_up_after(None, 2.9)], [false, true]);
    assert_eq!([are_up_after(Some(0.3), 0.1), are_up_after(Some(1.0), 0.1)], [false, true]);
}

#[test]
fn a_card_that_the_keys_have_lifted_says_what_it_does() {
    let mut table = hosted_lobby();
    play(&mut table, &deal("blue-skip red-7 red-8"), Viewer::Seat(0));
    let mut rig = show(table);
    rig.change(|program| program.prefs.hints = false);
    rig.press(Key::ArrowRight);
    assert!(rig.shows("Blue skip: the next player misses a turn."));
}

#[test]
fn a_match_keeps_its_scores_in_view_and_a_single_game_has_none() {
    let shows_scores = |points: &str| {
        let (mut table, rules) =
            (hosted_lobby(), Rules::with_changes(&[("points_to_win".into(), points.into())]));
        play_by(rules, &mut table, &deal("blue-5 red-7"), Viewer::Seat(0));
        let rig = show(table);
        [rig.shows("Ben: 3 cards, 0 pts"), rig.shows_part("0 of 500 pts")]
    };
    assert_eq!([shows_scores("500"), shows_scores("0")], [[true; 2], [false; 2]]);
}

#[test]
fn no_lobby_flashes_by_before_a_solo_deal() {
    let mut rig = show(TableModel { origin: Origin::Solo, ..hosted_lobby() });
    assert!(!rig.shows("Start game"));
    pass(&mut rig, 11.0);
    assert!(rig.shows("Start game"));
}

#[test]
fn only_those_who_watch_choose_a_camera() {
    let mut table = hosted_lobby();
    play(&mut table, &whole_round()[..3], Viewer::Seat(0));
    assert!(!show(table).shows("Camera"));
    let mut table = TableModel { origin: visited(false), ..hosted_lobby() };
    (table.state.is_host, table.state.seated) = (false, false);
    play(&mut table, &whole_round()[..3], Viewer::Public);
    assert_eq!(cast::of_table(&table, &Default::default()).unwrap().own, None);
    let mut rig = show(table);
    rig.open("Camera");
    assert_eq!(rig.click("Top view"), [Intent::SetCamera(CameraMode::Top)]);
    assert!(!rig.shows("Top view"));
}

#[test]
fn on_a_phone_no_chooser_or_hint_covers_the_ring_or_a_count() {
    let rules = Rules::with_changes(&[("seven_zero".into(), "true".into())]);
    let cards = |names: &str| names.split(' ').map(|name| Card::parse(name, Side::Light).unwrap()).collect();
    let mut position = Position::default();
    position.hands = vec![cards("blue-7 red-1 wild")];
    position.hands.extend((1..10).map(|digit| cards(&format!("green-{digit} yellow-{digit}"))));
    (position.discards, position.draw) = (cards("blue-0"), cards("blue-3"));
    let (game, deal) = Game::from_position(rules, &position, Seed::from_number(1)).unwrap();
    assert!(game.view(Viewer::Seat(0)).legal().iter().filter(|it| matches!(it, Action::Play(_))).count() > 9);
    for window in [vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(360.0, 640.0)] {
        for (card, prefix, count) in
            [("", "Dismiss", 1), ("Play wild", "Choose", 4), ("Play blue 7", "Swap with", 9)]
        {
            let mut table = hosted_lobby();
            play_among(10, rules, &mut table, std::slice::from_ref(&deal), Viewer::Seat(0));
            let (mut rig, mut taken) = (show(table), Vec::new());
            let size = window / wildstack_ui::zoom(window, 100, false);
            rig.resize(window);
            rig.change(|program| {
                let scene = &mut program.presenter.scene;
                scene.resize(glam::vec2(size.x, size.y), 0.0);
                taken.extend(scene.ring_outline().map(|point| Area::around(point, glam::Vec2::ONE)));
                taken.extend(scene.places().into_iter().flatten().map(|place| place.plate));
            });
            if !card.is_empty() {
                rig.activate(card);
            }
            let controls: Vec<_> =
                rig.controls().into_iter().filter(|(name, ..)| name.starts_with(prefix)).collect();
            assert_eq!(controls.len(), count);
            for (name, rect, _) in controls {
                let covers = |area: &Area| {
                    rect.intersects(Rect::from_min_max(
                        pos2(area.min.x, area.min.y),
                        pos2(area.max.x, area.max.y),
                    ))
                };
                assert!(rig.has_in_sight(&name) && !taken.iter().any(covers), "{name} in {window}");
            }
        }
    }
}
