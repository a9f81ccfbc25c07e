//! There is always a way on, also for programs with no window.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::json;
use wildstack_platform::runtime;
use wildstack_protocol::{Denial, Ending, Update};
use wildstack_session::{Joining, Session};
use wildstack_table::JoinPurpose;

use crate::bots::example_bot;
use wildstack_test_kit::program::{Home, Machine, Program, free_port, wait_for, wait_until};

struct Table {
    homes: [Home; 3],
    _server: Program,
    host: Program,
    guests: [Program; 2],
}

impl Table {
    /// Ana and Ben, in a game on a server that outlives its host.
    fn dealt(flags: &str) -> Self {
        let homes = [(); 3].map(|()| Home::new());
        let server = homes[2].start("serve --listen 127.0.0.1:0");
        let host = homes[2].start(&format!(
            "host --headless --players 2 --pace 0 --turn-timer 0 --server {} {flags}",
            server.line(0)
        ));
        let guests = [(0, "Ana"), (1, "Ben")].map(|(index, name)| {
            let guest = homes[index].start(&format!("join {} --json --name {name}", host.line(0)));
            host.wait_for_note(&format!("{name} joins"));
            guest
        });
        guests.iter().for_each(|guest| _ = guest.view());
        Self { homes, _server: server, host, guests }
    }
}

fn play_until_wins(guests: &mut [Program; 2], wins: usize) {
    wait_until("a win", || {
        guests.iter_mut().for_each(|guest| _ = guest.make_a_move());
        guests.iter().all(|guest| guest.events("won").len() >= wins)
    });
}

fn is_paused(guest: &Program) -> bool {
    guest.view()["view"]["paused"] == true
}

#[test]
fn an_heir_without_a_window_lifts_the_pause_takes_orders_and_resumes_by_its_own_line() {
    let Table { homes, _server, mut host, guests: [mut ana, ben] } = Table::dealt("");
    host.send("pause");
    wait_until("the pause", || is_paused(&ana) && is_paused(&ben));
    assert_eq!([&ana, &ben].map(|guest| guest.view()["legal"].clone()), [json!([]), json!([])]);
    host.send("hand-over 0");
    wait_until("moves on offer again", || ana.view()["legal"].get(0).is_some());
    ana.send("pause");
    wait_until("the successor's pause", || is_paused(&ben));
    ana.send(json!({ "do": "resume" }));
    wait_until("its end", || !is_paused(&ben));

    let view = ben.view();
    drop(ana);
    let mut ana = homes[0].start(&format!("join {} --json --name Ana", host.line(0)));
    ana.wait_for_note("this program hosts the table");
    wait_until("Ben's return", || ben.notes().matches("connected again").count() == 2 && ben.view() == view);
    ana.send(json!({ "do": "remove", "seat": 1 }));
    ana.wait_for_event("abandoned");
    assert!(ana.events("won").is_empty());
    assert!(
        homes[0].json(&format!("export {}", homes[0].files("replays")[0].display())).pop().unwrap()["event"]
            == "abandoned"
    );
}

#[test]
fn a_stopped_host_is_replaced_soon_and_its_heir_plays_the_planned_games_and_exits() {
    let mut table = Table::dealt("--games 2");
    table.host.signal("STOP");
    let stopped = Instant::now();
    table.guests[0].wait_for_note("the host is gone");
    table.guests.iter_mut().for_each(|guest| guest.send(json!({ "do": "go-on" })));
    wait_until("the successor's links", || {
        table.guests.iter().any(|guest| guest.notes().contains("this program hosts"))
    });
    assert!(stopped.elapsed() < Duration::from_secs(55), "the server holds any other silent socket for 60 s");
    wait_until("a fresh deal", || table.guests.iter().all(|guest| guest.events("opened").len() == 2));
    play_until_wins(&mut table.guests, 2);
    assert_eq!(table.guests.each_mut().map(Program::exit_code), [0, 0]);
    let leads = table.guests[0]
        .json()
        .windows(2)
        .filter(|it| it[0]["event"] == "opened")
        .map(|it| it[1]["seat"].clone())
        .collect::<Vec<_>>();
    assert_eq!(leads, [0, 0, 1], "the lead moves on from game to game");
}

#[test]
fn the_code_finds_a_table_that_opened_while_its_network_was_down() {
    let (Some(desk), Some(sofa)) = (Machine::new(), Machine::new()) else { return };
    desk.connect("wifi", "192.168.1.5", &sofa, "192.168.1.9");
    sofa.shell("ip link set wifi down");
    desk.wait_for_cable("wifi", "DOWN");
    let (at_host, ana) = (Home::new(), Home::new());
    let host = desk
        .start(&at_host.command("host --headless --players 2 --bots 2 --pace 600000 --listen 192.168.1.5:0"));
    let link = host.line(0);
    // By then the announcement has been made, to nobody.
    desk.start(&ana.command(&format!("watch {link} --json"))).view();
    sofa.shell("ip link set wifi up");
    [&desk, &sofa].into_iter().for_each(|machine| machine.wait_for_cable("wifi", "UP"));
    sofa.start(&ana.command(&format!("watch {} --json", &link[link.len() - 4..]))).view();
}

#[test]
fn an_old_link_and_the_code_find_a_table_on_its_network_after_a_hand_over() {
    let (Some(desk), Some(sofa)) = (Machine::new(), Machine::new()) else { return };
    desk.connect("wifi", "192.168.1.5", &sofa, "192.168.1.9");
    let [at_host, ana, ben, eve] = [(); 4].map(|()| Home::new());
    let mut host = desk.start(&at_host.command("host --headless --players 2 --turn-timer 0"));
    let link = host.line(0);
    let _bot = sofa.start(&ana.command(&format!("join {link} --bot normal --pace 600000 --name Ana")));
    host.wait_for_note("Ana joins");
    let join = format!("join {link} --json --name Ben");
    let guest = desk.start(&ben.command(&join));
    let view = guest.view();
    host.send("hand-over 0");
    guest.wait_for_note("Ana is now the host");
    assert_eq!(host.exit_code(), 0);
    drop(guest);
    assert_eq!(desk.start(&ben.command(&join)).view(), view);
    desk.start(&eve.command(&format!("watch {} --json", &link[link.len() - 4..]))).view();
}

#[test]
fn a_removed_guest_comes_back_only_with_the_hosts_consent() {
    let (at_host, ana) = (Home::new(), Home::new());
    let mut host = at_host.start("host --headless --players 3 --listen 127.0.0.1:0");
    let join = format!("join {} --json --name Ana", host.line(0));
    let mut guest = ana.start(&join);
    host.wait_for_note("Ana joins");
    host.send("remove 0");
    assert!(guest.failure().contains("removed you"));
    let mut again = ana.start(&join.replace("Ana", "Anna"));
    wait_until("an answer", || !again.notes().is_empty() || host.notes().contains("Anna joins"));
    assert!(!host.notes().contains("Anna") && again.failure().contains("--wait asks the host"));
    let _asking = ana.start(&format!("{join} --wait"));
    host.wait_for_note("Ana asks to join");
    host.send("admit");
    wait_until("her seat", || host.notes().matches("Ana joins").count() == 2);
}

#[test]
fn two_joins_that_start_together_with_one_name_and_folder_get_one_seat() {
    let (at_host, ana) = (Home::new(), Home::new());
    let host = at_host.start("host --headless --players 3 --listen 127.0.0.1:0");
    let join = format!("join {} --json --name Ana", host.line(0));
    let twins = [(); 2].map(|()| ana.start(&join));
    wait_until("one to give way", || {
        twins.iter().any(|twin| twin.notes().contains("played from another window"))
            || host.notes().contains("Ana 2")
    });
    assert!(!host.notes().contains("Ana 2"));
    let _namesake = at_host.start(&format!("join {} --json --name 'A\u{200d}na'", host.line(0)));
    host.wait_for_note("A\u{200d}na 2 joins");
}

#[test]
fn resume_passes_over_a_stray_file_and_a_running_table_and_takes_the_new_pace() {
    let home = Home::new();
    let slow = home.start(&format!(
        "host --headless --players 2 --bots 2 --games 1 --pace 600000 --listen 127.0.0.1:{}",
        free_port()
    ));
    let link = slow.line(0);
    home.start(&format!("watch {link} --json")).view();
    drop(slow);
    let running = home.start("host --headless --listen 127.0.0.1:0");
    running.line(0);
    for stray in ["tables/notes.txt", "tables/copy.wst"] {
        std::fs::write(home.path(stray), "no table").unwrap();
    }
    let mut resumed = home.start("host --resume --headless --pace 0");
    assert_eq!((resumed.exit_code(), resumed.line(0)), (0, link));
    assert!(resumed.notes().contains("copy.wst") && resumed.notes().contains(" wins with "));
}

#[test]
fn an_outside_bot_moves_again_after_a_pause() {
    let (at_host, ana) = (Home::new(), Home::new());
    let mut host = at_host
        .start("host --headless --players 2 --bots 1 --games 1 --pace 0 --turn-timer 0 --listen 127.0.0.1:0");
    // It is given its lines only once the table is paused, and so has its first move refused.
    let late = example_bot().replace("exec:", "exec:until [ -e go ]; do sleep 0.05; done; exec ");
    let mut bot = ana.start(&format!("join {} --bot {late}", host.line(0)));
    let spectator = at_host.start(&format!("watch {} --json", host.line(1)));
    wait_until("its turn", || spectator.view()["view"]["turn"] == 1);
    host.send("pause");
    bot.wait_for_note("paused");
    std::fs::write(ana.path("go"), "").unwrap();
    bot.wait_for_note("the bot's move was refused: the host has paused the table");
    host.send("resume");
    assert_eq!([bot.exit_code(), host.exit_code()], [0, 0]);
}

#[test]
fn a_signal_ends_a_stream_that_nobody_reads() {
    let (at_host, ana) = (Home::new(), Home::new());
    let host = at_host.start("host --headless --players 2 --bots 1 --pace 0 --listen 127.0.0.1:0");
    let mut join = ana.command(&format!("join {} --json --bot normal --pace 0", host.line(0)));
    let mut child = join.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let id = child.id().to_string();
    // The first field is the number of the system call that it is stuck in, and the second its file.
    let call = || std::fs::read_to_string(format!("/proc/{id}/syscall")).unwrap();
    wait_until("a full pipe", || call().split(' ').nth(1) == Some("0x1") && call() == call());
    assert!(Command::new("kill").arg(&id).status().unwrap().success());
    assert!(wait_for("its exit", || child.try_wait().unwrap()).success());
}

#[test]
fn a_headless_host_reads_on_after_a_line_that_is_no_text_or_is_huge() {
    let home = Home::new();
    let mut host = home.start("host --headless --listen 127.0.0.1:0");
    host.line(0);
    host.stdin().write_all(b"\xff\n").unwrap();
    (0..100).for_each(|_| host.stdin().write_all(&vec![b'x'; 1 << 20]).unwrap());
    host.send("\npause");
    host.wait_for_note("the host has paused the table");
    let status = std::fs::read_to_string(format!("/proc/{}/status", host.id())).unwrap();
    let peak_kib: u64 = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok())
        .unwrap();
    assert!(host.notes().contains("longer than 64 KiB") && peak_kib < 90_000, "{peak_kib}");
}

#[test]
fn a_host_raises_its_limit_on_files_and_keeps_room_for_its_players() {
    let (at_host, ana) = (Home::new(), Home::new());
    let host =
        at_host.command("host --headless --players 2 --bots 1 --games 1 --pace 0 --listen 127.0.0.1:0");
    let mut limited = Command::new("prlimit");
    limited
        .arg("--nofile=64:200")
        .arg(host.get_program())
        .args(host.get_args())
        .env("WILDSTACK_DATA_DIR", at_host.path(""));
    let mut host = Program::start(&mut limited);
    let watch = async |mut session: Session| loop {
        match session.next().await.unwrap() {
            Update::Roster(_) => break Ok(session),
            Update::Ended(ending) => break Err(ending),
            _ => {}
        }
    };
    let arrive = || Session::join(Joining::new(host.line(1).parse().unwrap(), JoinPurpose::Watch), || {});
    let mut crowd = Vec::new();
    let refusal = loop {
        let arrivals = runtime().block_on(futures::future::join_all([(); 4].map(|()| watch(arrive()))));
        let (admitted, refused): (Vec<_>, Vec<_>) = arrivals.into_iter().partition(Result::is_ok);
        crowd.extend(admitted);
        if let Some(Err(ending)) = refused.into_iter().next() {
            break ending;
        }
    };
    assert!(
        crowd.len() > 4 && refusal == Ending::Denied(Denial::TooManySpectators),
        "{}: {refusal}",
        crowd.len()
    );
    let mut player = ana.start(&format!("join {} --bot normal --pace 0", host.line(0)));
    assert_eq!([player.exit_code(), host.exit_code()], [0, 0]);
    assert!(!host.notes().contains("can't save"), "{}", host.notes());
}
