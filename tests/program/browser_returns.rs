//! Every way back in a browser leads to what the player had.

use wildstack_test_kit::program::{
    Backend, Browser, Home, Nginx, copy_site_to, in_repository, take_the_gpu, wait_for, wait_until,
};

#[test]
fn every_unfinished_game_is_listed_and_read_afresh_and_the_menus_rules_stay() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    let menu = format!("{}?pace=600000", server.line(0));
    browser.open(&menu);
    assert_eq!(browser.call("typed", "Your name"), "", "the default is only a placeholder");
    for button in ["Rules: Party", "Official", "Close", "Play against bots"] {
        browser.press(button);
    }
    let first_hand = browser.read("Your hand:");
    browser.reload();
    for button in ["Menu", "Save and quit", "Rules: Official", "Party", "Close", "Play against bots"] {
        browser.press(button);
    }
    browser.find("Draw");
    browser.back();
    browser.find("Continue game");

    let left_on_the_menu = browser.open_tab(&menu);
    browser.press("Continue game");
    browser.press("Draw");
    browser.read("Player draws 1 card");
    let hand = wait_for_hand_of(&browser, 8);
    browser.back();
    browser.find("Continue game");
    browser.close_tab_for(left_on_the_menu);
    browser.press("Continue game");
    assert_eq!(browser.read("Your hand:"), hand);
    browser.back();
    browser.press("All unfinished games");
    browser.find("Go on with game 2");
    browser.picture().keep("unfinished");
    browser.press("Go on with game 2");
    assert_eq!(browser.read("Your hand:"), first_hand);
}

fn wait_for_hand_of(browser: &Browser, cards: usize) -> String {
    wait_for("the hand", || Some(browser.read("Your hand:")).filter(|hand| hand.split(',').count() == cards))
}

#[test]
fn a_replay_outlasts_a_reload_a_link_opens_in_the_same_tab_and_back_stays_in_the_game() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&server.line(0));
    // It has 253 steps, of which the chart works out only every other one.
    let bytes = std::fs::read(in_repository("replay/tests/samples/v1-official-match.wsr")).unwrap();
    let timeline =
        wildstack_replay::Replay::read(&bytes).unwrap().0.timeline(wildstack_game::Viewer::All).unwrap();
    let end = *timeline.round_starts()[1..].iter().find(|&start| start % 2 == 0).unwrap();
    let winner = ["Pip", "Mina", "Otto"][timeline.view_at(end).winner().unwrap()];
    browser.call(
        "followLink",
        format!("#move={end}&as=all&round={}", data_encoding::BASE64URL_NOPAD.encode(&bytes)),
    );
    browser.read(&format!("Chance to win: 100% {winner}"));
    browser.back();
    browser.find("Play against bots");

    browser.call("dropFile", bytes);
    for button in ["Pause", "Step forward", "Viewpoint: All hands", "Seat 2: Mina"] {
        browser.press(button);
    }
    browser.find("Viewpoint: Mina");
    let moment = (browser.read("The top card"), browser.read("Mina: "));
    browser.reload();
    browser.find("Viewpoint: Mina");
    assert_eq!((browser.read("The top card"), browser.read("Mina: ")), moment);
}

#[test]
fn a_solo_match_waits_under_its_replay_and_ends_with_its_total() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&format!("{}?pace=0&seed=2", server.line(0)));
    let choices = [
        "Fewer bots",
        "Rules: Party",
        "Official",
        "Winning",
        "Match: less",
        "Match: less",
        "Close",
        "Fewer bots",
    ];
    choices.into_iter().for_each(|button| browser.press(button));
    browser.read("1 bot");
    browser.press("Play against bots");
    let (mut totals, mut is_first) = ([0, 0], true);
    while totals.iter().all(|&total| total < 100) {
        wait_until("the round's end", || {
            assert!(!browser.says("Pass the stack on"), "these rules have no stacking");
            !browser.make_a_move() && browser.says("Watch replay")
        });
        let won = browser.lines().into_iter().rfind(|line| line.contains(" wins with ")).unwrap();
        totals[usize::from(won.starts_with("Pip"))] += won.split(' ').nth(3).unwrap().parse::<u32>().unwrap();
        if std::mem::take(&mut is_first) {
            browser.press("Watch replay");
            browser.find("Timeline");
            browser.reload();
            browser.find("Timeline");
            browser.back();
            browser.find("Next round");
        }
        if totals.iter().all(|&total| total < 100) {
            browser.press("Next round");
            wait_until("the deal", || !browser.says("Watch replay"));
        }
    }
    browser.read(&format!("{} points in all", totals.iter().max().unwrap()));
    browser.picture().keep("match");
}

#[test]
fn a_hosts_own_link_and_its_code_after_a_hand_over_lead_back_to_its_seat() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&format!("{}?name=Ana", server.line(0)));
    browser.press("Host a table");
    let link = browser.read("?room=");
    let code = &link[link.len() - 4..];
    let ben = home.start(&format!("join {link} --json --name Ben"));
    browser.find("Remove Ben");
    browser.press("Start game");
    let hand = browser.read("Your hand:");
    let hosting = browser.open_tab("about:blank");
    let fresh = browser.drive(async |driver| driver.window().await);
    browser.drive(async |driver| driver.switch_to_window(hosting).await);
    browser.close_tab_for(fresh);
    browser.open(&link);
    assert_eq!(browser.read("Your hand:"), hand);
    ben.wait_for_note("connected again");

    for button in ["Menu", "Options for Ben", "Hand over, and let a bot take my seat"] {
        browser.press(button);
    }
    ben.wait_for_note("this program hosts the table");
    browser.find(&format!("Rejoin {code}"));
    browser.picture().keep("menu-with-a-seat");
    let wrong = if code == "AAAA" { "BBBB" } else { "AAAA" };
    browser.type_into("Room code or link", wrong);
    browser.press("Join");
    browser.find("Change the code");
    browser.back();
    browser.press("Settings");
    browser.find("Motion");
    browser.back();
    browser.find("Room code or link");
    assert_eq!(browser.call("typed", "Room code or link"), wrong);
    browser.type_into("Room code or link", code);
    browser.press("Join");
    browser.read("Your hand:");
    browser.find("I'm back");
}

#[test]
fn a_guest_keeps_its_numbered_name_and_its_place_in_the_queue_and_follows_a_table_that_reopens() {
    let _gpu = take_the_gpu();
    let ([at_host, other], browser) = ([(); 2].map(|()| Home::new()), Browser::new(Backend::WebGl2));
    let server = at_host.serve();
    let mut host = at_host.start(&format!(
        "host --headless --players 2 --bots 1 --turn-timer 0 --pace 0 --server {}",
        server.line(0)
    ));
    let link = host.line(0);
    let first = other.start(&format!("join {link} --json --name Ben"));
    first.view();
    browser.open(&format!("{link}&name=Pip"));
    browser.press("Watch, and play the next game");
    browser.read("Waiting for a seat");
    let later = Home::new();
    let later = (later.start(&format!("join {link} --json --name Cleo --wait")), later);
    later.0.view();
    browser.reload();
    browser.read("Waiting for a seat");
    host.send("remove 1");
    host.wait_for_note("Pip 2 joins");
    let hand = browser.read("Your hand:");

    browser.open(&format!("{link}&name=Pip 2"));
    assert_eq!(browser.read("Your hand:"), hand);
    host.signal("TERM");
    assert_eq!(host.exit_code(), 0);
    browser.read("The host has closed the table");
    let mut host = at_host.start("host --resume --headless");
    host.line(0);
    browser.press("Rejoin");
    assert_eq!(browser.read("Your hand:"), hand);

    host.send("remove 1");
    browser.read("The host has removed you");
    browser.reload();
    browser.press("Ask to come back");
    host.wait_for_note("asks to join");
}

#[test]
fn a_spectator_in_a_tab_at_a_host_in_a_tab_keeps_its_place_whatever_the_host_does() {
    let _gpu = take_the_gpu();
    let (home, [host, eve]) = (Home::new(), [(); 2].map(|()| Browser::new(Backend::WebGl2)));
    let server = home.serve();
    host.open(&format!("{}?pace=0&seed=2", server.line(0)));
    for button in ["Host a table", "Add a bot", "Table", "30 s delay", "Close"] {
        host.press(button);
    }
    eve.open(&format!("{}&watch", host.read("?room=")));
    eve.read("You see this table 30 s late");
    eve.picture().keep("delayed-spectator");
    for button in ["Table", "No delay", "Close", "Start game"] {
        host.press(button);
    }
    eve.find("Live");
    for button in ["Menu", "Table", "30 s delay"] {
        host.press(button);
    }
    eve.find("30 s behind");
    for button in ["No delay", "Close"] {
        host.press(button);
    }
    eve.find("Live");
    eve.press("Pause");
    eve.find("Jump to live");
    let paused_at = eve.read("The top card");
    let result = host.play_to_the_end();
    host.press("Play again");
    wait_until("the next deal", || !host.says("Watch replay"));
    for button in ["Menu", "Close table"] {
        host.press(button);
    }
    host.read("Close the table?");
    host.press("Close table");
    eve.read("The host has closed the table");
    assert_eq!(eve.read("The top card"), paused_at);
    eve.picture().keep("spectator-after-the-close");
    wait_until("the end of that game", || eve.call("press", "Step forward") == false || eve.says(&result));
    eve.read(&result);
    for button in ["Menu", "Leave table", "Replays"] {
        eve.press(button);
    }
    assert!(eve.read(" won · ").contains("Watched"));
}

#[test]
fn a_page_words_its_own_failures_and_gives_up_on_a_silent_server() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    copy_site_to(&home.path("site"));
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let site = Nginx::with(&format!("server {{ listen 8080; root {}; }}", home.path("site").display()));
    browser.open(&format!("{}?replay=http://{}/a.wsr", site.link, silent.local_addr().unwrap()));
    browser.read("it does not answer");
    for button in ["Back to the menu", "Settings", "Game", "Codes and links: Shown"] {
        browser.press(button);
    }
    browser.find("Codes and links: Hidden");
    browser.press("Internet");
    browser.read("turn:USER:PASSWORD@HOST:PORT");
}
