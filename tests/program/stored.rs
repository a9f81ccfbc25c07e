//! What users have stored opens in every later version. The samples may never change.

use crate::support::{Home, in_repository, wait_until};

fn copy_of(sample: &str) -> Home {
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
fn a_table_a_seat_and_settings_of_version_1_go_on() {
    let (at_host, ana) = (copy_of("v1-host"), copy_of("v1-guest"));
    let mut host = at_host
        .start(&format!("host --resume --headless --listen 127.0.0.1:{}", crate::support::free_port()));
    let mut player = ana.start(&format!("join {} --json", host.line(0)));
    let saved: serde_json::Value = include_str!("../samples/v1-view.json").parse().unwrap();
    let view = player.view();
    saved["view"]
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(view["view"][field], *value));
    wait_until("the end", || !player.make_a_move() && !player.events("won").is_empty());
    assert_eq!(host.exit_code(), 0);

    let host = at_host.start("host --headless --listen 127.0.0.1:0");
    let _player = ana.start(&format!("join {} --json", host.line(0)));
    host.wait_for_note("Zoë joins");
}
