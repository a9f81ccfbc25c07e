//! `review`, and the same in a browser.

use std::fs;
use std::time::Duration;

use serde_json::json;
use wildstack_game::{Action, Card, Game, Play, Position, Rules, Seed, Side, Viewer};
use wildstack_replay::{Header, Replay, Round};
use wildstack_test_kit::program::{Backend, Browser, Home, take_the_gpu, wait_until};

/// Ana could win with a skip and then a 1. She plays the 1, and Ben goes out.
fn blunder(viewer: Viewer) -> Vec<u8> {
    let cards = |names: &str| names.split(' ').map(|it| Card::parse(it, Side::Light).unwrap()).collect();
    let mut position = Position::default();
    position.hands = vec![cards("red-skip red-1"), cards("blue-1")];
    (position.discards, position.draw) = (cards("red-5"), cards("green-1 green-2 green-3 green-4 green-6"));
    let (mut game, deal) = Game::from_position(Rules::default(), &position, Seed::from_number(1)).unwrap();
    let mut play = |seat, name: &str| {
        let action = Action::Play(Play::new(name.parse().unwrap()));
        game.apply(seat, action, Duration::from_millis(5200) * (seat as u32 + 1)).unwrap()
    };
    let steps = [deal, play(0, "red-1"), play(1, "blue-1")];
    let mut replay = Replay::new(Header::new(Rules::default(), vec!["Ana".into(), "Ben".into()]));
    replay.push(match viewer {
        Viewer::All => Round::Full(steps[..].into()),
        _ => Round::Seen(viewer, steps.iter().map(|step| step.seen_by(viewer)).collect()),
    });
    replay.to_bytes()
}

#[test]
fn review_prints_each_choice_and_then_each_seat_whose_cards_it_has() {
    let home = Home::new();
    fs::write(home.path("full.wsr"), blunder(Viewer::All)).unwrap();
    fs::write(home.path("own.wsr"), blunder(Viewer::Seat(0))).unwrap();
    let [blunder, win, ana, ben] = home.json("review full.wsr --json").try_into().unwrap();
    assert_eq!(
        ["seat", "ms", "played", "best", "mistake"].map(|key| blunder[key].clone()),
        [
            json!(0),
            json!(5200),
            json!({ "do": "play", "card": "red-1" }),
            json!({ "do": "play", "card": "red-skip" }),
            json!(true)
        ]
    );
    assert!(blunder["loss"].as_f64() > blunder["margin"].as_f64());
    assert_eq!([&win["loss"], &ana["summary"]["accuracy"], &ben["summary"]["accuracy"]], [0.0, 0.0, 1.0]);
    let of_ana = [blunder, ana];
    assert_eq!(home.json("review full.wsr --as 0 --json"), of_ana);
    assert_eq!(home.json("review own.wsr --json"), of_ana);

    let mut in_words = home.start("review own.wsr");
    assert_eq!(in_words.exit_code(), 0);
    assert!(
        in_words.line(1).contains("Ana: red-1 (") && in_words.line(1).contains("MISTAKE: red-skip (100%")
    );
}

#[test]
fn review_names_what_is_wrong_with_its_input() {
    let home = Home::new();
    fs::write(home.path("own.wsr"), blunder(Viewer::Seat(0))).unwrap();
    fs::write(home.path("watched.wsr"), blunder(Viewer::Public)).unwrap();
    fs::write(home.path("torn.wsr"), [blunder(Viewer::All), vec![9, 9]].concat()).unwrap();
    fs::write(home.path("other.wsr"), "no replay").unwrap();
    for (arguments, cause) in [
        ("own.wsr --as 1", "doesn't hold the cards of seat 1"),
        ("own.wsr --as 2", "there is no seat 2"),
        ("watched.wsr", "holds no player's cards"),
        ("other.wsr", "not a Wildstack replay"),
    ] {
        let message = home.failure(&format!("review {arguments}"));
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(home.start("review own.wsr --as Ana").exit_code(), 2);
    let mut torn = home.start("review torn.wsr --json");
    assert_eq!((torn.exit_code(), torn.json().len()), (3, 4));
}

#[test]
fn a_browser_reviews_a_game_from_its_results_keeps_that_over_a_reload_and_tries_a_choice_again() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let server = home.serve();
    browser.prepare_pages("watchWorkers");
    browser.open(&format!("{}?solo=1&pace=0&seed=2&name=Ana", server.line(0)));
    browser.play_to_the_end();
    browser.press("Review");
    browser.read("Accuracy: ");
    wait_until("both seats' workers", || browser.call("finishedWorkers", ()).as_array().unwrap().len() == 2);
    browser.reload();
    browser.read("Everyone's accuracy");
    assert_eq!(browser.call("finishedWorkers", ()), json!([]), "both reviews were kept");
    browser.press("Choices");
    let choice = browser.read("Choice 1 of ");
    browser.press("Try it again");
    for way_on in ["Try it again", "Review"] {
        browser.read("Your hand");
        wait_until("the try's end", || !browser.make_a_move() && browser.says("Try it again"));
        browser.press(way_on);
    }
    browser.read(&choice);
}
