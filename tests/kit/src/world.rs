//! The real [`Host`] and [`Guest`] on virtual time, joined by wires that can be slow or cut.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;
use std::time::Duration;

use wildstack_game::{Action, Dice, Level, Seed, Stream, View};
use wildstack_net_types::{ConnectError, JoinRoute, LinkId, Secrets};
use wildstack_protocol::{BotNews, Ending, HostCommand, Notice, TableState, Update};
use wildstack_replay::Replay;
use wildstack_table::{
    Guest, GuestOutput, Host, HostOutput, JoinPurpose, Person, SavedTable, SeatPass, TableSettings,
    TableSetup, TableWrite,
};

use crate::pilot::Pilot;

/// How long WebRTC takes to call a silent link disconnected, and then failed.
const DISCONNECTED_AFTER: Duration = Duration::from_secs(5);
const FAILED_AFTER: Duration = Duration::from_secs(30);

pub struct World {
    pub now: Duration,
    /// None between a crash and the restart.
    pub host: Option<Host>,
    pub host_frozen_until: Duration,
    pub disk: Vec<u8>,
    /// Until the host's next restart, all its saves fail.
    pub disk_is_full: bool,
    pub records: BTreeMap<u32, Replay>,
    pub clients: Vec<Client>,
    /// What the host has had to tell its people.
    pub notices: Vec<Notice>,
    /// And its outside bots.
    pub bot_news: Vec<BotNews>,
    /// One way, drawn afresh for each message.
    pub delay_ms: RangeInclusive<u32>,
    /// What becomes of each message on its way.
    pub tamper: fn(Vec<u8>) -> Vec<u8>,
    pub dice: Dice,
    /// Who is at the window of each program that starts from now on. With nobody, it is a script.
    pub person: Option<Person>,
    wires: BTreeMap<LinkId, Wire>,
    last_link: LinkId,
    seed: Seed,
}

pub struct Client {
    pub guest: Guest,
    pub frozen_until: Duration,
    pub offline_until: Duration,
    pub pass: Option<SeatPass>,
    pub sent: Vec<Vec<u8>>,
    pub received: Vec<Vec<u8>>,
    pub updates: Vec<Update>,
    pub link: Option<LinkId>,
    dialing: Option<LinkId>,
    purpose: JoinPurpose,
    route: JoinRoute,
    pilot: Pilot,
}

struct Wire {
    client: usize,
    /// To the host, and to the client.
    queues: [VecDeque<(Duration, Packet)>; 2],
    cut: bool,
}

const UP: usize = 0;
const DOWN: usize = 1;

#[derive(Clone)]
enum Packet {
    Open,
    Message(Vec<u8>),
    Unreachable,
    Closed,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    Packet(LinkId, usize),
    Host,
    Guest(usize),
    Pilot(usize),
}

impl Client {
    pub fn state(&self) -> &TableState {
        self.guest.state()
    }

    pub fn view(&self) -> &View {
        self.state().game.as_ref().expect("a game has begun").view()
    }

    pub fn ending(&self) -> Option<&Ending> {
        if let Update::Ended(ending) = self.updates.last()? { Some(ending) } else { None }
    }
}

impl World {
    pub fn new(seed: u64, settings: TableSettings, bots: usize) -> Self {
        let seed = Seed::from_number(seed);
        let bots = vec![Level::Normal; bots];
        let setup = TableSetup {
            settings,
            own_name: None,
            bots,
            secrets: Secrets::new(seed.child(0).to_bytes()),
            date: 1_800_000_000,
        };
        let mut world = Self {
            now: Duration::ZERO,
            host: Some(Host::new(setup, Duration::ZERO)),
            host_frozen_until: Duration::ZERO,
            disk: Vec::new(),
            disk_is_full: false,
            records: BTreeMap::new(),
            clients: Vec::new(),
            notices: Vec::new(),
            bot_news: Vec::new(),
            delay_ms: 10..=10,
            tamper: |message| message,
            dice: seed.dice(Stream::Pauses),
            person: None,
            wires: BTreeMap::new(),
            last_link: 0,
            seed,
        };
        world.flush();
        world
    }

    pub fn host(&mut self) -> &mut Host {
        self.host.as_mut().expect("the host is running")
    }

    pub fn join(&mut self, name: &str, bot: Option<Level>) -> usize {
        self.arrive(JoinPurpose::Play { name: name.to_owned(), wait: false }, JoinRoute::Invite, None, bot)
    }

    pub fn watch(&mut self) -> usize {
        self.arrive(JoinPurpose::Watch, JoinRoute::Watch, None, None)
    }

    pub fn arrive(
        &mut self,
        purpose: JoinPurpose,
        route: JoinRoute,
        pass: Option<SeatPass>,
        bot: Option<Level>,
    ) -> usize {
        let guest =
            Guest::new(purpose.clone(), pass.clone(), self.secrets(), self.now).played_by(self.person);
        self.clients.push(Client {
            guest,
            frozen_until: Duration::ZERO,
            offline_until: Duration::ZERO,
            pass,
            sent: Vec::new(),
            received: Vec::new(),
            updates: Vec::new(),
            link: None,
            dialing: None,
            purpose,
            route,
            pilot: Pilot::new(bot, self.seed),
        });
        self.flush();
        self.clients.len() - 1
    }

    pub fn secrets(&mut self) -> Secrets {
        Secrets::new(self.seed.child(1 + self.dice.below(u32::MAX - 1)).to_bytes())
    }

    pub fn command(&mut self, command: HostCommand) {
        let now = self.now;
        self.host().handle_command(command, now);
        self.flush();
    }

    pub fn act(&mut self, client: usize, action: Action) {
        let client = &mut self.clients[client];
        client.guest.act(action, client.view().decision(), self.now);
        self.flush();
    }

    /// Sends bytes that no real guest would.
    pub fn inject(&mut self, client: usize, message: Vec<u8>) {
        self.post(self.clients[client].link, UP, Packet::Message(message));
    }

    /// Sends bytes that the real host would not.
    pub fn tell(&mut self, client: usize, message: Vec<u8>) {
        self.post(self.clients[client].link, DOWN, Packet::Message(message));
    }

    /// Loses what is on a client's links. Either both ends are told at once, or they must find out.
    pub fn cut(&mut self, client: usize, silently: bool) {
        for wire in self.wires.values_mut().filter(|wire| wire.client == client && !wire.cut) {
            wire.cut = true;
            let news = match silently {
                true => vec![(DISCONNECTED_AFTER, Packet::Unreachable), (FAILED_AFTER, Packet::Closed)],
                false => vec![(Duration::ZERO, Packet::Closed)],
            };
            let news: VecDeque<_> =
                news.into_iter().map(|(after, packet)| (self.now + after, packet)).collect();
            wire.queues = [news.clone(), news];
        }
    }

    /// Cuts a client off from the network for `time`.
    pub fn unplug(&mut self, client: usize, time: Duration) {
        self.clients[client].offline_until = self.now + time;
        self.cut(client, false);
    }

    /// Kills a client's program and starts it again, with nothing but what it had stored.
    pub fn restart(&mut self, index: usize) {
        self.cut(index, true);
        let (secrets, client) = (self.secrets(), &mut self.clients[index]);
        client.guest =
            Guest::new(client.purpose.clone(), client.pass.clone(), secrets, self.now).played_by(self.person);
        (client.link, client.dialing, client.frozen_until) = (None, None, Duration::ZERO);
        client.pilot.stop();
        self.flush();
    }

    pub fn crash_host(&mut self) {
        (self.host, self.host_frozen_until) = (None, Duration::ZERO);
        for wire in self.wires.values_mut() {
            // What has left the host still arrives.
            wire.queues[UP].clear();
            if !std::mem::replace(&mut wire.cut, true) {
                let last = wire.queues[DOWN].back().map_or(self.now, |&(at, _)| at.max(self.now));
                let news =
                    [(last + DISCONNECTED_AFTER, Packet::Unreachable), (last + FAILED_AFTER, Packet::Closed)];
                wire.queues[DOWN].extend(news);
            }
        }
    }

    pub fn resume_host(&mut self) {
        self.disk_is_full = false;
        let saved = SavedTable::read(&self.disk, 1_800_000_000).expect("a saved table can always be read");
        self.host = Some(Host::resume(saved, self.secrets(), self.now));
        self.flush();
    }

    pub fn run_for(&mut self, time: Duration) {
        let end = self.now + time;
        while self.step(end) {}
        self.now = end;
    }

    /// Says whether `done` came to hold within `limit`.
    pub fn run_until(&mut self, limit: Duration, done: impl Fn(&Self) -> bool) -> bool {
        let end = self.now + limit;
        while !done(self) && self.step(end) {}
        done(self)
    }

    fn next_due(&self) -> Option<(Duration, Due)> {
        let packets = self.wires.iter().flat_map(|(&link, wire)| {
            let thaws = [self.host_frozen_until, self.clients[wire.client].frozen_until];
            [UP, DOWN].map(|way| {
                (wire.queues[way].front().map(|&(at, _)| at.max(thaws[way])), Due::Packet(link, way))
            })
        });
        let clients = self.clients.iter().enumerate().flat_map(|(index, client)| {
            let pilot = client.pilot.poll_timeout();
            [(client.guest.poll_timeout(), Due::Guest(index)), (pilot, Due::Pilot(index))]
                .map(|(at, due)| (at.map(|at| at.max(client.frozen_until)), due))
        });
        let host = self.host.as_ref().and_then(Host::poll_timeout).map(|at| at.max(self.host_frozen_until));
        packets.chain(clients).chain([(host, Due::Host)]).filter_map(|(at, due)| Some((at?, due))).min()
    }

    /// Jumps to the next thing that is due, unless that is after `end`.
    fn step(&mut self, end: Duration) -> bool {
        let Some((at, due)) = self.next_due().filter(|&(at, _)| at <= end) else { return false };
        self.now = self.now.max(at);
        let now = self.now;
        match due {
            Due::Packet(link, way) => self.deliver(link, way),
            Due::Host => self.host().handle_timeout(now),
            Due::Guest(index) => self.clients[index].guest.handle_timeout(now),
            Due::Pilot(index) => {
                let client = &mut self.clients[index];
                if let Some((action, decision)) = client.pilot.handle_timeout(client.guest.state(), now) {
                    client.guest.act(action, decision, now);
                }
            }
        }
        self.flush();
        true
    }

    fn deliver(&mut self, link: LinkId, way: usize) {
        let (now, wire) = (self.now, self.wires.get_mut(&link).unwrap());
        let (client, (_, packet)) = (&mut self.clients[wire.client], wire.queues[way].pop_front().unwrap());
        let route = client.route;
        if wire.cut && wire.queues.iter().all(VecDeque::is_empty) {
            self.wires.remove(&link);
        }
        let round_trip = Duration::from_millis((self.delay_ms.start() + self.delay_ms.end()).into());
        match (packet, self.host.as_mut().filter(|_| way == UP)) {
            (Packet::Open, Some(host)) => host.handle_open(link, route, round_trip, now),
            (Packet::Message(message), Some(host)) => host.handle_message(link, &message, now),
            (Packet::Unreachable, Some(host)) => host.handle_reachable(link, false, now),
            (Packet::Closed, Some(host)) => host.handle_close(link, now),
            _ if way == UP => {}
            (Packet::Open, _) if client.dialing == Some(link) => {
                let older = client.link.replace(link);
                client.dialing = None;
                client.guest.handle_open(round_trip, now);
                self.hang_up(older, UP);
            }
            (Packet::Closed, _) if client.dialing == Some(link) => {
                client.dialing = None;
                client.guest.handle_dial_failure(ConnectError::NoRoute, now);
            }
            _ if client.link != Some(link) => {}
            (Packet::Message(message), _) => {
                client.guest.handle_message(&message, now);
                client.received.push(message);
            }
            (Packet::Unreachable, _) => client.guest.handle_reachable(false, now),
            (Packet::Open | Packet::Closed, _) => {
                client.link = None;
                client.guest.handle_close(now);
            }
        }
    }

    fn post(&mut self, link: Option<LinkId>, way: usize, packet: Packet) {
        let packet = if let Packet::Message(message) = packet {
            Packet::Message((self.tamper)(message))
        } else {
            packet
        };
        let at = self.now + Duration::from_millis(self.dice.within(self.delay_ms.clone()).into());
        if let Some(wire) = link.and_then(|link| self.wires.get_mut(&link)).filter(|wire| !wire.cut) {
            wire.queues[way].push_back((at, packet));
        }
    }

    fn hang_up(&mut self, link: Option<LinkId>, way: usize) {
        self.post(link, way, Packet::Closed);
        link.and_then(|link| self.wires.get_mut(&link)).into_iter().for_each(|wire| wire.cut = true);
    }

    /// Carries out all the work that the state machines have put out.
    pub fn flush(&mut self) {
        while let Some(output) = self.host.as_mut().and_then(Host::poll_output) {
            self.carry_out(output);
        }
        for index in 0..self.clients.len() {
            while let Some(output) = self.clients[index].guest.poll_output() {
                self.serve(index, output);
            }
        }
    }

    fn carry_out(&mut self, output: HostOutput) {
        match output {
            HostOutput::Save(write) => {
                match write {
                    _ if self.disk_is_full => {}
                    TableWrite::Replace(bytes) => self.disk = bytes,
                    TableWrite::Append(bytes) => self.disk.extend(bytes),
                }
                let has_worked = !self.disk_is_full;
                self.host().handle_saved(has_worked);
            }
            HostOutput::Send(link, message) => self.post(Some(link), DOWN, Packet::Message(message)),
            HostOutput::Close(link) => self.hang_up(Some(link), DOWN),
            HostOutput::Record(game, replay) => drop(self.records.insert(game, replay)),
            HostOutput::StepDown => {}
            HostOutput::ForBot(_, news) => self.bot_news.push(news),
            HostOutput::Notice(notice) => self.notices.push(notice),
        }
    }

    fn serve(&mut self, index: usize, output: GuestOutput) {
        let client = &mut self.clients[index];
        match output {
            GuestOutput::Dial => self.dial(index),
            GuestOutput::CancelDial => {
                let link = client.dialing.take();
                self.hang_up(link, UP);
            }
            GuestOutput::HangUp => {
                let link = client.link.take();
                self.hang_up(link, UP);
            }
            GuestOutput::Send(message) => {
                client.sent.push(message.clone());
                self.inject(index, message);
            }
            GuestOutput::Pass(pass) => client.pass = pass,
            GuestOutput::Update(update) => {
                client.pilot.follow(&update, client.guest.state(), self.now);
                client.updates.push(update);
            }
            _ => {}
        }
    }

    fn dial(&mut self, index: usize) {
        self.last_link += 1;
        let (link, client) = (self.last_link, &self.clients[index]);
        let reachable = self.host.is_some() && client.offline_until.max(self.host_frozen_until) <= self.now;
        self.clients[index].dialing = Some(link);
        let at = self.now + 6 * Duration::from_millis(self.dice.within(self.delay_ms.clone()).into());
        let queues = match reachable {
            true => [[(at, Packet::Open)].into(), [(at, Packet::Open)].into()],
            false => [VecDeque::new(), [(at, Packet::Closed)].into()],
        };
        self.wires.insert(link, Wire { client: index, queues, cut: !reachable });
    }
}
