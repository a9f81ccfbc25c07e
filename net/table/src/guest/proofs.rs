//! What a guest carries from each host to the next: the revocations of seats that have moved, and the
//! farewells to hosts that have been replaced.

use wildstack_protocol::limits::{FAREWELLS_KEPT, REVOCATIONS_KEPT};
use wildstack_protocol::{Proof, ToHost};

use super::machine::Guest;
use crate::pass::add_proofs;

impl Guest {
    /// For the probe of a host, which may know of a move that its successor has missed.
    pub fn knowing_of(mut self, revocations: &[Proof]) -> Self {
        self.revocations = revocations.to_vec();
        self
    }

    pub(super) fn keep_revocations(&mut self, revocations: Vec<Proof>) {
        self.amend_pass(|_, pass| {
            Some(add_proofs(&mut pass.history.revocations, revocations, REVOCATIONS_KEPT))
        });
    }

    pub(super) fn keep_farewells(&mut self, farewells: Vec<Proof>) {
        self.amend_pass(|_, pass| Some(add_proofs(&mut pass.history.farewells, farewells, FAREWELLS_KEPT)));
    }

    /// To anyone, since they get nobody a seat. An older host skips them.
    pub(super) fn show_revocations(&mut self) {
        let kept = self.pass.as_ref().map_or(&self.revocations, |pass| &pass.history.revocations).clone();
        if !kept.is_empty() {
            self.send(&ToHost::Revocations(kept));
        }
    }

    /// Only to a host that has seated this guest.
    pub(super) fn show_farewells(&mut self) {
        let kept = self.pass.as_ref().map(|pass| pass.history.farewells.clone()).unwrap_or_default();
        if !kept.is_empty() {
            self.tell(&ToHost::Farewells(kept));
        }
    }
}
