//! Where Safari on an iPhone differs, acted out in Chromium.

use serde_json::json;
use wildstack_test_kit::program::{Backend, Browser, Home, take_the_gpu, wait_until};

fn iphone_at_a_table(site: &str) -> Browser {
    let phone = Browser::with(Backend::WebGl2, [360, 640], None, &["--force-prefers-reduced-motion"]);
    phone.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    phone.prepare_pages("actLikeAnIphone");
    phone.open(&format!("{site}?solo=1&pace=600000&name=Ana&seed=9"));
    phone.find("Draw");
    phone
}

const BARE_TABLE: glam::Vec2 = glam::vec2(180.0, 30.0);

#[test]
fn a_tap_gets_the_wake_lock_that_was_refused_or_taken_back() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let server = home.serve();
    let phone = iphone_at_a_table(&server.line(0));
    for _ in 0..2 {
        assert_eq!(phone.call("holdsWakeLock", ()), false);
        phone.touch(&[BARE_TABLE]);
        wait_until("the lock", || phone.call("holdsWakeLock", ()) == true);
        phone.call("takeWakeLockBack", ());
    }
}

#[test]
fn on_plain_http_a_tap_starts_a_video_with_sound_and_lifts_a_card_only() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let server = home.serve();
    let phone = iphone_at_a_table(&server.line(0).replace("127.0.0.1", "table.test"));
    let beside_the_spot = || phone.settled("Play blue 3").center() + glam::vec2(0.0, 9.0);
    phone.touch(&[beside_the_spot()]);
    wait_until("the video", || phone.call("playsAVideoWithSound", ()) == true);
    ["Menu", "Close"].into_iter().for_each(|button| phone.press(button));
    phone.find("Draw");
    assert!(phone.call("clicksMoved", ()) == 1 && !phone.says("Ana plays"));
    phone.touch(&[beside_the_spot()]);
    phone.read("Ana plays blue 3");
}
