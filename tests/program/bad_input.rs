use wildstack_test_kit::program::{Home, Program, Screen, free_port, in_repository, wait_until};

#[test]
fn a_wrong_code_or_a_full_table_gets_a_clear_message_and_harms_no_game() {
    let (home, late) = (Home::new(), Home::new());
    let mut host = home.start("host --headless --players 2 --bots 1 --games 1 --pace 0 --listen 127.0.0.1:0");
    let link = host.line(0);
    let (site, code) = link.split_once("?room=").unwrap();
    let other = if code == "AAAA" { "BBBB" } else { "AAAA" };
    assert!(
        late.failure(&format!("join {site}?room={other} --json"))
            .contains("there is no table with that code")
    );
    assert!(late.failure(&format!("join {site}?room=KQ70 --json")).contains("never has I, O, 0 or 1"));
    assert!(late.failure(&format!("join {} --json", host.line(1))).contains("a watch link leads to no seat"));
    let nowhere = format!("join http://127.0.0.1:{}/?room={code} --json", free_port());
    assert!(late.failure(&nowhere).contains("can't reach the server"));

    let typed = format!("{} {}", &code[..2], &code[2..]).to_lowercase();
    let mut player = home.start(&format!("join {typed} --server {site} --json"));
    player.view();
    assert!(late.failure(&format!("join {link} --json")).contains("the table is full"));
    wait_until("the end", || !player.make_a_move() && !player.events("won").is_empty());
    assert_eq!(host.exit_code(), 0);
}

#[test]
fn an_unknown_language_is_wrong_usage_and_gets_the_choices() {
    let mut program = Home::new().start("solo --lang klingon");
    assert_eq!(program.exit_code(), 2);
    program.wait_for_note("there is no language \"klingon\"; the choices are ");
}

#[test]
fn a_port_in_use_is_named() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    for command in ["serve", "host --headless"] {
        let message = Home::new().failure(&format!("{command} --listen {address}"));
        assert!(message.contains(&format!("can't listen on {address}: the port is in use")), "{message}");
    }
}

#[test]
fn no_display_or_no_gpu_says_what_to_do() {
    let home = Home::new();
    assert!(home.failure("solo").contains("there is no display; `host --headless`"));
    let screen = Screen::new([320, 240]);
    let mut solo = screen.command(&home, "solo");
    solo.env_remove("WILDSTACK_LOG").env("WGPU_BACKEND", "vulkan");
    let mut program =
        Program::start(solo.env("VK_DRIVER_FILES", "/nowhere").env("VK_ICD_FILENAMES", "/nowhere"));
    assert!(program.failure().contains("no usable GPU was found: install or update the graphics driver"));
}

#[test]
fn wrong_usage_exits_with_2() {
    let mistakes = [
        ("sim --seats normal --games 1", "2 to 10 bots"),
        ("sim --seats normal,genius --games 1", "not a bot level"),
        ("solo --bots 10", "1..=9"),
        ("solo --set stacking=lots", "one of off, same, mixed"),
        ("host --players 2 --bots 2", "don't fit"),
        ("host --ice example.org", "stun:HOST:PORT"),
    ];
    for (arguments, why) in mistakes {
        let mut program = Home::new().start(arguments);
        assert_eq!(program.exit_code(), 2, "{arguments}");
        assert!(program.notes().contains(why), "{}", program.notes());
    }
}

#[test]
fn a_file_that_is_no_whole_replay_says_what_it_is() {
    let home = Home::new();
    std::fs::write(home.path("notes.wsr"), "shopping list").unwrap();
    assert_eq!(
        home.failure("export notes.wsr"),
        "wildstack: can't open notes.wsr: it is not a Wildstack replay"
    );
    assert!(home.failure("replay missing.wsr").contains("can't open missing.wsr: No such file"));
    assert!(home.failure("host --resume --headless").contains("there is no table to resume"));

    let unfinished = std::fs::read(in_repository("replay/tests/samples/v1-guest-cut-off.wsr")).unwrap();
    std::fs::write(home.path("cut.wsr"), &unfinished[..unfinished.len() - 2]).unwrap();
    let mut export = home.start("export cut.wsr");
    assert_eq!(export.exit_code(), 3);
    assert!(export.notes().contains("the recording is cut off") && !export.events("played").is_empty());
}

#[test]
fn a_build_without_the_web_client_says_how_to_get_it() {
    let home = Home::new();
    let host = home.start("host --headless --listen 127.0.0.1:0");
    host.wait_for_note("build one with `cargo xtask web`");
    assert!(
        ureq::get(host.line(0))
            .call()
            .unwrap()
            .body_mut()
            .read_to_string()
            .unwrap()
            .contains("cargo xtask web")
    );
}
