//! Why a player isn't at the table, and what they can do about it.

use wildstack_net_types::ConnectError;
use wildstack_protocol::{Denial, Ending, VERSION};

use super::catalog::within;
use super::cause;
use crate::tr;

pub fn ending(ending: &Ending) -> String {
    match ending {
        Ending::Left => tr!("ending-left"),
        Ending::Denied(it) => denial(*it),
        Ending::Unreachable(error) => connecting(error),
        Ending::OtherVersion(theirs) if *theirs > VERSION => {
            tr!("ending-update", theirs = theirs, ours = VERSION)
        }
        Ending::OtherVersion(theirs) => tr!("ending-update-host", theirs = theirs, ours = VERSION),
        Ending::Garbled => tr!("ending-garbled"),
        Ending::UnknownRule(rule) => tr!("ending-unknown-rule", rule = rule),
        Ending::DamagedSeat { denial: it, place } => {
            tr!("ending-damaged-seat", denial = denial(*it), place = cause::place(place))
        }
        Ending::Probed(_) => tr!("ending-probed"),
    }
}

fn denial(denial: Denial) -> String {
    match denial {
        Denial::Full => tr!("denial-full"),
        Denial::Started => tr!("denial-started"),
        Denial::Locked => tr!("denial-locked"),
        Denial::Removed => tr!("denial-removed"),
        Denial::Moved => tr!("people-seat-moved"),
        Denial::Replaced => tr!("denial-replaced"),
        Denial::Closed => tr!("denial-closed"),
        Denial::NoSpectators => tr!("denial-no-spectators"),
        Denial::TooManySpectators => tr!("denial-too-many-spectators"),
        Denial::WatchOnly => tr!("denial-watch-only"),
        Denial::Malformed => tr!("denial-malformed"),
        Denial::Flooding => tr!("denial-flooding"),
        Denial::TurnedAway => tr!("denial-turned-away"),
        Denial::OldInvite => tr!("denial-old-invite"),
        Denial::HandedOver => tr!("denial-handed-over"),
        Denial::Newer | Denial::UnlessItKnowsBlitz | Denial::UnlessItKnowsMoreRules => tr!("denial-newer"),
    }
}

pub fn connecting(error: &ConnectError) -> String {
    match error {
        ConnectError::Server { server, cause } => {
            tr!("connect-server", server = server, cause = within(|| cause::net(cause)))
        }
        ConnectError::NoSuchRoom => tr!("connect-no-room"),
        ConnectError::NoSuchWatch => tr!("connect-no-watch"),
        ConnectError::NotOnThisNetwork => tr!("connect-not-nearby"),
        ConnectError::NoRoute => tr!("connect-no-route"),
        ConnectError::NoFallback => tr!("connect-no-fallback"),
        ConnectError::NoTunnel => tr!("connect-no-tunnel"),
        ConnectError::FallbackFull => tr!("connect-fallback-full"),
        ConnectError::HostAsleep => tr!("connect-host-asleep"),
        ConnectError::NoAnswer => tr!("connect-no-answer"),
        ConnectError::OtherTable => tr!("connect-other-table"),
    }
}

pub fn advice(ending: &Ending) -> Option<String> {
    Some(match ending {
        Ending::Denied(Denial::OldInvite) => tr!("advice-new-invite"),
        Ending::Denied(Denial::TooManySpectators) => tr!("advice-spectator-relay"),
        Ending::Denied(Denial::Newer) => tr!("advice-update-wildstack"),
        Ending::OtherVersion(theirs) if *theirs > VERSION => tr!("advice-reload"),
        Ending::DamagedSeat { .. } => tr!("advice-remove-seat"),
        Ending::Unreachable(ConnectError::Server { .. }) => tr!("advice-check-link"),
        Ending::Unreachable(ConnectError::NoSuchRoom) => tr!("advice-check-code"),
        Ending::Unreachable(ConnectError::NoSuchWatch) => tr!("advice-new-link"),
        Ending::Unreachable(ConnectError::NotOnThisNetwork) => tr!("advice-whole-link"),
        Ending::Unreachable(ConnectError::NoRoute) => tr!("advice-no-route"),
        Ending::Unreachable(ConnectError::NoFallback) => tr!("advice-no-fallback"),
        Ending::Unreachable(ConnectError::NoTunnel) => tr!("advice-no-tunnel"),
        Ending::Unreachable(ConnectError::FallbackFull) => tr!("advice-fallback-full"),
        Ending::Unreachable(ConnectError::HostAsleep) => tr!("advice-host-asleep"),
        _ => return None,
    })
}
