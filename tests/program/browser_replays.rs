//! Replays and watching, in Chromium.

use glam::vec2;
use serde_json::json;
use thirtyfour::By;
use wildstack_test_kit::program::{
    Backend, Browser, Home, copy_site_to, in_repository, take_the_gpu, wait_for, wait_until, web,
};

/// Each seat's count of cards, as its plate says.
fn counts(browser: &Browser) -> Vec<u64> {
    let count = |line: &String| line.split_once(": ")?.1.split_once(" card")?.0.parse().ok();
    browser.lines().iter().filter_map(count).collect()
}

fn drag_timeline(browser: &Browser, from: f32, to: f32) {
    let track = browser.find("Timeline");
    let [from, to] = [from, to].map(|share| track.min + track.size() * vec2(share, 0.6));
    browser.drag(from, to);
}

#[test]
fn a_native_file_is_scrubbed_in_the_browser_and_a_moment_of_it_shared() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGpu));
    copy_site_to(&home.path("site"));
    home.json("sim --seats normal,easy,random --games 1 --seed 4 --record site --json");
    let won = home.json("export site/game-000001.wsr").pop().unwrap();
    let server = home.start("serve --listen 127.0.0.1:0 --web site");
    browser.open(&format!("{}?replay=game-000001.wsr", server.line(0)));
    browser.press("Pause");

    drag_timeline(&browser, 0.3, 1.0);
    wait_until("the end", || counts(&browser).get(won["seat"].as_u64().unwrap() as usize) == Some(&0));
    let end = browser.picture();
    drag_timeline(&browser, 0.9, 0.0);
    wait_until("the deal", || counts(&browser) == [7, 7, 7] && browser.picture().difference(&end) > 0.03);

    browser.press("Moves");
    let fourth = browser.read("Move 4: ");
    browser.press(&fourth);
    browser.press("Viewpoint: All hands");
    browser.press("Seat 2: easy 2");
    browser.find("Viewpoint: easy 2");
    let moment = (counts(&browser), browser.read("The top card"), browser.read("Timeline"));
    assert_ne!(moment.0, [7, 7, 7]);
    browser.devtools(
        "Browser.grantPermissions",
        json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] }),
    );
    browser.press("Menu");
    browser.press("Share this moment");
    let link = wait_for("a link", || {
        Some(browser.call("clipboard", ()).as_str()?.to_owned()).filter(|it| !it.is_empty())
    });
    assert!(link.starts_with(&format!("{}#move=4&as=1&round=", server.line(0))), "{link}");

    browser.open(&link);
    browser.find("Viewpoint: easy 2");
    assert_eq!((counts(&browser), browser.read("The top card"), browser.read("Timeline")), moment);
    assert_eq!(home.json(&format!("export '{link}'")).pop().unwrap(), won);
}

#[test]
fn a_game_in_the_browser_is_recorded_and_its_file_opens_natively() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&format!("{}?solo=1&pace=0&seed=2&name=Ana", server.line(0)));
    let result = browser.play_to_the_end();
    browser.press("Watch replay");
    browser.find("Viewpoint: All hands");
    browser.press("Menu");
    browser.press("Close replay");
    browser.press("Back to the menu");
    browser.press("Replays");
    assert!(browser.read(" won · ").ends_with(" long: Party · Ana, Pip"));

    browser.press("Save replay 1");
    let file = wait_for("a download", || {
        browser.home.files("downloads").into_iter().find(|it| it.extension().unwrap() == "wsr")
    });
    let events = home.json(&format!("export {} --as all", file.display()));
    assert!(result.ends_with(&format!("wins with {} points", events.last().unwrap()["points"])));
    let seed = wildstack_game::Seed::from_number(2).child(1).child(0);
    let (native, _) = wildstack_game::Game::new(Default::default(), 2, seed).unwrap();
    let hand: Vec<_> = native.hands().next().unwrap().iter().map(|card| card.front().to_string()).collect();
    assert_eq!(
        events.iter().find(|it| it["event"] == "dealt").unwrap()["cards"],
        json!(hand),
        "wasm deals as native does"
    );

    browser.press("Delete replay 1");
    browser.press("Really delete replay 1");
    browser.read("Every game that you play is recorded");
    browser.call("dropFile", b"no replay".to_vec());
    browser.read("Can't open dropped.wsr: it is not a Wildstack replay");
    let sample = in_repository("replay/tests/samples/v1-guest-cut-off.wsr");
    browser.drive(async |driver| driver.find(By::Id("file")).await?.send_keys(sample).await);
    browser.find("Timeline");
    assert!(!browser.says("damaged"), "its player only closed the tab");
}

#[test]
fn a_latecomer_watches_a_live_game_scrubs_back_and_saves_no_hand() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let host = home.start(&format!(
        "host --headless --players 2 --bots 1 --turn-timer 0 --pace 0 --seed 3 --listen 127.0.0.1:0 {}",
        web()
    ));
    let mut ana = home.start(&format!("join {} --json --name Ana", host.line(0)));
    let mut play_on = || {
        (0..2).for_each(|_| wait_until("a move", || ana.make_a_move()));
        wait_until("Ana's turn", || ana.view()["legal"].get(0).is_some());
        ana.view()["view"]["counts"].clone()
    };
    let live = play_on();
    browser.open(&format!("{}&name=Eve", host.line(0)));
    browser.find("Watch, and play the next game");
    browser.press("Just watch");
    wait_until("the catch-up", || json!(counts(&browser)) == live);
    assert!(!browser.address().contains("room="));
    let live = play_on();
    wait_until("live moves", || json!(counts(&browser)) == live);

    browser.press("Pause");
    drag_timeline(&browser, 0.9, 0.0);
    wait_until("the deal", || counts(&browser) == [7, 7]);
    let live = play_on();
    assert_eq!(counts(&browser), [7, 7]);
    browser.press("Jump to live");
    wait_until("the live table", || json!(counts(&browser)) == live);
    assert!(!browser.says("Your hand"));

    browser.press("Menu");
    browser.press("Save what I saw");
    let file = wait_for("a download", || {
        browser.home.files("downloads").into_iter().find(|it| it.extension().unwrap() == "wsr")
    });
    let events = home.json(&format!("export {}", file.display()));
    assert!(
        events.iter().any(|it| it["event"] == "played") && events.iter().all(|it| it.get("cards").is_none())
    );
}

#[test]
fn a_replay_charts_the_chances_and_is_played_on_from_any_moment() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    copy_site_to(&home.path("site"));
    home.json("sim --seats normal,easy,random --games 1 --seed 4 --rules flip --record site --json");
    let server = home.start("serve --listen 127.0.0.1:0 --web site");
    browser.open(&format!("{}?replay=game-000001.wsr&pace=0#move=999&as=all", server.line(0)));
    browser.read("Chance to win: 100% ");
    drag_timeline(&browser, 0.9, 0.6);
    wait_until("an open game", || !browser.says("100%") && !counts(&browser).contains(&0));
    browser.picture().keep("replay");
    let held = counts(&browser)[1];
    browser.press("Menu");
    browser.press("Play from here");
    browser.press("Take seat 2: easy 2");
    browser.read("Solo");
    browser.reload();
    wait_until("that seat's hand", || browser.read("Your hand:").split(',').count() as u64 >= held);
    browser.play_to_the_end();
    browser.read("Seeded: ");
}

#[test]
fn rules_are_picked_in_the_menu_and_the_results_say_that_the_deal_is_verified() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&format!("{}?pace=0", server.line(0)));
    for button in ["Fewer bots", "Harder bots", "Rules: Party", "Flip", "Seven-zero: Off"] {
        browser.press(button);
    }
    browser.find("Seven-zero: On");
    browser.picture().keep("rules");
    browser.reload();
    browser.find("Rules: Custom");
    for button in ["Play against bots", "Menu", "Rules"] {
        browser.press(button);
    }
    browser.read("A 7 swaps your hand with another");
    browser.read("Cards have a light and a dark face");
    browser.press("Close");
    browser.play_to_the_end();
    browser.read("Deal verified");
    browser.read(" cards and ");
    browser.picture().keep("results");
}
