use wildstack_net_types::{Endpoint, RoomCode};
use wildstack_platform::Claim;
use wildstack_protocol::StoreFault;
use wildstack_table::SeatPass;

use crate::job::SeatChange;
use crate::store::{KeptSeat, Store};

/// Keeps a guest's seat in the store, with all that leads back to it.
pub(super) struct SeatKeeper {
    store: Store,
    /// What the seat was asked for by.
    code: RoomCode,
    name: String,
    given_name: Option<String>,
    former_sites: Vec<String>,
    /// What the store holds, and under which code.
    kept: Option<(RoomCode, KeptSeat)>,
    claim: Option<Claim>,
}

impl SeatKeeper {
    pub async fn new(store: Store, code: RoomCode, name: String, pass: Option<SeatPass>) -> Self {
        let token = pass.map(|pass| pass.token);
        let kept = store.seats(&code).await.kept.into_iter().find(|seat| Some(seat.pass.token) == token);
        Self {
            given_name: kept.as_ref().and_then(|seat| seat.given_name.clone()),
            former_sites: kept.as_ref().map(|seat| seat.former_sites.clone()).unwrap_or_default(),
            kept: kept.map(|seat| (code.clone(), seat)),
            store,
            code,
            name,
            claim: None,
        }
    }

    pub fn leave_site(&mut self, site: String) {
        self.former_sites.push(site);
    }

    pub async fn keep(
        &mut self,
        SeatChange { pass, code, given_name, endpoint }: SeatChange,
    ) -> Result<(), StoreFault> {
        self.former_sites.retain(|site| Some(site) != endpoint.site.as_ref());
        self.given_name = given_name.or(self.given_name.take()).filter(|given| *given != self.name);
        let seat = pass.map(|pass| KeptSeat {
            given_name: self.given_name.clone(),
            // The logins of relays are no part of a seat.
            endpoint: Some(Endpoint { ice: Vec::new(), ..endpoint }),
            former_sites: self.former_sites.clone(),
            ..KeptSeat::new(self.name.clone(), pass)
        });
        let new = seat.map(|seat| (code, seat));
        if new == self.kept {
            return Ok(());
        }
        let place = |(code, seat): &(RoomCode, KeptSeat)| (code.clone(), seat.pass.token);
        let is_another = self.kept.as_ref().map(place) != new.as_ref().map(place);
        self.claim.take_if(|_| is_another);
        if let Some((code, seat)) = &new {
            if is_another {
                // Before it is written, or a program that starts just then would take it for a free one.
                self.claim = self.store.claim_seat(code, &seat.pass).await;
            }
            self.store.keep_seat(code, seat).await?;
        }
        let old = std::mem::replace(&mut self.kept, new);
        if is_another {
            self.release_token().await;
            // A pass of another table that once had this code may still be needed.
            let is_spent = |old: &(_, KeptSeat)| {
                self.kept.as_ref().is_none_or(|new| new.1.pass.table == old.1.pass.table)
            };
            if let Some((code, old)) = old.filter(is_spent) {
                self.store.forget_seat(&code, &old.pass).await;
            }
        }
        Ok(())
    }

    /// The next to come under this name is a new arrival.
    pub async fn release_token(&self) {
        self.store.release_token(&self.code, &self.name).await;
    }

    /// A program that we replace holds on to its claim for a moment, so this is tried again.
    pub async fn claim(&mut self) {
        if let (None, Some((code, seat))) = (&self.claim, &self.kept) {
            self.claim = self.store.claim_seat(code, &seat.pass).await;
        }
    }
}
