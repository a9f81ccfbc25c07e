//! A spectator's stream over plain HTTP, so that caches can carry a crowd.
//!
//! A relay cuts the messages that a spectator gets into numbered segments that never change, and
//! names the newest in a small head. A [`Poller`] feeds them to an ordinary [`Guest`](crate::Guest).

use std::pin::pin;
use std::time::Duration;

use futures::channel::oneshot;
use serde::{Deserialize, Serialize};
use wildstack_replay::codec;

use crate::LongId;
use crate::platform::{self, LinkEvent, EventSink, fetch};
use crate::protocol::{Hello, VERSION};

const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// The one thing of a relay that changes: `TABLE/head.json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Head {
    pub version: u16,
    /// `TABLE/START.all` tells everything up to and including segment `start`.
    pub start: u64,
    /// `TABLE/N.seg` tells what came after segment `N - 1`.
    pub latest: u64,
}

/// Reads a relay as if it were a link. Dropping it stops that.
pub(crate) struct Poller {
    _stop: oneshot::Sender<()>,
}

impl Poller {
    pub fn new(relay: &str, table: LongId, report: EventSink<LinkEvent>) -> Self {
        let (stop, stopped) = oneshot::channel();
        let folder = format!("{relay}{table}/");
        platform::spawn(async move {
            futures::future::select(pin!(poll(&folder, &report)), stopped).await;
            report(LinkEvent::Closed);
        });
        Self { _stop: stop }
    }
}

/// Runs until something can't be fetched. The guest then dials again, and so starts afresh.
async fn poll(folder: &str, report: &EventSink<LinkEvent>) -> Option<()> {
    let get =
        async |name: String| fetch(format!("{folder}{name}"), codec::MAX_PLAIN_BYTES).await.ok().flatten();
    let get_head = async || serde_json::from_slice::<Head>(&get("head.json".into()).await?).ok();
    let tell = |segment: Vec<u8>| {
        let messages: Vec<Vec<u8>> = codec::decode(&segment).ok()?;
        messages.into_iter().for_each(|message| report(LinkEvent::Message(message)));
        Some(())
    };
    let mut head = get_head().await?;
    if head.version != VERSION {
        report(LinkEvent::Open);
        report(LinkEvent::Message(Hello::of_version(head.version)));
        return None;
    }
    let everything = get(format!("{}.all", head.start)).await?;
    report(LinkEvent::Open);
    tell(everything)?;
    let mut told = head.start;
    loop {
        while told < head.latest {
            told += 1;
            tell(get(format!("{told}.seg")).await?)?;
        }
        platform::sleep(POLL_INTERVAL).await;
        head = get_head().await?;
    }
}
