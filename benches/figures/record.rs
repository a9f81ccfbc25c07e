//! Opening the record of a large library.

use std::fs;

use serde_json::{Map, json};
use wildstack_test_kit::program::{Backend, Browser, Home};

use crate::{hold_to, millis, percentile, report};

const REPLAYS: usize = 5000;
const RUNS: usize = 5;

/// Four-seat rounds, named as a player's files are.
fn library() -> Home {
    let home = Home::new();
    home.json(&format!(
        "sim --seats normal,normal,easy,easy --games {REPLAYS} --seed 1 --record replays --json"
    ));
    for (number, file) in home.files("replays").into_iter().enumerate() {
        fs::rename(file, home.path(&format!("replays/{number}-abcd-1-seat0.wsr"))).unwrap();
    }
    home
}

pub fn opening() {
    let home = library();
    let natively = |has_index: bool| {
        let run = |()| {
            if !has_index {
                fs::remove_dir_all(home.path("record")).ok();
            }
            let mut printed = Vec::new();
            let time = millis(|| printed = home.command("stats --json").output().unwrap().stdout);
            assert!(printed.starts_with(format!("{{\"games\":{REPLAYS},").as_bytes()));
            time
        };
        percentile(&[(); RUNS].map(run), 50)
    };
    hold_to(
        ..200.0,
        &format!("`stats` on {REPLAYS} replays, with no index, median of {RUNS}"),
        natively(false),
        "ms",
    );
    hold_to(..200.0, "the same with its index", natively(true), "ms");

    // With plain buttons, so that the time is not that of a table drawn in software.
    let (server, browser) = (home.serve(), Browser::new(Backend::WebGl2));
    browser.open(&format!("{}?backend=none", server.line(0)));
    for files in home.files("replays").chunks(500) {
        let blob = |file: &std::path::PathBuf| {
            (format!("replays/{}", file.file_name().unwrap().display()), json!(fs::read(file).unwrap()))
        };
        browser.call("storeInDatabase", files.iter().map(blob).collect::<Map<_, _>>());
    }
    let in_a_browser = |()| {
        browser.reload();
        browser.find("Your record");
        let time = browser.call("millisUntil", json!(["Your record", format!("Games: {REPLAYS} ")]));
        browser.press("Close");
        browser.find("Replays");
        time.as_f64().unwrap()
    };
    report("the page in Chromium, from the press, with no index", in_a_browser(()), "ms");
    hold_to(
        ..200.0,
        &format!("the same with its index, median of {RUNS}"),
        percentile(&[(); RUNS].map(in_a_browser), 50),
        "ms",
    );
}
