//! Pages that are reloaded, frozen or hidden.

use serde_json::json;
use wildstack_test_kit::program::{Backend, Browser, Home, Program, take_the_gpu, wait_until, web};

fn seats_kept(browser: &Browser) -> usize {
    browser.call("storedKeys", ()).to_string().matches("/seats/").count()
}

#[test]
fn a_guest_is_back_after_a_reload_and_a_freeze_and_can_leave_a_lost_host() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let host = home.start(&format!(
        "host --headless --players 2 --turn-timer 0 --pace 0 --seed 2 --listen 127.0.0.1:0 {}",
        web()
    ));
    let mut ben = home.start(&format!("join {} --json --name Ben", host.line(0)));
    host.wait_for_note("Ben joins");
    browser.open(&host.line(0));
    browser.type_into("Your name", "Ana");
    browser.press("Join");
    let hand = browser.read("Your hand:");
    browser.reload();
    assert_eq!(browser.read("Your hand:"), hand);

    browser.devtools("Page.setWebLifecycleState", json!({ "state": "frozen" }));
    wait_until("Ben's turn to pass", || !ben.make_a_move() && ben.view()["view"]["turn"] == 1);
    browser.devtools("Page.setWebLifecycleState", json!({ "state": "active" }));
    browser.devtools("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
    browser.read(&format!("Ben: {} cards", ben.view()["view"]["counts"][0]));
    wait_until("Ana's move", || !browser.make_a_move() && ben.view()["view"]["turn"] == 0);

    drop(host);
    browser.press("Wait 2 more minutes");
    browser.read("Trying to get back for 4:");
    assert!(seats_kept(&browser) == 1 && browser.address().contains("room="));
    browser.press("Leave");
    browser.find("Rejoin ");
    assert!(seats_kept(&browser) == 1 && !browser.address().contains("room="));
}

#[test]
fn two_tabs_are_two_players_and_the_newer_of_one_name_wins() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let host = home.start(&format!("host --headless --players 3 --listen 127.0.0.1:0 {}", web()));
    let open_tab = |name: &str| {
        let tab = browser.drive(async |driver| driver.new_window().await);
        browser.drive(async |driver| driver.switch_to_window(tab.clone()).await);
        browser.open(&format!("{}&name={name}", host.line(0)));
        browser.read(&format!("{name}, you"));
        tab
    };
    let first = open_tab("Ana");
    open_tab("Ben");
    browser.reload();
    browser.read("Ben, you");
    open_tab("Ana");
    browser.read("Players: 2 of 3");
    browser.drive(async |driver| driver.switch_to_window(first).await);
    browser.read("played from another window");
}

/// A tab that hosts Ben and a bot, and is on turn.
fn hosting_tab(home: &Home, before_ben_comes: impl Fn(&Browser)) -> (Program, Browser, Program) {
    let server = home.serve();
    let browser = Browser::new(Backend::WebGl2);
    browser.open(&format!("{}?pace=200&seed=2", server.line(0)));
    browser.press("Host a table");
    let link = browser.read("?room=");
    before_ben_comes(&browser);
    let ben = home.start(&format!("join {link} --json --name Ben"));
    browser.read("Ben joins");
    show(&browser);
    browser.press("Add a bot");
    browser.find("Remove Pip");
    browser.press("Start game");
    ben.view();
    (server, browser, ben)
}

fn hide(browser: &Browser) {
    browser.drive(async |driver| driver.minimize_window().await);
    wait_until("a hidden tab", || browser.call("visibility", ()) == "hidden");
}

fn show(browser: &Browser) {
    browser.drive(async |driver| driver.maximize_window().await);
}

fn host_moves(browser: &Browser, ben: &Program) {
    wait_until("Ben's turn", || !browser.make_a_move() && ben.view()["legal"].get(0).is_some());
}

#[test]
fn a_reloaded_host_goes_on_at_the_same_link() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let (_server, browser, mut ben) = hosting_tab(&home, |_| {});
    host_moves(&browser, &ben);
    // The narration needs no frame, and the plates do.
    browser.read("Ben: 7 cards, on turn");
    let (address, hand, view) = (browser.address(), browser.read("Your hand:"), ben.view());
    browser.reload();
    assert_eq!((browser.read("Your hand:"), browser.address()), (hand, address));
    ben.wait_for_note("connected again");
    assert_eq!(ben.view(), view);
    ben.make_a_move();
    browser.read(if view["legal"][0]["do"] == "play" { "Ben plays" } else { "Ben draws" });
}

#[test]
fn a_hidden_host_keeps_its_room_and_its_game_going() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let (_server, browser, mut ben) = hosting_tab(&home, hide);
    host_moves(&browser, &ben);
    hide(&browser);
    let bots_moves = |ben: &Program| {
        [ben.events("played"), ben.events("drew")].concat().iter().filter(|it| it["seat"] == 2).count()
    };
    let before = bots_moves(&ben);
    wait_until("the bot's move, which needs a timer", || !ben.make_a_move() && bots_moves(&ben) > before);
    assert_eq!(browser.call("visibility", ()), "hidden");
}

#[test]
fn a_solo_game_goes_on_after_a_reload_and_from_the_menu() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&format!("{}?solo=3&seed=5", server.line(0)));
    browser.find("Draw");
    browser.read("Pip: 7 cards");
    let hand = browser.read("Your hand:");
    browser.reload();
    assert_eq!(browser.read("Your hand:"), hand);
    browser.press("Menu");
    browser.press("Save and quit");
    browser.press("Continue game");
    browser.find("Draw");
    browser.read(&hand);
}
