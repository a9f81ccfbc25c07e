//! Nothing that a player has is lost.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::json;
use wildstack_replay::{Journal, Replay};
use wildstack_test_kit::program::{
    Home, Machine, Nginx, Program, Screen, free_port, take_the_gpu, wait_until,
};

use crate::window::SIZE;

const LONG_MATCH: &str =
    "host --headless --players 2 --bots 1 --pace 0 --turn-timer 0 --set points_to_win=90000";

fn replay_in(file: &Path) -> Replay {
    Replay::read(&std::fs::read(file).unwrap()).unwrap().0
}

fn play_until_round(player: &mut Program, round: usize) {
    wait_until("a later round", || {
        player.make_a_move();
        player.events("opened").len() >= round
    });
}

fn saved_table(home: &Home) -> PathBuf {
    home.files("tables").remove(0)
}

#[test]
fn a_host_that_could_not_save_says_what_is_lost_and_no_replay_shrinks() {
    let (at_host, ana) = (Home::new(), Home::new());
    let host = at_host.start(&format!("{LONG_MATCH} --listen 127.0.0.1:{}", free_port()));
    let mut player = ana.start(&format!("join {} --json --name Ana", host.line(0)));
    player.view();
    // A folder in the file's place fails each save, as a full disk does.
    let (file, aside) = (saved_table(&at_host), at_host.path("aside.wst"));
    std::fs::rename(&file, &aside).and_then(|()| std::fs::create_dir(&file)).unwrap();
    play_until_round(&mut player, 4);
    host.wait_for_note("can't save the table");
    let files = [&ana, &at_host].map(|home| home.files("replays").remove(0));
    drop(host);
    std::fs::remove_dir(&file).and_then(|()| std::fs::rename(&aside, &file)).unwrap();

    let host = at_host.start("host --resume --headless");
    host.wait_for_note("the saved table is out of date, as it could not be written: it goes on from move");
    host.wait_for_note("Ana had seen");
    player.wait_for_note("the host has lost moves of this game");
    play_until_round(&mut player, 7);
    assert!(replay_in(&files[0]).rounds().len() >= 4 && replay_in(&files[1]).rounds().len() >= 3);
    assert_eq!(
        [&ana, &at_host].map(|home| home.files("replays").len()),
        [2, 2],
        "the new course has a file of its own"
    );
}

#[test]
fn a_damaged_save_says_so_and_is_kept() {
    let at_host = Home::new();
    let host = at_host.start(
        "host --headless --players 2 --bots 2 --pace 20 --set points_to_win=90000 --listen 127.0.0.1:0",
    );
    host.wait_for_note(" wins with ");
    drop(host);
    let mut bytes = std::fs::read(saved_table(&at_host)).unwrap();
    let index = bytes.len() - 40;
    bytes[index] ^= 4;
    std::fs::write(saved_table(&at_host), &bytes).unwrap();
    let host = at_host.start("host --resume --headless");
    host.wait_for_note("the saved table is damaged: it goes on from");
    assert_eq!(std::fs::read(&at_host.files("tables")[1]).unwrap(), bytes);
}

#[test]
fn a_spectator_keeps_the_games_that_it_saw_also_when_the_host_is_killed() {
    let (at_host, eve) = (Home::new(), Home::new());
    let mut host = at_host.start("host --headless --players 2 --bots 2 --pace 20 --listen 127.0.0.1:0");
    let spectator = eve.start(&format!("watch {} --json", host.line(1)));
    wait_until("a second game", || spectator.events("opened").len() > 1);
    host.send("pause");
    wait_until("the pause", || spectator.view()["view"]["paused"] == true);
    drop(host);
    spectator.wait_for_note("can't reach the host");
    let kept =
        eve.files("replays").into_iter().flat_map(|file| eve.json(&format!("export {}", file.display())));
    assert_eq!(kept.filter(|line| line["event"] == "played").collect::<Vec<_>>(), spectator.events("played"));
}

#[test]
fn a_player_who_comes_back_after_the_results_gets_the_ending() {
    let (at_host, ana) = (Home::new(), Home::new());
    let host = at_host.start("host --headless --players 2 --bots 1 --pace 100 --seed 3 --listen 127.0.0.1:0");
    let mut player = ana.start(&format!("join {} --json --name Ana", host.line(0)));
    player.view();
    player.send(json!({ "do": "back-soon" }));
    wait_until("a move for her", || player.events("played").iter().any(|it| it["seat"] == 1));
    player.signal("TERM");
    assert!(player.exit_code() == 0 && player.events("won").is_empty());
    host.wait_for_note(" wins with ");
    let ended = Instant::now();
    wait_until("the results, which are up for 8 paces, to go", || ended.elapsed() > Duration::from_secs(1));
    let player = ana.start(&format!("join {} --json --name Ana", host.line(0)));
    wait_until("the next game", || player.events("opened").len() >= 2);
    let ending = ana.json(&format!("export {} --as all", ana.files("replays")[0].display())).pop().unwrap();
    assert_eq!(ending, player.events("won")[0]);
}

#[test]
fn a_guest_who_is_cut_off_for_4_s_as_the_last_game_ends_gets_the_result() {
    let (Some(desk), Some(sofa)) = (Machine::new(), Machine::new()) else {
        return;
    };
    desk.connect("wifi", "192.168.1.5", &sofa, "192.168.1.9");
    let (at_host, ana) = (Home::new(), Home::new());
    let mut host = desk.start(&at_host.command(
        "host --headless --players 2 --bots 1 --games 1 --pace 60 --seed 3 --listen 192.168.1.5:80",
    ));
    let mut player = sofa.start(&ana.command(&format!("join {} --json", host.line(0))));
    player.view();
    player.send(json!({ "do": "back-soon" }));
    wait_until("a move for her", || player.events("played").iter().any(|it| it["seat"] == 1));
    sofa.shell(
        "nft 'add table ip cut; add chain ip cut way { type filter hook input priority 0; policy drop; }'",
    );
    host.wait_for_note(" wins with ");
    let ended = Instant::now();
    wait_until("the cut to last 4 s more", || ended.elapsed() > Duration::from_secs(4));
    sofa.shell("nft 'delete table ip cut'");
    player.wait_for_event("won");
    assert_eq!([player.exit_code(), host.exit_code()], [0, 0]);
}

#[test]
fn a_restarted_guest_writes_its_replay_once_and_keeps_its_verdicts() {
    let (at_host, ana) = (Home::new(), Home::new());
    let mut host = at_host.start(&format!("{LONG_MATCH} --listen 127.0.0.1:0"));
    let join = format!("join {} --bot normal --pace 0 --name Ana", host.line(0));
    let verdicts = |player: &Program| player.notes().matches("deal verified").count();
    let player = ana.start(&join);
    wait_until("20 rounds", || verdicts(&player) >= 20);
    host.send("pause");
    player.wait_for_note("paused");
    let before = verdicts(&player);
    drop(player);

    let player = ana.start(&join);
    player.wait_for_note("paused");
    assert!(verdicts(&player) == before && !player.notes().contains("warning"), "{}", player.notes());
    let io = std::fs::read_to_string(format!("/proc/{}/io", player.id())).unwrap();
    let written: u64 = io.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse().ok()).unwrap();
    let size = ana.files("replays")[0].metadata().unwrap().len();
    assert!(written < 5 * size, "{written} bytes for a file of {size}");
}

#[test]
fn a_bad_setting_costs_only_itself_and_an_unreadable_file_is_named() {
    let at_host = Home::new();
    let host = at_host.start("host --headless --players 10 --listen 127.0.0.1:0");
    let join_with = |settings: &str| {
        let home = Home::new();
        std::fs::write(home.path("settings.json"), settings).unwrap();
        (home.start(&format!("join {} --json", host.line(0))), home)
    };
    for (index, bad) in ["\"3\"", "3.0", "null"].into_iter().enumerate() {
        let (player, _home) = join_with(&format!(r#"{{"version":1,"bots":{bad},"name":"Zed{index}"}}"#));
        host.wait_for_note(&format!("Zed{index} joins"));
        player.wait_for_note("settings.json, \"bots\" is ignored");
    }
    for unreadable in ["{\n\"name\":\"Ana\",\n}", "{\n\n// mine\n\"name\":\"Ana\"}"] {
        let (player, _home) = join_with(unreadable);
        player.wait_for_note("settings.json: ");
        assert!(player.notes().contains("at line 3"), "{}", player.notes());
    }
}

#[test]
fn a_change_of_settings_saves_no_flag_and_writes_over_no_broken_file() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    let settings = || std::fs::read_to_string(home.path("settings.json")).unwrap();
    let choose_fewer_bots_with = |written: &str| {
        std::fs::write(home.path("settings.json"), written).unwrap();
        let menu = screen.open(&home, "--internet --name Flag");
        menu.wait_for_note("settings.json");
        screen.press_one_by_one("Tab Tab Return");
        menu
    };
    let menu = choose_fewer_bots_with(r#"{"name":"Ana","sounds":"no","newer":[1]}"#);
    wait_until("the change", || settings().contains("bots"));
    let saved = json!({ "version": 1, "name": "Ana", "sounds": "no", "newer": [1], "bots": 2 });
    assert_eq!(settings().parse::<serde_json::Value>().unwrap(), saved);
    drop(menu);

    let broken = r#"{"name":"Ana",}"#;
    choose_fewer_bots_with(broken).wait_for_note("This change is not saved");
    assert_eq!(settings(), broken);
}

#[test]
fn a_bad_field_of_a_sites_config_costs_only_itself_and_a_broken_one_is_named() {
    let home = Home::new();
    let server = home.start("serve --listen 127.0.0.1:0");
    let with_config = |config: &str| {
        let site = Nginx::with(&format!("server {{ listen 8080; location / {{ return 200 '{config}'; }} }}"));
        home.failure(&format!("join {}?room=KQ7P --json", site.link))
    };
    let failure = with_config(&format!(r#"{{"server":"{}","iceServers":3}}"#, server.line(0)));
    assert!(failure.contains("there is no table with that code"), "{failure}");
    let failure = with_config("// ours\\n{}");
    assert!(failure.contains("config.json is wrong") && failure.contains("line 1"), "{failure}");
}

#[test]
fn a_rule_of_a_newer_version_is_kept_and_is_no_forgery() {
    let home = Home::new();
    home.json("sim --seats normal,normal --games 1 --seed 1 --record games --json");
    let bytes = std::fs::read(&home.files("games")[0]).unwrap();
    let header = Journal::entry(&(0u8, replay_in(&home.files("games")[0]).header(), 1u32));
    let newer = Journal::entry(&(0u8, (0u64, ["A", "B"].as_slice(), [("duels", "true")].as_slice()), 1u32));
    let file = [&bytes[..5], &newer, &bytes[5 + header.len()..]].concat();
    std::fs::write(home.path("newer.wsr"), &file).unwrap();
    let failure = home.failure("verify newer.wsr");
    assert!(failure.contains("duels=true") && failure.contains("a newer version"), "{failure}");
    assert_eq!(replay_in(&home.path("newer.wsr")).to_bytes(), file, "a copy has it too");
}
