//! A limit on waiting for IndexedDB. It may never answer, as when a frozen tab is in its way, and a
//! host sends nothing before it has an answer.

use std::cell::Cell;
use std::io;
use std::pin::pin;
use std::time::Duration;

use futures::future::{Either, select};

use crate::web::{sleep, spawn};

const LIMIT_SECS: u32 = 8;

thread_local! {
    /// How much of the work that was given up on has yet to end.
    static OVERDUE: Cell<u32> = const { Cell::new(0) };
}

/// Work that is overdue runs on, and until it has ended all other work fails at once. So a game waits
/// only once, and no write overtakes an earlier one.
pub async fn with_patience<T: 'static>(work: impl Future<Output = io::Result<T>> + 'static) -> io::Result<T> {
    let silent = || io::Error::new(io::ErrorKind::TimedOut, "the browser's database does not answer");
    if OVERDUE.get() > 0 {
        return Err(silent());
    }
    // Second by second, so that the time for which this page was frozen doesn't count.
    let limit = async {
        for _ in 0..LIMIT_SECS {
            sleep(Duration::from_secs(1)).await;
        }
    };
    match select(Box::pin(work), pin!(limit)).await {
        Either::Left((outcome, _)) => outcome,
        Either::Right(((), work)) => {
            OVERDUE.set(OVERDUE.get() + 1);
            spawn(async move {
                work.await.ok();
                OVERDUE.set(OVERDUE.get() - 1);
            });
            Err(silent())
        }
    }
}
