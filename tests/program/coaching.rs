//! The tutorial and the daily deal, in the program.

use glam::vec2;
use serde_json::{Value, json};
use wildstack_test_kit::program::{Backend, Browser, Home, Screen, take_the_gpu, wait_for, wait_until};
use wildstack_ui::state::Day;

use crate::window::SIZE;

#[test]
fn the_tutorial_is_finished_by_touch_alone_and_then_the_daily_deal_is_played() {
    let _gpu = take_the_gpu();
    let (home, phone) =
        (Home::new(), Browser::with(Backend::WebGl2, [390, 844], None, &["--force-prefers-reduced-motion"]));
    let server = home.serve();
    phone.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    phone.open(&format!("{}?tutorial&pace=0", server.line(0)));
    let steps = [
        ("play your red 8", "Play red 8"),
        ("play your blue 4", "Play blue 4"),
        ("so draw a card", "Draw"),
        ("play it at once", "Play blue 2"),
        ("most of the game", "Next"),
        ("choose green", "Play wild"),
        ("Choose green", "Choose green"),
        ("Stack your yellow +2", "Play yellow +2"),
        ("took all four", "Next"),
        ("down to two cards", "UNO!"),
        ("Play your red 1", "Play red 1"),
        ("didn't call", "Caught!"),
        ("your last one", "Play green 4"),
        ("are your points", "Next"),
        ("You're ready to play", "Close"),
    ];
    phone.read(steps[0].0);
    phone.read("Tap it twice");
    phone.picture().keep("phone-tutorial");
    let prompts = steps.map(|(prompt, _)| prompt).into_iter().skip(1).chain(["Host a table"]);
    for ((_, control), next) in steps.into_iter().zip(prompts) {
        // A card takes two taps, and a tap that comes as the table changes is not heeded.
        wait_until(next, || {
            let place: Option<[f32; 4]> = serde_json::from_value(phone.call("place", control)).ok();
            if let Some([left, top, right, bottom]) = place.filter(|_| !phone.says(next)) {
                phone.touch(&[vec2((left + right) / 2.0, (top + bottom) / 2.0 + 8.0)]);
            }
            phone.says(next)
        });
    }
    assert!(!phone.says("Learn in two minutes"));

    phone.press("Daily deal");
    wait_until("the result", || !phone.make_a_move() && phone.says("1 day in a row"));
    phone.picture().keep("phone-daily");
}

#[test]
fn a_reload_keeps_the_tutorial_and_the_daily_deal_which_needs_no_server() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    let site = format!("{}?backend=none&pace=0", server.line(0));
    browser.open(&format!("{site}&tutorial=flip"));
    browser.read("Every card has a second face");
    browser.reload();
    browser.read("Every card has a second face");
    wait_until("the offline copy", || browser.call("keptOffline", ()).to_string().contains("webgl2_bg.wasm"));
    drop(server);

    browser.open(&format!("{site}&daily"));
    browser.read("Your turn");
    let hand = browser.read("Your hand");
    browser.reload();
    assert_eq!(browser.read("Your hand"), hand);
    wait_until("the result", || !browser.make_a_move() && browser.says("1 day in a row"));
    browser.reload();
    browser.read("1 day in a row");
}

#[test]
fn a_daily_deal_adds_to_a_streak_that_another_window_has_stored_since() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    let window = screen.open(&home, "solo --daily --pace 0");
    window.wait_for_note("Your turn");
    let yesterday = Day::at(wildstack_platform::date().as_secs() - 24 * 3600);
    let stored = json!({ "version": 1, "daily": { "day": yesterday, "streak": 6 } });
    std::fs::write(home.path("settings.json"), stored.to_string()).unwrap();
    let daily = wait_for("today's result", || {
        screen.press("Return");
        let settings: Value = std::fs::read_to_string(home.path("settings.json")).ok()?.parse().ok()?;
        Some(settings["daily"].clone()).filter(|daily| daily["day"] != json!(yesterday))
    });
    assert_eq!(daily["streak"], 7);
}

#[test]
fn everyone_gets_the_same_daily_deal_and_a_begun_one_is_gone_on_with() {
    let _gpu = take_the_gpu();
    let screen = Screen::new(SIZE);
    let begin = |home: &Home| {
        let window = screen.open(home, "solo --daily --pace 0");
        let export = || Some(home.json(&format!("export {}", home.files("replays").first()?.display())));
        window.wait_for_note("Your turn");
        let events = wait_for("a replay", export);
        let hand =
            events.iter().filter(|event| event["event"] == "dealt").find_map(|event| event.get("cards"));
        (hand.unwrap().clone(), home.files("replays").len())
    };
    let (ana, ben) = (Home::new(), Home::new());
    std::fs::write(ben.path("settings.json"), r#"{"name":"Ben","bots":7,"rules":[["deck","flip"]]}"#)
        .unwrap();
    assert_eq!(begin(&ana), begin(&ben));
    let window = screen.open(&ana, "solo --daily --pace 0");
    wait_until("the move", || {
        screen.press("d");
        window.notes().contains(" draws")
    });
    assert_eq!(ana.files("replays").len(), 1);
}
