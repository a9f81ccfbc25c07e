use futures::channel::oneshot;
use wildstack_platform::{MaybeSend, spawn_busy};

use crate::signal::{Signal, Waker};

/// Work that no frame waits for, such as reading storage. Its result wakes the window. Only the work
/// that was started last counts, so a slow result never replaces a newer one.
pub struct Task<T>(Option<oneshot::Receiver<T>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: 'static> Task<T> {
    /// `work` may compute for a while, as it has a thread of its own wherever there are threads.
    pub fn start(&mut self, waker: &Waker, work: impl Future<Output = T> + MaybeSend + 'static)
    where
        T: MaybeSend,
    {
        spawn_busy(self.track(waker, work));
    }

    /// For work that the caller must run in some other way.
    pub fn track<F: Future<Output = T>>(
        &mut self,
        waker: &Waker,
        work: F,
    ) -> impl Future<Output = ()> + use<T, F> {
        let ((sender, receiver), waker) = (oneshot::channel(), waker.clone());
        self.0 = Some(receiver);
        async move {
            sender.send(work.await).ok();
            waker.signal(Signal::Wake);
        }
    }

    /// The work runs to its end all the same.
    pub fn forget(&mut self) {
        self.0 = None;
    }

    pub fn take_result(&mut self) -> Option<T> {
        let result = self.0.as_mut()?.try_recv().ok()??;
        self.0 = None;
        Some(result)
    }
}
