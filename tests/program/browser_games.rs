//! Whole games between native programs and Chromium.

use wildstack_game::{Color, Face};
use wildstack_test_kit::program::{
    Backend, Browser, Home, Machine, Screen, take_the_gpu, wait_for, wait_until, web,
};

use crate::window::{SEED, SIZE, card_that_changes_the_color, discards_of, last_view, scene_of};

/// Waits until the pixels of the discards agree with what the page says is on top.
fn assert_shows_its_top_card(browser: &Browser) {
    wait_until("the top card's color", || {
        let said: Option<Color> = browser.read("The top card is").split(' ').nth(4).unwrap().parse().ok();
        // A wild has no color to look for, so the game moves on.
        (said.is_some() || !browser.make_a_move())
            && said.is_some()
            && browser.picture().color_in(browser.discards()) == said
    });
}

#[test]
fn a_native_host_a_native_guest_and_a_webgpu_guest_play_a_game() {
    let _gpu = take_the_gpu();
    let (at_host, ben, screen) = (Home::new(), Home::new(), Screen::new(SIZE));
    std::fs::write(at_host.path("settings.json"), r#"{"version":1,"reduced_motion":true}"#).unwrap();
    let host = screen.open(
        &at_host,
        &format!("host --players 3 --name Ana --pace 0 --listen 127.0.0.1:0 {SEED} {}", web()),
    );
    let browser = Browser::new(Backend::WebGpu);
    assert_eq!(browser.open(&format!("{}&name=Cleo", host.line(0))), "webgpu");
    host.wait_for_note("Cleo joins");
    let guest = ben.start(&format!("join {} --bot normal --pace 0 --name Ben --json", host.line(0)));
    browser.read("Your hand:");
    assert_shows_its_top_card(&browser);

    let view = || wait_for("a recording", || last_view(at_host.files("replays").first()?));
    let (scene, mut landed) = (scene_of(&view()), false);
    let mut hosts_move = || {
        let view = view();
        let Some(&action) = view.legal().first().filter(|_| view.forced().is_none()) else { return };
        // While the host is on turn, the table stands still.
        if let Some(color) =
            view.top().and_then(Face::color).filter(|_| !landed && host.notes().contains("Cleo plays"))
        {
            wait_until("the card to land", || screen.picture().color_in(discards_of(&scene)) == Some(color));
            landed = true;
        }
        screen.press(if matches!(action, wildstack_game::Action::Play(_)) { "Return 1" } else { "d" });
    };
    let won = wait_for("the end", || {
        hosts_move();
        browser.make_a_move();
        guest.events("won").pop()
    });
    let result = format!(
        "{} wins with {} points",
        ["Ana", "Cleo", "Ben"][won["seat"].as_u64().unwrap() as usize],
        won["points"]
    );
    browser.read(&result);
    host.wait_for_note(&result);
    assert!(landed);
}

#[test]
fn a_tab_hosts_a_native_guest_and_they_play_again() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGpu));
    let server = home.serve();
    browser.open(&format!("{}?pace=0&seed=2", server.line(0)));
    browser.type_into("Your name", "Ana");
    browser.press("Host a table");
    let link = browser.read("?room=");

    let unwanted = Home::new();
    let mut removed = unwanted.start(&format!("join {link} --json --name '<img src=x>'"));
    browser.press("Remove <img src=x>");
    browser.press("Remove");
    assert!(removed.failure().contains("the host has removed you"));
    assert_eq!(browser.call("count", "main img, [role=status] img"), 0);

    let mut guest = home.start(&format!("join {link} --bot normal --pace 0 --name Ben --json"));
    browser.find("Remove Ben");
    browser.press("Add a bot");
    browser.find("Remove Pip");
    browser.press("Start game");
    assert_shows_its_top_card(&browser);
    let result = browser.play_to_the_end();
    assert!(result.ends_with(&format!("{} points", guest.wait_for_event("won")["points"])), "{result}");

    browser.press("Play again");
    wait_until("a second deal", || guest.events("opened").len() == 2);
    browser.press("Menu");
    browser.press("Close table");
    browser.read("It ends for everyone");
    browser.press("Close table");
    assert_eq!(guest.exit_code(), 0);
}

/// A stock Chromium on another machine, which hides its addresses and has no secure context.
#[test]
fn a_phone_joins_over_plain_http_and_a_laptop_by_the_code_alone() {
    let _gpu = take_the_gpu();
    let (Some(desk), Some(sofa)) = (Machine::new(), Machine::new()) else { return };
    desk.connect("wifi", "192.168.1.5", &sofa, "192.168.1.9");
    desk.route_through("192.168.1.9");
    sofa.route_through("192.168.1.5");
    let (at_host, ben) = (Home::new(), Home::new());
    let mut host = desk.start(
        &at_host.command(&format!("host --headless --players 2 --games 1 --pace 0 --seed 2 {}", web())),
    );
    let link = host.line(0);
    let code = link.strip_prefix("http://192.168.1.5:7747/?room=").unwrap();

    let phone = Browser::with(Backend::WebGpu, [360, 640], Some(&sofa), &["--force-prefers-reduced-motion"]);
    assert_eq!(phone.open(&link), "webgl2");
    assert_eq!(phone.call("isSecure", ()), false);
    phone.type_into("Your name", "Ана");
    phone.press("Join");
    host.wait_for_note("Ана joins");
    let mut laptop = sofa.start(&ben.command(&format!("join {code} --bot normal --pace 0")));
    assert_shows_its_top_card(&phone);
    host.wait_for_note(&phone.play_to_the_end());
    assert_eq!([host.exit_code(), laptop.exit_code()], [0, 0]);
}

#[test]
fn a_click_on_the_canvas_plays_a_card_which_flies_at_once() {
    let _gpu = take_the_gpu();
    let (home, ben) = (Home::new(), Home::new());
    let host = home.start(&format!("host --headless --players 2 --listen 127.0.0.1:0 {SEED} {}", web()));
    let browser = Browser::with(Backend::WebGl2, SIZE, None, &[]);
    browser.open(&format!("{}&name=Ana", host.line(0).replace("127.0.0.1", "table.test")));
    host.wait_for_note("Ana joins");
    let other = ben.start(&format!("join {} --json", host.line(0)));
    other.view();
    let saved = wildstack_game::Seed::from_number(SEED[7..].parse().unwrap()).child(1).child(0);
    let view = wildstack_game::Game::new(Default::default(), 2, saved)
        .unwrap()
        .0
        .view(wildstack_game::Viewer::Seat(0));
    let (face, discards) = (card_that_changes_the_color(&view), discards_of(&scene_of(&view)));
    wait_until("the opening card", || browser.picture().color_in(discards) == view.color());

    // Off the middle of the button, where the page lets the pointer through.
    let point = browser.find(&format!("Play {}", face.to_string().replace('-', " "))).center()
        + glam::vec2(0.0, 12.0);
    assert_eq!(browser.call("tagAt", point.to_array().to_vec()), "CANVAS");
    host.signal("STOP");
    browser.click(point);
    wait_until("the card to land with no answer", || browser.picture().color_in(discards) == face.color());
    host.signal("CONT");
    assert_eq!(other.wait_for_event("played")["card"], face.to_string());
}

#[test]
fn a_page_says_what_is_wrong() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let server = home.serve();
    let browser = Browser::new(Backend::WebGl2);
    browser.open(&format!("{}?room=AAAA&name=Ana", server.line(0)));
    browser.read("There is no table with that code");
    browser.press("Back to the menu");
    browser.type_into("Room code or link", "kq 7o");
    browser.press("Join");
    browser.read("never has I, O, 0 or 1");
}
