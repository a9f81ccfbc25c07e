//! The commands that scripts use, when all goes well.

use std::process::Stdio;

use serde_json::{Value, json};
use wildstack_test_kit::program::{Home, wait_until};

#[test]
fn a_seeded_sim_is_the_same_on_any_count_of_threads() {
    let run = |threads| {
        let mut result = Home::new()
            .json(&format!("sim --seats normal,random,easy --games 90 --seed 4 --json --threads {threads}"));
        assert!(result[0].as_object_mut().unwrap().remove("seconds").unwrap().is_f64());
        result.remove(0)
    };
    let result = run(1);
    assert_eq!(result, run(3));
    assert_eq!(result["wins"].as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>(), 90);
    assert!(result["games"] == 90 && result["turns"].as_u64() > Some(2000));
}

#[test]
fn export_prints_the_cards_of_the_viewer_that_is_asked_for() {
    let home = Home::new();
    home.json("sim --seats normal,easy --games 1 --seed 4 --record games --json");
    let shown = |flag: &str| {
        let events = home.json(&format!("export games/game-000001.wsr {flag}"));
        assert!(
            events.last().unwrap()["event"] == "won" && events.last().unwrap()["ms"].as_u64() > Some(5000)
        );
        let mut seats: Vec<_> =
            events.iter().filter(|it| it["cards"].is_array()).map(|it| it["seat"].to_string()).collect();
        seats.sort();
        seats.dedup();
        seats.join(",")
    };
    assert_eq!(["", "--as all", "--as 1", "--as public"].map(shown), ["0,1", "0,1", "1", ""]);
    assert!(home.failure("export games/game-000001.wsr --as 2").contains("there is no seat 2"));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let home = Home::new();
    let output = home
        .command("sim --seats easy,easy --games 1")
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn a_script_a_bot_and_a_spectator_share_a_table_and_each_gets_its_own_view() {
    let [at_host, ana, ben] = [(); 3].map(|()| Home::new());
    let mut host = at_host
        .start("host --headless --players 3 --bots 1 --games 1 --pace 0 --listen 127.0.0.1:0 --record games");
    let (link, watch_link) = (host.line(0), host.line(1));
    assert!(!watch_link.contains("room"));
    let mut player = ana.start(&format!("join {link} --name Ana --json"));
    host.wait_for_note("Ana joins");
    let mut bot = ben.start(&format!("join {link} --bot normal --pace 0"));

    let hand =
        player.wait_for_event("opened").get("card").and(player.events("dealt")[1].get("cards").cloned());
    assert_eq!(hand.unwrap().as_array().unwrap().len(), 7);
    let mut spectator = at_host.start(&format!("watch {watch_link} --json"));
    assert_eq!(
        (&spectator.view()["view"]["seat"], spectator.view()["view"].get("hand")),
        (&Value::Null, None)
    );
    player.send(json!({ "do": "timeout" }));
    player.send("{");
    wait_until("two refusals", || {
        player.json().iter().filter(|line| line["refused"].is_string()).count() == 2
    });
    wait_until("the end", || !player.make_a_move() && !player.events("won").is_empty());
    assert_eq!([&mut host, &mut player, &mut bot, &mut spectator].map(|program| program.exit_code()), [0; 4]);

    let export =
        |home: &Home, folder, flag| home.json(&format!("export {} {flag}", home.files(folder)[0].display()));
    let events =
        |lines: Vec<Value>| lines.into_iter().filter(|line| line["event"].is_string()).collect::<Vec<_>>();
    assert_eq!(events(player.json()), export(&at_host, "games", "--as 1"));
    assert_eq!(events(spectator.json()), export(&at_host, "games", "--as public"));
    assert_eq!(
        export(&ana, "replays", "--as all"),
        export(&at_host, "games", ""),
        "a player gets the full log"
    );
}
