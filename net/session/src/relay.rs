//! A spectator's stream over plain HTTP, so that caches can carry a crowd.
//!
//! A relay cuts the messages that a spectator gets into numbered segments that never change, and
//! names the newest in a small head. A [`RelayPoller`] feeds them to an ordinary [`Guest`](wildstack_table::Guest).

use std::pin::pin;
use std::time::Duration;

use futures::channel::oneshot;
use wildstack_net_types::{LongId, Signal};
use wildstack_platform::{sleep, spawn};
use wildstack_protocol::{Hello, RelayHead, VERSION};
use wildstack_replay::codec;
use wildstack_transport::{EventSink, Link, LinkEvent, fetch};

const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// Reads a relay as if it were a link. Dropping it stops that.
pub(crate) struct RelayPoller {
    _stop: oneshot::Sender<()>,
}

impl RelayPoller {
    pub fn new(relay: &str, table: LongId, report: EventSink<LinkEvent>) -> Self {
        let (stop, stopped) = oneshot::channel();
        let folder = format!("{relay}{table}/");
        spawn(async move {
            futures::future::select(pin!(poll(&folder, &report)), stopped).await;
            report(LinkEvent::Closed);
        });
        Self { _stop: stop }
    }
}

/// A relay only tells, so what is sent to it goes nowhere.
impl Link for RelayPoller {
    fn signal(&self, _: Signal) {}
    fn send(&self, _: Vec<u8>) {}
    fn inspect(&self) {}
}

/// Runs until something can't be fetched. The guest then dials again, and so starts afresh.
async fn poll(folder: &str, report: &EventSink<LinkEvent>) -> Option<()> {
    let get =
        async |name: String| fetch(format!("{folder}{name}"), codec::MAX_PLAIN_BYTES).await.ok().flatten();
    let get_head = async || serde_json::from_slice::<RelayHead>(&get("head.json".into()).await?).ok();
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
        sleep(POLL_INTERVAL).await;
        head = get_head().await?;
    }
}
