//! Looking around, and the cameras of those who watch.

use glam::{Vec2, vec2};
use wildstack_game::{Action, Viewer};
use wildstack_scene::{Area, CameraMode, Scene};

use crate::{FRAME_SECS, SCREENS, at_rest, dealt, make_move, settle, staged};

fn drag(scene: &mut Scene, by: Vec2) {
    scene.look_around(Some(by));
    settle(scene);
}

#[test]
fn a_drag_turns_the_room_but_not_the_hand_and_it_eases_back() {
    let mut scene = at_rest(&dealt(4), SCREENS[0]);
    let (home, card) = (scene.draw_list().clone(), scene.hand()[0].id);
    let held_at = scene.card_area(card).unwrap().center();
    scene.look_around(Some(vec2(100.0, 30.0)));
    while scene.update(FRAME_SECS) {
        assert!(scene.card_area(card).unwrap().center().distance(held_at) < 1.0);
    }
    assert!(scene.draw_list().setting.eye.distance(home.setting.eye) > 3.0);
    scene.look_around(None);
    assert!((0.3..1.5).contains(&settle(&mut scene)));
    assert_eq!(scene.draw_list().setting, home.setting);
}

#[test]
fn an_orbit_stays_where_it_is_put_and_every_plate_can_be_read_from_any_side() {
    for (screen, seats) in
        [SCREENS[0], SCREENS[5]].into_iter().flat_map(|screen| [4, 10].map(|seats| (screen, seats)))
    {
        let mut scene = staged(&dealt(seats), Viewer::Public, screen, 0.0);
        let assert_readable = |scene: &Scene| {
            let plates: Vec<_> =
                scene.places().into_iter().map(|place| place.unwrap().plate.grown(-2.0)).collect();
            for (index, plate) in plates.iter().enumerate() {
                assert_eq!(plate.kept_within(Area { min: Vec2::ZERO, max: screen }), *plate);
                assert!(plates[..index].iter().all(|other| !other.overlaps(*plate)), "{seats} at {screen}");
            }
        };
        scene.set_camera_mode(CameraMode::Orbit);
        for _ in 0..8 {
            drag(&mut scene, vec2(170.0, 0.0));
            scene.look_around(None);
            assert!(!scene.update(FRAME_SECS));
            assert_readable(&scene);
        }
        scene.set_camera_mode(CameraMode::Top);
        settle(&mut scene);
        assert!(scene.draw_list().setting.eye.truncate().normalize().y > 0.98);
        assert_readable(&scene);
    }
}

#[test]
fn the_director_follows_the_turn_unless_motion_is_reduced() {
    let eye_moves = |is_reduced| {
        let (mut game, mut eyes) = (dealt(4), Vec::new());
        let mut scene = staged(&game, Viewer::Public, SCREENS[0], 0.0);
        scene.set_camera_mode(CameraMode::Director);
        scene.set_reduced_motion(is_reduced);
        for _ in 0..4 {
            let (seat, legal) = (game.turn(), game.view(Viewer::Seat(game.turn())).legal());
            make_move(
                &mut scene,
                &mut game,
                seat,
                *legal.iter().find(|it| matches!(it, Action::Play(_))).unwrap_or(&legal[0]),
            );
            settle(&mut scene);
            eyes.push(scene.draw_list().setting.eye);
        }
        eyes.windows(2).any(|pair| pair[0] != pair[1])
    };
    assert!(eye_moves(false) && !eye_moves(true));
}
