//! Trying STUN and TURN servers for real, by gathering candidates from each.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::{Either, join_all, select};
use wildstack_net_types::{
    Candidate, ConnectError, Endpoint, IceCheck, IceFault, IceServer, IceSource, IceTrial, IceVerdict, Signal,
};

use crate::ice;
use crate::route_finder::find_route;
use crate::system::RtcConnection;
use crate::transport::LinkEvent;

const PATIENCE: Duration = Duration::from_secs(4);

/// Tries what a person has pasted.
pub async fn check_source(source: IceSource) -> IceCheck {
    let (servers, faults) = ice::resolve(&[source]).await;
    check_servers(servers, faults).await
}

/// Tries all that a table at `endpoint` would use.
pub async fn check_endpoint(endpoint: Endpoint) -> Result<IceCheck, ConnectError> {
    let route = find_route(endpoint, None).await?;
    Ok(check_servers(route.ice, route.ice_faults).await)
}

pub async fn check_servers(servers: Vec<IceServer>, faults: Vec<IceFault>) -> IceCheck {
    let trials =
        servers.iter().flat_map(|server| server.urls.iter().map(|url| try_url(url.clone(), server.clone())));
    IceCheck { trials: join_all(trials.collect::<Vec<_>>()).await, faults }
}

async fn try_url(url: String, server: IceServer) -> IceTrial {
    let needs_stream = ["turns:", "stuns:"].iter().any(|it| url.starts_with(it)) || url.ends_with("=tcp");
    if needs_stream && !RtcConnection::HAS_TCP {
        return IceTrial { url, verdict: IceVerdict::NotNative };
    }
    let wanted = if url.starts_with("turn") { "relay" } else { "srflx" };
    let (sender, mut candidates) = mpsc::unbounded();
    let report = move |event| {
        if let LinkEvent::Signal(Signal::Candidate(line)) = event {
            Candidate::parse(&line).filter(|it| it.kind == wanted).map(|it| sender.unbounded_send(it));
        }
    };
    let _link =
        RtcConnection::new(&[IceServer { urls: vec![url.clone()], ..server }], None, None, Arc::new(report));
    match select(candidates.next(), pin!(wildstack_platform::sleep(PATIENCE))).await {
        Either::Left((Some(candidate), _)) => IceTrial { url, verdict: IceVerdict::Works(candidate) },
        _ => IceTrial { url, verdict: IceVerdict::Silent },
    }
}
