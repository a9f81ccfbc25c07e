//! A guest at a group's table: it makes sure of the host before it says who it is, waits for a host who
//! has yet to come, and keeps what makes it the same person next time.

use std::time::Duration;

use wildstack_net_types::{ConnectError, RoomCode};
use wildstack_protocol::limits::{EARLY_INTERVAL, EARLY_WAIT, REGULARS_IN_A_MESSAGE, SEEK_FOR};
use wildstack_protocol::{Group, LinkKeys, Nonce, Status, ToGuest, ToHost, Token, Update};

use super::machine::{Dial, Guest, LinkState, SEEK_INTERVAL};
use crate::pass::{Membership, SeatPass};

#[derive(Debug, Default)]
pub(super) struct GroupVisit {
    /// The one that it came by. A roster may name a later one.
    code: Option<RoomCode>,
    /// What the host on this link has yet to sign.
    knock: Option<Nonce>,
    has_shown_key: bool,
    waits_since: Option<Duration>,
    /// From a pass that has been given up for a new seat.
    pub membership: Option<Membership>,
}

impl Guest {
    /// With a group's `code`, it trusts only a host that knows all of it.
    pub fn coming_by(mut self, code: Option<&RoomCode>) -> Self {
        self.group.code = code.cloned();
        self
    }

    pub(super) fn group_code(&self) -> Option<&RoomCode> {
        let told = self.state.roster.as_ref().and_then(|roster| roster.code.as_ref());
        told.or(self.group.code.as_ref()).filter(|code| code.is_of_a_group())
    }

    /// For each new link.
    pub(super) fn prepare_knock(&mut self) {
        self.group.knock = self.group_code().is_some().then(|| self.secrets.bytes());
        self.group.has_shown_key = false;
    }

    /// What it sends instead of a greeting, until the host has answered.
    pub(super) fn knock(&self) -> Option<ToHost> {
        self.group.knock.map(|nonce| ToHost::Knock { nonce, proof: None })
    }

    /// Anyone can register the public half of a code, so nothing else that they say counts.
    pub(super) fn hear_answer_to_knock(&mut self, message: &[u8]) {
        let (Some(keys), Some(nonce), LinkState::Greeting { deadline, .. }) =
            (self.group_code().map(LinkKeys::of), self.group.knock, self.link)
        else {
            return self.drop_link(ConnectError::OtherTable);
        };
        match ToGuest::decode(message) {
            Ok(Some(ToGuest::Door { proof, challenge }))
                if proof == keys.host.proof_on(self.binding, nonce) =>
            {
                self.group.knock = None;
                self.send(&ToHost::Knock {
                    nonce,
                    proof: Some(keys.guest.proof_on(self.binding, challenge)),
                });
                self.begin_greeting(deadline);
            }
            _ => self.drop_link(ConnectError::OtherTable),
        }
    }

    /// Says whether `error` only means that the group's host has yet to come, and if so calls again.
    pub(super) fn waits_for_opening(&mut self, error: &ConnectError) -> bool {
        use ConnectError::*;
        // A host's own server is off while the host is.
        let is_early =
            matches!(error, NoSuchRoom | HostAsleep | NotOnThisNetwork | Server { .. } | OtherTable)
                || *error == NoAnswer && self.group.knock.is_some();
        if !is_early || self.group_code().is_none() || self.state.table.is_some() || self.is_probe() {
            return false;
        }
        let waited = self.now.saturating_sub(*self.group.waits_since.get_or_insert(self.now));
        if waited >= EARLY_WAIT {
            self.end(error.clone().into());
            return true;
        }
        self.dial = Dial::At(self.now + if waited < SEEK_FOR { SEEK_INTERVAL } else { EARLY_INTERVAL });
        let status = Status::Early(error.clone());
        if self.state.status != status {
            self.update(Update::Status(status));
        }
        true
    }

    pub(super) fn take_group(&mut self, group: Group) {
        let group = group.cleaned();
        self.amend_pass(|guest, pass| {
            let new = || Membership { key: Token::random(&mut guest.secrets), group: group.clone() };
            let membership = pass.history.membership.get_or_insert_with(new);
            let known = std::mem::replace(&mut membership.group, group.clone());
            (!std::mem::replace(&mut guest.group.has_shown_key, true)).then_some((membership.key, known))
        })
        .into_iter()
        .for_each(|(key, known)| self.show_key(key, known, &group));
        self.update(Update::Group(group));
    }

    /// With the standings of its last evening, whose end this host may have missed.
    fn show_key(&mut self, key: Token, known: Group, tonight: &Group) {
        if known.evening < tonight.evening {
            let known = known.closed();
            for regulars in known.regulars.chunks(REGULARS_IN_A_MESSAGE) {
                let known = Some(Group { regulars: regulars.to_vec(), ..known.clone() });
                self.tell(&ToHost::Regular { key, known });
            }
        }
        self.tell(&ToHost::Regular { key, known: None });
    }

    /// The pass of a group's table stays, as it holds the key.
    pub(super) fn give_up_seat(&mut self) {
        let of_a_group = self.pass.clone().filter(|pass| pass.history.membership.is_some());
        self.keep_pass(of_a_group.map(|pass| SeatPass { closed: true, ..pass }));
    }
}
