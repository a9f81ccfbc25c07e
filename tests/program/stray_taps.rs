//! No stray tap does lasting harm, and no key is lost to the focus.

use serde_json::json;
use thirtyfour::Key;
use wildstack_test_kit::program::{Backend, Browser, Home, Screen, SoundCard, take_the_gpu, wait_until};

use crate::window::{SEED, SIZE};

#[test]
fn a_host_is_asked_first_and_its_dialogs_stay_with_their_player() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&server.line(0));
    browser.press("Host a table");
    let link = browser.read("?room=");
    let [mut ben, _cleo, _dev] = ["Ben", "Cleo", "Dev"].map(|name| {
        let guest = home.start(&format!("join {link} --json --name {name}"));
        browser.find(&format!("Remove {name}"));
        guest
    });
    let spectator = home.start(&format!("watch {link} --json"));
    browser.read("1 watching");

    browser.double_click(browser.find("Remove Ben").center());
    browser.read("Remove Ben?");
    browser.picture().keep("confirm");
    browser.press("Cancel");
    browser.read("Players: 4 of 10");
    browser.press("Options for Cleo");
    browser.read("Cleo can take over");
    ben.send(json!({ "do": "leave" }));
    browser.read("Ben is no longer at the table");
    browser.press("Automatic UNO!: Off");
    browser.find("Automatic UNO!: On");
    browser.press("Close");
    browser.read("Cleo, auto UNO!");

    for button in ["Table", "120 s delay"] {
        browser.press(button);
    }
    spectator.wait_for_note("120 s behind");
    browser.press("No delay");
    spectator.wait_for_note("you see the game live");
    browser.press("Spectators: Welcome");
    browser.read("Turn spectators away?");
    for button in ["Cancel", "No delay", "Close", "Close table"] {
        browser.press(button);
    }
    browser.read("Close the table?");
    assert!(!spectator.notes().contains("spectating off"));
}

#[test]
fn a_double_click_makes_one_move_and_a_first_tap_only_lifts() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    // The card on top of the pile can be played, so Keep comes up where Draw was.
    let deal = |browser: &Browser| {
        _ = browser.open(&format!("{}?solo=1&pace=600000&name=Ana&seed=9", server.line(0)))
    };
    let has_drawn_only = |browser: &Browser| {
        browser.find("Keep");
        browser.press("Menu");
        browser.press("Close");
        browser.find("Keep");
        assert!(!browser.says("Ana keeps it"));
    };
    for off_the_middle in [0.0, 8.0] {
        deal(&browser);
        browser.double_click(browser.find("Draw").center() + glam::vec2(0.0, off_the_middle));
        has_drawn_only(&browser);
    }
    let top_card = browser.find("The top card is");
    wait_until("a click on the pile to keep", || {
        browser.click(top_card.center() - glam::vec2(top_card.size().x, 0.0));
        browser.says("Ana keeps it")
    });

    deal(&browser);
    browser.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    let middle = || browser.settled("Play blue 3").center();
    browser.touch(&[middle()]);
    browser.find("Draw");
    assert!(!browser.says("Ana plays"));
    browser.touch(&[middle()]);
    browser.read("Ana plays");

    for button in ["Menu", "Save and quit", "Replays"] {
        browser.press(button);
    }
    browser.double_click(browser.find("Delete replay 1").center());
    browser.press("Close");
    browser.find("Play against bots");
    assert_eq!(browser.call("storedKeys", ()).to_string().matches("/replays/").count(), 3);
}

#[test]
fn the_games_keys_work_after_tab_and_a_switch_keeps_the_focus() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&format!("{}?solo=1&pace=600000&name=Ana&seed=9", server.line(0)));
    browser.tab_to("Draw");
    browser.type_keys("d");
    browser.read("Ana draws 1 card");
    browser.tab_to("Menu");
    browser.type_keys(Key::Escape);
    browser.press("Settings");
    browser.press("Game");
    browser.tab_to("Hints: On");
    browser.type_keys(Key::Enter);
    browser.find("Hints: Off");
    assert_eq!(browser.call("focused", ()), "Hints: Off");
    browser.type_keys(Key::Escape);
    browser.tab_to("Keep");
    browser.type_keys(Key::Right);
    wait_until("the focus to be the game's", || browser.call("focused", ()) != "Keep");
    browser.type_keys(Key::Enter);
    wait_until("the drawn card's play", || browser.says("Ana plays") || browser.says("Choose red"));
}

#[test]
fn the_arrows_work_after_tab_in_a_window_too() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    std::fs::write(home.path("settings.json"), r#"{"reduced_motion":true,"hints":false}"#).unwrap();
    let game = screen.open(&home, &format!("solo --bots 1 --name Ana --pace 600000 {SEED}"));
    game.wait_for_note("Your turn");
    screen.press_one_by_one("Tab Right Return");
    wait_until("a move", || game.notes().contains("Ana plays") || game.notes().contains("Ana draws"));
    assert!(game.notes().contains("Ana plays"));
}

#[test]
fn an_open_microphone_is_in_reach_on_every_screen_and_it_and_mutes_outlast_a_hand_over() {
    let _gpu = take_the_gpu();
    let (home, card) = (Home::new(), SoundCard::new());
    let (server, browser) = (home.serve(), Browser::with_sound(&card));
    let mut host =
        home.start(&format!("host --headless --players 2 --turn-timer 0 --server {}", server.line(0)));
    browser.open(&format!("{}&name=Ana", host.line(0)));
    host.wait_for_note("Ana joins");
    let mut ben = card.start(home.command(&format!("join {} --json --voice --name Ben", host.line(0))));
    ben.view();
    ben.send(json!({ "mic": true }));
    for button in ["Menu", "Mute Ben", "Close"] {
        browser.press(button);
    }
    browser.read("Ben is muted");
    browser.reload();
    browser.read("Ben is muted");

    browser.press("Turn microphone on");
    browser.find("Turn microphone off");
    host.send("pause");
    browser.read("Paused");
    host.send("hand-over 0");
    browser.find("Resume");
    browser.read("Ben is muted");
    browser.picture().keep("microphone-in-a-pause");
    for (button, on_the_next_screen) in [("Menu", "Settings"), ("Settings", "Motion")] {
        browser.find("Turn microphone off");
        browser.press(button);
        browser.find(on_the_next_screen);
    }
    browser.press("Turn microphone off");
    browser.press("Close");
    browser.find("Turn microphone on");
}
