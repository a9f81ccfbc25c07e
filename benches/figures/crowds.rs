//! Many spectators: over WebRTC from one host, and over HTTP through a relay behind nginx.

use crate::resident_kib;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use wildstack_game::{Action, View};
use wildstack_platform::{now, runtime};
use wildstack_protocol::{Command, TableState, Update};
use wildstack_session::{Joining, Session};
use wildstack_table::JoinPurpose;
use wildstack_test_kit::program::{Home, Nginx, wait_until};

use crate::{hold_to, percentile, report};

const SPECTATORS: usize = 200;
const MOVES: usize = 150;
const MOVE_INTERVAL: Duration = Duration::from_millis(200);

fn come(link: &str, intent: JoinPurpose) -> Session {
    Session::join(Joining::new(link.parse().unwrap(), intent), || {})
}

/// A move that keeps the round from ending.
fn dawdle(view: &View) -> Option<Action> {
    let (legal, held) = (view.legal(), view.hand(view.viewer().seat()?).len());
    if held > 3 { legal.first().copied() } else { legal.last().copied() }
}

/// The lag counts from when a player sends a move, so it includes that move's way to the host.
pub fn spectators() {
    let home = Home::new();
    // At this pace the host makes no move by itself.
    let host = home.start("host --headless --players 2 --pace 600000 --turn-timer 0 --listen 127.0.0.1:0");
    let play = |name: &str| {
        (come(&host.line(0), JoinPurpose::Play { name: name.into(), wait: false }), TableState::default())
    };
    let mut players = ["Ana", "Ben"].map(play);
    let mut next_move = |steps: usize| {
        let mut sent = None;
        wait_until("a player's turn", || {
            for (session, state) in &mut players {
                std::iter::from_fn(|| session.try_next())
                    .for_each(|update| state.apply(&update, now()).unwrap());
                let view =
                    state.game.as_ref().filter(|game| game.timeline.len() == steps).map(|game| game.view());
                if let Some((view, action)) = view.and_then(|view| Some((view, dawdle(view)?))) {
                    sent = Some(Instant::now());
                    session.send(Command::Act { action, decision: view.decision() });
                }
            }
            sent.is_some()
        });
        sent.unwrap()
    };
    next_move(1);
    let alone = resident_kib(&host);

    let (arrivals, arrived) = mpsc::channel();
    for _ in 0..SPECTATORS {
        let (mut session, arrivals) = (come(&host.line(1), JoinPurpose::Watch), arrivals.clone());
        wait_until("a spectator", || {
            std::iter::from_fn(|| session.try_next()).any(|it| matches!(it, Update::Roster(_)))
        });
        runtime().spawn(async move {
            let mut index = 0;
            while let Some(update) = session.next().await.filter(|_| index < MOVES) {
                if let Update::Steps { live: true, .. } = update {
                    arrivals.send((index, Instant::now())).ok();
                    index += 1;
                }
            }
        });
    }
    let start = Instant::now();
    let make_move = |index: usize| {
        std::thread::sleep((start + MOVE_INTERVAL * index as u32).saturating_duration_since(Instant::now()));
        next_move(index + 2)
    };
    let sent: Vec<_> = (0..MOVES).map(make_move).collect();
    let lag = |_| {
        arrived
            .recv_timeout(Duration::from_secs(30))
            .map(|(index, at)| (at - sent[index]).as_secs_f64() * 1000.0)
    };
    let lags: Vec<_> =
        (0..MOVES * SPECTATORS).map(lag).collect::<Result<_, _>>().expect("every spectator gets every move");
    report("200 spectators at five moves a second: lag, median", percentile(&lags, 50), "ms");
    hold_to(..100.0, "the same, 99th percentile", percentile(&lags, 99), "ms");
    report("the host's resident memory for each", (resident_kib(&host) - alone) / SPECTATORS as f64, "KiB");
}

const WATCHING_TIME: Duration = Duration::from_secs(20);
const CONNECTIONS: usize = 20;

/// Has `viewers` poll as the real client does, over one connection. Gives the requests made.
fn poll(folder: &str, viewers: usize) -> usize {
    let (agent, mut requests) =
        (ureq::Agent::new_with_config(ureq::Agent::config_builder().proxy(None).build()), 0);
    let mut get = |name: &str| {
        requests += 1;
        agent.get(format!("{folder}{name}")).call().unwrap().body_mut().read_to_vec().unwrap()
    };
    let (start, mut told) = (Instant::now(), vec![None; viewers]);
    while start.elapsed() < WATCHING_TIME {
        let round = Instant::now();
        for told in &mut told {
            let head: serde_json::Value = serde_json::from_slice(&get("head.json")).unwrap();
            let [first, latest] = ["start", "latest"].map(|field| head[field].as_u64().unwrap());
            let from = told.replace(latest).unwrap_or_else(|| {
                get(&format!("{first}.all"));
                first
            });
            (from + 1..=latest).for_each(|segment| drop(get(&format!("{segment}.seg"))));
        }
        std::thread::sleep(Duration::from_millis(500).saturating_sub(round.elapsed()));
    }
    requests
}

pub fn relay() {
    let [few, many] = [100, 5000].map(|viewers| {
        let home = Home::new();
        let host = home.start("host --headless --players 4 --bots 4 --seed 1 --listen 127.0.0.1:0");
        let relay = home.start(&format!("relay {} --listen 127.0.0.1:0", host.line(1)));
        let nginx = Nginx::in_front_of(&relay.line(0), "nginx-relay.conf");
        let folder = format!("{}/", nginx.link.replace("?watch=", "relay/"));
        let requests: usize = std::thread::scope(|scope| {
            let pollers: Vec<_> =
                (0..CONNECTIONS).map(|_| scope.spawn(|| poll(&folder, viewers / CONNECTIONS))).collect();
            pollers.into_iter().map(|poller| poller.join().unwrap()).sum()
        });
        report(&format!("{viewers} viewers for 20 s: requests to nginx"), requests as f64, "");
        nginx.passed_on().len() as f64
    });
    report("100 viewers: requests that reach the relay", few, "");
    // A run may catch one more head and one more move than the other.
    hold_to(..=few + 2.0, "5000 viewers: requests that reach the relay", many, "");
}
