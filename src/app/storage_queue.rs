use std::pin::Pin;

use futures::StreamExt;
use futures::channel::mpsc;
use wildstack_platform::{MaybeSend, spawn_busy};

use crate::signal::Waker;
use crate::task::Task;

trait Job: Future<Output = ()> + MaybeSend {}
impl<T: Future<Output = ()> + MaybeSend> Job for T {}

/// Does the screens' reading and decoding, away from frames, links and voice. It does one job at a
/// time, since a table that is being read looks to a second reader like one that is in use.
pub struct StorageQueue {
    jobs: mpsc::UnboundedSender<Pin<Box<dyn Job>>>,
    waker: Waker,
}

impl StorageQueue {
    pub fn start(waker: Waker) -> Self {
        let (jobs, waiting) = mpsc::unbounded::<Pin<Box<dyn Job>>>();
        spawn_busy(waiting.for_each(|job| job));
        Self { jobs, waker }
    }

    /// Makes `work` what `task` waits for.
    pub fn run<T: MaybeSend + 'static>(
        &self,
        task: &mut Task<T>,
        work: impl Future<Output = T> + MaybeSend + 'static,
    ) {
        self.jobs.unbounded_send(Box::pin(task.track(&self.waker, work))).ok();
    }
}
