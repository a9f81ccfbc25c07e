//! Where things are, on every screen.

use glam::{Vec2, vec2};
use wildstack_game::Viewer;
use wildstack_scene::{Area, Framing, Scene, Shot};

use crate::{FRAME_SECS, ME, SCREENS, bodies, cast, dealt, staged};

#[track_caller]
fn assert_apart(scene: &Scene, mut areas: Vec<Area>, bounds: Area, case: &str) {
    let places: Vec<_> = scene.places().into_iter().flatten().collect();
    areas.extend(places.iter().map(|place| place.plate));
    for (index, area) in areas.iter().enumerate() {
        assert_eq!(area.kept_within(bounds), *area, "{case}");
        assert!(areas[..index].iter().all(|other| !other.overlaps(*area)), "{case}: {area:?}");
    }
    for place in &places {
        let eyes = Area::around(place.face.center(), 0.5 * place.face.size());
        assert!(
            eyes.overlaps(bounds) && areas.iter().all(|area| !area.overlaps(eyes)),
            "{case}: {eyes:?} under one of {areas:?}"
        );
    }
}

#[test]
fn nothing_overlaps_or_leaves_the_screen_from_2_to_10_seats() {
    for (screen, seats) in SCREENS.into_iter().flat_map(|screen| (2..=10).map(move |seats| (screen, seats))) {
        // A replay's controls, and its chart where that is shown.
        let (controls, least) =
            if screen.x < 760.0 { (124.0, if seats > 6 { 740.0 } else { 520.0 }) } else { (84.0, 520.0) };
        let bar = controls + if screen.y >= least { 54.0 } else { 0.0 };
        for (viewer, footer, scale) in
            [(ME, 0.0, 1.0), (ME, 0.0, 2.0), (Viewer::All, bar, 1.0), (Viewer::Public, bar, 1.0)]
        {
            let mut scene = staged(&dealt(seats), viewer, screen, footer);
            scene.set_interface_scale(scale);
            let (layout, case) = (scene.layout(), format!("{seats} at {screen} × {scale}, {viewer:?}"));
            assert_eq!(
                scene.places().iter().flatten().count(),
                seats - usize::from(layout.hand.is_some()),
                "{case}"
            );
            let mut areas: Vec<_> = layout.hand.into_iter().flat_map(|hand| [hand, layout.prompt]).collect();
            areas.extend(
                layout.buttons.into_iter().chain([layout.emotes, layout.note]).filter(|_| footer == 0.0),
            );
            let plates = scene.places().into_iter().flatten().map(|place| place.plate);
            for area in areas.iter().copied().chain(plates) {
                assert!(
                    scene.ring_outline().all(|point| !Area::around(point, Vec2::ZERO).overlaps(area)),
                    "{case}: the ring"
                );
            }
            assert_apart(&scene, areas, Area { min: Vec2::ZERO, max: screen - vec2(0.0, footer) }, &case);
        }
    }
}

#[test]
fn a_lobby_and_a_tally_seat_everyone_beside_the_panel() {
    let clear = [
        (vec2(1280.0, 800.0), vec2(840.0, 800.0)),
        (vec2(930.0, 430.0), vec2(538.0, 430.0)),
        (vec2(390.0, 844.0), vec2(390.0, 304.0)),
    ];
    for ((screen, max), seats) in clear.into_iter().flat_map(|it| [2, 4, 6, 10].map(|seats| (it, seats))) {
        for shot in [Shot::Lobby, Shot::Tally] {
            let (mut scene, clear) = (staged(&dealt(seats), ME, screen, 0.0), Area { min: Vec2::ZERO, max });
            scene.set_stage(Framing { shot, clear: Some(clear) }, cast(seats));
            // Where so many plates have no room, the panel alone has the names.
            assert!(scene.places().iter().flatten().count() >= seats || seats > 4 && screen.y != 800.0);
            assert_apart(&scene, Vec::new(), clear, &format!("{shot:?} of {seats} at {screen}"));
            scene.update(FRAME_SECS);
            assert_eq!(bodies(&scene).len(), seats);
        }
    }
}

#[test]
fn a_larger_interface_has_a_larger_hand_and_top_card() {
    // On a desktop it also makes each point larger, so that fewer fit.
    let desktop =
        [(1.0, 1.0), (1.5, 1.5), (2.0, 1.68)].map(|(scale, zoom)| (vec2(1280.0, 800.0), scale, zoom));
    let phone = |screen| [1.0, 1.5, 2.0].map(|scale| (screen, scale, 1.0));
    for cases in [desktop, phone(vec2(390.0, 844.0)), phone(vec2(930.0, 430.0))] {
        let heights = cases.map(|(window, scale, zoom)| {
            let mut scene = staged(&dealt(4), ME, window / zoom, 0.0);
            scene.set_interface_scale(scale);
            scene.skip_ahead();
            [scene.card_area(scene.hand()[3].id).unwrap(), scene.top_card()].map(|area| area.size().y * zoom)
        });
        let [usual, larger, largest] = heights;
        assert!(
            (0..2).all(|it| larger[it] > 1.05 * usual[it] && largest[it] > 1.1 * usual[it]),
            "{heights:?} in {}",
            cases[0].0
        );
    }
}
