//! The native window, with real clicks and keys.

use std::path::Path;

use wildstack_game::{Action, Face, View, Viewer};
use wildstack_replay::Replay;
use wildstack_scene::{Area, Scene};
use wildstack_test_kit::program::{Home, Machine, Screen, in_repository, take_the_gpu, wait_for, wait_until};

pub const SIZE: [u32; 2] = [860, 560];
/// "Next round" or "Play again". A key that comes before the results would take the focus elsewhere.
pub const RESULTS_BUTTON: glam::Vec2 = glam::vec2(660.0, 528.0);
/// Deals seat 0 a number that matches the opening card's, in another color.
pub const SEED: &str = "--seed 7";

/// Where a window of [`SIZE`] shows the cards of `view`.
pub fn scene_of(view: &View) -> Scene {
    let mut scene = Scene::default();
    scene.resize(glam::UVec2::from(SIZE).as_vec2(), 0.0);
    scene.set_finger(44.0);
    scene.show(view);
    scene.skip_ahead();
    scene
}

pub fn discards_of(scene: &Scene) -> Area {
    Area::around(scene.top_card().center(), scene.top_card().size() * 0.7)
}

pub fn last_view(file: &Path) -> Option<View> {
    let (replay, _) = Replay::read(&std::fs::read(file).ok()?).ok()?;
    Some(replay.timeline(Viewer::Seat(0)).ok()?.latest().clone())
}

pub fn card_that_changes_the_color(view: &View) -> Face {
    let faces = view
        .legal()
        .into_iter()
        .filter_map(|it| if let Action::Play(play) = it { Some(play.face()) } else { None });
    faces
        .into_iter()
        .find(|face| !face.is_wild() && face.color() != view.color())
        .expect("the seed deals one")
}

pub fn recorded_view(home: &Home) -> View {
    wait_for("a recording", || last_view(home.files("replays").first()?))
}

#[test]
fn a_click_plays_a_card_and_it_lands_on_the_discards() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    std::fs::write(home.path("settings.json"), r#"{"reduced_motion":false}"#).unwrap();
    let game = screen.open(&home, &format!("solo --bots 1 --name Ana --pace 600000 {SEED}"));
    game.wait_for_note("Your turn");
    let view = recorded_view(&home);
    let (scene, face) = (scene_of(&view), card_that_changes_the_color(&view));
    wait_until("the opening card", || screen.picture().color_in(discards_of(&scene)) == view.color());

    screen.click(scene.hand().into_iter().find(|card| card.face == face).unwrap().strip.center());
    game.wait_for_note(&format!("Ana plays {}", face.to_string().replace('-', " ")));
    wait_until("the card to land", || screen.picture().color_in(discards_of(&scene)) == face.color());
    assert_eq!((recorded_view(&home).top(), recorded_view(&home).hand(0).len()), (Some(face), 6));
}

#[test]
fn keys_play_a_solo_game_which_goes_on_after_a_kill() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    std::fs::write(home.path("settings.json"), r#"{"reduced_motion":false}"#).unwrap();
    let game = screen.open(&home, &format!("solo --bots 1 --name Ana --pace 0 {SEED}"));
    game.wait_for_note("Your turn");
    screen.press("d");
    game.wait_for_note("Ana draws 1 card");
    drop(game);

    let held = recorded_view(&home).hand(0).len();
    let game = screen.open(&home, "solo --resume");
    wait_until("a card played by keys", || {
        screen.press("Return");
        game.notes().contains("Ana plays")
    });
    assert_eq!(home.files("replays").len(), 1, "it is the same game");
    assert!(held >= 8);
}

#[test]
fn the_menu_offers_the_game_that_was_just_left() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    std::fs::write(home.path("settings.json"), r#"{"reduced_motion":true,"hints":false}"#).unwrap();
    let game = screen.open(&home, &format!("solo --bots 1 --name Ana --pace 600000 {SEED}"));
    game.wait_for_note("Your turn");
    // Past Close, Rules and Settings to "Save and quit", and then to "Continue game".
    screen.press_one_by_one("Escape Tab Tab Tab Tab Return Tab Return");
    wait_until("a draw", || {
        screen.press("d");
        game.notes().contains("Ana draws")
    });
    assert_eq!(home.files("solo").len(), 1, "it is the same game");
}

#[test]
fn the_viewer_opens_a_file_and_plays_it() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    let viewer =
        screen.open(&home, &format!("replay {}", in_repository("replay/tests/samples/v1-party.wsr")));
    viewer.wait_for_note(" plays ");
    let moves_told = || viewer.notes().matches("wildstack::platform").count();
    let before = moves_told();
    wait_until("the last move", || {
        screen.press("Right");
        viewer.notes().contains(" wins with ")
    });
    assert!(moves_told() > before + 60);
}

#[test]
fn the_menu_lists_a_table_on_its_network_and_a_click_joins_it() {
    let _gpu = take_the_gpu();
    let (Some(desk), Some(sofa)) = (Machine::new(), Machine::new()) else { return };
    desk.connect("wifi", "192.168.1.5", &sofa, "192.168.1.9");
    let (at_host, ana, screen) = (Home::new(), Home::new(), Screen::new(SIZE));
    let host = desk.start(&at_host.command("host --headless"));
    let _menu = sofa.start(&screen.command(&ana, "--name Ana"));
    // It is the one green button.
    let places = (0..56).map(|row| Area::around(glam::vec2(56.0, row as f32 * 10.0), glam::vec2(20.0, 20.0)));
    let button = wait_for("the table's button", || {
        let picture = screen.picture();
        places.clone().filter(|&place| picture.color_in(place) == Some(wildstack_game::Color::Green)).nth(2)
    });
    screen.picture().keep("menu");
    screen.click(button.center());
    host.wait_for_note("Ana joins");
}
