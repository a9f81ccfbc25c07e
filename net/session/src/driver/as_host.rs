use std::time::Duration;

use wildstack_net_types::{IceServer, JoinRoute, LinkId, Target};
use wildstack_protocol::{Command, Denial, Ending, HostCommand, Notice, Update};
use wildstack_table::{GuestOutput, Host, HostOutput};
use wildstack_transport::{Listener, ListenerEvent, RoomIds, TransportEvent};

use super::probe::Probe;
use super::shared::{RoleChange, Shared};
use crate::job::{Job, SeatChange};
use crate::options::Joining;
use crate::server_factory::HostedServer;

/// No link of a transport has this id.
const OWN_LINK: LinkId = 0;

/// The host, with the program's guest on a link in memory: a player, or else a spectator.
pub(super) struct HostRole {
    host: Host,
    /// A solo game has none.
    listener: Option<Listener>,
    probe: Option<Probe>,
    /// How it would come as a guest, were it to step down. A solo game has no other host.
    as_guest: Option<Joining>,
    steps_down: bool,
    is_stopped: bool,
    /// Whether the program has been told that it hosts, which waits for the end of an election.
    is_proclaimed: bool,
    _server: Option<HostedServer>,
}

impl HostRole {
    /// Guests may hold the code of a table that `is_resumed`.
    pub fn new(
        mut host: Host,
        is_resumed: bool,
        as_guest: Option<Joining>,
        server: Option<HostedServer>,
        shared: &mut Shared,
    ) -> Self {
        let environment = &mut shared.environment;
        let listener = host.settings().endpoint.clone().map(|endpoint| {
            let (code, former_code) = (host.code().clone(), host.former_code().cloned());
            let ids = RoomIds { code, former_code, watch: host.watch_id(), is_out: is_resumed };
            Listener::new(endpoint, ids, environment.transport.clone(), environment.secrets.fork())
        });
        listener.iter().for_each(|listener| host.limit_spectators(listener.spectator_room()));
        let [steps_down, is_stopped, is_proclaimed] = [false; 3];
        Self { host, listener, probe: None, as_guest, steps_down, is_stopped, is_proclaimed, _server: server }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn ice(&self) -> Vec<IceServer> {
        self.listener.as_ref().and_then(Listener::route).map(|route| route.ice.clone()).unwrap_or_default()
    }

    /// The table's timers wait until guests can reach it, and run no further ahead than one write.
    fn is_running(&self) -> bool {
        let is_open = self.host.is_candidate() || self.listener.as_ref().is_none_or(Listener::has_opened);
        is_open && !self.is_stopped && !self.host.is_saving()
    }

    pub fn handle_command(&mut self, command: Command, shared: &mut Shared, now: Duration) {
        if let (Command::Inspect, Some(listener)) = (&command, &self.listener) {
            shared.publish(Update::Details(
                listener.inspect(|link| self.host.name_on(link).map(str::to_owned)),
            ));
        }
        match command {
            _ if self.is_stopped => {}
            Command::Quit => self.stop(shared),
            Command::Leave if !self.host.is_candidate() => self.host.handle_command(HostCommand::Close, now),
            Command::Host(command) => {
                self.host.handle_command(command, now);
                self.listener.iter_mut().for_each(|listener| listener.set_code(self.host.code()));
            }
            command => shared.obey(command, now),
        }
    }

    pub fn handle_event(&mut self, event: TransportEvent, now: Duration) {
        match (&mut self.probe, &mut self.listener) {
            (Some(probe), _) if probe.owns(&event) => probe.handle_event(event, now),
            (_, Some(listener)) => listener.handle_event(event, now),
            (_, None) => {}
        }
    }

    pub fn handle_table_saved(&mut self, has_worked: bool) {
        self.host.handle_saved(has_worked);
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let host = self.is_running().then(|| self.host.poll_timeout()).flatten();
        let listener = self.listener.as_ref().and_then(Listener::poll_timeout);
        [host, listener, self.probe.as_ref().and_then(Probe::poll_timeout)].into_iter().flatten().min()
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        if self.is_running() {
            self.host.handle_timeout(now);
        }
        self.listener.iter_mut().for_each(|listener| listener.handle_timeout(now));
        self.probe.iter_mut().for_each(|probe| probe.handle_timeout(now));
    }

    pub fn is_finished(&self) -> bool {
        self.is_stopped && !self.host.is_saving() && self.listener.as_ref().is_none_or(Listener::is_idle)
    }

    fn stop(&mut self, shared: &mut Shared) {
        (self.is_stopped, self.probe) = (true, None);
        self.listener.iter_mut().for_each(Listener::shut);
        shared.stop();
    }

    /// Carries out the waiting work of the host, its own guest and its listener.
    pub fn flush(&mut self, shared: &mut Shared, now: Duration) -> Option<RoleChange> {
        let mut has_ended = false;
        while !self.is_stopped {
            if !self.host.is_candidate() && !std::mem::replace(&mut self.is_proclaimed, true) {
                shared.publish(Update::Hosting(true));
                // One who was elected has had the code since before they were the host.
                self.listener.iter_mut().for_each(Listener::publish);
            }
            if let Some(output) = shared.guest.poll_output() {
                has_ended |= matches!(output, GuestOutput::Update(Update::Ended(_)));
                self.serve_own_guest(output, shared, now);
            } else if let Some(output) = self.host.poll_output() {
                self.carry_out(output, shared, now);
            } else if has_ended {
                self.stop(shared);
            } else if let Some(event) = self.listener.as_mut().and_then(Listener::poll_event) {
                self.follow_listener(event, shared, now);
            } else if let Some((nonce, vouchers)) = self.probe.as_mut().and_then(|probe| probe.flush(now)) {
                self.probe = None;
                self.host.handle_rival(nonce, &vouchers, now);
            } else {
                self.listener.iter_mut().for_each(|it| it.set_lease_in_doubt(self.host.misses_a_majority()));
                let steps_down = self.steps_down && !self.host.is_saving();
                return steps_down
                    .then(|| self.way_back(shared))
                    .flatten()
                    .map(|it| RoleChange::ToGuest(it.into()));
            }
        }
        // What had happened before the stop is still saved.
        let writes = std::iter::from_fn(|| self.host.poll_output()).filter_map(|output| match output {
            HostOutput::Save(write) => Some(Job::SaveTable(write)),
            _ => None,
        });
        shared.jobs.extend(writes);
        None
    }

    fn carry_out(&mut self, output: HostOutput, shared: &mut Shared, now: Duration) {
        match (output, &mut self.listener) {
            (HostOutput::Save(write), _) => shared.jobs.push_back(Job::SaveTable(write)),
            (HostOutput::Record(game, replay), _) => shared.jobs.push_back(Job::Record(game, replay)),
            (HostOutput::Notice(notice), _) => shared.publish(Update::Notice(notice)),
            (HostOutput::ForBot(bot, news), _) => shared.publish(Update::ForBot(bot, news)),
            (HostOutput::StepDown, _) => self.steps_down = true,
            (HostOutput::Send(OWN_LINK, message), _) => shared.guest.handle_message(&message, now),
            (HostOutput::Send(link, message), Some(listener)) => listener.send(link, message),
            (HostOutput::Close(link), Some(listener)) => listener.hang_up(link),
            (HostOutput::Send(..) | HostOutput::Close(_), None) => {}
        }
    }

    fn serve_own_guest(&mut self, output: GuestOutput, shared: &mut Shared, now: Duration) {
        match output {
            GuestOutput::Dial => {
                self.host.handle_open(OWN_LINK, JoinRoute::Own, Duration::ZERO, now);
                shared.guest.handle_open(Duration::ZERO, now);
            }
            GuestOutput::Send(message) => self.host.handle_message(OWN_LINK, &message, now),
            GuestOutput::Pass(Some(pass)) => self.host.keep_own_pass(pass),
            GuestOutput::Voice(signal) => shared.voice.handle_signal(signal, &self.ice()),
            GuestOutput::Update(update) => {
                if update == Update::Ended(Ending::Denied(Denial::HandedOver)) {
                    self.keep_seat_after_hand_over(shared);
                }
                shared.pass_on(update);
            }
            _ => {}
        }
    }

    fn follow_listener(&mut self, event: ListenerEvent, shared: &mut Shared, now: Duration) {
        match event {
            ListenerEvent::Opened { link, route, round_trip, binding } => {
                self.host.handle_open(link, route, round_trip, now);
                binding.into_iter().for_each(|binding| self.host.handle_binding(link, binding));
            }
            ListenerEvent::Message(link, message) => self.host.handle_message(link, &message, now),
            ListenerEvent::Reachable(link, is_reachable) => {
                self.host.handle_reachable(link, is_reachable, now)
            }
            ListenerEvent::Closed(link) => self.host.handle_close(link, now),
            ListenerEvent::LeaseGranted => self.host.handle_lease(true, now),
            ListenerEvent::LeaseLost => self.host.handle_lease(false, now),
            ListenerEvent::CodeTaken => {
                self.host.handle_lease(false, now);
                if let (None, false, Some(endpoint)) =
                    (&self.probe, self.host.is_closed(), &self.host.settings().endpoint)
                {
                    self.probe = Some(Probe::new(&self.host, endpoint.clone(), &mut shared.environment, now));
                }
            }
            ListenerEvent::CodeChanged(code) => self.host.handle_new_code(code, now),
            ListenerEvent::Checked(check) => shared.publish(Update::Checked(check)),
            ListenerEvent::Invite(invite) => {
                self.host.keep_link(invite.link.clone());
                shared.publish(Update::Invite(invite))
            }
            ListenerEvent::ServerLost { server } => {
                shared.publish(Update::Warning(Notice::ServerLost { server }))
            }
            ListenerEvent::CodeStillTaken(code) if code.is_of_a_group() => {
                shared.publish(Update::Warning(Notice::GroupLinkTaken))
            }
            ListenerEvent::CodeStillTaken(code) => {
                shared.publish(Update::Warning(Notice::CodeStillTaken(code)))
            }
            ListenerEvent::Failed(error) => {
                shared.publish(Update::Ended(error.into()));
                self.stop(shared);
            }
        }
    }

    /// How it comes to the table as a guest, now that another hosts it.
    fn way_back(&self, shared: &Shared) -> Option<Joining> {
        let mut joining = self.as_guest.clone()?;
        (joining.address.target, joining.pass) =
            (Target::Room(self.host.code().clone()), shared.guest.pass().cloned());
        Some(joining)
    }

    /// Keeps the host's own seat like any guest's, so that the code leads back to it.
    fn keep_seat_after_hand_over(&self, shared: &mut Shared) {
        let name = self.as_guest.as_ref().and_then(Joining::name).map(str::to_owned);
        let (Some(name), Some(endpoint)) = (name, self.host.settings().endpoint.clone()) else { return };
        let (code, pass) = (self.host.code().clone(), shared.guest.pass().cloned());
        shared.jobs.push_back(Job::OpenSeat { code: code.clone(), name, pass: pass.clone() });
        shared.jobs.extend(
            self.listener.as_ref().and_then(Listener::route).map(|it| Job::LeaveSite(it.site.clone())),
        );
        shared.jobs.push_back(Job::KeepSeat(SeatChange { pass, code, given_name: None, endpoint }.into()));
    }
}
