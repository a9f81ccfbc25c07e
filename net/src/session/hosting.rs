use std::time::Duration;

use super::joining::command_guest;
use super::listener::Listener;
use super::recorder::{Complaints, Recorder, file_name};
use super::voice::Voice;
use super::{Command, Driver, Inbox, Input};
use crate::platform::{self, Claim};
use crate::{
    Door, Guest, GuestOutput, Host, HostCommand, HostOutput, IceServer, Intent, LinkId, SavedTable, SeatPass,
    Shelf, Store, TableKind, TableSetup, Update, random_seed,
};

/// The listener's links count from 1.
const OWN_LINK: LinkId = 0;

/// How to run a table.
#[derive(Clone, Debug)]
pub struct Hosting {
    pub opening: Opening,
    pub store: Store,
    /// Whether a person at this program plays the host's seat, if the table has one.
    pub attended: bool,
    /// Where a host without a seat puts its full replays.
    pub replays: Shelf,
}

#[derive(Clone, Debug)]
pub enum Opening {
    New(TableSetup),
    Resumed(Box<SavedTable>),
}

/// The host, with its own screen as one more guest: a player, or else a spectator.
pub(super) struct HostDriver {
    host: Host,
    own: Guest,
    voice: Voice,
    /// A solo game has none.
    listener: Option<Listener>,
    kind: TableKind,
    store: Store,
    _claim: Option<Claim>,
    replays: Shelf,
    /// A seated host is recorded like any player.
    recorder: Option<Recorder>,
    complaints: Complaints,
    stopped: bool,
}

impl HostDriver {
    pub fn new(hosting: Hosting, inbox: Inbox) -> Self {
        let now = platform::now();
        let (host, resumed) = match hosting.opening {
            Opening::New(setup) => (Host::new(setup, now), false),
            Opening::Resumed(saved) => (Host::resume(*saved, now), true),
        };
        let (intent, pass) = match host.own_seat().filter(|_| hosting.attended) {
            Some((name, token)) => (
                Intent::Play { name, wait: false },
                Some(SeatPass { table: host.id(), token, closed: false, pledge: None }),
            ),
            None => (Intent::Watch, None),
        };
        let listener =
            host.settings().endpoint.clone().map(|endpoint| Listener::new(endpoint, resumed, inbox.clone()));
        let kind = if listener.is_some() { TableKind::Online } else { TableKind::Solo };
        Self {
            recorder: pass.is_some().then(|| Recorder::new(hosting.replays.clone())),
            voice: Voice::new(listener.is_some(), inbox),
            own: Guest::new(intent, pass, random_seed(), now),
            _claim: hosting.store.claim_table(kind, host.id()),
            host,
            listener,
            kind,
            store: hosting.store,
            replays: hosting.replays,
            complaints: Complaints::default(),
            stopped: false,
        }
    }

    /// The table's clock waits until guests can reach it.
    fn is_running(&self) -> bool {
        !self.stopped && self.listener.as_ref().is_none_or(Listener::has_opened)
    }

    fn ice(&self) -> Vec<IceServer> {
        self.listener.as_ref().map(Listener::ice).unwrap_or_default()
    }

    fn stop(&mut self) {
        self.stopped = true;
        self.voice.stop();
        self.listener.iter_mut().for_each(Listener::shut);
        self.recorder.as_mut().and_then(|recorder| recorder.finish(self.own.state()).ok());
    }

    fn carry_out(&mut self, output: HostOutput, now: Duration) -> Option<Update> {
        let append = matches!(output, HostOutput::Append(_));
        match output {
            HostOutput::Save(bytes) | HostOutput::Append(bytes) => {
                let saved = self.store.save_table(self.kind, self.host.id(), &bytes, append);
                if saved.is_err() {
                    self.host.handle_save_failure();
                }
                return self.complaints.about(saved);
            }
            HostOutput::Record(game, replay) if self.recorder.is_none() => {
                let name = file_name(&replay, self.host.id(), game, "");
                return self.complaints.about(self.replays.write(&name, &replay.to_bytes()));
            }
            HostOutput::Send(OWN_LINK, message) => self.own.handle_message(&message, now),
            HostOutput::Send(link, message) => self.listener.as_ref()?.send(link, message),
            HostOutput::Close(link) => self.listener.as_mut()?.hang_up(link),
            HostOutput::Record(..) => {}
        }
        None
    }

    fn serve_own_guest(&mut self, output: GuestOutput, updates: &mut Vec<Update>, now: Duration) {
        match output {
            GuestOutput::Dial => {
                self.host.handle_open(OWN_LINK, Door::Own, Duration::ZERO, now);
                self.own.handle_open(Duration::ZERO, now);
            }
            GuestOutput::Send(message) => self.host.handle_message(OWN_LINK, &message, now),
            GuestOutput::Voice(signal) => self.voice.hear(signal, &self.ice()),
            GuestOutput::Update(update) => {
                self.voice.follow(&update, &mut self.own);
                let recorded =
                    self.recorder.as_mut().map_or(Ok(()), |it| it.follow(&update, self.own.state()));
                updates.extend(self.complaints.about(recorded));
                updates.push(update);
            }
            GuestOutput::CancelDial | GuestOutput::HangUp | GuestOutput::Pass(_) => {}
        }
    }
}

impl Driver for HostDriver {
    fn handle_input(&mut self, input: Input, now: Duration) {
        let Some(input) = self.voice.take_input(input, &mut self.own, now) else { return };
        if let (Input::Command(Command::Inspect), Some(listener)) = (&input, &mut self.listener) {
            listener.updates.push(Update::Details(listener.inspect(&self.host)));
        }
        match (input, &mut self.listener) {
            (input, listener) if self.stopped => {
                listener.iter_mut().for_each(|listener| listener.drain(&input))
            }
            (Input::Command(Command::Quit), _) => self.stop(),
            (Input::Command(Command::Leave), _) => self.host.handle_command(HostCommand::Close, now),
            (Input::Command(Command::Host(command)), _) => self.host.handle_command(command, now),
            (Input::Command(command), _) => command_guest(&mut self.own, &command, now),
            (input, Some(listener)) => listener.handle_input(input, &mut self.host, now),
            (_, None) => {}
        }
    }

    fn handle_timeout(&mut self, now: Duration) {
        if self.is_running() {
            self.host.handle_timeout(now);
        }
        self.listener.iter_mut().for_each(|listener| listener.handle_timeout(&self.host, now));
        self.voice.handle_timeout(&self.ice(), now);
    }

    fn poll_timeout(&self) -> Option<Duration> {
        let host = self.host.poll_timeout().filter(|_| self.is_running());
        [host, self.listener.as_ref().and_then(Listener::poll_timeout), self.voice.poll_timeout()]
            .into_iter()
            .flatten()
            .min()
    }

    fn flush(&mut self, now: Duration) -> Vec<Update> {
        let mut updates =
            self.listener.as_mut().map(|listener| std::mem::take(&mut listener.updates)).unwrap_or_default();
        updates.extend(self.voice.news());
        while !self.stopped {
            // The guest goes first, so that the recorder sees the state that each update led to.
            if let Some(output) = self.own.poll_output() {
                self.serve_own_guest(output, &mut updates, now);
            } else if let Some(output) = self.host.poll_output() {
                updates.extend(self.carry_out(output, now));
            } else {
                break;
            }
        }
        if updates.iter().any(|update| matches!(update, Update::Ended(_))) {
            self.stop();
        }
        updates
    }

    fn is_finished(&self) -> bool {
        self.stopped && self.listener.as_ref().is_none_or(Listener::is_idle)
    }
}
