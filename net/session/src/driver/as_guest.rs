use std::time::Duration;

use wildstack_net_types::{Endpoint, IceServer, IceSource, Target};
use wildstack_protocol::{Command, Denial, Ending, Notice, Roster, Update};
use wildstack_table::{GuestOutput, SavedTable, SeatPass};
use wildstack_transport::{Dialer, TransportEvent};

use super::dialing;
use super::shared::{Promotion, RoleChange, Shared};
use crate::job::{Job, SeatChange};
use crate::options::Joining;
use crate::server_factory::HostedServer;

/// The program's guest at another's table.
pub(super) struct GuestRole {
    /// How it came, brought up to date whenever the table moves.
    joining: Joining,
    dialer: Dialer,
    /// The server that it has offered for a hand-over.
    server: Option<HostedServer>,
    /// What the store was last asked to hold of the seat, and whether it has yet to answer.
    seat: Option<SeatChange>,
    is_keeping_seat: bool,
    has_quit: bool,
}

impl GuestRole {
    pub fn new(joining: Joining, shared: &mut Shared) -> Self {
        shared.jobs.push_back(Job::BeginJoining);
        if let Some((code, name)) = joining.code().zip(joining.name()) {
            shared.jobs.push_back(Job::OpenSeat {
                code: code.clone(),
                name: name.to_owned(),
                pass: joining.pass.clone(),
            });
        }
        shared.publish(Update::Hosting(false));
        let environment = &mut shared.environment;
        let dialer =
            Dialer::new(joining.address.clone(), environment.transport.clone(), environment.secrets.fork());
        Self { joining, dialer, server: None, seat: None, is_keeping_seat: false, has_quit: false }
    }

    pub fn ice(&self) -> Vec<IceServer> {
        self.dialer.ice()
    }

    /// A share or a token is stored before the host hears of it, so until then nothing else may happen.
    pub fn is_waiting(&self) -> bool {
        self.is_keeping_seat
    }

    pub fn handle_seat_kept(&mut self, has_worked: bool) {
        self.is_keeping_seat = false;
        self.seat.take_if(|_| !has_worked);
    }

    pub fn handle_command(&mut self, command: Command, shared: &mut Shared, now: Duration) {
        match command {
            _ if self.has_quit => return,
            Command::Quit => {
                self.has_quit = true;
                self.dialer.cancel();
                self.dialer.hang_up();
                shared.stop();
            }
            Command::Inspect => shared.publish(Update::Details(self.dialer.inspect())),
            _ => {}
        }
        shared.obey(command, now);
    }

    pub fn handle_event(&mut self, event: TransportEvent, shared: &mut Shared, now: Duration) {
        dialing::tell_guest(&mut shared.guest, self.dialer.handle_event(event, now), now);
    }

    pub fn poll_timeout(&self, shared: &Shared) -> Option<Duration> {
        dialing::poll_timeout(&shared.guest, &self.dialer).filter(|_| !self.has_quit)
    }

    pub fn handle_timeout(&mut self, shared: &mut Shared, now: Duration) {
        dialing::handle_timeout(&mut shared.guest, &mut self.dialer, now);
    }

    pub fn is_finished(&self, shared: &Shared) -> bool {
        (self.has_quit || shared.guest.has_ended()) && !self.is_keeping_seat && self.dialer.is_idle()
    }

    /// Carries out the guest's waiting work.
    pub fn flush(&mut self, shared: &mut Shared, now: Duration) -> Option<RoleChange> {
        while !self.has_quit && !self.is_keeping_seat {
            let (table, needs_election) =
                match dialing::next_output(&mut shared.guest, &mut self.dialer, now)? {
                    GuestOutput::Inherit(snapshot) => {
                        (shared.guest.inheritance(&snapshot, date(shared)), false)
                    }
                    GuestOutput::StandForElection => (shared.guest.candidacy(date(shared)), true),
                    other => {
                        self.carry_out(other, shared);
                        continue;
                    }
                };
            match table.filter(|_| self.joining.store.is_some()) {
                Some(table) => return Some(self.promotion(table, needs_election)),
                None => shared.guest.redial(now),
            }
        }
        None
    }

    fn carry_out(&mut self, output: GuestOutput, shared: &mut Shared) {
        match output {
            GuestOutput::Pass(pass) => self.keep_seat(pass, shared),
            GuestOutput::Redirect(site) => self.move_to(site, shared),
            GuestOutput::Offered { needs_server } => self.answer_offer(needs_server, shared),
            GuestOutput::Voice(signal) => shared.voice.handle_signal(signal, &self.dialer.ice()),
            GuestOutput::Update(update) => self.pass_on(update, shared),
            _ => {}
        }
    }

    fn keep_seat(&mut self, pass: Option<SeatPass>, shared: &mut Shared) {
        let (Some(code), Some(_)) = (self.joining.code().cloned(), self.joining.name()) else { return };
        // While it waits for a new seat, the last one holds its key.
        if pass.is_none() && code.is_of_a_group() {
            return;
        }
        let given_name = shared.guest.state().me().map(|me| me.name.clone());
        let seat = SeatChange { pass, code, given_name, endpoint: self.joining.address.endpoint.clone() };
        if self.seat.as_ref() != Some(&seat) {
            (self.seat, self.is_keeping_seat) = (Some(seat.clone()), true);
            shared.jobs.push_back(Job::KeepSeat(seat.into()));
        }
    }

    /// The roster has the name that the table has given, and the code, which the host can replace.
    fn follow_roster(&mut self, roster: &Roster, shared: &mut Shared) {
        let Some(code) = roster.code.as_ref().filter(|_| self.joining.code().is_some()) else { return };
        if self.joining.code() != Some(code) {
            self.joining.address.target = Target::Room(code.clone());
            self.dialer.set_address(self.joining.address.clone());
            self.publish_invite(shared);
        }
        self.keep_seat(shared.guest.pass().cloned(), shared);
    }

    fn move_to(&mut self, site: String, shared: &mut Shared) {
        let endpoint = &mut self.joining.address.endpoint;
        shared.jobs.extend(endpoint.site.replace(site).map(Job::LeaveSite));
        endpoint.server = None;
        self.dialer.set_address(self.joining.address.clone());
        self.keep_seat(shared.guest.pass().cloned(), shared);
    }

    fn pass_on(&mut self, mut update: Update, shared: &mut Shared) {
        match &mut update {
            Update::Welcomed { .. } => {
                self.dialer.link_kind().into_iter().for_each(|kind| shared.publish(Update::Route(kind)));
                shared.publish(Update::Details(self.dialer.inspect()));
                self.publish_invite(shared);
                if let Some(place) = self.joining.damaged_seat.take() {
                    shared.publish(Update::Warning(Notice::DamagedSeat { place }));
                }
            }
            Update::Roster(roster) => self.follow_roster(roster, shared),
            Update::Ended(ending) => {
                shared.publish(Update::Details(self.dialer.inspect()));
                if let Ending::Denied(denial @ (Denial::Full | Denial::Started | Denial::Locked)) = *ending
                    && let Some(place) = self.joining.damaged_seat.take()
                {
                    *ending = Ending::DamagedSeat { denial, place };
                }
            }
            _ => {}
        }
        shared.pass_on(update);
    }

    fn publish_invite(&self, shared: &mut Shared) {
        if let Some((route, watch)) = self.dialer.route().zip(shared.guest.state().watch) {
            shared.publish(Update::Invite(route.invite(self.joining.code().cloned(), watch)));
        }
    }

    fn answer_offer(&mut self, needs_server: bool, shared: &mut Shared) {
        let factory = self.joining.server_factory.as_ref().zip(self.joining.code()).filter(|_| needs_server);
        let own_name = shared.guest.state().me().map(|me| me.name.as_str());
        self.server = factory.and_then(|(factory, code)| factory.0(code, own_name));
        let able = self.joining.store.is_some() && self.server.is_some() == needs_server;
        shared.guest.answer_offer(able, self.server.as_ref().map(|server| server.url.clone()));
    }

    fn promotion(&mut self, mut table: SavedTable, needs_election: bool) -> RoleChange {
        let server = self.server.take().filter(|_| !needs_election);
        // A route that was forced for this guest's own link is no rule for the others.
        let mut endpoint =
            Endpoint { transport: Default::default(), ..self.joining.address.endpoint.clone() };
        if let Some(server) = &server {
            (endpoint.site, endpoint.server) = (Some(server.local_url.clone()), None);
        } else if endpoint.home().is_none() {
            endpoint.site = self.dialer.route().map(|route| route.site.clone());
        }
        // The old host's relay serves for as long as its login lasts.
        endpoint.ice.extend(self.dialer.shared().iter().cloned().map(IceSource::Server));
        table.place(endpoint, server.as_ref().map(|server| server.address));
        if self.joining.unattended {
            table.run_unattended();
        }
        RoleChange::ToHost(Promotion { table, needs_election, server, joining: self.joining.clone() }.into())
    }
}

fn date(shared: &Shared) -> u64 {
    (shared.environment.date)().as_secs()
}
