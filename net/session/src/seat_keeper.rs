use super::recorder::WarnOnce;
use crate::platform::Claim;
use crate::{Endpoint, KeptSeat, RoomCode, SeatPass, Store, Update};

/// Keeps a guest's seat in the store, with all that leads back to it.
pub(super) struct SeatKeeper {
    store: Store,
    code: RoomCode,
    name: String,
    given_name: Option<String>,
    endpoint: Endpoint,
    former_sites: Vec<String>,
    /// What the store holds, and under which code.
    kept: Option<(RoomCode, KeptSeat)>,
    claim: Option<Claim>,
    complaints: WarnOnce,
}

impl SeatKeeper {
    pub fn new(store: Store, code: RoomCode, name: String, pass: Option<&SeatPass>) -> Self {
        let kept =
            store.seats(&code).kept.into_iter().find(|seat| Some(seat.pass.token) == pass.map(|it| it.token));
        Self {
            given_name: kept.as_ref().and_then(|seat| seat.given_name.clone()),
            endpoint: kept.as_ref().and_then(|seat| seat.endpoint.clone()).unwrap_or_default(),
            former_sites: kept.as_ref().map(|seat| seat.former_sites.clone()).unwrap_or_default(),
            kept: kept.map(|seat| (code.clone(), seat)),
            store,
            code,
            name,
            claim: None,
            complaints: WarnOnce::default(),
        }
    }

    /// Notes where the table is, without the relays, whose logins are no part of a seat.
    pub fn set_endpoint(&mut self, endpoint: &Endpoint) {
        self.endpoint = Endpoint { ice: Vec::new(), ..endpoint.clone() };
        self.former_sites.retain(|site| Some(site) != endpoint.site.as_ref());
    }

    /// Notes that links to `site` no longer lead to the table.
    pub fn leave_site(&mut self, site: Option<String>) {
        self.former_sites.extend(site);
    }

    pub fn set_place(&mut self, code: RoomCode, given_name: Option<&str>) {
        (self.code, self.given_name) =
            (code, given_name.filter(|&given| given != self.name).map(str::to_owned));
    }

    /// Stores `pass` with all that has been noted, or forgets the seat.
    pub fn keep(&mut self, pass: Option<SeatPass>) -> Option<Update> {
        let seat = pass.map(|pass| KeptSeat {
            given_name: self.given_name.clone(),
            endpoint: Some(self.endpoint.clone()),
            former_sites: self.former_sites.clone(),
            ..KeptSeat::new(self.name.clone(), pass)
        });
        let new = seat.map(|seat| (self.code.clone(), seat));
        if new == self.kept {
            return None;
        }
        let place = |(code, seat): &(RoomCode, KeptSeat)| (code.clone(), seat.pass.token);
        let is_another = self.kept.as_ref().map(place) != new.as_ref().map(place);
        if is_another {
            // Before it is written, or a program that starts just then would take it for a free one.
            self.claim = new.as_ref().and_then(|(code, seat)| self.store.claim_seat(code, &seat.pass));
        }
        let written = new.iter().try_for_each(|(code, seat)| self.store.keep_seat(code, seat));
        if written.is_ok() {
            self.replace_kept(new, is_another);
        }
        self.complaints.about(written).map(Update::Warning)
    }

    fn replace_kept(&mut self, new: Option<(RoomCode, KeptSeat)>, is_another: bool) {
        if is_another {
            self.release_token();
            // A pass of another table that once had this code may still be needed.
            let is_spent =
                |old: &&(_, KeptSeat)| new.as_ref().is_none_or(|new| new.1.pass.table == old.1.pass.table);
            self.kept.iter().filter(is_spent).for_each(|(code, old)| self.store.forget_seat(code, &old.pass));
        }
        self.kept = new;
    }

    /// The next to come under this name is a new arrival.
    pub fn release_token(&self) {
        self.store.release_token(&self.code, &self.name);
    }

    /// A program that we replace holds on to its claim for a moment, so this is tried again.
    pub fn claim(&mut self) {
        if let (None, Some((code, seat))) = (&self.claim, &self.kept) {
            self.claim = self.store.claim_seat(code, &seat.pass);
        }
    }
}
