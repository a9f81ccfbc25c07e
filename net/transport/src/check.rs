//! Trying STUN and TURN servers for real, by gathering candidates from each.

use std::fmt;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::{Either, join_all, select};

use crate::platform::{self, Link, LinkEvent};
use crate::route::Route;
use crate::signal::Signal;
use crate::{Candidate, Endpoint, IceServer, IceSource, ConnectError, ice};

const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IceVerdict {
    Works(Candidate),
    Silent,
    /// It needs TCP or TLS, which only browsers have.
    NotNative,
}

/// What came of trying one URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IceTrial {
    pub url: String,
    pub verdict: IceVerdict,
}

impl IceTrial {
    pub fn is_relay(&self) -> bool {
        self.url.starts_with("turn")
    }

    pub fn works(&self) -> bool {
        matches!(self.verdict, IceVerdict::Works(_))
    }
}

impl fmt::Display for IceTrial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = &self.url;
        match &self.verdict {
            IceVerdict::Works(candidate) => write!(f, "{url} works, and gives {}", candidate.address),
            IceVerdict::Silent if self.is_relay() => write!(f, "{url} does not answer, or refuses the login"),
            IceVerdict::Silent => write!(f, "{url} does not answer"),
            IceVerdict::NotNative => {
                write!(f, "{url} needs TCP or TLS, so browsers can use it and the native build can't")
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IceCheck {
    pub trials: Vec<IceTrial>,
    /// What is wrong with the sources that gave no servers.
    pub faults: Vec<String>,
}

impl IceCheck {
    /// Tries what a person has pasted.
    pub async fn of_source(source: IceSource) -> Self {
        let (servers, faults) = ice::resolve(&[source]).await;
        Self::of(servers, faults).await
    }

    /// Tries all that a table at `endpoint` would use.
    pub async fn of_endpoint(endpoint: Endpoint) -> Result<Self, ConnectError> {
        let route = Route::find(endpoint, None).await?;
        Ok(Self::of(route.ice, route.ice_faults).await)
    }

    pub(crate) async fn of(servers: Vec<IceServer>, faults: Vec<String>) -> Self {
        let trials = servers
            .iter()
            .flat_map(|server| server.urls.iter().map(|url| try_url(url.clone(), server.clone())));
        Self { trials: join_all(trials.collect::<Vec<_>>()).await, faults }
    }

    pub fn has_relay(&self) -> bool {
        self.trials.iter().any(|trial| trial.is_relay() && trial.works())
    }

    /// A line for each fault, and for each relay that this program can't use.
    pub fn complaints(&self) -> Vec<String> {
        let failed = self.trials.iter().filter(|trial| trial.is_relay() && !trial.works());
        self.faults.iter().cloned().chain(failed.map(IceTrial::to_string)).collect()
    }
}

async fn try_url(url: String, server: IceServer) -> IceTrial {
    let needs_stream = ["turns:", "stuns:"].iter().any(|it| url.starts_with(it)) || url.ends_with("=tcp");
    if needs_stream && !Link::HAS_TCP {
        return IceTrial { url, verdict: IceVerdict::NotNative };
    }
    let wanted = if url.starts_with("turn") { "relay" } else { "srflx" };
    let (sender, mut candidates) = mpsc::unbounded();
    let report = move |event| {
        if let LinkEvent::Signal(Signal::Candidate(line)) = event {
            Candidate::parse(&line).filter(|it| it.kind == wanted).map(|it| sender.unbounded_send(it));
        }
    };
    let _link = Link::new(&[IceServer { urls: vec![url.clone()], ..server }], None, None, Arc::new(report));
    match select(candidates.next(), pin!(platform::sleep(PATIENCE))).await {
        Either::Left((Some(candidate), _)) => IceTrial { url, verdict: IceVerdict::Works(candidate) },
        _ => IceTrial { url, verdict: IceVerdict::Silent },
    }
}
