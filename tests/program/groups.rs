//! Groups and saved rules, from the command line and in a page.

use serde_json::{Value, json};
use wildstack_test_kit::program::{Backend, Browser, Home, free_port, take_the_gpu, wait_until, web};

use crate::stored::copy_of;

fn answer(home: &Home, command: &str) -> Value {
    let mut process = home.start(command);
    assert_eq!(process.exit_code(), 0, "{}", process.notes());
    process.line(0).parse().unwrap()
}

/// How many games each regular of the only group has played, by name.
fn games(home: &Home) -> Value {
    let groups = answer(home, "groups --json");
    let rows = groups["groups"][0]["standings"].as_array().unwrap().iter();
    rows.map(|row| (row["name"].as_str().unwrap().to_owned(), row["games"].clone())).collect()
}

#[test]
fn a_group_of_version_1_reopens_and_knows_a_guest_who_has_come_first() {
    let (at_host, at_guest) = (copy_of("v1-group/host"), copy_of("v1-group/guest"));
    let (port, listed) = (free_port(), answer(&at_guest, "groups --json"));
    let code = listed["groups"][0]["link"].as_str().unwrap().split_once("room=").unwrap().1;
    let link = format!("http://127.0.0.1:{port}/?room={code}");
    let mut guest = at_guest.start(&format!("join {link} --bot normal --name Anna --pace 0"));
    guest.wait_for_note("hasn't opened the group's table yet");
    let mut host =
        at_host.start(&format!("host --group friday --headless --games 1 --listen 127.0.0.1:{port}"));
    assert_eq!((host.line(0), host.exit_code(), guest.exit_code()), (link, 0, 0));
    assert_eq!((games(&at_host)["Anna"].clone(), games(&at_guest)), (json!(2), games(&at_host)));

    assert_eq!(at_host.start("groups forget Friday").exit_code(), 0);
    assert_eq!(answer(&at_host, "groups --json"), json!({ "groups": [] }));
}

#[test]
fn saved_rules_of_version_1_travel_by_a_link() {
    let (ana, ben) = (copy_of("v1-group/host"), Home::new());
    let link = ana.start("rules link quick").line(0);
    assert_eq!(ben.start(&format!("rules save --rules {link}")).exit_code(), 0);
    let saved = &answer(&ben, "rules --json")["rules"][0];
    assert_eq!(
        (&saved["name"], &saved["options"]),
        (&json!("Quick"), &json!({ "blitz": "90", "knockout": "true" }))
    );

    let mut newer = ben.start(&format!("solo --rules {}", link.replace("blitz", "duels")));
    assert!(
        newer.exit_code() == 2 && newer.notes().contains("this version lacks: duels"),
        "{}",
        newer.notes()
    );
    assert_eq!([(); 2].map(|()| ben.start("rules delete Quick").exit_code()), [0, 1]);
}

#[test]
fn a_page_takes_rules_from_a_link_reopens_its_own_group_and_joins_anothers() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&format!("{}?backend=none&named=Quick&set=blitz:90&rules=party", server.line(0)));
    browser.press("Save");
    browser.find("Play by Quick");
    ["Close", "Groups: the same link every week"].into_iter().for_each(|button| browser.press(button));
    browser.type_into("Group name", "Friday");
    browser.press("Start a group");
    browser.read("Group Friday");
    let link = browser.address();
    browser.press("Close table");
    browser.read("Close the table?");
    browser.press("Close table");
    browser.find("Open Friday");

    browser.open(&format!("{link}&name=Cleo"));
    browser.read("The host hasn't opened the table yet");
    let ben = home.start(&format!("join {link} --json --name Ben"));
    ben.wait_for_note("hasn't opened");
    browser.open(&link);
    browser.read("Players: 2 of 10");
    browser.press("Start game");
    assert!(ben.view()["view"]["blitz_ms"].is_u64());

    // It knocks on the link that the page has made by half of the code, before the program came.
    let at_dev = Home::new();
    let dev = at_dev.start(&format!(
        "host --group Sunday --headless --players 2 --bots 1 --listen 127.0.0.1:0 {}",
        web()
    ));
    browser.prepare_pages("holdTheProgramBack");
    browser.drive(async |driver| driver.goto(format!("{}&name=Ana", dev.line(0))).await);
    wait_until("the early link", || browser.call("hasAnOpenChannel", ()) == true);
    browser.call("letTheProgramComeTooSoon", ());
    dev.wait_for_note("Ana joins");
    ["Menu", "Connection details"].into_iter().for_each(|button| browser.press(button));
    browser.read("the page has called ahead");
}
