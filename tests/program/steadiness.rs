//! Sound, and what a window lives through.

use std::time::Instant;

use wildstack_test_kit::program::{
    Backend, Browser, Home, Screen, SoundCard, take_the_gpu, wait_for, wait_until,
};

use crate::window::SIZE;

#[test]
fn a_lost_gpu_and_a_resize_lose_no_game() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let server = home.serve();
    for backend in [Backend::WebGpu, Backend::WebGl2] {
        let browser = Browser::new(backend);
        browser.prepare_pages("watchThePage");
        browser.open(&format!("{}?solo=3&seed=5", server.line(0)));
        browser.press("Dismiss the hint");
        let before = wait_for("the table", || {
            let is_settled = !browser.says("Match the color");
            Some(browser.picture()).filter(|it| {
                is_settled && it.color_in(browser.discards()).is_some() && *it == browser.picture()
            })
        });
        browser.call("loseTheGpu", ());
        match backend {
            Backend::WebGpu => wait_until("another device", || browser.call("devicesMade", ()) == 2),
            Backend::WebGl2 => {
                wait_until("a reload", || !browser.says("Your turn ") && !browser.says("The round opens"))
            }
        }
        browser.resize([400, 300]);
        wait_until("a smaller table", || browser.find("UNO!").max.x < 400.0);
        browser.resize(SIZE);
        wait_until("the same picture, text and all", || browser.picture().difference(&before) < 0.001);
    }
}

#[test]
fn effects_sound_natively_and_in_a_browser_until_they_are_turned_off() {
    let _gpu = take_the_gpu();
    let (home, screen, card) = (Home::new(), Screen::new(SIZE), SoundCard::new());
    std::fs::write(home.path("settings.json"), r#"{"music_volume":0}"#).unwrap();
    let (start, window) = (Instant::now(), card.start(screen.command(&home, "solo --bots 1")));
    wait_for("the shuffle", || card.speakers.onset_after(start));
    drop(window);
    wait_until("silence", || card.speakers.is_silent());

    let (server, browser) = (home.serve(), Browser::with_sound(&card));
    browser.open(&format!("{}?solo=1&pace=0&seed=2", server.line(0)));
    browser.click(glam::vec2(300.0, 5.0));
    let start = Instant::now();
    wait_until("a move's sound", || !browser.make_a_move() && card.speakers.onset_after(start).is_some());
    ["Menu", "Settings", "Sound", "Sounds: On", "Close"].into_iter().for_each(|button| browser.press(button));
    wait_until("silence", || card.speakers.is_silent());
    let since = Instant::now();
    browser.play_to_the_end();
    browser.find("Play again");
    assert_eq!(card.speakers.onset_after(since), None);
}
