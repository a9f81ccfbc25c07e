//! How long a program takes from its start to its seat, over real WebRTC on loopback.

use wildstack_test_kit::program::{Home, Machine, Program, wait_for, wait_until};

use crate::{hold_to, millis, percentile, report};

/// A router between guest and host drops a fifth of the packets either way, signalling too.
pub fn joining_with_loss() {
    let (desk, sofa) = (Machine::new().unwrap(), Machine::new().unwrap());
    let router = sofa.put_behind_nat(&desk, "203.0.113").unwrap();
    router.lose(20);
    let join = |_| {
        let home = Home::new();
        let host = desk.start(&home.command("host --headless --players 4 --bots 3 --listen 203.0.113.1:0"));
        let guest = sofa.start(&home.command(&format!("join {} --json", host.line(0))));
        let mut is_seated = false;
        let outcome = || {
            guest
                .lines()
                .concat()
                .contains("\"view\"")
                .then_some(true)
                .or(guest.notes().contains("; ").then_some(false))
        };
        let time = millis(|| is_seated = wait_for("a seat or a failure", outcome));
        if !is_seated {
            eprintln!("  after {time:.0} ms: {}", guest.notes());
        }
        is_seated.then_some(time)
    };
    let times: Vec<_> = std::thread::scope(|scope| {
        let lanes = [(); 8].map(|()| scope.spawn(|| (0..12).filter_map(join).collect::<Vec<_>>()));
        lanes.into_iter().flat_map(|lane| lane.join().unwrap()).collect()
    });
    hold_to(..1.0, "first joins that give up at 20% packet loss, of 96", 96.0 - times.len() as f64, "");
    report("the others, up to the hand, median", percentile(&times, 50), "ms");
    report("the slowest", percentile(&times, 100), "ms");
}

/// What a guest that is restarted in a long match uses to catch up.
pub fn returning() {
    let (at_host, ana) = (Home::new(), Home::new());
    let mut host = at_host.start(
        "host --headless --players 2 --bots 1 --pace 0 --set points_to_win=900000 --listen 127.0.0.1:0",
    );
    let join = format!("join {} --bot normal --pace 0", host.line(0));
    let rounds = |guest: &Program| guest.notes().matches("deal ").count();
    let mut guest = ana.start(&join);
    for wanted in [10, 200] {
        host.send("resume");
        wait_until("more rounds", || rounds(&guest) >= wanted);
        host.send("pause");
        wait_until("the pause", || guest.notes().ends_with("paused the table"));
        drop(guest);
        guest = ana.start(&join);
        guest.wait_for_note("paused");
        let read = |file: &str| std::fs::read_to_string(format!("/proc/{}/{file}", guest.id())).unwrap();
        let ticks: f64 = read("stat").split(' ').skip(13).take(2).map(|it| it.parse::<f64>().unwrap()).sum();
        let written: f64 =
            read("io").lines().find_map(|line| line.strip_prefix("wchar: ")?.parse().ok()).unwrap();
        report(
            &format!("a restarted guest after {} rounds: processor time", rounds(&guest)),
            ticks * 10.0,
            "ms",
        );
        report("  and what it writes", written / 1000.0, "kB");
    }
}

pub fn joining() {
    let (mut joins, mut restarts) = (Vec::new(), Vec::new());
    for _ in 0..20 {
        let (at_host, ana) = (Home::new(), Home::new());
        let host = at_host.start("host --headless --players 4 --bots 3 --listen 127.0.0.1:0");
        let join = format!("join {} --json", host.line(0));
        // Each program is killed as soon as it has printed its hand.
        joins.push(millis(|| drop(ana.start(&join).view())));
        restarts.push(millis(|| drop(ana.start(&join).view())));
    }
    hold_to(..450.0, "a join, up to the hand, median of 20", percentile(&joins, 50), "ms");
    hold_to(..1000.0, "a join, slowest of 20", percentile(&joins, 100), "ms");
    hold_to(..2000.0, "a guest restarted after kill -9, slowest of 20", percentile(&restarts, 100), "ms");
}
