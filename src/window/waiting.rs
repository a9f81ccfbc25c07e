//! The program until its first GPU has started.

use std::time::Duration;

use futures::channel::oneshot;
use futures::future::select;
use wildstack_platform::sleep;

use crate::app::{App, Launch, Startup};
use crate::platform;
use crate::signal::{Signal, Waker};

/// The longest that the GPU waits for a join to read the seats that are kept.
const STORAGE_TIME: Duration = Duration::from_millis(500);
/// For its session to greet the host, over the link that the page has opened.
const GREETING_TIME: Duration = Duration::from_millis(100);

pub enum Waiting {
    /// Nothing is launched before there is a way to show it, so a program that has none takes no seat.
    Unlaunched(Box<(Startup, Launch)>),
    /// A page always has a way, so its guest asks for a seat before the GPU's start blocks its one thread.
    Joining { app: Box<App>, gpu_hold: Option<oneshot::Sender<()>> },
}

impl Waiting {
    pub fn new(startup: Startup, launch: Launch, waker: &Waker) -> Self {
        if platform::HAS_PLAIN_BUTTONS && matches!(launch, Launch::Join { .. }) {
            let app = Box::new(App::new(startup, launch, waker.clone()));
            return Self::Joining { app, gpu_hold: None };
        }
        Self::Unlaunched(Box::new((startup, launch)))
    }

    /// Ends when the GPU may start.
    pub fn head_start(&mut self) -> impl Future<Output = ()> + use<> {
        let mut released = None;
        if let Self::Joining { app, gpu_hold } = self
            && app.is_blank()
        {
            let (hold, release) = oneshot::channel();
            (*gpu_hold, released) = (Some(hold), Some(release));
        }
        async {
            let Some(released) = released else { return };
            select(released, Box::pin(sleep(STORAGE_TIME))).await;
            sleep(GREETING_TIME).await;
        }
    }

    pub fn hear(&mut self, signal: Signal) {
        let Self::Joining { app, gpu_hold } = self else { return };
        match signal {
            Signal::Notify(message) => app.notify(message),
            Signal::Back => platform::leave_unless(app.go_back()),
            _ => {}
        }
        app.catch_up();
        gpu_hold.take_if(|_| !app.is_blank());
    }

    pub fn into_app(self, waker: &Waker) -> App {
        match self {
            Self::Unlaunched(start) => App::new(start.0, start.1, waker.clone()),
            Self::Joining { app, .. } => *app,
        }
    }
}
