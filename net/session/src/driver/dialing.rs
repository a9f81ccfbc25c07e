//! How a guest and its dialer fit together.

use std::time::Duration;

use wildstack_table::{Guest, GuestOutput};
use wildstack_transport::{Dialer, DialerEvent};

pub(super) fn tell_guest(guest: &mut Guest, event: Option<DialerEvent>, now: Duration) {
    match event {
        Some(DialerEvent::Opened { round_trip, binding }) => {
            guest.handle_open(round_trip, now);
            binding.into_iter().for_each(|binding| guest.handle_binding(binding));
        }
        Some(DialerEvent::Failed(error)) => guest.handle_dial_failure(error, now),
        Some(DialerEvent::Message(message)) => guest.handle_message(&message, now),
        Some(DialerEvent::Reachable(is_reachable)) => guest.handle_reachable(is_reachable, now),
        Some(DialerEvent::Closed) => guest.handle_close(now),
        None => {}
    }
}

/// Has the dialer do what is for it, up to the guest's next output that isn't.
pub(super) fn next_output(guest: &mut Guest, dialer: &mut Dialer, now: Duration) -> Option<GuestOutput> {
    loop {
        match guest.poll_output()? {
            GuestOutput::Dial => dialer.dial(now),
            GuestOutput::CancelDial => dialer.cancel(),
            GuestOutput::Send(message) => dialer.send(message),
            GuestOutput::HangUp => dialer.hang_up(),
            other => return Some(other),
        }
    }
}

pub(super) fn poll_timeout(guest: &Guest, dialer: &Dialer) -> Option<Duration> {
    guest.poll_timeout().into_iter().chain(dialer.poll_timeout()).min()
}

pub(super) fn handle_timeout(guest: &mut Guest, dialer: &mut Dialer, now: Duration) {
    tell_guest(guest, dialer.handle_timeout(now), now);
    guest.handle_timeout(now);
}
