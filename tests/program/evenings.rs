//! Shared screens, streaming, and tables that change hosts, with real programs and Chromium.

use serde_json::json;
use wildstack_test_kit::program::{Backend, Browser, Home, Screen, take_the_gpu, wait_for, wait_until, web};

use crate::window::{RESULTS_BUTTON, SIZE};

#[test]
fn a_native_host_hands_over_to_a_tab_mid_round_and_the_round_ends_with_the_same_hands() {
    let _gpu = take_the_gpu();
    let (home, ben_home, browser) = (Home::new(), Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    let mut host = home.start(&format!(
        "host --headless --players 3 --bots 1 --games 1 --pace 0 --turn-timer 0 --server {}",
        server.line(0)
    ));
    browser.open(&format!("{}&name=Ana", host.line(0)));
    host.wait_for_note("Ana joins");
    let mut ben = ben_home.start(&format!("join {} --json --name Ben", host.line(0)));
    let spectator = home.start(&format!("watch {} --json", host.line(1)));
    wait_until("some moves", || {
        let _ = ben.make_a_move() || browser.make_a_move();
        ben.events("played").len() > 2
    });
    host.send("pause");
    browser.read("The host has paused the table");
    ben.wait_for_note("paused");
    let (view, played) = (ben.view(), ben.events("played"));

    host.send("hand-over 0");
    host.wait_for_note("only a guest who is connected");
    host.send("hand-over 1");
    assert_eq!(host.exit_code(), 0);
    ben.wait_for_note("Ana is now the host, and holds the cards");
    assert_eq!(ben.view(), view);
    browser.reload();
    browser.press("Resume");
    browser.read("Your hand:");
    // The table closes after its one game, so this can't wait until then.
    let mut old_host = home.start("host --resume --headless");
    assert!(old_host.exit_code() == 0 && old_host.notes().contains("another player hosts this table now"));
    let won = wait_for("the end", || {
        let _ = ben.make_a_move() || browser.make_a_move();
        ben.events("won").pop()
    });
    assert!(ben.events("played").starts_with(&played) && ben.events("dealt").len() == 3);
    browser.read("Deal verified");
    assert_eq!(spectator.wait_for_event("won"), won);
    let verdict = wait_for("a verdict", || ben.json().into_iter().find(|line| line["deal"].is_object()));
    assert_eq!((&verdict["deal"]["verdict"], ben_home.files("replays").len()), (&json!("verified"), 1));
}

#[test]
fn a_native_successor_offers_its_own_server() {
    // In a tunnel, the table and the word of its move go through the very server that is about to end.
    ["auto", "websocket"].into_iter().for_each(hand_over_to_a_program_with_a_server);
}

fn hand_over_to_a_program_with_a_server(transport: &str) {
    let [at_host, ana_home, ben_home] = [(); 3].map(|()| Home::new());
    let mut host =
        at_host.start("host --headless --players 2 --games 1 --pace 0 --seed 2 --listen 127.0.0.1:0");
    let join = format!("join {} --json --transport {transport}", host.line(0));
    let mut ana = ana_home.start(&format!("{join} --name Ana --listen 127.0.0.1:0"));
    host.wait_for_note("Ana joins");
    let mut ben = ben_home.start(&format!("{join} --name Ben"));
    let view = ben.view();
    host.send("hand-over 0");
    assert_eq!(host.exit_code(), 0);
    ben.wait_for_note("Ana is now the host");
    ana.wait_for_note("this program hosts the table, at http://127.0.0.1:");
    assert_eq!(ben.view(), view);
    wait_until("the end", || !ana.make_a_move() && !ben.make_a_move() && !ben.events("won").is_empty());
    assert_eq!([ana.exit_code(), ben.exit_code()], [0, 0]);
}

#[test]
fn a_killed_host_is_replaced_with_the_scores_kept_and_comes_back_as_a_guest() {
    let _gpu = take_the_gpu();
    let ([at_host, ben_home, cleo_home], browser) =
        ([(); 3].map(|()| Home::new()), Browser::new(Backend::WebGl2));
    let (server, screen) = (at_host.serve(), Screen::new(SIZE));
    std::fs::write(at_host.path("settings.json"), r#"{"version":1,"reduced_motion":true}"#).unwrap();
    let table = "--players 4 --name Hal --pace 0 --turn-timer 0 --set points_to_win=5000";
    let host = screen.open(&at_host, &format!("host {table} --server {}", server.line(0)));
    browser.open(&format!("{}&name=Ana", host.line(0)));
    host.wait_for_note("Ana joins");
    let mut ben = ben_home.start(&format!("join {} --json --name Ben", host.line(0)));
    let _cleo = cleo_home.start(&format!("join {} --bot normal --pace 0 --name Cleo", host.line(0)));
    wait_until("a second round", || {
        if !ben.events("won").is_empty() {
            // The results wait for the host.
            screen.click(RESULTS_BUTTON);
        } else if ben.view()["view"]["turn"] == 0 {
            screen.press("Return Return 1");
        }
        let _ = ben.make_a_move() || browser.make_a_move();
        ben.events("opened").len() == 2
    });
    let won = ben.events("won").remove(0);
    drop(host);

    browser.press("Go on without the host");
    ben.wait_for_note("Ana is now the host");
    wait_until("a fresh deal of the second round", || ben.events("opened").len() == 4);
    assert_eq!(ben.events("won"), [won.clone(), won]);
    browser.read("round 2");
    let old_host = screen.open(&at_host, "host --resume");
    old_host.wait_for_note("Ana is now the host");
    browser.press("Menu");
    wait_until("the old host's return", || {
        browser.lines().contains(&"Hal, a bot plays".to_owned()) && !browser.says("Hal: offline")
    });
}

#[test]
fn a_shared_screen_and_three_phones_play_a_game() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new([960, 540]));
    std::fs::write(home.path("settings.json"), r#"{"version":1,"reduced_motion":true}"#).unwrap();
    let tv = screen.open(
        &home,
        &format!("host --screen --relaxed --players 3 --pace 0 --seed 2 --listen 127.0.0.1:0 {}", web()),
    );
    let phones = ["Ana", "Ben", "Cleo"].map(|name| {
        screen.picture().keep("screen-lobby");
        let phone = Browser::with(Backend::WebGl2, [360, 640], None, &["--force-prefers-reduced-motion"]);
        phone.open(&format!("{}&name={name}", tv.line(0)));
        tv.wait_for_note(&format!("{name} joins"));
        phone
    });
    wait_until("a hand over half of the phone", || {
        phones[0].says("Your turn") && phones[0].find("Your hand:").min.y < 330.0
    });
    phones[0].picture().keep("screen-phone");
    screen.picture().keep("screen");
    wait_until("the end", || {
        phones.iter().all(|phone| !phone.make_a_move()) && tv.notes().contains(" wins with ")
    });
    assert!(
        tv.notes().contains(" draws 1 card") && !tv.notes().contains("card: "),
        "the screen is told no card that is drawn"
    );
}

#[test]
fn a_streaming_host_shows_no_way_in_approves_each_player_and_replaces_the_invite() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&server.line(0));
    browser.press("Host a table");
    let link = browser.read("?room=");
    let ben = home.start(&format!("join {link} --json --name Ben"));
    browser.find("Remove Ben");
    for button in ["Table", "New players: Ask me", "Replace the invite", "Close"] {
        browser.press(button);
    }
    let new_link = wait_for("a new invite", || Some(browser.read("?room=")).filter(|new| *new != link));
    assert!(Home::new().failure(&format!("join {link} --json")).contains("this invite has been replaced"));

    for button in ["Table", "Codes and links: Shown", "Open the public view in a window", "Close"] {
        browser.press(button);
    }
    let elsewhere = Home::new();
    let cleo = elsewhere.start(&format!("join {new_link} --json --name Cleo"));
    cleo.wait_for_note("waiting for the host to let you in");
    browser.find("Let Cleo in");
    browser.picture().keep("streaming");
    browser.press("Let Cleo in");
    let own = browser.drive(async |driver| driver.window().await);
    let second = wait_for("a second window", || {
        browser.drive(async |driver| driver.windows().await).into_iter().find(|it| *it != own)
    });
    browser.drive(async |driver| driver.switch_to_window(second).await);
    browser.read("Waiting for the host to start");
    assert!(!browser.address().contains("watch="));
    browser.drive(async |driver| driver.switch_to_window(own).await);
    browser.read("3 of 10 · 1 watching");
    let shows_a_way_in = || {
        browser
            .lines()
            .iter()
            .chain([&browser.address()[10..].replace("127.0.0.1", "")])
            .any(|it| it.contains(&new_link[new_link.len() - 4..]) || it.contains("127.0.0.1"))
    };
    assert!(!shows_a_way_in());
    browser.press("Connection");
    browser.read("Ben: direct, from ");
    assert!(!shows_a_way_in() && !browser.says("10.9."));
    browser.reload();
    ben.wait_for_note("connected again");
}
