//! The real [`Host`] and [`Guest`] on virtual time, joined by wires that can be slow or cut.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;
use std::time::Duration;

use wildstack_game::{Action, Dice, Level, Seed, Stream, View};
use wildstack_net::{
    Autopilot, JoinRoute, Ending, Guest, GuestOutput, Host, HostCommand, HostOutput, JoinPurpose, LinkId, SavedTable,
    SeatPass, Settings, TableSetup, TableState, ConnectError, Update,
};
use wildstack_replay::Replay;

/// How long WebRTC takes to call a silent link disconnected, and then failed.
const DISCONNECTED_AFTER: Duration = Duration::from_secs(5);
const FAILED_AFTER: Duration = Duration::from_secs(30);

pub struct World {
    pub now: Duration,
    /// None between a crash and the restart.
    pub host: Option<Host>,
    pub host_frozen_until: Duration,
    /// The host crashes after this many more outputs, and the write that it is at is torn.
    pub crash_after: Option<u32>,
    pub disk: Vec<u8>,
    /// Until the host's next restart, all its saves fail.
    pub disk_is_full: bool,
    pub records: BTreeMap<u32, Replay>,
    pub clients: Vec<Client>,
    /// Hosts that clients have become. They count from 1, after the first host.
    pub heirs: Vec<Heir>,
    /// The host that has the code on the signalling server.
    pub holder: Option<usize>,
    /// What a driver would have to act on: each client's outputs that change its role, and the hosts that step down.
    pub requests: Vec<(usize, GuestOutput)>,
    pub stepped_down: Vec<usize>,
    /// What the hosts have had to tell their people.
    pub warnings: Vec<String>,
    /// One way, drawn afresh for each message.
    pub delay_ms: RangeInclusive<u32>,
    pub dice: Dice,
    wires: BTreeMap<LinkId, Wire>,
    last_link: LinkId,
    seed: Seed,
}

pub struct Heir {
    pub host: Option<Host>,
    pub disk: Vec<u8>,
}

pub struct Client {
    /// The host that runs in the same program.
    pub own_host: Option<usize>,
    pub guest: Guest,
    /// The bot that plays it; without one, the test does.
    pub bot: Option<Level>,
    pub frozen_until: Duration,
    pub offline_until: Duration,
    pub pass: Option<SeatPass>,
    pub sent: Vec<Vec<u8>>,
    pub received: Vec<Vec<u8>>,
    pub updates: Vec<Update>,
    pub link: Option<LinkId>,
    dialing: Option<LinkId>,
    intent: JoinPurpose,
    door: JoinRoute,
    pilot: Option<Autopilot>,
}

struct Wire {
    client: usize,
    host: usize,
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
    Host(usize),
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
    pub fn new(seed: u64, settings: Settings, bots: usize) -> Self {
        let seed = Seed::from_number(seed);
        let bots = vec![Level::Normal; bots];
        let setup =
            TableSetup { settings, own_name: None, bots, entropy: seed.child(0), date: 1_800_000_000 };
        let mut world = Self {
            now: Duration::ZERO,
            host: Some(Host::new(setup, Duration::ZERO)),
            host_frozen_until: Duration::ZERO,
            crash_after: None,
            disk: Vec::new(),
            disk_is_full: false,
            records: BTreeMap::new(),
            clients: Vec::new(),
            heirs: Vec::new(),
            holder: Some(0),
            requests: Vec::new(),
            stepped_down: Vec::new(),
            warnings: Vec::new(),
            delay_ms: 10..=10,
            dice: seed.dice(Stream::Pauses),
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

    pub fn hosts(&self) -> impl Iterator<Item = (usize, &Host)> {
        let all = std::iter::once(&self.host).chain(self.heirs.iter().map(|heir| &heir.host));
        all.enumerate().filter_map(|(index, host)| Some((index, host.as_ref()?)))
    }

    pub fn host_at(&mut self, index: usize) -> &mut Option<Host> {
        if index == 0 { &mut self.host } else { &mut self.heirs[index - 1].host }
    }

    fn thaw_of(&self, host: usize) -> Duration {
        if host == 0 { self.host_frozen_until } else { Duration::ZERO }
    }

    pub fn join(&mut self, name: &str, bot: Option<Level>) -> usize {
        self.arrive(JoinPurpose::Play { name: name.to_owned(), wait: false }, JoinRoute::Invite, None, bot)
    }

    pub fn watch(&mut self) -> usize {
        self.arrive(JoinPurpose::Watch, JoinRoute::Watch, None, None)
    }

    pub fn arrive(
        &mut self,
        intent: JoinPurpose,
        door: JoinRoute,
        pass: Option<SeatPass>,
        bot: Option<Level>,
    ) -> usize {
        let guest = Guest::new(intent.clone(), pass.clone(), self.entropy(), self.now);
        self.clients.push(Client {
            own_host: None,
            guest,
            bot,
            frozen_until: Duration::ZERO,
            offline_until: Duration::ZERO,
            pass,
            sent: Vec::new(),
            received: Vec::new(),
            updates: Vec::new(),
            link: None,
            dialing: None,
            intent,
            door,
            pilot: None,
        });
        self.flush();
        self.clients.len() - 1
    }

    fn entropy(&mut self) -> Seed {
        self.seed.child(1 + self.dice.below(u32::MAX - 1))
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

    /// Loses what is on a client's links. Either both ends are told at once, or they must find out.
    pub fn cut(&mut self, client: usize, silently: bool) {
        for wire in self.wires.values_mut().filter(|wire| {
            wire.client == client && !wire.cut && Some(wire.host) != self.clients[client].own_host
        }) {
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
        let (entropy, client) = (self.entropy(), &mut self.clients[index]);
        client.guest = Guest::new(client.intent.clone(), client.pass.clone(), entropy, self.now);
        (client.link, client.dialing, client.pilot, client.frozen_until) = (None, None, None, Duration::ZERO);
        self.flush();
    }

    pub fn crash_host(&mut self) {
        (self.crash_after, self.host_frozen_until) = (None, Duration::ZERO);
        self.crash(0);
    }

    pub fn crash(&mut self, host: usize) {
        *self.host_at(host) = None;
        for wire in self.wires.values_mut().filter(|wire| wire.host == host) {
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
        self.host = Some(Host::resume(saved, self.now));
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
            let thaws = [self.thaw_of(wire.host), self.clients[wire.client].frozen_until];
            [UP, DOWN].map(|way| {
                (wire.queues[way].front().map(|&(at, _)| at.max(thaws[way])), Due::Packet(link, way))
            })
        });
        let clients = self.clients.iter().enumerate().flat_map(|(index, client)| {
            let pilot = client.pilot.as_ref().and_then(Autopilot::poll_timeout);
            [(client.guest.poll_timeout(), Due::Guest(index)), (pilot, Due::Pilot(index))]
                .map(|(at, due)| (at.map(|at| at.max(client.frozen_until)), due))
        });
        let hosts = self.hosts().map(|(index, host)| {
            (host.poll_timeout().map(|at| at.max(self.thaw_of(index))), Due::Host(index))
        });
        packets.chain(clients).chain(hosts).filter_map(|(at, due)| Some((at?, due))).min()
    }

    /// Jumps to the next thing that is due, unless that is after `end`.
    fn step(&mut self, end: Duration) -> bool {
        let Some((at, due)) = self.next_due().filter(|&(at, _)| at <= end) else { return false };
        self.now = self.now.max(at);
        let now = self.now;
        match due {
            Due::Packet(link, way) => self.deliver(link, way),
            Due::Host(index) => self.host_at(index).as_mut().unwrap().handle_timeout(now),
            Due::Guest(index) => self.clients[index].guest.handle_timeout(now),
            Due::Pilot(index) => {
                let client = &mut self.clients[index];
                let view = client.view().clone();
                let action = client.pilot.as_mut().and_then(|pilot| pilot.handle_timeout(&view, now));
                action.into_iter().for_each(|action| client.guest.act(action, view.decision(), now));
            }
        }
        self.flush();
        true
    }

    fn deliver(&mut self, link: LinkId, way: usize) {
        let (now, wire) = (self.now, self.wires.get_mut(&link).unwrap());
        let (client, (_, packet)) = (&mut self.clients[wire.client], wire.queues[way].pop_front().unwrap());
        let door = if client.own_host == Some(wire.host) { JoinRoute::Own } else { client.door };
        let host = if wire.host == 0 { &mut self.host } else { &mut self.heirs[wire.host - 1].host };
        if wire.cut && wire.queues.iter().all(VecDeque::is_empty) {
            self.wires.remove(&link);
        }
        let round_trip = Duration::from_millis((self.delay_ms.start() + self.delay_ms.end()).into());
        match (packet, host.as_mut().filter(|_| way == UP)) {
            (Packet::Open, Some(host)) => host.handle_open(link, door, round_trip, now),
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
                let is_vacant = self.holder.is_none() && client.offline_until <= now;
                client
                    .guest
                    .handle_dial_failure(if is_vacant { ConnectError::NoSuchRoom } else { ConnectError::NoRoute }, now);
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
            if self.crash_after == Some(0) {
                if let (HostOutput::Append(bytes), false) = (output, self.disk_is_full) {
                    self.disk.extend(&bytes[..self.dice.below(bytes.len() as u32) as usize]);
                }
                self.crash_host();
                break;
            }
            self.crash_after = self.crash_after.map(|outputs| outputs - 1);
            self.carry_out(0, output);
        }
        for index in 1..=self.heirs.len() {
            while let Some(output) = self.host_at(index).as_mut().and_then(Host::poll_output) {
                self.carry_out(index, output);
            }
        }
        for index in 0..self.clients.len() {
            while let Some(output) = self.clients[index].guest.poll_output() {
                self.serve(index, output);
            }
        }
    }

    fn carry_out(&mut self, host: usize, output: HostOutput) {
        let disk = if host == 0 { &mut self.disk } else { &mut self.heirs[host - 1].disk };
        match output {
            HostOutput::Save(_) | HostOutput::Append(_) if host == 0 && self.disk_is_full => {
                self.host().handle_save_failure()
            }
            HostOutput::Save(bytes) => *disk = bytes,
            HostOutput::Append(bytes) => disk.extend(bytes),
            HostOutput::Send(link, message) => self.post(Some(link), DOWN, Packet::Message(message)),
            HostOutput::Close(link) => self.hang_up(Some(link), DOWN),
            HostOutput::Record(game, replay) => drop(self.records.insert(game, replay)),
            HostOutput::StepDown => self.stepped_down.push(host),
            HostOutput::Warning(warning) => self.warnings.push(warning),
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
            GuestOutput::Voice(_) | GuestOutput::Redirect(_) => {}
            GuestOutput::Offered { .. } | GuestOutput::Inherit(_) | GuestOutput::Stand => {
                self.requests.push((index, output))
            }
            GuestOutput::Update(update) => {
                client.steer(&update, self.seed, self.now);
                client.updates.push(update);
            }
        }
    }

    fn dial(&mut self, index: usize) {
        self.last_link += 1;
        let (link, client) = (self.last_link, &self.clients[index]);
        let host = client
            .own_host
            .or(self.holder.filter(|&host| client.offline_until.max(self.thaw_of(host)) <= self.now));
        let reachable = self.hosts().any(|(index, _)| Some(index) == host);
        self.clients[index].dialing = Some(link);
        let at = self.now + 6 * Duration::from_millis(self.dice.within(self.delay_ms.clone()).into());
        let queues = match reachable {
            true => [[(at, Packet::Open)].into(), [(at, Packet::Open)].into()],
            false => [VecDeque::new(), [(at, Packet::Closed)].into()],
        };
        self.wires
            .insert(link, Wire { client: index, host: host.unwrap_or_default(), queues, cut: !reachable });
    }
}

impl Client {
    fn steer(&mut self, update: &Update, seed: Seed, now: Duration) {
        match (update, &mut self.pilot, &self.guest.state().game) {
            (&Update::Game { number, seat, .. }, pilot, _) => {
                let pace = wildstack_net::limits::DEFAULT_PACE;
                *pilot = self
                    .bot
                    .zip(seat)
                    .map(|(level, seat)| Autopilot::new(level, seed.child(number), seat, pace));
            }
            (Update::Lobby | Update::Ended(_), pilot, _) => *pilot = None,
            (Update::Steps { steps, live: true }, Some(pilot), Some(game)) => {
                steps.iter().for_each(|step| pilot.notice(game.view(), step, now));
            }
            (Update::Roster(roster), Some(pilot), Some(game)) => {
                pilot.set_halted(roster.halt.is_some(), game, now)
            }
            (Update::Steps { .. } | Update::Refused(_), Some(pilot), Some(game)) => {
                pilot.look(game.view(), game.round_so_far(), now)
            }
            _ => {}
        }
    }
}
