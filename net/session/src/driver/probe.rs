use std::time::Duration;

use wildstack_net_types::{Address, Endpoint, Target};
use wildstack_protocol::{Ending, Nonce, Proof, Update};
use wildstack_table::{Guest, GuestOutput, Host, JoinPurpose};
use wildstack_transport::{Dialer, TransportEvent};

use super::dialing;
use super::shared::Environment;

/// Asks whoever holds a table's code to vouch for being its live host.
pub(super) struct Probe {
    nonce: Nonce,
    guest: Guest,
    dialer: Dialer,
}

impl Probe {
    pub fn new(host: &Host, endpoint: Endpoint, environment: &mut Environment, now: Duration) -> Self {
        let nonce = environment.secrets.bytes();
        let own_term = host.own_seat().and_then(|(_, pass)| pass.successor());
        let guest = Guest::new(JoinPurpose::Probe(nonce, own_term), None, environment.secrets.fork(), now);
        let guest = guest.coming_by(Some(host.code())).knowing_of(host.revocations());
        let address = Address { target: Target::Room(host.code().clone()), endpoint, watch: false };
        Self {
            nonce,
            guest,
            dialer: Dialer::new(address, environment.transport.clone(), environment.secrets.fork()),
        }
    }

    pub fn owns(&self, event: &TransportEvent) -> bool {
        self.dialer.owns(event)
    }

    pub fn handle_event(&mut self, event: TransportEvent, now: Duration) {
        dialing::tell_guest(&mut self.guest, self.dialer.handle_event(event, now), now);
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        dialing::poll_timeout(&self.guest, &self.dialer)
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        dialing::handle_timeout(&mut self.guest, &mut self.dialer, now);
    }

    /// Once it is over, gives what it has been answered, which is nothing if nobody has.
    pub fn flush(&mut self, now: Duration) -> Option<(Nonce, Vec<Proof>)> {
        loop {
            match dialing::next_output(&mut self.guest, &mut self.dialer, now)? {
                GuestOutput::Update(Update::Ended(Ending::Probed(vouchers))) => {
                    return Some((self.nonce, vouchers));
                }
                // Whoever lets a probe in has not answered it.
                GuestOutput::Update(Update::Ended(_) | Update::Welcomed { .. }) => {
                    return Some((self.nonce, Vec::new()));
                }
                _ => {}
            }
        }
    }
}
