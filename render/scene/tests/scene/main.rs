//! The scene and its layout, with no GPU.

mod camera;
mod cards;
mod characters;
mod layout;
mod moments;
mod more_rules;

use std::time::Duration;

use glam::{Vec2, vec2};
use wildstack_assets::{Costume, Mesh};
use wildstack_game::{Action, Card, Game, Position, Rules, Seat, Seed, Side, Viewer};
use wildstack_scene::{Actor, Cast, Framing, Prop, Scene};

const SCREENS: [Vec2; 7] = [
    vec2(1280.0, 800.0),
    vec2(860.0, 560.0),
    vec2(760.0, 427.0),
    vec2(930.0, 430.0),
    vec2(360.0, 640.0),
    vec2(390.0, 844.0),
    vec2(1422.0, 800.0),
];
const FRAME_SECS: f32 = 0.01;
const FINGER: f32 = 44.0;
const ME: Viewer = Viewer::Seat(0);

fn cards(names: &str) -> Vec<Card> {
    names.split(' ').map(|name| Card::parse(name, Side::Light).unwrap()).collect()
}

fn game_of(rules: Rules, hands: Vec<Vec<Card>>) -> Game {
    let mut position = Position::default();
    position.hands = hands;
    (position.discards, position.draw) =
        (cards("blue-0"), cards("blue-3 blue-4 green-3 green-4 blue-8 blue-9"));
    Game::from_position(rules, &position, Seed::from_number(1)).unwrap().0
}

fn game_with(hand: Vec<Card>) -> Game {
    game_of(Rules::default(), vec![hand, cards("blue-1 blue-2")])
}

fn dealt(seats: usize) -> Game {
    Game::new(Rules::default(), seats, Seed::from_number(1)).unwrap().0
}

fn cast(seats: usize) -> Cast {
    let actor = |seat| Actor {
        name: format!("{seat}"),
        costume: Costume::from_numbers([0, seat as u8, 0]),
        ..Actor::default()
    };
    Cast { actors: (0..seats).map(actor).collect(), own: Some(0) }
}

/// As it is before its first frame.
fn staged(game: &Game, viewer: Viewer, screen: Vec2, footer: f32) -> Scene {
    let (mut scene, view) = (Scene::default(), game.view(viewer));
    scene.resize(screen, footer);
    scene.set_finger(FINGER);
    scene.show(&view);
    scene.set_stage(Framing::default(), cast(view.seats()));
    scene
}

/// Gives how long that took.
#[track_caller]
fn settle(scene: &mut Scene) -> f32 {
    (0..600).position(|_| !scene.update(FRAME_SECS)).expect("the table comes to rest") as f32 * FRAME_SECS
}

fn at_rest(game: &Game, screen: Vec2) -> Scene {
    let mut scene = staged(game, ME, screen, 0.0);
    settle(&mut scene);
    scene
}

fn make_move(scene: &mut Scene, game: &mut Game, seat: Seat, action: Action) {
    let (step, viewer) = (game.apply(seat, action, Duration::ZERO).unwrap(), scene.view().viewer());
    scene.follow(&game.view(viewer), &step.seen_by(viewer));
}

fn bodies(scene: &Scene) -> Vec<Prop> {
    let of_bodies = scene.draw_list().props.by_mesh().filter(|(mesh, _)| matches!(mesh, Mesh::Body(_)));
    of_bodies.flat_map(|(_, props)| props).copied().collect()
}
