//! A guest's part when the table changes hosts: by a hand-over, or because the host has vanished.

use std::time::Duration;

use wildstack_game::Seed;

use super::{Dial, Guest, GuestOutput, Link, Status, ConnectError, Update};
use crate::SavedTable;
use crate::ids::random_bytes;
use crate::limits::{AWAY_REMOVAL, HOST_SILENCE_TIMEOUT};
use crate::protocol::{ToHost, FailoverKeys};

/// How far the guests are with replacing a lost host.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum FailoverStatus {
    #[default]
    Unasked,
    /// This program could host.
    Possible,
    /// The guest of this name would host.
    Offered(String),
    /// It waits for a majority.
    Agreed,
}

impl Guest {
    fn will(&self) -> Option<&FailoverKeys> {
        self.pass.as_ref()?.will.as_ref()
    }

    /// Later than this, the host may have gone on without this guest, and owes it no halt.
    fn may_stand(&self) -> bool {
        let silence = self.now.saturating_sub(self.heard_at);
        (HOST_SILENCE_TIMEOUT..AWAY_REMOVAL).contains(&silence) && self.succeed(Seed::from_number(0), 0).is_some()
    }

    fn succeed(&self, entropy: Seed, date: u64) -> Option<SavedTable> {
        SavedTable::succeed(&self.state, self.pass.as_ref()?, entropy, date)
    }

    /// The table to canvass with after [`GuestOutput::Stand`]. `date` is in seconds since 1970.
    pub fn candidacy(&mut self, date: u64) -> Option<SavedTable> {
        let entropy = Seed::from_bytes(random_bytes(&mut self.dice));
        self.succeed(entropy, date)
    }

    /// The table that came in [`GuestOutput::Inherit`].
    pub fn inheritance(&mut self, estate: &[u8], date: u64) -> Option<SavedTable> {
        let saved =
            SavedTable::read(estate, date).ok().filter(|saved| Some(saved.id()) == self.state.table)?;
        saved.inherit(self.token, Seed::from_bytes(random_bytes(&mut self.dice)))
    }

    /// Answers [`GuestOutput::Offered`].
    pub fn answer_offer(&mut self, able: bool, site: Option<String>) {
        self.has_accepted = self.tell(&ToHost::Accept { able, site }) && able;
    }

    /// Agrees to go on without the host, under whichever guest gets the code first.
    pub fn go_on(&mut self, now: Duration) {
        self.now = now;
        if self.state.status == Status::Connected || self.will().is_none() {
            return;
        }
        self.update(Update::FailoverStatus(FailoverStatus::Agreed));
        if self.link == Link::Waiting {
            self.send(&ToHost::Agree);
        } else if self.state.status == Status::Stalled {
            self.wait_longer(now);
        }
    }

    /// Dials at once, as its driver now leads to another host.
    pub fn redial(&mut self, now: Duration) {
        (self.now, self.link, self.dial) = (now, Link::None, Dial::Running);
        self.outputs.push_back(GuestOutput::Dial);
    }

    /// Nobody has the code. Says whether this guest now stands for host.
    pub(super) fn consider_standing(&mut self) -> bool {
        let succession = match self.state.succession {
            FailoverStatus::Agreed if self.may_stand() => {
                self.outputs.push_back(GuestOutput::Stand);
                return true;
            }
            FailoverStatus::Agreed => FailoverStatus::Agreed,
            _ if self.may_stand() => FailoverStatus::Possible,
            _ => FailoverStatus::Unasked,
        };
        if succession != self.state.succession {
            self.update(Update::FailoverStatus(succession));
        }
        false
    }

    pub(super) fn hear_canvass(&mut self, name: &str) {
        if self.now < self.heard_at + HOST_SILENCE_TIMEOUT {
            return self.drop_link(ConnectError::NoAnswer);
        }
        self.link = Link::Waiting;
        match self.state.succession {
            FailoverStatus::Agreed => self.send(&ToHost::Agree),
            _ => self.update(Update::FailoverStatus(FailoverStatus::Offered(crate::clean_name(name)))),
        }
    }
}
