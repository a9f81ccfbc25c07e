use std::collections::VecDeque;
use std::time::Duration;

use wildstack_net_types::{Address, Target};
use wildstack_protocol::Command;
use wildstack_table::{Guest, Host, JoinPurpose, SavedTable, SeatPass};
use wildstack_transport::TransportEvent;
use wildstack_voice::{Calls, VoiceEvent};

use super::as_guest::GuestRole;
use super::as_host::HostRole;
use super::shared::{Environment, Promotion, RoleChange, Shared};
use super::voice_chat::VoiceChat;
use crate::job::{Job, StoreReply};
use crate::options::{Hosting, Joining, Opening};
use crate::store::{KeptSeat, ReplayStore, Store, TableKind};

#[derive(Debug)]
pub enum Input {
    Command(Command),
    Transport(TransportEvent),
    Voice(VoiceEvent),
    Stored(StoreReply),
}

/// A program's end of a table. Like the state machines in it, it reads no clock and waits for nothing:
/// `handle_*` takes what happened and when, and `poll_*` gives what to do.
pub struct Driver {
    role: Role,
    shared: Shared,
    /// What has come while the role waits for the store.
    deferred: VecDeque<Input>,
}

enum Role {
    Guest(Box<GuestRole>),
    Host(Box<HostRole>),
}

impl Driver {
    pub fn join(joining: Joining, mut environment: Environment, now: Duration) -> Self {
        let guest =
            Guest::new(joining.purpose.clone(), joining.pass.clone(), environment.secrets.fork(), now);
        let guest = guest.asking_with(joining.token).played_by(joining.person).coming_by(joining.code());
        let guest = if joining.is_patient { guest.patient() } else { guest };
        let mut shared = share(environment, guest, joining.voice);
        Self::start(Role::Guest(GuestRole::new(joining, &mut shared).into()), shared, now)
    }

    /// A table that another program has taken over is joined instead, for which the store is read.
    pub async fn host(hosting: Hosting, mut environment: Environment, now: Duration) -> Self {
        let (Hosting { opening, store, attended, person, voice, replays }, secrets) =
            (hosting, &mut environment.secrets);
        let (is_resumed, mut has_loss, mut later_pass) =
            (matches!(opening, Opening::Resumed(_)), false, None);
        let host = match opening {
            Opening::New(setup) => {
                let mut host = Host::new(*setup, now);
                person.and_then(|person| person.look).into_iter().for_each(|look| host.set_own_look(look));
                host
            }
            Opening::Resumed(mut saved) => {
                // A save that is out of date would deal again from shares that the players have seen.
                saved.reseed(secrets);
                (has_loss, later_pass) = (saved.loss().is_some(), pass_from_later_host(&saved, &store).await);
                match saved.is_reclaimable() && later_pass.is_none() {
                    true => Host::stand_for_election(*saved, secrets.fork(), now),
                    false => Host::resume(*saved, secrets.fork(), now),
                }
            }
        };
        let (purpose, pass) = match host.own_seat().filter(|_| attended) {
            Some((name, pass)) => (JoinPurpose::Play { name, wait: true }, later_pass.or(Some(pass))),
            None => (JoinPurpose::Watch, None),
        };
        let as_guest = host.settings().endpoint.clone().map(|endpoint| {
            let address = Address { target: Target::Room(host.code().clone()), endpoint, watch: false };
            Joining {
                pass: pass.clone(),
                store: Some(store),
                person,
                voice,
                ..Joining::new(address, purpose.clone())
            }
        });
        if let Some(joining) = as_guest.clone().filter(|_| host.is_retired()) {
            return Self::join(joining, environment, now);
        }
        let guest = Guest::new(purpose, pass, secrets.fork(), now).played_by(person);
        let mut shared = share(environment, guest, voice && as_guest.is_some());
        begin_hosting(&host, replays, has_loss, &mut shared);
        Self::start(
            Role::Host(HostRole::new(host, is_resumed, as_guest, None, &mut shared).into()),
            shared,
            now,
        )
    }

    fn start(role: Role, shared: Shared, now: Duration) -> Self {
        let mut driver = Self { role, shared, deferred: VecDeque::new() };
        driver.flush(now);
        driver
    }

    pub fn handle_input(&mut self, input: Input, now: Duration) {
        match input {
            Input::Stored(reply) => {
                self.take_reply(reply);
                self.flush(now);
            }
            input => self.deferred.push_back(input),
        }
        while let Some(input) = (!self.is_waiting()).then(|| self.deferred.pop_front()).flatten() {
            let shared = &mut self.shared;
            match (input, &mut self.role) {
                (Input::Command(command), Role::Guest(role)) => role.handle_command(command, shared, now),
                (Input::Command(command), Role::Host(role)) => role.handle_command(command, shared, now),
                (Input::Transport(event), Role::Guest(role)) => role.handle_event(event, shared, now),
                (Input::Transport(event), Role::Host(role)) => role.handle_event(event, now),
                (Input::Voice(event), _) => shared.voice.handle_event(event, now),
                (Input::Stored(_), _) => {}
            }
            self.flush(now);
        }
    }

    fn take_reply(&mut self, reply: StoreReply) {
        match (reply, &mut self.role) {
            (StoreReply::TableSaved(has_worked), Role::Host(role)) => role.handle_table_saved(has_worked),
            (StoreReply::SeatKept(has_worked), Role::Guest(role)) => role.handle_seat_kept(has_worked),
            (StoreReply::Mutes(mutes), _) => self.shared.voice.take_mutes(mutes, &self.shared.guest),
            (StoreReply::TableSaved(_) | StoreReply::SeatKept(_), _) => {}
        }
    }

    fn is_waiting(&self) -> bool {
        matches!(&self.role, Role::Guest(role) if role.is_waiting())
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let role = match &self.role {
            Role::Guest(role) => role.poll_timeout(&self.shared),
            Role::Host(role) => role.poll_timeout(),
        };
        role.into_iter().chain(self.shared.voice.poll_timeout()).min().filter(|_| !self.is_waiting())
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        if self.poll_timeout().is_none_or(|due| now < due) {
            return;
        }
        match &mut self.role {
            Role::Guest(role) => role.handle_timeout(&mut self.shared, now),
            Role::Host(role) => role.handle_timeout(now),
        }
        let ice = || match &self.role {
            Role::Guest(role) => role.ice(),
            Role::Host(role) => role.ice(),
        };
        self.shared.voice.handle_timeout(ice, now);
        self.flush(now);
    }

    /// The writer must do them in order.
    pub fn poll_job(&mut self) -> Option<Job> {
        self.shared.jobs.pop_front()
    }

    /// Whether it is over, and every link has closed.
    pub fn is_finished(&self) -> bool {
        match &self.role {
            Role::Guest(role) => role.is_finished(&self.shared),
            Role::Host(role) => role.is_finished(),
        }
    }

    pub fn guest(&self) -> &Guest {
        &self.shared.guest
    }

    /// The host that it runs, if any.
    pub fn own_host(&self) -> Option<&Host> {
        if let Role::Host(role) = &self.role { Some(role.host()) } else { None }
    }

    fn flush(&mut self, now: Duration) {
        let shared = &mut self.shared;
        shared.voice.flush(&mut shared.guest, &mut shared.jobs);
        while let Some(change) = match &mut self.role {
            Role::Guest(role) => role.flush(shared, now),
            Role::Host(role) => role.flush(shared, now),
        } {
            shared.guest.redial(now);
            self.role = match change {
                RoleChange::ToGuest(joining) => Role::Guest(GuestRole::new(*joining, shared).into()),
                RoleChange::ToHost(promotion) => Role::Host(promote(*promotion, shared, now).into()),
            };
        }
    }
}

/// A host that was replaced may have come back since, and been given another token.
async fn pass_from_later_host(saved: &SavedTable, store: &Store) -> Option<SeatPass> {
    let (name, own) = saved.own_seat().filter(|_| saved.is_retired())?;
    let is_later =
        |seat: &KeptSeat| seat.pass.table == own.table && seat.pass.term > own.term && seat.goes_by(&name);
    store.seats(saved.code()).await.kept.into_iter().find(is_later).map(|seat| seat.pass)
}

fn share(mut environment: Environment, guest: Guest, has_voice: bool) -> Shared {
    let report = environment.voice_events.clone().filter(|_| has_voice);
    let voice = VoiceChat::new(report.map(|report| Calls::new(report, environment.secrets.fork())));
    Shared { environment, guest, voice, jobs: VecDeque::new() }
}

fn begin_hosting(host: &Host, replays: ReplayStore, has_loss: bool, shared: &mut Shared) {
    let (kind, is_seated) = (TableKind::of(host.settings()), shared.guest.pass().is_some());
    shared.jobs.push_back(Job::BeginHosting { kind, table: host.id(), replays, is_seated, has_loss });
}

fn promote(promotion: Promotion, shared: &mut Shared, now: Duration) -> HostRole {
    let (Promotion { table, needs_election, server, joining }, secrets) =
        (promotion, shared.environment.secrets.fork());
    let host = if needs_election {
        Host::stand_for_election(table, secrets, now)
    } else {
        Host::resume(table, secrets, now)
    };
    joining.store.iter().for_each(|store| begin_hosting(&host, store.replays(), false, shared));
    HostRole::new(host, true, Some(joining), server, shared)
}
