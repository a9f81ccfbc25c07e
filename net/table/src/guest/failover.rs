//! A guest's part when the table changes hosts: by a hand-over, or because the host has vanished.

use std::time::Duration;

use wildstack_net_types::{ConnectError, Secrets};
use wildstack_protocol::limits::{AWAY_REMOVAL, HOST_SILENCE_TIMEOUT};
use wildstack_protocol::{FailoverStatus, Status, ToHost, Update, clean_name};

use super::machine::{Dial, Guest, LinkState};
use super::output::GuestOutput;
use crate::saved::SavedTable;

impl Guest {
    pub fn handle_dial_failure(&mut self, error: ConnectError, now: Duration) {
        (self.now, self.dial) = (now, Dial::Idle);
        if !(error == ConnectError::NoSuchRoom && self.consider_standing()) {
            self.retry(error);
        }
    }

    /// Later than this, the host may have gone on without this guest, and owes it no halt.
    fn may_stand(&self) -> bool {
        let silence = self.now.saturating_sub(self.heard_at);
        let has_a_table =
            |pass| SavedTable::for_candidate(&self.state, pass, Secrets::new([0; 32]), 0).is_some();
        (HOST_SILENCE_TIMEOUT..AWAY_REMOVAL).contains(&silence) && self.pass.as_ref().is_some_and(has_a_table)
    }

    /// The table to stand with after [`GuestOutput::StandForElection`]. `date` is in seconds since 1970.
    pub fn candidacy(&mut self, date: u64) -> Option<SavedTable> {
        SavedTable::for_candidate(&self.state, self.pass.as_ref()?, self.secrets.fork(), date)
    }

    /// The table that came in [`GuestOutput::Inherit`].
    pub fn inheritance(&mut self, snapshot: &[u8], date: u64) -> Option<SavedTable> {
        let saved =
            SavedTable::read(snapshot, date).ok().filter(|saved| Some(saved.id()) == self.state.table)?;
        saved.inherit(self.token, &mut self.secrets)
    }

    /// Answers [`GuestOutput::Offered`].
    pub fn answer_offer(&mut self, able: bool, site: Option<String>) {
        self.has_accepted = self.tell(&ToHost::Accept { able, site }) && able;
    }

    /// Agrees to go on without the host, under whichever guest gets the code first.
    pub fn go_on(&mut self, now: Duration) {
        self.now = now;
        if self.state.status == Status::Connected
            || self.pass.as_ref().is_none_or(|it| it.failover_keys.is_none())
        {
            return;
        }
        self.update(Update::Failover(FailoverStatus::Agreed));
        if self.link == LinkState::Waiting {
            self.send(&ToHost::Agree);
        } else if self.state.status == Status::Stalled {
            self.wait_longer(now);
        }
    }

    /// Dials at once, as its driver now leads to another host.
    pub fn redial(&mut self, now: Duration) {
        (self.now, self.link, self.dial) = (now, LinkState::None, Dial::Running);
        self.outputs.push_back(GuestOutput::Dial);
    }

    /// Nobody has the code. Says whether this guest now stands for host.
    fn consider_standing(&mut self) -> bool {
        let status = match self.state.failover {
            FailoverStatus::Agreed if self.may_stand() => {
                self.outputs.push_back(GuestOutput::StandForElection);
                return true;
            }
            FailoverStatus::Agreed => FailoverStatus::Agreed,
            _ if self.may_stand() => FailoverStatus::Possible,
            _ => FailoverStatus::Unasked,
        };
        if status != self.state.failover {
            self.update(Update::Failover(status));
        }
        false
    }

    pub(super) fn hear_candidate(&mut self, name: &str) {
        if self.now < self.heard_at + HOST_SILENCE_TIMEOUT {
            return self.drop_link(ConnectError::NoAnswer);
        }
        self.link = LinkState::Waiting;
        match self.state.failover {
            FailoverStatus::Agreed => self.send(&ToHost::Agree),
            _ => self.update(Update::Failover(FailoverStatus::Offered(clean_name(name)))),
        }
    }
}
