//! `stats` and `clip`, and the same in a browser.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use wildstack_test_kit::program::{Backend, Browser, Home, take_the_gpu, wait_for, wait_until};

fn stats(home: &Home) -> Value {
    home.json("stats --json").remove(0)
}

#[test]
fn the_record_follows_games_that_are_played_replaced_and_deleted() {
    let (at_host, home) = (Home::new(), Home::new());
    assert_eq!(stats(&home)["games"], 0);
    let mut host = at_host
        .start("host --headless --players 3 --bots 2 --level easy --games 3 --pace 0 --listen 127.0.0.1:0");
    assert_eq!(home.start(&format!("join {} --bot normal --pace 0 --name Ana", host.line(0))).exit_code(), 0);
    assert_eq!(host.exit_code(), 0);
    let files = home.files("replays");
    let is_won = |file: &&std::path::PathBuf| {
        let winner = home.json(&format!("export {}", file.display())).pop().unwrap()["seat"].clone();
        file.to_str().unwrap().ends_with(&format!("-seat{winner}.wsr"))
    };
    let (record, wins) = (stats(&home), files.iter().filter(is_won).count());
    let easy =
        json!({ "level": "easy", "games": 3, "wins": wins, "expected_wins": 1.0, "their_wins": 3 - wins });
    assert_eq!(
        [&record["games"], &record["wins"], &record["bots"]],
        [&json!(3), &json!(wins), &json!([easy])]
    );
    assert_eq!(
        (stats(&at_host)["games"].clone(), at_host.json("stats --json --name Ana").remove(0)),
        (json!(0), record.clone())
    );

    let index = home.path("record/index.wsi");
    let written = index.metadata().unwrap().modified().unwrap();
    assert_eq!((stats(&home), index.metadata().unwrap().modified().unwrap()), (record.clone(), written));
    fs::write(&index, "torn").unwrap();
    assert_eq!(stats(&home), record);

    let first = fs::read(&files[0]).unwrap();
    fs::write(&files[0], vec![0; first.len()]).unwrap();
    fs::remove_file(&files[1]).unwrap();
    fs::create_dir(home.path("replays/folder.wsr")).unwrap();
    assert_eq!([&stats(&home)["games"], &stats(&home)["left_out"]["unreadable"]], [1, 2]);
    fs::write(&files[0], first).unwrap();
    let mut in_words = home.start("stats");
    assert_eq!((in_words.exit_code(), in_words.line(0)), (0, "Games   2".to_owned()));
}

/// Checks that the file is a clip of the table in which something moves.
fn assert_is_a_clip(file: &Path) {
    let decoder = gif::DecodeOptions::new().read_info(fs::File::open(file).unwrap()).unwrap();
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    let colors = |frame: &gif::Frame| frame.buffer.iter().collect::<std::collections::BTreeSet<_>>().len();
    assert_eq!((frames[0].width, frames[0].height), (640, 480));
    assert!(frames.len() >= 40 && colors(&frames[0]) > 100 && colors(&frames[12]) > 20);
    assert!(file.metadata().unwrap().len() < 80_000 * frames.len() as u64);
}

#[test]
fn a_clip_is_drawn_with_no_window_and_a_bad_one_is_refused() {
    let home = Home::new();
    home.json("sim --seats normal,easy,random --games 1 --seed 4 --record . --json");
    for (arguments, cause) in [
        ("a.gif --moves 2-40", "at most 20 s"),
        ("a.gif --moves 9000-9001", "there is no move 9001"),
        ("a.gif --as 7", "doesn't hold those cards"),
        ("a.mp4", "doesn't end in .gif"),
        ("nowhere/a.gif", "no such folder"),
    ] {
        assert!(home.failure(&format!("clip game-000001.wsr {arguments}")).contains(cause), "{cause}");
    }
    let _gpu = take_the_gpu();
    home.json("clip game-000001.wsr a.gif --moves 2");
    assert_is_a_clip(&home.path("a.gif"));
}

#[test]
fn a_game_in_the_browser_gives_a_clip_and_a_record() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.open(&format!("{}?solo=1&level=easy&pace=0&seed=2&name=Ana", server.line(0)));
    browser.play_to_the_end();
    let offer = browser.read(" as a clip");
    browser.press(&offer);
    browser.press("Cancel the clip");
    browser.read("The clip was cancelled");
    browser.press(&offer);
    browser.press("Back to the menu");
    browser.press("Your record");
    browser.read("Easy bots. 1 game");
    let clip = wait_for("a download", || {
        browser.home.files("downloads").into_iter().find(|it| it.extension().unwrap() == "gif")
    });
    assert_is_a_clip(&clip);
    wait_until("the end of its bar", || !browser.says("Cancel the clip"));

    browser.reload();
    browser.read("Games: 1 ");
    assert!(browser.call("databaseBlobs", ()).get("record/index.wsi").is_some());
}
