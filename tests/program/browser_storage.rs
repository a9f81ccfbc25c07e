//! What a browser stores: its move to IndexedDB, its failures, and the archive that takes it elsewhere.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use serde_json::{Value, json};
use thirtyfour::By;
use wildstack_test_kit::program::{
    Backend, Browser, Home, free_port, in_repository, take_the_gpu, wait_for, wait_until, web,
};

use crate::stored::copy_of;

/// What is in `localStorage`.
type Entries = BTreeMap<String, String>;
type Blobs = BTreeMap<String, Vec<u8>>;

const FINISHED: &str = "replays/1798513983-n4vn-1-seat0.wsr";

fn released_profile() -> Entries {
    serde_json::from_str(include_str!("../samples/v1-release/local-storage.json")).unwrap()
}

fn sample(path: &str) -> Vec<u8> {
    std::fs::read(in_repository(&format!("tests/samples/v1-release/{path}"))).unwrap()
}

/// As the release writes it.
fn entry(key: &str, millis: u128, bytes: &[u8]) -> (String, String) {
    (format!("wildstack/{key}"), format!("{millis},{}", BASE64.encode(bytes)))
}

/// The replays and tables among `entries`.
fn large_blobs(entries: &Entries) -> Blobs {
    let decode = |value: &str| -> Vec<u8> {
        value.split(',').skip(1).flat_map(|part| BASE64.decode(part.as_bytes()).unwrap()).collect()
    };
    let large = entries.iter().filter(|(key, _)| !key.ends_with(".json"));
    large.map(|(key, value)| (key["wildstack/".len()..].to_owned(), decode(value))).collect()
}

fn local(browser: &Browser) -> Entries {
    serde_json::from_value(browser.call("localEntries", ())).unwrap()
}

/// Without what the record keeps there in the background.
fn database(browser: &Browser) -> Blobs {
    let mut blobs: Blobs = serde_json::from_value(browser.call("databaseBlobs", ())).unwrap();
    blobs.retain(|key, _| !key.starts_with("record/"));
    blobs
}

/// Waits for no frame.
fn visit(browser: &Browser, url: &str) {
    browser.drive(async |driver| driver.goto(url).await);
}

/// It is at a page of `site` that isn't the game.
fn browser_with(profile: &Entries, site: &str) -> Browser {
    let browser = Browser::new(Backend::WebGl2);
    browser.prepare_pages("meddleWithStorage");
    visit(&browser, &format!("{site}icon.png"));
    browser.call("store", json!(profile));
    browser
}

fn rows(browser: &Browser) -> usize {
    browser.find("Watch replay 1");
    browser.lines().iter().filter(|line| line.starts_with("Watch replay")).count()
}

#[test]
fn a_profile_of_the_release_keeps_everything_also_when_its_move_is_cut_off() {
    let _gpu = take_the_gpu();
    let (at_host, mut profile) = (copy_of("v1-release/table/host"), released_profile());
    let listen = format!("--listen 127.0.0.1:{} {}", free_port(), web());
    let server = at_host.start(&format!("serve {listen}"));
    let site = server.line(0);
    let seat = "seats/B6NQ-684fef8114b8f4a7.json";
    profile.extend([entry(seat, 1, &sample(&format!("table/guest/{seat}")))]);
    let browser = browser_with(&profile, &site);

    browser.open(&format!("{site}?storage=cut-off"));
    wait_until("half of the move", || database(&browser).len() == 2);
    browser.press("Replays");
    assert_eq!(rows(&browser), 2);
    assert_eq!(large_blobs(&local(&browser)).len(), 3, "one is in both stores, and two have not moved");
    browser.press("Close");
    browser.find("Continue game");

    browser.open(&format!("{site}?pace=0"));
    wait_until("the rest of it", || large_blobs(&local(&browser)).is_empty());
    assert_eq!(database(&browser), large_blobs(&profile));
    browser.press("Replays");
    browser.read(" won · ");
    browser.read("Unfinished · ");
    browser.press("Close");
    browser.find("Continue game");
    assert_eq!(browser.call("typed", "Your name"), "Zoë");
    browser.press("Continue game");
    browser.play_to_the_end();
    assert!(database(&browser).keys().eq(large_blobs(&profile).keys()), "it goes on in the same files");

    drop(server);
    let host = at_host.start(&format!("host --resume --headless --pace 600000 {listen}"));
    browser.open(&format!("{}&name=Ana", host.line(0)));
    let then: Value = serde_json::from_slice(&sample("table/expected.json")).unwrap();
    assert_eq!(json!(browser.read("Your hand:").split(',').count()), then["view"]["counts"][2]);
}

#[test]
fn two_tabs_move_at_once_and_lose_nothing_that_a_tab_of_the_release_writes() {
    let _gpu = take_the_gpu();
    let (home, mut profile) = (Home::new(), released_profile());
    let (server, party) = (home.serve(), sample("replays/party.wsr"));
    let site = server.line(0);
    profile.extend((0..30).map(|number| entry(&format!("replays/{number}.wsr"), number, &party)));
    let browser = browser_with(&profile, &site);
    browser.call("startTwoTogether", ());
    let [old_tab, _] = [(); 2].map(|()| {
        let before = browser.open_tab("about:blank");
        browser.prepare_pages("meddleWithStorage");
        visit(&browser, &format!("{site}?storage=start-together"));
        before
    });
    wait_until("the move", || large_blobs(&local(&browser)).is_empty());
    let mut expected = large_blobs(&profile);
    assert_eq!(database(&browser), expected);

    // The old tab is in the middle of one game, and has written another over a moved one.
    let new_tab = browser.drive(async |driver| driver.window().await);
    browser.drive(async |driver| driver.switch_to_window(old_tab).await);
    let (now, other) = (wildstack_platform::date().as_millis(), sample("replays/flip.wsr"));
    let running = entry("replays/running.wsr", now, &expected[FINISHED]);
    browser.call("store", json!(Entries::from([running.clone(), entry("replays/7.wsr", 1000, &other)])));
    browser.close_tab_for(new_tab);
    browser.reload();
    wait_until("the next move", || large_blobs(&local(&browser)).len() == 1);
    expected.extend([("replays/7.wsr".to_owned(), other), ("replays/7-7.wsr".to_owned(), party)]);
    assert_eq!(database(&browser), expected);
    assert_eq!(local(&browser)[&running.0], running.1, "the old tab can go on adding to it");
    browser.press("Replays");
    browser.read("34 replays");
    browser.press("Delete replay 1");
    browser.press("Really delete replay 1");
    wait_until("its deletion", || !local(&browser).contains_key(&running.0));
}

#[test]
fn a_full_or_forbidden_store_is_named_and_stops_no_game() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let server = home.serve();
    let site = server.line(0);
    let browser = browser_with(&Entries::new(), &site);
    let origin = site.trim_end_matches('/');
    browser.devtools("Storage.overrideQuotaForOrigin", json!({ "origin": origin, "quotaSize": 1 }));
    for (fault, cause) in [("full", "there is no space left"), ("forbidden", "the browser doesn't allow it")]
    {
        browser.open(&format!("{site}?solo=1&pace=0&seed=2&storage={fault}"));
        browser.read(&format!("Can't save this game or the replay in the browser's storage: {cause}"));
        browser.picture().keep(&format!("storage-{fault}"));
        browser.play_to_the_end();
    }
}

#[test]
fn a_game_outlasts_a_database_that_is_missing_dropped_or_silent() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let server = home.serve();
    let site = server.line(0);
    let browser = browser_with(&Entries::new(), &site);
    browser.open(&format!("{site}?solo=1&pace=600000&name=Ana&seed=9&storage=no-indexedDB"));
    let hand = browser.read("Your hand:");
    assert_eq!(large_blobs(&local(&browser)).len(), 2, "the table and its replay");

    // The address no longer names the fault.
    browser.reload();
    assert_eq!(browser.read("Your hand:"), hand);
    browser.call("dropTheConnection", ());
    browser.press("Draw");
    browser.find("Keep");
    assert!(!browser.says("Can't save") && large_blobs(&local(&browser)).is_empty());

    browser.call("blockTheDatabase", ());
    browser.press("Keep");
    browser.read("Ana keeps it");
    browser.read("the browser's database does not answer");
    browser.call("unblockTheDatabase", ());
    browser.reload();
    assert_eq!(browser.read("Your hand:").split(',').count(), 8);
    assert!(!browser.says("Keep"));
}

#[test]
fn a_library_is_saved_as_one_archive_and_added_to_another_once() {
    let _gpu = take_the_gpu();
    let home = Home::new();
    let server = home.serve();
    let site = server.line(0);
    let browser = browser_with(&released_profile(), &site);
    browser.open(&site);
    browser.find("Continue game");
    assert_eq!(browser.call("hasAskedToPersist", ()), false, "nobody is greeted by a prompt");
    browser.press("Replays");
    browser.read("Safari after a week");
    assert_eq!(browser.call("hasAskedToPersist", ()), true);
    browser.press("Save all replays");
    let archive = browser.home.path("downloads/wildstack-replays.zip");
    let bytes = wait_for("a download", || std::fs::read(&archive).ok().filter(|bytes| !bytes.is_empty()));

    // Under another name, the site has a storage of its own.
    browser.open(&site.replace("127.0.0.1", "localhost"));
    browser.find("Play against bots");
    browser.call("dropFile", bytes.clone());
    browser.read("2 replays added");
    assert_eq!(rows(&browser), 2);
    browser.picture().keep("library");
    browser
        .drive(async |driver| driver.find(By::Id("file")).await?.send_keys(archive.to_str().unwrap()).await);
    browser.read("No replays added; 2 were here already");
    let mut replays = large_blobs(&released_profile());
    replays.retain(|key, _| key.starts_with("replays/"));
    assert_eq!(database(&browser), replays);
    browser.resize([360, 640]);
    browser.call("dropFile", &bytes[..bytes.len() / 2]);
    browser.read("the archive is damaged or cut off");
    browser.settled("Save all replays");
    browser.picture().keep("library-on-a-phone");
}
