//! An evening of blitz knockouts, as a script sees it.

use serde_json::Value;
use wildstack_test_kit::program::Home;

#[test]
fn a_script_gets_the_standings_once_after_each_game_and_its_replays_verify() {
    let [at_host, ana] = [(); 2].map(|()| Home::new());
    let table = "--players 3 --bots 2 --games 2 --pace 0 --blitz 1 --knockout";
    let mut host = at_host.start(&format!("host --headless {table} --listen 127.0.0.1:0"));
    // It makes no move, so the clock ends the rounds that it is in.
    let mut player = ana.start(&format!("join {} --name Ana --json", host.line(0)));
    assert_eq!([player.exit_code(), host.exit_code()], [0, 0]);

    let total = |rows: &Value, field: &str| {
        rows.as_array().unwrap().iter().filter_map(|row| row[field].as_u64()).sum::<u64>()
    };
    let lines: Vec<_> = player.json().into_iter().filter_map(|line| line.get("standings").cloned()).collect();
    assert_eq!(
        Vec::from_iter(lines.iter().map(|rows| [total(rows, "games"), total(rows, "wins")])),
        [[3, 1], [6, 2]]
    );
    assert_eq!(total(&lines[1], "points"), total(&player.events("won").into(), "points"));
    assert!(player.events("knocked_out").len() == 4 && !player.events("time_up").is_empty());
    for file in ana.files("replays") {
        assert_eq!(ana.start(&format!("verify {}", file.display())).exit_code(), 0);
    }
}
