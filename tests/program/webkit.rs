//! The page in WebKit, which every browser on an iPhone is.

use wildstack_test_kit::program::{Browser, Home, take_the_gpu, wait_until, web};

#[test]
fn webkit_draws_a_solo_round_and_plays_it_across_a_reload() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::webkit());
    let server = home.serve();
    assert_eq!(browser.open(&format!("{}?solo=1&pace=0&seed=2&name=Ana", server.line(0))), "webgl2");
    let dealt = browser.read("Your hand:");
    let color = browser.read("The top card is").split(' ').nth(4).unwrap().parse().unwrap();
    wait_until("the opening card", || browser.picture().color_in(browser.discards()) == Some(color));
    browser.picture().keep("webkit");

    browser.click(browser.settled("Draw").center() + glam::vec2(0.0, 8.0));
    browser.read("Ana draws 1 card");
    browser.find("Keep");
    let hand = browser.read("Your hand:");
    assert_ne!(hand, dealt);
    browser.reload();
    assert_eq!(browser.read("Your hand:"), hand);
    browser.play_to_the_end();
}

/// This WebKit has no WebRTC, so the game goes through the host's server.
#[test]
fn webkit_joins_a_native_host_and_keeps_its_seat_across_a_reload() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::webkit());
    let host = home.start(&format!(
        "host --headless --players 2 --games 1 --turn-timer 0 --pace 0 --seed 2 --listen 127.0.0.1:0 {}",
        web()
    ));
    browser.open(&format!("{}&name=Ana", host.line(0)));
    browser.read("Ana, you");
    browser.reload();
    browser.read("Ana, you");
    browser.read("Players: 1 of 2");
    let _ben = home.start(&format!("join {} --bot normal --pace 0 --name Ben", host.line(0)));
    host.wait_for_note(&browser.play_to_the_end());
}
