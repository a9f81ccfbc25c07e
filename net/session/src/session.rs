use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures::future::{Either, select};
use futures::{FutureExt, StreamExt};
use wildstack_platform::{MaybeSend, date, now, sleep, spawn_busy};
use wildstack_protocol::{Command, Update};
use wildstack_transport::EventSink;

use crate::driver::{Driver, Environment, Input};
use crate::job::Job;
use crate::options::{Hosting, Joining};
use crate::real_transport::RealTransport;
use crate::store::{Store, fresh_secrets};
use crate::writer::StoreWriter;

/// The program's end of a running table, which wakes for network events and timers and never depends
/// on a window being drawn. Dropping it is a [`Command::Quit`].
pub struct Session {
    commands: Commands,
    updates: UnboundedReceiver<Update>,
}

/// A way to command a [`Session`] from another task.
#[derive(Clone)]
pub struct Commands(UnboundedSender<Input>);

impl Commands {
    pub fn send(&self, command: Command) {
        self.0.unbounded_send(Input::Command(command)).ok();
    }

    fn sink<T: 'static>(&self, wrap: fn(T) -> Input) -> EventSink<T> {
        let inputs = self.0.clone();
        Arc::new(move |event| drop(inputs.unbounded_send(wrap(event))))
    }
}

impl Session {
    /// Opens a table, or goes on with one. `wake` is called whenever there is an update.
    pub fn host(hosting: Hosting, wake: impl Fn() + MaybeSend + 'static) -> Self {
        Self::spawn(Some(hosting.store.clone()), wake, |environment| {
            Driver::host(hosting, environment, now())
        })
    }

    /// Joins or watches a table. `wake` is called whenever there is an update.
    pub fn join(joining: Joining, wake: impl Fn() + MaybeSend + 'static) -> Self {
        Self::spawn(joining.store.clone(), wake, |environment| async {
            Driver::join(joining, environment, now())
        })
    }

    /// Bots think in the one task and replays are compressed in the other, so neither is on the thread
    /// that carries links and voice.
    fn spawn<F: Future<Output = Driver> + MaybeSend + 'static>(
        store: Option<Store>,
        wake: impl Fn() + MaybeSend + 'static,
        start: impl FnOnce(Environment) -> F,
    ) -> Self {
        let ((inbox, inputs), (job_sender, jobs), (publisher, updates)) =
            (mpsc::unbounded(), mpsc::unbounded(), mpsc::unbounded());
        let commands = Commands(inbox);
        let driver = start(Environment {
            transport: Arc::new(RealTransport::new(commands.sink(Input::Transport))),
            voice_events: Some(commands.sink(Input::Voice)),
            secrets: fresh_secrets(),
            date,
        });
        spawn_busy(async move { drive(driver.await, inputs, job_sender).await });
        spawn_busy(write(StoreWriter::new(store), jobs, commands.0.clone(), publisher, Box::new(wake)));
        Self { commands, updates }
    }

    pub fn send(&self, command: Command) {
        self.commands.send(command);
    }

    pub fn commands(&self) -> Commands {
        self.commands.clone()
    }

    /// The next update, or `None` once the session is over, all of it is stored, and its last messages
    /// have gone out.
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

async fn drive(mut driver: Driver, mut inputs: UnboundedReceiver<Input>, jobs: UnboundedSender<Job>) {
    loop {
        while let Some(job) = driver.poll_job() {
            jobs.unbounded_send(job).ok();
        }
        if driver.is_finished() {
            return;
        }
        let wait = driver.poll_timeout().map_or(Duration::from_secs(3600), |due| due.saturating_sub(now()));
        let input = match select(inputs.next(), pin!(sleep(wait))).await {
            Either::Left((None, _)) => return,
            Either::Left((input, _)) => input,
            Either::Right(_) => None,
        };
        // Timers go first, so that a stream of input can't hold them up. But the store's answer is
        // all that a driver may be waiting for, and a browser must get to draw between two timers.
        if input.is_none() || wait.is_zero() && !matches!(input, Some(Input::Stored(_))) {
            driver.handle_timeout(now());
        }
        if let Some(input) = input {
            driver.handle_input(input, now());
        }
    }
}

trait Wake: Fn() + MaybeSend {}
impl<F: Fn() + MaybeSend> Wake for F {}

async fn write(
    mut writer: StoreWriter,
    mut jobs: UnboundedReceiver<Job>,
    replies: UnboundedSender<Input>,
    publisher: UnboundedSender<Update>,
    wake: Box<dyn Wake>,
) {
    let mut updates = Vec::new();
    while let Some(job) = jobs.next().await {
        if let Some(reply) = writer.run(job, &mut updates).await {
            replies.unbounded_send(Input::Stored(reply)).ok();
        }
        for update in updates.drain(..) {
            publisher.unbounded_send(update).ok();
            wake();
        }
    }
    // Its claims end before the program learns that the session has.
    drop(writer);
}
