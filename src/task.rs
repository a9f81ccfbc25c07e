use futures::channel::oneshot;

use crate::signal::{Signal, Waker};

/// Work that no frame waits for, such as reading storage. Its result wakes the window. Only the work
/// that was started last counts, so a slow result never replaces a newer one.
pub struct Task<T>(Option<oneshot::Receiver<T>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Task<T> {
    /// Waits for `work` from now on. The caller runs what this gives.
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

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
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
