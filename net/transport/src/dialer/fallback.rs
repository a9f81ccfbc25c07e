//! The tunnel that races a call once that is late.

use std::time::Duration;

use wildstack_net_types::{ConnectError, LinkId, NetFault};

use crate::route::Route;
use crate::transport::Link;
use crate::tunnel::TunnelFault;

/// How long WebRTC has to itself,
pub(super) const FIRST_WAIT: Duration = Duration::from_secs(4);
/// how long on a network where it has failed before,
pub(super) const LATER_WAIT: Duration = Duration::from_secs(1);
/// and how long from when it has found a route.
pub(super) const WAIT_WITH_ROUTE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) enum Fallback {
    #[default]
    Off,
    Due(Duration),
    Calling {
        id: LinkId,
        link: Box<dyn Link>,
        began: Duration,
    },
    Failed(TunnelFault),
}

/// What to tell a guest for whom both ways have failed. Without `of_webrtc`, that was never tried.
pub(super) fn verdict(
    of_webrtc: Option<ConnectError>,
    of_tunnel: TunnelFault,
    route: &Route,
) -> ConnectError {
    match (of_webrtc, of_tunnel) {
        (Some(ConnectError::NoRoute) | None, TunnelFault::Full) => ConnectError::FallbackFull,
        (Some(ConnectError::NoRoute), TunnelFault::Unsupported(_)) => ConnectError::NoFallback,
        (Some(error), _) => error,
        (None, TunnelFault::Unsupported(cause @ (NetFault::Io(_) | NetFault::Silent))) => {
            route.server_error(cause)
        }
        (None, TunnelFault::Unsupported(_)) => ConnectError::NoTunnel,
        (None, TunnelFault::NoSuchTable | TunnelFault::Unanswered) => ConnectError::HostAsleep,
    }
}
