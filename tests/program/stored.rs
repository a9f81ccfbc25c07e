//! What users have stored opens in every later version. The samples may never change.

use wildstack_test_kit::program::{Home, free_port, in_repository, wait_until};

pub fn copy_of(sample: &str) -> Home {
    let home = Home::new();
    let copied = std::process::Command::new("cp")
        .arg("-r")
        .arg(in_repository(&format!("tests/samples/{sample}/.")))
        .arg(home.path(""))
        .status();
    assert!(copied.unwrap().success());
    home
}

#[test]
fn replays_of_version_1_export_as_they_did() {
    let home = copy_of("v1-release/replays");
    for name in ["party", "official", "flip"] {
        let mut export = home.start(&format!("export {name}.wsr"));
        assert_eq!(export.exit_code(), 0);
        let then = std::fs::read_to_string(home.path(&format!("{name}.jsonl"))).unwrap();
        let without_later_fields = |mut line: serde_json::Value| {
            line.as_object_mut().unwrap().retain(|field, _| field != "names" && field != "rules");
            line.to_string()
        };
        let now: Vec<_> = export.json().into_iter().map(without_later_fields).collect();
        assert_eq!(now, then.lines().collect::<Vec<_>>());
        assert_eq!(home.start(&format!("verify {name}.wsr")).exit_code(), 0);
    }
}

#[test]
fn a_table_that_was_killed_under_protocol_2_goes_on_with_its_guests_old_token() {
    let (at_host, guest) = (copy_of("v1-release/table/host"), copy_of("v1-release/table/guest"));
    let then: serde_json::Value = include_str!("../samples/v1-release/table/expected.json").parse().unwrap();
    let host =
        at_host.start(&format!("host --resume --headless --pace 0 --listen 127.0.0.1:{}", free_port()));
    let mut player = guest.start(&format!("join {} --json", host.line(0)));
    let view = player.view();
    then["view"]
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(view["view"][field], *value));
    wait_until("the end", || !player.make_a_move() && !player.events("won").is_empty());
    assert!(!player.notes().contains("lost") && !host.notes().contains("lost"), "{}", host.notes());
    let recorded =
        guest.files("replays").into_iter().filter(|file| file.to_str().unwrap().contains("-1-seat2"));
    assert_eq!(recorded.count(), 1, "its replay goes on in the same file");
}

/// Resumes the sample table of a version, and plays its guest's game out. Gives both data folders.
fn play_on_from(version: &str) -> (Home, Home) {
    let (at_host, at_guest) = (copy_of(&format!("{version}-host")), copy_of(&format!("{version}-guest")));
    let mut host = at_host.start(&format!("host --resume --headless --listen 127.0.0.1:{}", free_port()));
    let mut player = at_guest.start(&format!("join {} --json", host.line(0)));
    let saved = std::fs::read_to_string(in_repository(&format!("tests/samples/{version}-view.json")));
    let (saved, view): (serde_json::Value, _) = (saved.unwrap().parse().unwrap(), player.view());
    saved["view"]
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(view["view"][field], *value));
    wait_until("the end", || !player.make_a_move() && !player.events("won").is_empty());
    assert_eq!(host.exit_code(), 0);
    (at_host, at_guest)
}

#[test]
fn a_table_of_version_2_goes_on_in_a_game_that_seat_1_led() {
    play_on_from("v2");
}

#[test]
fn a_table_a_seat_and_settings_of_version_1_go_on() {
    let (at_host, ana) = play_on_from("v1");
    let host = at_host.start("host --headless --listen 127.0.0.1:0");
    let _player = ana.start(&format!("join {} --json", host.line(0)));
    host.wait_for_note("Zoë joins");
}
