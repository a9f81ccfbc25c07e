//! What a command says is true, and says what to do.

use wildstack_test_kit::program::{Home, free_port};

#[test]
fn a_damaged_seat_is_named_as_the_cause() {
    let (at_host, ana) = (Home::new(), Home::new());
    let host = at_host.start("host --headless --players 2 --bots 1 --listen 127.0.0.1:0");
    let join = format!("join {} --json", host.line(0));
    ana.start(&join).view();
    let seat = ana.files("seats").remove(0);
    std::fs::write(&seat, &std::fs::read(&seat).unwrap()[..30]).unwrap();
    let failure = ana.failure(&join);
    assert!(failure.contains(&format!("{} is damaged", seat.display())), "{failure}");
}

#[test]
fn a_simulated_bot_that_plays_a_wrong_card_is_told_apart_from_a_silent_one() {
    let home = Home::new();
    let script = r#"while read -r line; do case $line in *'"legal":[{'*) echo '{"do":"play","card":"pink-1"}';; esac; done"#;
    std::fs::write(home.path("bot.sh"), script).unwrap();
    let failure = home.failure("sim --seats 'exec:sh bot.sh,random' --games 1 --threads 1");
    assert!(failure.contains("refused 100 times in a row: you") && !failure.contains("flush"), "{failure}");
}

#[test]
fn a_folder_that_takes_no_replay_fails_the_host() {
    let home = Home::new();
    let failure = home.failure(
        "host --headless --players 2 --bots 2 --games 1 --pace 0 --listen 127.0.0.1:0 --record /proc",
    );
    assert!(failure.contains("can't write replays to /proc"), "{failure}");

    let mut host = home
        .start("host --headless --players 2 --bots 1 --games 1 --pace 0 --listen 127.0.0.1:0 --record games");
    let link = host.line(0);
    std::fs::remove_dir(home.path("games")).unwrap();
    std::fs::write(home.path("games"), "in the way").unwrap();
    let _player = home.start(&format!("join {link} --bot normal --pace 0"));
    assert!(host.exit_code() == 1 && host.notes().contains("not every game could be recorded"));
}

#[test]
fn no_error_shows_the_words_of_a_library_or_says_its_cause_twice() {
    let home = Home::new();
    std::fs::write(home.path("short.wsr"), b"\x89WSR\x01\x20").unwrap();
    let port = free_port();
    let failures = [
        (
            format!("join http://127.0.0.1:{port}/?room=KQ7P --json"),
            "(nothing is listening there); check the link, and that the host is still running",
        ),
        (
            format!("join KQ7P --server ws://127.0.0.1:{port} --json"),
            "(nothing is listening there); check the link, and that the host is still running",
        ),
        (
            "export 'http://a.test/#round=iVdTUgF'".into(),
            "can't open that link: the link is incomplete; copy all of it",
        ),
        ("export short.wsr".into(), "can't open short.wsr: it is damaged: the recording is cut off"),
        ("export absent.wsr".into(), "can't open absent.wsr: No such file or directory"),
    ];
    for (command, ending) in failures {
        let failure = home.failure(&command);
        assert!(failure.ends_with(ending), "{failure}");
    }
}

#[test]
fn a_match_ends_with_its_total_and_a_late_spectator_is_told_of_the_delay() {
    let home = Home::new();
    let mut host = home.start("host --headless --players 2 --bots 1 --games 1 --pace 0 --set points_to_win=150 --spectator-delay 2 --listen 127.0.0.1:0");
    let mut spectator = home.start(&format!("watch {} --json", host.line(1)));
    spectator.wait_for_note("the host keeps spectators 2 s behind");
    let _player = home.start(&format!("join {} --bot normal --pace 0", host.line(0)));
    assert_eq!([host.exit_code(), spectator.exit_code()], [0, 0]);
    let wins = spectator.events("won");
    let of_the_winner = wins.iter().filter(|won| won["seat"] == wins.last().unwrap()["seat"]);
    let total: u64 = of_the_winner.map(|won| won["points"].as_u64().unwrap()).sum();
    assert!(host.notes().ends_with(&format!("takes the match with {total} points")), "{}", host.notes());
}
