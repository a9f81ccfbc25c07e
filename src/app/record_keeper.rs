//! Follows the library in the background, so that the record's page has nothing left to read.

use std::time::Duration;

use futures::channel::mpsc;
use wildstack_platform::{now, spawn_busy};
use wildstack_record::Entry;
use wildstack_session::Store;

use crate::signal::{Signal, Waker};
use crate::task::Task;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct RecordKeeper {
    entries: Vec<Entry>,
    /// How many readings have ended.
    readings: u32,
    reading: Task<Vec<Entry>>,
    /// Whether the library may have changed since the running one listed it.
    is_behind: bool,
    news: Option<mpsc::UnboundedReceiver<(usize, usize)>>,
    progress: Option<(usize, usize)>,
}

impl RecordKeeper {
    /// For when the library may have changed. One reading runs at a time, so no file is decoded twice.
    pub fn refresh(&mut self, store: &Store, waker: &Waker) {
        self.is_behind = self.reading.is_pending();
        if self.is_behind {
            return;
        }
        let ((sender, news), mut told_at, store, own_waker) =
            (mpsc::unbounded(), now(), store.clone(), waker.clone());
        let tell = move |read, of| {
            if now() > told_at + PROGRESS_INTERVAL && read > 0 {
                told_at = now();
                sender.unbounded_send((read, of)).ok();
                own_waker.signal(Signal::Wake);
            }
        };
        self.news = Some(news);
        // Not in the storage queue, where the next screen would wait for it.
        spawn_busy(self.reading.track(waker, async move { store.record_entries(tell).await }));
    }

    pub fn catch_up(&mut self, store: &Store, waker: &Waker) {
        while let Some(progress) = self.news.as_mut().and_then(|news| news.try_recv().ok()) {
            self.progress = Some(progress);
        }
        if let Some(entries) = self.reading.take_result() {
            (self.entries, self.readings, self.news, self.progress) =
                (entries, self.readings + 1, None, None);
            if self.is_behind {
                self.refresh(store, waker);
            }
        }
    }

    /// The number of the last reading, which is 0 before the first has ended, and what it found.
    pub fn entries(&self) -> (u32, &[Entry]) {
        (self.readings, &self.entries)
    }

    /// How many of how many new replays have been read, while that takes a while.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.progress
    }
}
