//! What the page does before its program has come, and the site that `site` writes.

use serde_json::{Value, json};
use thirtyfour::By;
use wildstack_test_kit::program::{Backend, Browser, Home, Nginx, take_the_gpu, wait_until, web};

use crate::peerjs::peer_server;

#[test]
fn a_guest_gives_a_name_and_is_connected_before_the_program_has_come() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let host = home.start(&format!("host --headless --players 2 --bots 1 --listen 127.0.0.1:0 {}", web()));
    browser.resize([390, 700]);
    browser.prepare_pages("holdTheProgramBack");
    browser.drive(async |driver| driver.goto(host.line(0)).await);
    browser.drive(async |driver| driver.find(By::Name("name")).await?.send_keys("Zoë").await);
    browser.picture().keep("first visit");
    browser.drive(async |driver| driver.find(By::Css("#arrival button")).await?.click().await);
    wait_until("the early link", || browser.call("hasAnOpenChannel", ()) == true);
    wait_until("the database", || browser.call("databases", ()) == json!(["wildstack 1"]));
    browser.call("letTheProgramCome", ());

    host.wait_for_note("Zoë");
    browser.press("Menu");
    browser.press("Connection details");
    browser.read("The host: direct, from ");
    browser.read("the page has called ahead");
    browser.press("Close");
    browser.press("Menu");
    browser.press("Settings");
    browser.press("Internet");
    browser.press("Copy diagnostics");
    browser.read("Diagnostics copied");
    let report = browser.call("lastCopied", ()).as_str().unwrap().to_owned();
    assert!(
        ["Chrome/", "GPU: WebGL2", "Route: webrtc, direct"].iter().all(|it| report.contains(it)),
        "{report}"
    );
    let code = host.line(0).split_once("room=").unwrap().1.to_owned();
    assert!([&code, "127.0.0.1", "10.9.0", "Zoë"].iter().all(|it| !report.contains(it)), "{report}");
}

#[test]
fn a_program_that_comes_during_the_early_handshakes_keeps_that_link() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let host = home.start(&format!("host --headless --players 2 --bots 1 --listen 127.0.0.1:0 {}", web()));
    browser.prepare_pages("holdTheProgramBack");
    browser.drive(async |driver| driver.goto(format!("{}&name=Ana", host.line(0))).await);
    wait_until("the early link", || browser.call("hasAnOpenChannel", ()) == true);
    browser.call("letTheProgramComeTooSoon", ());

    browser.press("Menu");
    browser.press("Connection details");
    browser.read("the page has called ahead");
}

#[test]
fn a_guest_is_seated_and_dealt_to_before_the_gpu_has_started() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGpu));
    let host = home.start(&format!(
        "host --headless --players 2 --turn-timer 0 --pace 0 --listen 127.0.0.1:0 {}",
        web()
    ));
    browser.prepare_pages("holdTheGpuBack");
    browser.drive(async |driver| driver.goto(format!("{}&name=Ana", host.line(0))).await);
    host.wait_for_note("Ana joins");
    let ben = home.start(&format!("join {} --json --name Ben", host.line(0)));
    wait_until("the deal", || ben.lines().iter().any(|line| line.contains("\"hand\"")));
    assert_eq!(browser.call("backend", ()), Value::Null);

    browser.call("letTheProgramCome", ());
    browser.read("Your hand:");
    assert_eq!(browser.call("backend", ()), "webgpu");
}

#[test]
fn a_guest_whose_gpu_then_fails_to_start_comes_back_to_the_same_seat() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGpu));
    let host = home.start(&format!("host --headless --players 2 --listen 127.0.0.1:0 {}", web()));
    browser.prepare_pages("refuseWebGpuDevices");
    assert_eq!(browser.open(&format!("{}&name=Ana", host.line(0))), "webgl2");
    browser.read("Ana, you");
    let _ben = home.start(&format!("join {} --json --name Ben", host.line(0)));
    host.wait_for_note("Ben joins");
    browser.read("Your hand:");
}

#[test]
fn the_site_that_the_program_writes_hosts_a_table_from_a_static_host() {
    let _gpu = take_the_gpu();
    let (home, (_peers, server), browser) = (Home::new(), peer_server(), Browser::new(Backend::WebGl2));
    let folder = home.path("www/my games");
    let site = |flags: &str| home.start(&format!("site 'www/my games' {} {flags}", web())).exit_code();
    let config =
        || serde_json::from_slice::<Value>(&std::fs::read(folder.join("config.json")).unwrap()).unwrap();
    assert_eq!(site(""), 0);
    assert_eq!(config()["server"], "wss://0.peerjs.com/peerjs");
    // As Notepad saves it, and with none of the public servers.
    std::fs::write(folder.join("config.json"), "\u{feff}{\r\n\"iceServers\": []\r\n}").unwrap();
    assert_eq!([site(&format!("--server {server}")), site("")], [0, 0]);
    assert_eq!(config(), json!({ "server": server, "iceServers": [] }));

    let nginx = Nginx::with(&format!("server {{ listen 8080; root '{}'; }}", folder.display()));
    browser.open(&nginx.link);
    browser.press("Host a table");
    let _guest = home.start(&format!("join {} --json --name Cleo", browser.read("?room=")));
    browser.read("Cleo joins");
}

#[test]
fn site_writes_over_no_other_page_and_names_what_stops_it() {
    let home = Home::new();
    std::fs::write(home.path("index.html"), "mine").unwrap();
    assert!(home.failure(&format!("site . {}", web())).contains("holds another site's index.html"));
    assert!(home.failure(&format!("site index.html {}", web())).contains("can't write index.html"));
    assert_eq!(std::fs::read_to_string(home.path("index.html")).unwrap(), "mine");
}

#[test]
fn a_guest_whose_host_is_in_another_app_gets_help_and_then_a_seat() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    let link = home.start(&format!("host --headless --players 3 --server {}", server.line(0))).line(0);
    browser.resize([390, 700]);
    browser.open(&format!("{link}&name=Ana"));
    browser.read("There is no table with that code");
    browser.picture().keep("seeking");
    browser.press("Can't connect?");
    browser.read("Try another network");
    browser.picture().keep("help");
    let _host = home.start("host --resume --headless");
    browser.read("Ana, you");
}
