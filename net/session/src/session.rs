//! Runs a [`Host`](crate::Host), a [`Guest`](crate::Guest) or both in a task of their own, which
//! wakes for network events and timers and never depends on a window being drawn.

mod dialer;
mod hosting;
mod joining;
mod listener;
mod server_factory;
mod recorder;
mod registration;
mod seat_keeper;
mod voice;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::channel::mpsc;
use futures::future::{Either, select};
use futures::{FutureExt, StreamExt};
use wildstack_game::Action;

pub use self::hosting::{Hosting, Opening};
pub use self::joining::Joining;
pub use self::server_factory::{OwnServer, ServerFactory};
pub use self::voice::{Mic, VoiceState};
use crate::details::IceLog;
use crate::platform::{self, LinkEvent, MaybeSend, EventSink, SocketEvent, SoundEvent};
use crate::protocol::{Nonce, Proof};
use crate::route::Route;
use crate::{IceCheck, Endpoint, HostCommand, LinkId, RoomCode, ConnectError, Update};

/// What the program asks of its table.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A turn action answers the `decision` of the view that the player acted on.
    Act {
        action: Action,
        decision: u32,
    },
    /// Takes the seat back from a bot that stands in.
    Wake,
    /// Lets a bot play the seat until [`Command::Wake`] or an action.
    BackSoon,
    WaitLonger,
    /// Agrees to go on without a host that is lost.
    GoOn,
    /// A guest gives up its seat; a host closes the table.
    Leave,
    /// Stops without a word, so that the seat or the table can be taken up again.
    Quit,
    Host(HostCommand),
    Emote(crate::Emote),
    Mic(bool),
    /// Silences the player of this name, or lets them be heard again.
    Mute(String, bool),
    /// Asks for [`Update::Details`] and [`Update::RoundTrips`].
    Inspect,
}

/// The program's end of a running table. Dropping it is a [`Command::Quit`].
pub struct Session {
    inbox: Inbox,
    updates: mpsc::UnboundedReceiver<Update>,
}

/// A way to command a [`Session`] from another task.
pub struct Commands(Inbox);

impl Commands {
    pub fn send(&self, command: Command) {
        self.0.post(Input::Command(command));
    }
}

impl Session {
    /// Opens a table, or goes on with one. `wake` is called whenever there is an update.
    pub fn host(hosting: Hosting, wake: impl Fn() + MaybeSend + 'static) -> Self {
        Self::spawn(wake, |inbox| hosting::start(hosting, inbox))
    }

    /// Joins or watches a table. `wake` is called whenever there is an update.
    pub fn join(joining: Joining, wake: impl Fn() + MaybeSend + 'static) -> Self {
        Self::spawn(wake, |inbox| Box::new(joining::JoinDriver::new(joining, None, inbox)))
    }

    fn spawn(wake: impl Fn() + MaybeSend + 'static, start: impl FnOnce(Inbox) -> Box<dyn Driver>) -> Self {
        let (inbox, inputs) = mpsc::unbounded();
        let (sender, updates) = mpsc::unbounded();
        let inbox = Inbox { sender: inbox, driver: 0 };
        let publish = move |update| {
            sender.unbounded_send(update).ok();
            wake();
        };
        platform::spawn(run(start(inbox.clone()), inbox.clone(), inputs, publish));
        Self { inbox, updates }
    }

    pub fn send(&self, command: Command) {
        self.inbox.post(Input::Command(command));
    }

    pub fn commands(&self) -> Commands {
        Commands(self.inbox.clone())
    }

    /// The next update, or `None` once the session is over and its last messages have gone out.
    pub async fn next(&mut self) -> Option<Update> {
        self.updates.next().await
    }

    /// The next update, if one is waiting.
    pub fn try_next(&mut self) -> Option<Update> {
        self.updates.next().now_or_never().flatten()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.send(Command::Quit);
    }
}

enum Input {
    Command(Command),
    Routed(Result<Route, ConnectError>),
    Socket(u64, SocketEvent),
    Link(LinkId, LinkEvent),
    Checked(IceCheck),
    /// What whoever holds the code has answered to a probe.
    Probed(Nonce, Vec<Proof>),
    Call(u32, LinkEvent),
    Sound(SoundEvent),
}

#[derive(Clone)]
struct Inbox {
    sender: mpsc::UnboundedSender<(u32, Input)>,
    /// Which of the session's drivers, one after another, its posts are for.
    driver: u32,
}

impl Inbox {
    fn post(&self, input: Input) {
        self.sender.unbounded_send((self.driver, input)).ok();
    }

    fn reporter<T>(&self, wrap: impl Fn(T) -> Input + Send + Sync + 'static) -> EventSink<T> {
        let inbox = self.clone();
        Arc::new(move |event| inbox.post(wrap(event)))
    }

    /// Looks up where tables meet, and posts the answer. With no site, `code` is sought nearby.
    fn find_route(&self, endpoint: Endpoint, code: Option<RoomCode>) {
        let inbox = self.clone();
        platform::spawn(async move { inbox.post(Input::Routed(Route::find(endpoint, code).await)) });
    }
}

/// Joins state machines to the platform.
trait Driver: MaybeSend {
    fn handle_input(&mut self, input: Input, now: Duration);
    fn handle_timeout(&mut self, now: Duration);
    fn poll_timeout(&self) -> Option<Duration>;
    /// Carries out all waiting work, and gives the updates that came of it.
    fn flush(&mut self, now: Duration) -> Vec<Update>;
    /// Whether it is over, and every link has closed.
    fn is_finished(&self) -> bool;
    /// Whether the program is to go from guest to host, or back.
    fn changes_role(&self) -> bool;
    fn into_other_role(self: Box<Self>, inbox: Inbox) -> Box<dyn Driver>;
}

async fn run(
    mut driver: Box<dyn Driver>,
    mut inbox: Inbox,
    mut inputs: mpsc::UnboundedReceiver<(u32, Input)>,
    publish: impl Fn(Update),
) {
    loop {
        driver.flush(platform::now()).into_iter().for_each(&publish);
        if driver.changes_role() {
            inbox.driver += 1;
            driver = driver.into_other_role(inbox.clone());
            continue;
        } else if driver.is_finished() {
            return;
        }
        let wait = driver
            .poll_timeout()
            .map_or(Duration::from_secs(3600), |due| due.saturating_sub(platform::now()));
        // Timers go first, so that a stream of input can't hold them up.
        match select(inputs.next(), pin!(platform::sleep(wait))).await {
            Either::Left((Some((meant_for, input)), _)) => {
                let now = platform::now();
                if wait.is_zero() {
                    driver.handle_timeout(now);
                }
                // The voice goes on from one driver to the next.
                if meant_for == inbox.driver
                    || matches!(input, Input::Command(_) | Input::Call(..) | Input::Sound(_))
                {
                    driver.handle_input(input, now);
                }
            }
            Either::Left((None, _)) => return,
            Either::Right(_) => driver.handle_timeout(platform::now()),
        }
    }
}

/// Makes links with ids of their own, and knows which have yet to finish closing.
struct LinkMaker {
    inbox: Inbox,
    last_id: LinkId,
    alive: usize,
    log: IceLog,
}

impl LinkMaker {
    fn new(inbox: Inbox) -> Self {
        Self { inbox, last_id: 0, alive: 0, log: IceLog::default() }
    }

    /// An id for a link, which must report [`LinkEvent::Closed`] exactly once.
    fn reserve(&mut self) -> (LinkId, EventSink<LinkEvent>) {
        self.last_id += 1;
        self.alive += 1;
        let id = self.last_id;
        (id, self.inbox.reporter(move |event| Input::Link(id, event)))
    }

    fn note_route(&mut self, route: &Route) {
        self.log.write(format_args!("signalling through {}", route.server_name()));
        route
            .ice
            .iter()
            .flat_map(|server| &server.urls)
            .for_each(|url| self.log.write(format_args!("using {url}")));
        route.ice_faults.iter().for_each(|fault| self.log.write(fault));
    }

    fn notice(&mut self, link: LinkId, event: &LinkEvent) {
        self.log.follow(link, event);
        self.alive -= usize::from(matches!(event, LinkEvent::Closed));
    }
}

/// Setting up a link takes about this many round trips.
fn round_trip_guess(set_up: Duration) -> Duration {
    set_up / 8
}
