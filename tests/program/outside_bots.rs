//! Bots that are programs, as the equals of the built-in ones.

use serde_json::{Value, json};
use wildstack_test_kit::program::{Home, Screen, in_repository, take_the_gpu, wait_until};

use crate::bots::example_bot;
use crate::window::{SEED, SIZE};

fn python_bot() -> String {
    format!("python3 {}", in_repository("examples/bot.py"))
}

fn lines_in(home: &Home, file: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(home.path(file)).unwrap_or_default();
    text.lines().filter_map(|line| line.parse().ok()).collect()
}

#[test]
fn the_python_example_is_never_caught_and_catches_every_slip_and_beats_random() {
    let home = Home::new();
    let flags = "--games 300 --paired --seed 1 --threads 1 --json";
    let result =
        home.json(&format!("sim --seats 'exec:tee told | {},random' {flags}", python_bot())).remove(0);
    let offers = lines_in(&home, "told").iter().filter(|line| line["offer"] == "catch").count();
    assert!(offers > 10 && result["caught"] == json!([0, offers]), "{offers} offers: {result}");
    assert!(result["paired"]["intervals"][0][0].as_f64() > Some(0.0), "{result}");
}

#[test]
fn a_program_jumps_in_and_calls_after_a_discard_all_and_is_told_the_rules_and_the_names() {
    let home = Home::new();
    let seats = format!("'exec:tee to,ld | {},easy,normal'", python_bot());
    let flags = "--rules mercy --set jump_in=true --set hand_size=4 --games 90 --seed 3 --threads 1 --record games --json";
    let result = home.json(&format!("sim --seats {seats} {flags}")).remove(0);
    let told = lines_in(&home, "to,ld");
    assert!(result["caught"][0] == 0 && told.iter().all(|line| line.get("refused").is_none()), "{result}");
    for (offer, outcome) in [("jump-in", "played"), ("uno", "called")] {
        let is_taken = |pair: &[Value]| {
            pair[0]["offer"] == offer
                && pair[1]["event"] == outcome
                && pair[1]["seat"] == pair[0]["view"]["seat"]
        };
        assert!(told.windows(2).any(is_taken), "{offer}");
    }
    let (began, rules) = (&told[0], &told[0]["rules"]);
    assert_eq!(began["names"], json!(["exec 1", "easy 2", "normal 3"]));
    assert_eq!(json!([rules["deck"], rules["mercy"], rules["jump_in"]]), json!(["mercy", 25, true]));
    assert_eq!(home.json("export games/game-000001.wsr")[0], *began);
    for file in home.files("games") {
        assert!(
            wildstack_replay::Replay::read(&std::fs::read(file).unwrap())
                .unwrap()
                .0
                .audit(0)
                .unwrap()
                .is_ok()
        );
    }
}

#[test]
fn a_program_that_knows_no_offers_is_made_only_one() {
    let home = Home::new();
    let bot = example_bot().replace("exec:", "exec:tee told | grep --line-buffered -v offer | ");
    let result =
        home.json(&format!("sim --seats {bot},easy --games 60 --seed 1 --threads 1 --json")).remove(0);
    let told = lines_in(&home, "told");
    assert_eq!(told.iter().filter(|line| line["offer"].is_string()).count(), 1);
    assert!(result["caught"] == json!([0, 0]) && told.iter().all(|line| line.get("refused").is_none()));
}

#[test]
fn a_program_that_is_late_with_one_offer_is_told_so_and_gets_back_in_step() {
    let home = Home::new();
    // It gets its first offer only together with the next line, which comes once that offer is over.
    let late = r#"sed -u "0,/offer/{/offer/N}""#;
    let seats = format!("'exec:tee told | {late} | {},easy'", python_bot());
    let mut sim = home.start(&format!("sim --seats {seats} --games 60 --seed 1 --threads 1"));
    assert_eq!(sim.exit_code(), 0);
    assert!(sim.notes().contains(r#"left the offer "catch" open"#), "{}", sim.notes());
    assert!(lines_in(&home, "told").iter().filter(|line| line.get("refused").is_some()).count() < 3);
}

#[test]
fn a_program_that_never_reads_and_a_mistyped_level_are_named() {
    let home = Home::new();
    let moves = r#"{\"do\":\"draw\"} {\"do\":\"keep\"} {\"do\":\"take\"}"#;
    let deaf = format!(r#"exec:while printf "%s\n" {moves}; do :; done"#);
    let message = home.failure(&format!("sim --seats '{deaf},easy' --games 100000 --threads 1"));
    assert!(message.contains("doesn't read its input"), "{message}");
    let mut mistyped = home.start("sim --seats exec:bot,nromal --games 1");
    assert!(mistyped.exit_code() == 2 && mistyped.notes().contains("not 1: `exec:bot,nromal`"));
}

#[test]
fn paired_games_share_their_deal_and_are_the_same_on_any_count_of_threads() {
    let (home, sim) = (Home::new(), "sim --seats normal,random,easy --games 8 --paired --seed 3");
    let [one, other] = ["--threads 1 --record games", "--threads 3"]
        .map(|it| home.json(&format!("{sim} {it} --json")).remove(0));
    assert!(one["paired"] == other["paired"] && one["games"] == 9 && one["paired"]["deals"] == 3, "{one}");
    let start = |game: u32| home.json(&format!("export games/game-00000{game}.wsr"))[..2].to_vec();
    let [first, third, fourth] = [1, 3, 4].map(start);
    assert!(first[1] == third[1] && first[1] != fourth[1] && third[0]["names"][0] == "easy 3");

    let mut words = home.start(sim);
    assert_eq!(words.exit_code(), 0);
    assert!(words.line(0).contains("caught") && words.line(4).starts_with("normal against easy: "));
}

#[test]
fn a_person_plays_solo_against_a_program_until_that_exits() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    // Its input ends with its first card.
    let bot = format!(r#"sed -u "/played.,.seat.:1/q" | tee told | {}"#, python_bot());
    let game = screen.open(&home, &format!("solo --bots 1 --pace 0 {SEED} --level 'exec:{bot}'"));
    game.wait_for_note("Your turn");
    wait_until("the program's card", || {
        screen.press("Return");
        game.notes().contains("bot.py` has exited, so a built-in bot plays on")
    });
    game.wait_for_note("The program that played Pip has exited");
    let told = lines_in(&home, "told");
    assert!(told[0]["rules"]["deck"] == "classic" && told.last().unwrap()["event"] == "played");
}
