//! Gamepads and full screen.

use wildstack_test_kit::program::{Backend, Browser, Home, Screen, take_the_gpu, wait_until};

use crate::window::SIZE;

/// A browser's standard mapping.
const A: u8 = 0;
const B: u8 = 1;
const X: u8 = 2;
const START: u8 = 9;
const DOWN: u8 = 13;
const RIGHT: u8 = 15;

#[test]
fn a_gamepad_starts_a_solo_game_from_the_menu_and_plays_it() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    let press = |button: u8| drop(browser.call("pressOnThePad", button));
    let count = |what: &str| browser.call("countOfThePad", what).as_u64().unwrap();
    let is_polled = || {
        let before = count("polls");
        (0..10).for_each(|_| drop(browser.call("nextFrame", ())));
        count("polls") > before
    };
    browser.prepare_pages("scriptAGamepad");
    browser.open(&format!("{}?seed=7&pace=0", server.line(0)));
    browser.type_into("Your name", "Ana");
    browser.settled("Play against bots");
    assert!(!is_polled());

    press(X);
    wait_until("the field to be left", || browser.call("focused", ()) != "Your name");
    assert_eq!(browser.call("typed", "Your name"), "Ana");
    press(DOWN);
    browser.settled("Play against bots");
    browser.picture().keep("gamepad-focus");
    press(A);
    browser.find("Draw");
    wait_until("a rumble", || count("rumbles") > 0);

    press(START);
    browser.find("Settings");
    press(B);
    browser.find("Draw");
    wait_until("a card played with the pad", || {
        [RIGHT, A].into_iter().for_each(press);
        browser.says("Ana plays")
    });

    browser.call("unplugThePad", ());
    wait_until("the polling to end", || !is_polled());
}

#[test]
fn a_page_fills_the_screen_at_the_first_gesture_and_stays_out_once_it_has_left() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    let click = || browser.click(glam::Vec2::splat(5.0));
    browser.prepare_pages("startInFullScreen");
    browser.open(&server.line(0));
    click();
    wait_until("the full screen", || browser.call("fillsTheScreen", ()) == true);
    browser.settled("Play against bots");
    browser.call("leaveFullScreen", ());
    wait_until("the setting", || browser.call("savedSetting", "full_screen") == false);
    click();
    browser.settled("Play against bots");
    assert_eq!(browser.call("fillsTheScreen", ()), false);
}

#[test]
fn f11_switches_the_full_screen_setting_and_wrong_volumes_are_named() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    std::fs::write(home.path("settings.json"), r#"{"voice_volume":101,"speed_percent":0}"#).unwrap();
    let window = screen.open(&home, "");
    ["voice_volume", "speed_percent"].into_iter().for_each(|field| window.wait_for_note(field));
    for saved in [r#""full_screen": true"#, r#""full_screen": false"#] {
        screen.press("F11");
        wait_until(saved, || std::fs::read_to_string(home.path("settings.json")).unwrap().contains(saved));
    }
}
