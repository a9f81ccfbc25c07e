//! Tables that change hosts, with a signalling server that gives the code to one host at a time.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use wildstack_game::{Level, Seed, Stream, Viewer};

use super::chaos::for_each_seed;
use super::playout::any_rules;
use super::world::{Heir, World};
use super::{match_to, secs};
use crate::limits::{CODE_LEASE, ECHO_INTERVAL};
use crate::{
    AutoStart, JoinRoute, GuestOutput, Halt, Host, HostCommand, JoinPurpose, Role, SavedTable, Settings, Status,
    FailoverStatus, Update,
};

const NONCE: [u8; 8] = [7; 8];
const BEAT: Duration = Duration::from_millis(250);

/// A world with what the drivers and the server add to it.
pub struct Evening {
    pub world: World,
    /// When the first host last fell silent. The server notices only once its lease has run out.
    silent_since: Duration,
    /// For each host, until when it can't reach the server, and whether it has been told.
    cut_off: Vec<(Duration, bool)>,
    /// Whether people press "go on" when they are offered it.
    pub impatient: bool,
    /// The hosts that have made a move, in the order that they did.
    reigns: Vec<usize>,
    logged: Vec<Option<usize>>,
    /// The clients that have been handed the table.
    shown_all: Vec<usize>,
}

fn steps_of(host: &Host) -> usize {
    host.game.as_ref().map_or(0, |game| game.steps.len())
}

impl Evening {
    pub fn new(seed: u64, people: usize, settings: Settings) -> Self {
        let settings = Settings {
            capacity: people + 1,
            auto_start: AutoStart::FirstGame,
            endpoint: Some(Default::default()),
            ..settings
        };
        let mut world = World::new(seed, settings, 1);
        for person in 0..people {
            world.arrive(
                JoinPurpose::Play { name: format!("P{person}"), wait: true },
                JoinRoute::Invite,
                None,
                Some(Level::Normal),
            );
            world.run_for(BEAT);
        }
        world.watch();
        let mut evening = Self {
            world,
            silent_since: Duration::ZERO,
            cut_off: vec![Default::default()],
            impatient: true,
            reigns: Vec::new(),
            logged: vec![None],
            shown_all: Vec::new(),
        };
        evening.run_for(secs(8));
        evening
    }

    pub fn run_for(&mut self, time: Duration) {
        for _ in 0..time.as_millis() / BEAT.as_millis() {
            self.world.run_for(BEAT);
            self.change_roles();
            self.tend_the_code();
            self.be_people();
            self.world.flush();
            self.assert_one_goes_on();
        }
    }

    fn become_host(&mut self, client: usize, host: Host) {
        self.world.heirs.push(Heir { host: Some(host), disk: Vec::new() });
        self.cut_off.push((self.world.clients[client].offline_until, false));
        self.logged.push(None);
        self.world.clients[client].own_host = Some(self.world.heirs.len());
        self.world.clients[client].guest.redial(self.world.now);
    }

    fn change_roles(&mut self) {
        let now = self.world.now;
        for (client, request) in std::mem::take(&mut self.world.requests) {
            let guest = &mut self.world.clients[client].guest;
            match request {
                GuestOutput::Offered { .. } => guest.answer_offer(true, None),
                GuestOutput::Inherit(estate) => {
                    self.shown_all.push(client);
                    // A program that has been restarted since has lost it.
                    guest
                        .inheritance(&estate, 0)
                        .into_iter()
                        .for_each(|table| self.become_host(client, Host::resume(table, now)));
                }
                _ => match guest.candidacy(0) {
                    Some(table) => self.become_host(client, Host::canvass(table, now)),
                    None => guest.redial(now),
                },
            }
        }
        self.world.stepped_down.clear();
        for host in self
            .world
            .hosts()
            .filter(|(_, host)| host.is_retired())
            .map(|(index, _)| index)
            .collect::<Vec<_>>()
        {
            self.world.crash(host);
            for client in self.world.clients.iter_mut().filter(|client| client.own_host == Some(host)) {
                client.own_host = None;
                client.guest.redial(now);
            }
        }
    }

    fn tend_the_code(&mut self) {
        let (now, running) = (self.world.now, self.world.hosts().map(|(index, _)| index).collect::<Vec<_>>());
        let is_online = |evening: &Self, host: usize| {
            evening.cut_off[host].0 <= now && (host > 0 || evening.world.host_frozen_until <= now)
        };
        let has_lease =
            |host| host == 0 && self.world.host_frozen_until > now && now < self.silent_since + CODE_LEASE;
        self.world.holder = self
            .world
            .holder
            .filter(|&host| running.contains(&host) && (is_online(self, host) || has_lease(host)));
        for index in running.into_iter().filter(|&index| self.world.holder != Some(index)).collect::<Vec<_>>()
        {
            let holder = self
                .world
                .hosts()
                .find(|&(other, _)| Some(other) == self.world.holder)
                .map(|(_, host)| host.vouch(NONCE));
            let (is_online, is_frozen) =
                (is_online(self, index), index == 0 && self.world.host_frozen_until > now);
            // A host that isn't told of a dead socket finds out by its echo.
            let finds_out = self.cut_off[index].1
                || (now.as_millis() / BEAT.as_millis()).is_multiple_of(4 * ECHO_INTERVAL.as_secs() as u128);
            let host = self.world.host_at(index).as_mut().unwrap();
            if is_online || finds_out && !is_frozen {
                if !host.is_canvassing() || holder.is_some() || !is_online {
                    host.handle_code(false, now);
                }
                match holder.filter(|_| is_online) {
                    Some(vouchers) => host.handle_rival(NONCE, &vouchers, now),
                    None if is_online => {
                        host.handle_code(true, now);
                        self.world.holder = Some(index);
                    }
                    _ => {}
                }
            }
        }
    }

    fn be_people(&mut self) {
        for client in &mut self.world.clients {
            match (&client.state().succession, &client.state().status) {
                (FailoverStatus::Possible | FailoverStatus::Offered(_), _) if self.impatient => {
                    client.guest.go_on(self.world.now)
                }
                (_, Status::Stalled) => client.guest.wait_longer(self.world.now),
                _ => {}
            }
        }
    }

    /// Once another host has made a move, none before it makes any.
    fn assert_one_goes_on(&mut self) {
        for (index, host) in self.world.hosts() {
            let has_moved =
                self.logged[index].replace(steps_of(host)).is_some_and(|before| before != steps_of(host));
            if has_moved && self.reigns.last() != Some(&index) {
                assert!(!self.reigns.contains(&index), "host {index} goes on after {:?}", self.reigns);
                self.reigns.push(index);
            }
        }
    }

    fn client_hosting(&self, host: usize) -> Option<usize> {
        self.world.clients.iter().position(|client| client.own_host == Some(host))
    }

    /// `kill -9`. The program stays dead until it is [revived](Self::revive).
    pub fn kill(&mut self, host: usize) {
        self.world.crash(host);
        self.logged[host] = None;
        if let Some(client) = self.client_hosting(host) {
            self.world.clients[client].frozen_until = Duration::MAX;
        }
    }

    pub fn revive(&mut self, host: usize) {
        let (client, disk) = (
            self.client_hosting(host),
            if host == 0 { &self.world.disk } else { &self.world.heirs[host - 1].disk },
        );
        let resumed = SavedTable::read(disk, 0).ok().map(|saved| Host::resume(saved, self.world.now));
        if let Some(client) = client {
            self.world.clients[client].own_host = resumed.as_ref().map(|_| host);
            self.world.restart(client);
        }
        *self.world.host_at(host) = resumed;
    }

    fn split(&mut self, host: usize, lost: &[usize], time: Duration, is_told: bool) {
        self.cut_off[host] = (self.world.now + time, is_told);
        lost.iter().for_each(|&client| self.world.cut(client, true));
    }

    /// A stopped process, or a shut lid.
    pub fn silence(&mut self, time: Duration) {
        if self.world.host_frozen_until <= self.world.now {
            self.silent_since = self.world.now;
        }
        self.world.host_frozen_until = self.world.now + time;
        (0..self.world.clients.len())
            .filter(|_| time > secs(5))
            .for_each(|client| self.world.cut(client, true));
    }

    pub fn live_host(&self) -> Option<(usize, &Host)> {
        self.world.hosts().find(|(_, host)| host.is_live())
    }

    pub fn finish(&mut self) -> bool {
        (0..120).any(|_| {
            self.run_for(secs(5));
            self.live_host().is_some_and(|(_, host)| host.game.is_some() && !host.is_playing())
        })
    }

    /// Steps hold no other's cards, a full log comes only after its round, and an estate only to a host.
    fn assert_no_card_has_leaked(&self) {
        for (index, client) in self.world.clients.iter().enumerate() {
            let estates = client.received.iter().filter(|it| {
                matches!(crate::protocol::ToGuest::decode(it), Ok(Some(crate::protocol::ToGuest::TableSnapshot(_))))
            });
            assert!(estates.count() == 0 || self.shown_all.contains(&index));
            let mut state = crate::TableState::default();
            for update in &client.updates {
                state.apply(update, Duration::ZERO).unwrap();
                let Some(game) = &state.game else { continue };
                let (view, own) = (game.view(), game.viewer.seat());
                let mut others =
                    (0..view.seats()).filter(|&seat| Some(seat) != own).flat_map(|seat| view.hand(seat));
                assert!(others.all(|card| card.front().is_none()), "client {index} sees another's card");
                if let Update::Revealed { steps, .. } = update {
                    assert!(own.is_some() && steps.last().unwrap().ends_round());
                }
            }
        }
    }
}

#[test]
fn a_hand_over_keeps_every_hand_and_one_replay_and_the_old_host_never_runs_again() {
    let mut evening = Evening::new(1, 3, Settings::default());
    evening.world.command(HostCommand::SetPaused(true));
    let before = evening.world.truth().clone();
    evening.world.command(HostCommand::HandOver { to: evening.world.id(2), bot_stays: true });
    evening.run_for(secs(12));
    let (index, heir) = evening.live_host().unwrap();
    assert_eq!(
        (index, heir.game.as_ref().unwrap().dealer.game().view(Viewer::All)),
        (1, before.dealer.game().view(Viewer::All))
    );
    assert!(evening.world.clients.iter().all(|client| client.state().player(2).unwrap().role == Role::Host));

    evening.revive(0);
    assert!(evening.world.host().is_retired());
    let now = evening.world.now;
    evening.world.host_at(1).as_mut().unwrap().handle_command(HostCommand::SetPaused(false), now);
    assert!(evening.finish());
    let game = evening.world.clients[0].state().game.as_ref().unwrap();
    assert!(
        matches!(&game.replay.rounds()[0], wildstack_replay::Round::Full(steps) if steps.to_vec().starts_with(&before.steps))
    );
    assert_eq!(game.fairness, Some(crate::Fairness::Verified));
    assert!(evening.world.clients[3].view().winner().is_some(), "the spectator has followed");
}

#[test]
fn a_successor_that_dies_before_it_accepts_sees_no_card_and_the_host_goes_on() {
    let mut evening = Evening::new(1, 3, Settings::default());
    evening.world.clients[1].frozen_until = evening.world.now + secs(12);
    evening.world.command(HostCommand::HandOver { to: evening.world.id(2), bot_stays: true });
    assert!(evening.finish() && evening.reigns == [0] && evening.shown_all.is_empty());
    evening.assert_no_card_has_leaked();
}

#[test]
fn guests_replace_a_vanished_host_with_the_same_seats_and_scores() {
    let mut evening = Evening::new(2, 3, match_to("2000"));
    while evening.world.truth().rounds.len() < 2 {
        evening.run_for(secs(5));
    }
    let before = evening.world.truth().clone();
    evening.impatient = false;
    evening.kill(0);
    evening.run_for(secs(30));
    evening.world.clients[1].guest.go_on(evening.world.now);
    evening.run_for(secs(20));
    assert_eq!(
        (evening.live_host().map(|it| it.0), &evening.world.clients[0].state().succession),
        (None, &FailoverStatus::Offered("P1".into()))
    );

    evening.world.clients[0].guest.go_on(evening.world.now);
    evening.run_for(secs(6));
    for client in &evening.world.clients {
        let game = client.state().game.as_ref().unwrap();
        assert_eq!(
            (&game.replay.header().names, game.standings.scores()),
            (&before.header.names, before.standings.scores())
        );
        assert!(game.timeline.round_starts().len() == 2 && game.view().winner().is_none());
    }
    evening.revive(0);
    evening.run_for(secs(2));
    assert!(evening.world.host.is_none() && evening.reigns == [0, 1], "the old host has stepped down");
}

#[test]
fn a_minority_cannot_go_on_and_a_host_that_keeps_only_a_minority_halts() {
    let mut evening = Evening::new(3, 4, match_to("2000"));
    evening.split(0, &[0, 1], secs(400), false);
    evening.run_for(secs(60));
    assert!(evening.reigns == [0] && evening.world.host().is_live(), "half of the guests are no majority");

    let mut evening = Evening::new(3, 4, match_to("2000"));
    evening.split(0, &[0, 1, 2], secs(100), false);
    evening.run_for(secs(60));
    assert_eq!(
        (evening.reigns.len(), evening.world.clients[3].state().halt()),
        (2, Some(Halt::AwaitingGuests))
    );
    evening.run_for(secs(60));
    assert!(
        evening.world.host.is_none() && evening.world.clients[3].state().halt().is_none(),
        "the rest follow"
    );
}

#[test]
fn at_most_one_host_goes_on_whatever_happens() {
    static CHANGED_HANDS: AtomicU32 = AtomicU32::new(0);
    for_each_seed(|seed| _ = CHANGED_HANDS.fetch_add(changes_hands(seed).into(), Ordering::Relaxed));
    assert!(CHANGED_HANDS.load(Ordering::Relaxed) > 0, "no table changed hands");
}

#[test]
fn a_host_that_has_handed_over_does_not_stand_against_its_successor() {
    [6817, 10999, 14588, 21929].into_iter().for_each(|seed| _ = changes_hands(seed));
}

#[test]
fn an_heir_that_comes_back_after_an_election_steps_down() {
    [26320, 68577, 77721, 81277].into_iter().for_each(|seed| _ = changes_hands(seed));
}

/// Plays an evening with the faults that `seed` picks, and says whether a guest ends up as its host.
fn changes_hands(seed: u64) -> bool {
    let mut dice = Seed::from_number(seed).dice(Stream::Shuffle);
    let mut rules = any_rules(&mut dice);
    rules.set("points_to_win", dice.pick(&["0", "150"]).unwrap()).unwrap();
    let people = dice.within(1..=5) as usize;
    let mut evening = Evening::new(seed, people, Settings { rules, ..Settings::default() });
    evening.world.delay_ms = dice.pick(&[(1, 3), (20, 80), (5, 400)]).map(|(low, high)| low..=high).unwrap();
    let mut dead = Vec::new();
    for _ in 0..dice.within(1..=7) {
        let (now, time) = (evening.world.now, secs(dice.pick(&[3, 25, 70]).unwrap()));
        let hosts: Vec<_> = evening.world.hosts().map(|(index, _)| index).collect();
        let command = |evening: &mut Evening, host, command| {
            evening.world.host_at(host).as_mut().unwrap().handle_command(command, now)
        };
        match (dice.below(8), dice.pick(&hosts)) {
            (0 | 1, Some(host)) => {
                let to = dice.within(1..=people as u32) as usize;
                // The bot came first, and the people in their order.
                let id = crate::PlayerId::new(0, to as u32 + 1);
                command(&mut evening, host, HostCommand::HandOver { to: id, bot_stays: dice.chance(0.7) });
                evening.run_for(BEAT * dice.below(5));
                match (dice.below(4), evening.world.clients[to - 1].own_host) {
                    (0, Some(heir)) if !dead.contains(&heir) => dead.push((evening.kill(heir), heir).1),
                    (0, None) => evening.world.restart(to - 1),
                    _ => {}
                }
            }
            (2 | 3, Some(host)) => dead.push((evening.kill(host), host).1),
            (4, Some(host)) => {
                let lost: Vec<_> = (0..people).filter(|_| dice.chance(0.6)).collect();
                evening.split(host, &lost, time, dice.chance(0.5));
            }
            (5, Some(0)) => evening.silence(time),
            (6, Some(host)) => command(&mut evening, host, HostCommand::SetPaused(dice.chance(0.5))),
            _ => dead.pop().into_iter().for_each(|host| evening.revive(host)),
        }
        evening.run_for(secs(dice.pick(&[0, 2, 12, 22, 45]).unwrap()));
    }
    dead.into_iter().for_each(|host| evening.revive(host));
    evening.run_for(secs(100));
    assert!(evening.world.hosts().filter(|(_, host)| host.is_live()).count() <= 1);
    evening.assert_no_card_has_leaked();
    for update in evening.world.clients.iter().flat_map(|client| &client.updates) {
        let accuses = matches!(update, Update::Judged(crate::Fairness::Doubted(why)) if why.contains("may have picked"));
        assert!(!accuses, "an honest host is accused");
    }
    evening.live_host().is_some_and(|(host, _)| host > 0)
}
