//! Many spectators: over WebRTC from one host, and over HTTP through a relay behind nginx.

use std::collections::BTreeSet;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use wildstack_game::{Action, View};
use wildstack_platform::{date, now};
use wildstack_protocol::limits::MAX_SPECTATORS;
use wildstack_protocol::{Command, TableState, Update};
use wildstack_session::{Driver, Environment, Input, Job, Joining, RealTransport, Session, fresh_secrets};
use wildstack_table::JoinPurpose;
use wildstack_test_kit::program::{Home, Nginx, Program};
use wildstack_transport::TransportEvent;

use crate::{hold_to, millis, percentile, report, resident_kib};

pub const LINK_TO_WATCH: &str = "WILDSTACK_BENCH_CROWD";
const ARRIVING_AT_ONCE: usize = 20;
const MOVES: usize = 150;
const MOVE_INTERVAL: Duration = Duration::from_millis(200);

/// A move that keeps the round from ending.
fn dawdle(view: &View) -> Option<Action> {
    let (legal, held) = (view.legal(), view.hand(view.viewer().seat()?).len());
    if held > 3 { legal.first().copied() } else { legal.last().copied() }
}

/// The drivers of many spectators, on one thread. A session's two threads for each would cost the
/// machine more than the host does.
struct Crowd {
    drivers: Vec<Driver>,
    sender: mpsc::Sender<(usize, TransportEvent)>,
    events: mpsc::Receiver<(usize, TransportEvent)>,
}

impl Crowd {
    fn add(&mut self, link: &str) {
        let (index, sender) = (self.drivers.len(), self.sender.clone());
        let transport = Arc::new(RealTransport::new(Arc::new(move |event| _ = sender.send((index, event)))));
        let environment = Environment { transport, voice_events: None, secrets: fresh_secrets(), date };
        let joining = Joining::new(link.parse().unwrap(), JoinPurpose::Watch);
        self.drivers.push(Driver::join(joining, environment, now()));
    }

    /// Has one driver take its next event, and gives its index and its updates.
    fn step(&mut self) -> (usize, Vec<Update>) {
        let (index, event) = self.events.recv_timeout(Duration::from_secs(60)).expect("the table goes on");
        let driver = &mut self.drivers[index];
        driver.handle_input(Input::Transport(event), now());
        driver.handle_timeout(now());
        let jobs = std::iter::from_fn(|| driver.poll_job());
        (
            index,
            jobs.filter_map(|job| if let Job::Publish(update) = job { Some(update) } else { None }).collect(),
        )
    }
}

/// Stands in for the machines of a crowd, so that the players don't share a thread with it. It prints
/// the date at which each move has reached each spectator.
pub fn be_the_crowd(link: &str) {
    let (sender, events) = mpsc::channel();
    let (mut crowd, mut present) = (Crowd { drivers: Vec::new(), sender, events }, BTreeSet::new());
    while present.len() < MAX_SPECTATORS {
        while crowd.drivers.len() < MAX_SPECTATORS.min(present.len() + ARRIVING_AT_ONCE) {
            crowd.add(link);
        }
        let (index, updates) = crowd.step();
        present.extend(updates.iter().any(|update| matches!(update, Update::Roster(_))).then_some(index));
    }
    println!("all are there");
    let (mut moves_seen, mut arrivals) = (vec![0; MAX_SPECTATORS], Vec::new());
    while arrivals.len() < MOVES * MAX_SPECTATORS {
        let (index, updates) = crowd.step();
        for _ in updates.iter().filter(|update| matches!(update, Update::Steps { live: true, .. })) {
            arrivals.push((moves_seen[index], date()));
            moves_seen[index] += 1;
        }
    }
    arrivals.iter().for_each(|(index, date)| println!("{index} {}", date.as_secs_f64()));
}

/// Two players who make five moves a second.
struct Players {
    sessions: [(Session, TableState); 2],
    /// Either has news.
    news: mpsc::Receiver<()>,
}

impl Players {
    fn at(link: &str) -> Self {
        let (wake, news) = mpsc::channel();
        let play = |name: &str| {
            let purpose = JoinPurpose::Play { name: name.into(), wait: false };
            let (joining, wake) = (Joining::new(link.parse().unwrap(), purpose), wake.clone());
            (Session::join(joining, move || _ = wake.send(())), TableState::default())
        };
        let mut players = Self { sessions: ["Ana", "Ben"].map(play), news };
        players.wait_for_steps(1);
        players
    }

    fn steps(state: &TableState) -> usize {
        state.game.as_ref().map_or(0, |game| game.timeline.len())
    }

    fn wait_for_steps(&mut self, steps: usize) {
        while self.sessions.iter().any(|(_, state)| Self::steps(state) < steps) {
            self.news.recv_timeout(Duration::from_secs(30)).expect("the table goes on");
            for (session, state) in &mut self.sessions {
                std::iter::from_fn(|| session.try_next())
                    .for_each(|update| state.apply(&update, now()).unwrap());
            }
        }
    }

    /// Gives the date of each move, and the time until both players had it.
    fn play(&mut self) -> (Vec<f64>, Vec<f64>) {
        let start = Instant::now();
        let make_move = |index: usize| {
            std::thread::sleep(
                (start + MOVE_INTERVAL * index as u32).saturating_duration_since(Instant::now()),
            );
            let (sent, steps) = (date().as_secs_f64(), Self::steps(&self.sessions[0].1));
            for (session, state) in &self.sessions {
                let view = state.game.as_ref().unwrap().view();
                dawdle(view)
                    .into_iter()
                    .for_each(|action| session.send(Command::Act { action, decision: view.decision() }));
            }
            (sent, millis(|| self.wait_for_steps(steps + 1)))
        };
        (0..MOVES).map(make_move).unzip()
    }
}

/// A lag counts from when a player sends a move, so it includes that move's way to the host.
pub fn spectators() {
    let home = Home::new();
    // At this pace the host makes no move by itself.
    let host = home.start("host --headless --players 2 --pace 600000 --turn-timer 0 --listen 127.0.0.1:0");
    let mut players = Players::at(&host.line(0));
    let (_, lags_alone) = players.play();
    let memory_alone = resident_kib(&host);

    let mut command = std::process::Command::new(std::env::current_exe().unwrap());
    let mut crowd = Program::start(command.env(LINK_TO_WATCH, format!("{}&transport=webrtc", host.line(1))));
    report("a crowd of 1,000 has come after", millis(|| drop(crowd.line(0))) / 1000.0, "s");
    let refusal = home.failure(&format!("watch {} --json", host.line(1)));
    assert!(refusal.contains("wildstack relay"), "{refusal}");
    let memory = resident_kib(&host) - memory_alone;
    let (sent, players_lags) = players.play();
    assert_eq!(crowd.exit_code(), 0, "every spectator gets every move");
    let lag = |line: &String| {
        let (index, at) = line.split_once(' ').unwrap();
        (at.parse::<f64>().unwrap() - sent[index.parse::<usize>().unwrap()]) * 1000.0
    };
    let lags: Vec<_> = crowd.lines()[1..].iter().map(lag).collect();
    report("its lag at five moves a second, median", percentile(&lags, 50), "ms");
    hold_to(..100.0, "the same, 99th percentile", percentile(&lags, 99), "ms");
    for (when, lags) in [("with no spectators", lags_alone), ("with the crowd", players_lags)] {
        report(&format!("the players' lag {when}, median"), percentile(&lags, 50), "ms");
        report("the same, 99th percentile", percentile(&lags, 99), "ms");
    }
    report("the host's resident memory for each spectator", memory / MAX_SPECTATORS as f64, "KiB");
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
