//! A table's programs on one clock. The first opens the table.

use std::time::Duration;

use wildstack_game::{Dice, Level, Seed, Stream};
use wildstack_net_types::{Address, Endpoint, LongId, RoomCode, Secrets, Target};
use wildstack_protocol::{AutoStart, Command, Doubt, Fairness, HostCommand, PlayerId, TableState, Update};
use wildstack_session::{Driver, Environment, Hosting, Input, Joining, Opening, TableKind};
use wildstack_table::{Host, JoinPurpose, Person, RunningMatch, TableSettings, TableSetup};
use wildstack_test_kit::Pilot;

use crate::network::{Network, Node};
use crate::program::{Program, at_once};

const DATE: Duration = Duration::from_secs(1_800_000_000);

pub const fn secs(secs: u64) -> Duration {
    Duration::from_secs(secs)
}

pub fn match_to(points: &str) -> TableSettings {
    let mut settings = TableSettings::default();
    settings.rules.set("points_to_win", points).unwrap();
    settings
}

pub fn endpoint() -> Endpoint {
    Endpoint { site: Some("http://site.test/".into()), ..Endpoint::default() }
}

pub struct Evening {
    pub now: Duration,
    pub programs: Vec<Program>,
    pub network: Network,
    pub dice: Dice,
    /// The hosts that have made a move, each with its term, in the order that they did.
    pub reigns: Vec<(Node, u32)>,
    pub code: RoomCode,
    /// Whether guests keep calling, as those with a window do.
    pub are_patient: bool,
    /// Who is at the window of each program that starts from now on, if it has one.
    pub person: Option<Person>,
    watch: LongId,
    seed: Seed,
    secrets: Secrets,
}

impl Evening {
    /// The host has a seat if it has a level to play at.
    pub fn open(seed: u64, settings: TableSettings, host: Option<Level>, bots: usize) -> Self {
        let seed = Seed::from_number(seed);
        let mut secrets = Secrets::new(seed.child(0).to_bytes());
        let setup = TableSetup {
            settings: TableSettings { endpoint: settings.endpoint.clone().or(Some(endpoint())), ..settings },
            own_name: host.map(|_| "P0".into()),
            bots: vec![Level::Normal; bots],
            secrets: secrets.fork(),
            date: DATE.as_secs(),
        };
        let preview = Host::new(setup.clone(), Duration::ZERO);
        let mut evening = Self {
            now: Duration::ZERO,
            programs: vec![Program::new(JoinPurpose::Watch, Pilot::new(host, seed))],
            network: Network::new(seed.child(1).dice(Stream::Pauses)),
            dice: seed.dice(Stream::Pauses),
            reigns: Vec::new(),
            code: preview.code().clone(),
            are_patient: false,
            person: None,
            watch: preview.watch_id(),
            seed,
            secrets,
        };
        evening.host(0, Opening::New(setup.into()));
        evening.run_for(secs(1));
        evening
    }

    /// A game with a bot and with `guests` people, of whom program `n` is the `n`th. A spectator comes last.
    pub fn dealt(seed: u64, guests: usize, host: Option<Level>, settings: TableSettings) -> Self {
        let auto_start =
            if settings.auto_start == AutoStart::Never { AutoStart::FirstGame } else { settings.auto_start };
        let capacity = guests + 1 + usize::from(host.is_some());
        let mut evening = Self::open(seed, TableSettings { capacity, auto_start, ..settings }, host, 1);
        for _ in 0..guests {
            evening.join(Some(Level::Normal));
            evening.run_for(secs(1));
        }
        evening.watch();
        evening.run_for(secs(8));
        evening
    }

    pub fn join(&mut self, level: Option<Level>) -> Node {
        self.arrive(JoinPurpose::Play { name: format!("P{}", self.programs.len()), wait: true }, level)
    }

    pub fn watch(&mut self) -> Node {
        self.arrive(JoinPurpose::Watch, None)
    }

    pub fn arrive(&mut self, purpose: JoinPurpose, level: Option<Level>) -> Node {
        self.programs.push(Program::new(purpose, Pilot::new(level, self.seed)));
        self.start(self.programs.len() - 1);
        self.programs.len() - 1
    }

    fn environment(&mut self, node: Node) -> Environment {
        Environment {
            transport: self.network.transport(node),
            voice_events: None,
            secrets: self.secrets.fork(),
            date: || DATE,
        }
    }

    pub fn host(&mut self, node: Node, opening: Opening) {
        let store = self.programs[node].store();
        let hosting = Hosting {
            opening,
            replays: store.replays(),
            store,
            attended: true,
            person: self.person,
            voice: false,
        };
        let driver = at_once(Driver::host(hosting, self.environment(node), self.now));
        self.programs[node].start(driver);
    }

    /// Starts a dead program, with nothing but what it has stored.
    pub fn start(&mut self, node: Node) {
        self.programs[node].disk.set_full(false);
        match at_once(self.programs[node].store().last_table(TableKind::Online)) {
            Ok((table, _)) => self.host(node, Opening::Resumed(table.into())),
            Err(_) => self.visit(node),
        }
    }

    /// The same as a guest, whatever it has hosted.
    pub fn visit(&mut self, node: Node) {
        let (store, purpose) = (self.programs[node].store(), self.programs[node].purpose.clone());
        let target = if purpose == JoinPurpose::Watch {
            Target::Watch(self.watch)
        } else {
            Target::Room(self.code.clone())
        };
        let mut joining = Joining::new(Address { target, endpoint: endpoint(), watch: false }, purpose);
        joining.pass = at_once(store.seats(&self.code)).kept.into_iter().next().map(|seat| seat.pass);
        joining.token = joining.name().and_then(|name| at_once(store.reserve_token(&self.code, name)));
        let driver = Driver::join(
            Joining { store: Some(store), is_patient: self.are_patient, person: self.person, ..joining },
            self.environment(node),
            self.now,
        );
        self.programs[node].start(driver);
    }

    pub fn kill(&mut self, node: Node, is_power_cut: bool) {
        self.network.lock().bury(node, is_power_cut);
        self.programs[node].die(&mut self.dice);
    }

    pub fn restart(&mut self, node: Node) {
        self.kill(node, false);
        self.start(node);
    }

    /// A stopped process, a locked phone or a shut lid.
    pub fn freeze(&mut self, node: Node, time: Duration) {
        self.programs[node].frozen_until = self.now + time;
        if time > secs(5) {
            self.network.lock().cut(node, true);
        }
    }

    /// Cuts a program off from the whole network for `time`.
    pub fn unplug(&mut self, node: Node, time: Duration) {
        let mut wires = self.network.lock();
        wires.part_from_server(node, time, true);
        wires.cut(node, false);
    }

    /// Parts `host` from the server for `time`, and from the guests who are `lost`.
    pub fn split(&mut self, host: Node, lost: &[Node], time: Duration, is_told: bool) {
        let mut wires = self.network.lock();
        wires.part_from_server(host, time, is_told);
        lost.iter().for_each(|&guest| wires.cut(guest, true));
    }

    pub fn command(&mut self, node: Node, command: HostCommand) {
        self.programs[node].command(Command::Host(command));
    }

    pub fn hosts(&self) -> impl Iterator<Item = (Node, &Host)> {
        self.programs.iter().enumerate().filter_map(|(node, program)| Some((node, program.host()?)))
    }

    pub fn live_host(&self) -> Option<Node> {
        self.hosts().find(|(_, host)| host.is_live()).map(|(node, _)| node)
    }

    /// That of the one host that is live.
    pub fn game(&self) -> Option<&RunningMatch> {
        self.programs[self.live_host()?].host()?.game()
    }

    pub fn state(&self, node: Node) -> &TableState {
        self.programs[node].state()
    }

    pub fn id(&self, node: Node) -> PlayerId {
        self.state(node).me().expect("it has a place").id
    }

    pub fn updates(&self) -> impl Iterator<Item = &Update> {
        self.programs.iter().flat_map(|program| &program.updates)
    }

    pub fn run_for(&mut self, time: Duration) {
        let end = self.now + time;
        while self.step(end) {}
        self.advance_to(end);
    }

    /// Looks once a second, and says whether `done` came to hold within `limit`.
    pub fn run_until(&mut self, limit: Duration, done: impl Fn(&Self) -> bool) -> bool {
        let end = self.now + limit;
        while !done(self) && self.now < end {
            self.run_for(secs(1));
        }
        done(self)
    }

    fn advance_to(&mut self, time: Duration) {
        self.now = self.now.max(time);
        self.network.lock().now = self.now;
    }

    /// Jumps to the next thing that is due, unless that is after `end`.
    fn step(&mut self, end: Duration) -> bool {
        let programs =
            self.programs.iter().enumerate().filter_map(|(node, it)| Some((it.next_due()?, Some(node))));
        let next = programs.chain(self.network.lock().next_due().map(|at| (at, None))).min();
        let Some((at, node)) = next.filter(|&(at, _)| at <= end) else { return false };
        self.advance_to(at);
        match node {
            Some(node) => self.run(node),
            None => {
                let heard = self.network.lock().step();
                heard.into_iter().for_each(|(node, event)| self.programs[node].post(Input::Transport(event)));
            }
        }
        true
    }

    /// Once another host has made a move, none before it makes any.
    fn run(&mut self, node: Node) {
        let progress = |program: &Program| {
            program.host().map(|it| (it.term(), it.game().map_or(0, |game| game.steps().len())))
        };
        let before = progress(&self.programs[node]);
        if !self.programs[node].step(self.now, &mut self.dice) {
            return self.kill(node, true);
        }
        if let Some(((term, steps), (_, steps_now))) = before.zip(progress(&self.programs[node]))
            && steps != steps_now
            && self.reigns.last() != Some(&(node, term))
        {
            assert!(
                self.reigns.iter().all(|&(_, earlier)| earlier < term),
                "{node} moves in term {term} after {:?}",
                self.reigns
            );
            self.reigns.push((node, term));
        }
    }

    /// Where each program stands, for a test that has failed.
    pub fn describe(&self) -> String {
        let line = |(node, program): (Node, &Program)| {
            let (state, ending) = (program.state(), program.ending());
            let host =
                program.host().map(|it| (it.term(), it.is_candidate(), it.roster().halt, it.is_playing()));
            let seats = at_once(program.store().seats(&self.code)).kept;
            let terms = Vec::from_iter(seats.iter().map(|seat| seat.pass.term));
            let steps = state.game.as_ref().map(|game| game.timeline.len());
            format!(
                "\n{node}: host {host:?}, {:?}, {:?}, {ending:?}, {steps:?} steps, seats of terms {terms:?}",
                state.status, state.failover
            )
        };
        format!("after {:?}{}", self.reigns, String::from_iter(self.programs.iter().enumerate().map(line)))
    }

    pub fn assert_nobody_is_accused(&self) {
        let accusation = Update::Judged(Fairness::Doubted(Doubt::UnknownShare));
        assert!(self.updates().all(|update| *update != accusation), "an honest host is accused");
    }
}
