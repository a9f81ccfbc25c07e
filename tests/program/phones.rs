//! The page on a touch screen, by keyboard alone, and as an installed app.

use glam::{Vec2, vec2};
use serde_json::json;
use thirtyfour::Key;
use wildstack_test_kit::program::{
    Backend, Browser, Home, Nginx, copy_site_to, free_port, take_the_gpu, wait_for, wait_until, web,
};

/// Off the middle, where a button of the mirror lets the finger through to the canvas.
pub fn spot(phone: &Browser, name: &str) -> Option<Vec2> {
    let [left, top, right, bottom]: [f32; 4] = serde_json::from_value(phone.call("place", name)).ok()?;
    Some(vec2((left + right) / 2.0, (top + bottom) / 2.0 + 8.0))
}

#[test]
fn a_whole_game_is_played_by_touch_alone_on_a_notched_phone() {
    let _gpu = take_the_gpu();
    let (home, phone) =
        (Home::new(), Browser::with(Backend::WebGl2, [360, 640], None, &["--force-prefers-reduced-motion"]));
    let server = home.serve();
    phone.devtools(
        "Emulation.setDeviceMetricsOverride",
        json!({ "width": 360, "height": 690, "deviceScaleFactor": 0, "mobile": true }),
    );
    phone.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    phone.devtools("Emulation.setSafeAreaInsetsOverride", json!({ "insets": { "top": 30, "bottom": 20 } }));
    phone.prepare_pages("watchThePage");
    phone.open(&format!("{}?pace=0&seed=2", server.line(0).replace("127.0.0.1", "table.test")));
    phone.picture().keep("phone-menu");
    for button in ["Fewer bots", "Fewer bots", "Play against bots"] {
        phone.touch(&[wait_for(button, || spot(&phone, button))]);
    }
    phone.read("Tap a raised card twice");
    assert!(phone.find("Menu").min.y >= 30.0 && phone.find("UNO!").max.y <= 670.0);
    assert_eq!(
        [phone.call("title", ()), phone.call("hasBuzzed", ()), phone.call("playsAVideo", ())],
        [json!("Your turn · Wildstack"), json!(true), json!(true)]
    );
    phone.picture().keep("phone-hint");
    phone.touch(&[phone.find("Dismiss the hint").center() + vec2(0.0, 8.0)]);
    wait_until("the hint to go", || !phone.says("Tap a raised card twice"));

    let mut drags = true;
    wait_until("the end", || {
        let card = ["red", "yellow", "green", "blue", "wild"]
            .into_iter()
            .find_map(|color| spot(&phone, &format!("Play {color}")));
        drags = !drags;
        match (card, ["Choose red", "Draw", "Keep", "Take"].into_iter().find_map(|name| spot(&phone, name))) {
            (Some(card), _) if drags => {
                phone.touch(&[card, card - vec2(0.0, 40.0), phone.discards().center()])
            }
            (Some(card), _) => (0..2).for_each(|_| phone.touch(&[card])),
            (None, button) => button.into_iter().for_each(|button| phone.touch(&[button])),
        }
        phone.says(" wins with ")
    });
    let kept = phone.call("storedKeys", ()).to_string();
    assert!(kept.contains("replays/") && phone.call("title", ()) == "Wildstack");
}

#[test]
fn a_game_is_begun_and_played_by_keyboard_alone() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&format!("{}?pace=0&seed=2", server.line(0)));
    let press = |key: Key| browser.drive(async |driver| driver.action_chain().send_keys(key).perform().await);
    let choose_one_of = |starts: &[&str]| {
        let is_wanted = browser
            .call("focused", ())
            .as_str()
            .is_some_and(|name| starts.iter().any(|it| name.starts_with(it)));
        press(if is_wanted { Key::Enter } else { Key::Tab });
        is_wanted
    };
    wait_until("the menu's first button", || choose_one_of(&["Play against bots"]));
    wait_until("the end", || {
        !choose_one_of(&["Play ", "Choose ", "Draw", "Keep", "Take"]) && browser.says(" wins with ")
    });
    wait_until("the way back", || choose_one_of(&["Back to the menu"]));
    browser.find("Host a table");
}

#[test]
fn the_site_installs_plays_offline_and_takes_an_update_at_once() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    copy_site_to(&home.path("site"));
    let serve = format!("serve --listen 127.0.0.1:{} --web site", free_port());
    let server = home.start(&serve);
    let site = server.line(0);
    browser.open(&site);
    let kept = wait_for("the offline copy", || {
        Some(browser.call("keptOffline", ()).to_string()).filter(|it| it.contains("webgl2_bg.wasm"))
    });
    assert!(!kept.contains("webgpu"), "only the bundle in use is fetched");
    assert_eq!(
        browser.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"],
        json!([])
    );

    drop(server);
    browser.open(&format!("{site}?solo=1&seed=2"));
    browser.read("Your turn");

    let page = std::fs::read_to_string(home.path("site/index.html")).unwrap().replace("?v=", "?v=new");
    std::fs::remove_file(home.path("site/index.html")).unwrap();
    std::fs::write(home.path("site/index.html"), page).unwrap();
    let server = home.start(&serve);
    browser.open(&server.line(0));
    assert_eq!(browser.call("count", "script[src*='?v=new']"), 4);
    wait_until("the old copy to go", || {
        browser.call("keptOffline", ()).to_string().replace("?v=new", "").find("?v=").is_none()
    });
}

#[test]
fn a_link_opens_the_new_build_on_a_host_that_has_pages_cached() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    copy_site_to(&home.path("site"));
    let root = home.path("site");
    let host = Nginx::with(&format!("server {{ listen 8080; root {}; expires 10m; }}", root.display()));
    browser.open(&host.link);
    wait_until("the offline copy", || browser.call("keptOffline", ()) != json!([]));
    browser.drive(async |driver| driver.goto("about:blank").await);

    std::fs::remove_file(root.join("index.html")).unwrap();
    std::fs::write(root.join("index.html"), "<title>The new build</title>").unwrap();
    browser.drive(async |driver| driver.goto(&host.link).await);
    assert_eq!(browser.call("title", ()), "The new build");
}

#[test]
fn emotes_reach_the_others_unless_they_are_turned_off() {
    let _gpu = take_the_gpu();
    let (home, [ana, ben]) = (
        Home::new(),
        [(); 2]
            .map(|()| Browser::with(Backend::WebGl2, [640, 360], None, &["--force-prefers-reduced-motion"])),
    );
    let host = home.start(&format!("host --headless --players 2 --seed 2 --listen 127.0.0.1:0 {}", web()));
    ana.open(&format!("{}&name=Ζωή", host.line(0)));
    ben.open(&format!("{}&name=Łukáš+Иван+李", host.line(0)));
    ana.press("Emotes");
    ana.find("Say Nice!");
    ana.picture().keep("landscape");
    ana.press("Say Nice!");
    ben.read("Ζωή says: Nice!");
    ["Menu", "Settings", "Game", "Emotes: On"].into_iter().for_each(|button| ben.press(button));
    ben.find("Emotes: Off");
    wait_until("a second emote", || {
        let _ = ana.call("press", "Say Ouch!") == true || ana.call("press", "Emotes") == true;
        ana.says("says: Ouch!")
    });
    wait_until("a later move", || ana.make_a_move());
    wait_until("its narration", || ben.says("Ζωή plays") || ben.says("Ζωή draws"));
    assert!(!ben.says("Ouch"));
}

#[test]
fn every_control_has_room_for_a_finger_upright_and_on_its_side() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let server = home.serve();
    let phone = Browser::new(Backend::WebGl2);
    phone.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    let check = |landmark: &str| {
        for size @ [width, _] in [[640, 360], [360, 640]] {
            let before = phone.find(landmark);
            phone.resize(size);
            wait_until("the new size", || phone.find(landmark) != before);
            assert_eq!(phone.call("smallTargets", ()), json!([]), "beside {landmark}, {width} wide");
            phone.picture().keep(&format!("finger-{landmark}-{width}"));
        }
    };
    phone.open(&format!("{}?pace=0&seed=2&name=Ana", server.line(0)));
    check("Play against bots");
    phone.press("Settings");
    check("Close");
    ["Close", "Host a table", "Add a bot"].into_iter().for_each(|button| phone.press(button));
    check("Start");
    phone.press("Start game");
    phone.read("Your hand");
    check("UNO!");
    phone.play_to_the_end();
    check("Watch replay");
    phone.press("Watch replay");
    check("Step back");
}

#[test]
fn a_low_panel_hides_the_fields_beyond_its_edge_and_scrolls_to_the_focus() {
    let _gpu = take_the_gpu();
    let (home, phone) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    phone.resize([640, 360]);
    phone.open(&server.line(0));
    phone.press("Settings");
    phone.press("Internet");
    phone.tab_to("Copy diagnostics");
    let is_hidden = || phone.call("count", "[aria-label='TURN relay'].scrolled-away") == 1;
    wait_until("the field to hide", is_hidden);
    phone.type_into("TURN relay", "turn:table.test");
    wait_until("the field to show", || !is_hidden());
}

#[test]
fn a_hint_stays_on_screen_when_the_phone_is_turned() {
    let _gpu = take_the_gpu();
    let (home, phone) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    phone.open(&format!("{}?solo=1&seed=2", server.line(0)));
    phone.find("Match the color");
    phone.resize([360, 640]);
    wait_until("the hint to fit", || {
        phone.find("Match the color").min.x > 0.0 && phone.find("Dismiss the hint").max.x < 360.0
    });
}
