//! The commands under the mercy and modern decks, teams and the later house rules.

use serde_json::{Value, json};
use wildstack_test_kit::program::{Home, in_repository, wait_until};

#[test]
fn flags_that_cannot_be_dealt_get_one_line_with_the_reason() {
    let mistakes = [
        ("solo --bots 2 --set teams=pairs", "four or more seats, not 3"),
        ("solo --bots 9 --set hand_size=8", "can be 7 at most"),
        ("host --set mercy=10 --set hand_size=10", "10 is not below 10"),
        ("host --players 5 --set teams=open", "not 5"),
        ("host --headless --bots 2 --set teams=open", "not 3"),
        ("host --headless --group Friday --set teams=open", "not 2"),
        ("sim --seats easy,easy --games 1 --set teams=pairs", "not 2"),
    ];
    for (arguments, why) in mistakes {
        let mut program = Home::new().start(arguments);
        assert_eq!((program.exit_code(), program.notes().lines().count()), (2, 1), "{arguments}");
        assert!(program.notes().contains(why), "{}", program.notes());
    }
}

#[test]
fn a_headless_host_says_why_it_does_not_deal_and_deals_once_that_is_mended() {
    let (home, ana) = (Home::new(), Home::new());
    let mut host = home.start("host --headless --players 3 --bots 2 --games 1 --pace 0 --listen 127.0.0.1:0");
    let watcher = home.start(&format!("watch {} --json", host.line(1)));
    watcher.line(0);
    host.send("set teams=pairs\nstart");
    host.wait_for_note("four or more seats, not 2");
    let mut bot = ana.start(&format!("join {} --bot normal --pace 0", host.line(0)));
    host.wait_for_note("four or more seats, not 3");
    host.send("set teams=off");
    assert_eq!([host.exit_code(), bot.exit_code()], [0; 2]);
}

#[test]
fn sim_counts_a_win_for_both_partners_and_its_files_verify() {
    for rules in ["mercy --set teams=open", "party --set deck=modern --set teams=pairs"] {
        let home = Home::new();
        let sim = format!("sim --seats normal,easy,random,easy --games 8 --seed 1 --json --rules {rules}");
        let [plain, recorded] =
            ["", "--record games"].map(|flag| home.json(&format!("{sim} {flag}")).remove(0));
        let wins: Vec<_> = plain["wins"].as_array().unwrap().iter().filter_map(Value::as_u64).collect();
        assert!(
            wins[..2] == wins[2..] && wins[0] + wins[1] == 8 && plain["wins"] == recorded["wins"],
            "{plain}"
        );
        for file in home.files("games") {
            assert_eq!(home.start(&format!("verify {}", file.display())).exit_code(), 0);
        }
    }
}

#[test]
fn export_shows_a_roulettes_cards_to_all_and_a_hand_to_an_open_partner() {
    let file = in_repository("replay/tests/samples/v4-mercy-open-teams.wsr");
    let shown = |viewer: &str, wanted: fn(&Value) -> bool| -> Vec<bool> {
        let lines = Home::new().json(&format!("export {file} --as {viewer}"));
        lines.into_iter().filter(wanted).map(|line| line["cards"].is_array()).collect()
    };
    assert_eq!(shown("1", |line| line["event"] == "dealt"), [false, true, false, true]);
    assert!(shown("public", |line| line["cause"] == "roulette").starts_with(&[true]));
    assert!(shown("public", |line| line["event"] == "discarded").starts_with(&[true]));
    assert!(shown("public", |line| line["event"] == "out").starts_with(&[false]));
}

#[test]
fn a_script_plays_several_cards_at_once() {
    let (home, ana) = (Home::new(), Home::new());
    let table = "--bots 1 --seed 1 --pace 0 --set multi_play=true --set hand_size=15 --listen 127.0.0.1:0";
    let host = home.start(&format!("host --headless {table}"));
    let mut player = ana.start(&format!("join {} --json", host.line(0)));
    let number = |card: &Value| card.as_str()?.split_once('-')?.1.parse::<u8>().ok();
    let mut pair = None;
    wait_until("two of a number", || {
        let line = player.view();
        let (legal, hand) = (line["legal"].as_array().unwrap(), line["view"]["hand"].as_array().unwrap());
        let mut firsts = legal.iter().map(|it| &it["card"]).filter(|_| line["view"]["phase"] == "turn");
        pair = firsts.find_map(|first| {
            let is_alike = |it: &&Value| *it != first && number(it).is_some() && number(it) == number(first);
            Some([first.clone(), hand.iter().find(is_alike)?.clone()])
        });
        if pair.is_none() {
            player.make_a_move();
        }
        pair.is_some()
    });
    let (pair, before) = (pair.unwrap(), player.events("played").len());
    player.send(json!({ "do": "play", "card": pair[0], "also": [pair[1]] }));
    wait_until("both cards", || player.events("played").len() >= before + 2);
    assert_eq!([0, 1].map(|index| player.events("played")[before + index]["card"].clone()), pair);
}
