//! Lists and rows of buttons in a language that reads from the right, and where wrapped words stand.

use egui::{Key, Rect, vec2};
use wildstack_ui::tr;
use wildstack_ui::wording::{Language, set_language};

use crate::evening::after_three_games;
use crate::menu::menu;
use crate::playing::holding;
use crate::replay::paused_at_step_5;
use crate::rig::Rig;
use crate::samples::{hosted_lobby, show};

fn on_a_phone(tag: &str, screen: fn() -> Rig) -> Rig {
    set_language(Language::named(tag).unwrap(), None);
    let mut rig = screen();
    rig.resize(vec2(390.0, 844.0));
    rig.fit_the_scene();
    rig
}

#[track_caller]
fn control(rig: &Rig, name: &str) -> Rect {
    rig.controls().into_iter().find(|it| it.0 == name).unwrap().1
}

/// Where `text` is painted lowest.
#[track_caller]
fn written(rig: &Rig, text: &str) -> Rect {
    let places = rig.painted_rows().into_iter().filter(|it| it.0 == text).map(|it| it.1[0]);
    places.max_by_key(|place| place.top() as i32).unwrap()
}

#[test]
fn rows_start_where_the_language_does_and_a_timeline_always_runs_to_the_right() {
    for (tag, way) in [("en", 1.0), ("ar", -1.0)] {
        let is_before = |first: Rect, second: Rect| way * (second.center().x - first.center().x) > 0.0;
        let mut rig = on_a_phone(tag, || show(hosted_lobby()));
        assert!(is_before(written(&rig, "Ben"), control(&rig, &tr!("player-remove", name = "Ben"))));
        assert!(is_before(control(&rig, &tr!("table")), control(&rig, &tr!("lobby-start"))));
        rig.activate(&tr!("chat-show"));
        assert!(is_before(control(&rig, &tr!("chat-phrases")), control(&rig, &tr!("chat-send"))));

        let rig = on_a_phone(tag, || show(after_three_games()));
        assert!(is_before(written(&rig, "3"), written(&rig, "200")));

        let rig = on_a_phone(tag, paused_at_step_5);
        assert!(control(&rig, &tr!("playback-play")).right() < 195.0, "{tag}");
    }
}

#[test]
fn the_arrow_that_points_the_way_of_reading_goes_along_a_row_and_on_to_the_next() {
    for (tag, onward) in [("en", Key::ArrowRight), ("ar", Key::ArrowLeft)] {
        let mut rig = on_a_phone(tag, || menu(Vec::new(), Vec::new()));
        rig.press(Key::ArrowDown);
        let mut met = Vec::new();
        for _ in 0..12 {
            rig.press(onward);
            met.extend(rig.focused());
        }
        let row = [tr!("title-host"), tr!("title-shared-screen")];
        assert!(met.windows(2).any(|pair| pair == row), "{met:?}");
    }
}

#[test]
fn each_row_of_a_wrapped_caption_is_in_the_middle_of_its_tile() {
    let rig = on_a_phone("en-XA", || menu(Vec::new(), Vec::new()));
    let name = tr!("record-title");
    let (_, rows) = rig.painted_rows().into_iter().find(|it| it.0 == name).unwrap();
    let middle = control(&rig, &name).center().x;
    assert!(rows.len() == 2 && rows.iter().all(|row| (row.center().x - middle).abs() < 3.0), "{rows:?}");
}

#[test]
fn a_phone_has_the_standings_in_sight_and_no_hint_under_the_emotes() {
    let rig = on_a_phone("en", || show(after_three_games()));
    assert!(written(&rig, "200").bottom() < control(&rig, "Start game").top());

    let (mut rig, hint) = (on_a_phone("en", || show(holding("blue-5 red-7 wild"))), tr!("hint-dismiss"));
    for is_shown in [true, false, true] {
        assert_eq!(rig.shows(&hint), is_shown);
        rig.activate("Emotes");
    }
}
