//! The seats that this program holds at tables, and whom it has muted there.

use std::collections::BTreeSet;

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Store, StoreError, attempt};
use crate::platform::{self, Claim};
use crate::protocol::Token;
use crate::{Endpoint, LongId, RoomCode, SeatPass};

const FORMAT: u32 = 1;
const KEPT: usize = 32;

/// A seat that is kept for some room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptSeat {
    /// The name that was asked for.
    pub name: String,
    pub pass: SeatPass,
    /// The name that the table gave, if that is another.
    #[serde(default)]
    pub given_name: Option<String>,
    /// Where its table was last reached, and the sites of the hosts that it has left.
    #[serde(default)]
    pub endpoint: Option<Endpoint>,
    #[serde(default)]
    pub former_sites: Vec<String>,
}

impl KeptSeat {
    pub fn new(name: String, pass: SeatPass) -> Self {
        Self { name, pass, given_name: None, endpoint: None, former_sites: Vec::new() }
    }

    pub fn goes_by(&self, name: &str) -> bool {
        self.name == name || self.given_name.as_deref() == Some(name)
    }
}

#[derive(Serialize, Deserialize)]
struct SeatFile {
    version: u32,
    #[serde(flatten)]
    seat: KeptSeat,
    /// In seconds since 1970.
    #[serde(default)]
    used: u64,
}

/// The seats kept for one room, the one used last first.
#[derive(Debug, Default)]
pub struct Seats {
    pub kept: Vec<KeptSeat>,
    /// Where a seat is that can't be read.
    pub damaged: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Reservation {
    version: u32,
    token: Token,
}

#[derive(Serialize, Deserialize)]
struct Mutes {
    version: u32,
    muted: BTreeSet<String>,
}

fn seat_key(code: &RoomCode, pass: &SeatPass) -> String {
    format!("seats/{code}-{}.json", HEXLOWER.encode(&pass.token.fingerprint()))
}

fn reservation_key(code: &RoomCode, name: &str) -> String {
    format!("arrivals/{code}-{}.json", HEXLOWER.encode(&Sha256::digest(name)[..8]))
}

fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("it is plain data")
}

impl Store {
    /// Its name has its token's fingerprint, so a token that has changed shows too.
    fn read_seat(&self, key: &str) -> Option<(RoomCode, SeatFile)> {
        let code = key.strip_prefix("seats/")?.split_once('-')?.0.parse().ok()?;
        let file: SeatFile = serde_json::from_slice(&self.0.read(key).ok()?).ok()?;
        (file.version <= FORMAT && seat_key(&code, &file.seat.pass) == key).then_some((code, file))
    }

    pub fn seats(&self, code: &RoomCode) -> Seats {
        let (mut seats, start) = (Seats::default(), format!("seats/{code}-"));
        for key in self.0.list("seats").iter().filter(|key| key.starts_with(&start) && key.ends_with(".json"))
        {
            match self.read_seat(key) {
                Some((_, file)) => seats.kept.push(file.seat),
                None => seats.damaged = Some(self.0.place(key)),
            }
        }
        seats
    }

    /// The seats that were used after `date`, in seconds since 1970, at tables that may still be open.
    pub fn seats_since(&self, date: u64) -> Vec<(RoomCode, KeptSeat)> {
        let files = self.0.list("seats").into_iter().filter_map(|key| self.read_seat(&key));
        let open = files.filter(|(_, file)| file.used > date && !file.seat.pass.closed);
        open.map(|(code, file)| (code, file.seat)).collect()
    }

    /// Whether another running program plays this seat.
    pub fn is_seat_in_use(&self, code: &RoomCode, seat: &KeptSeat) -> bool {
        self.claim_seat(code, &seat.pass).is_none()
    }

    pub(crate) fn keep_seat(&self, code: &RoomCode, seat: &KeptSeat) -> Result<(), StoreError> {
        let json =
            to_json(&SeatFile { version: FORMAT, seat: seat.clone(), used: platform::date().as_secs() });
        attempt(&self.0, "write", &seat_key(code, &seat.pass), |storage, key| storage.write(key, &json))?;
        self.prune("seats", KEPT, |_| true);
        Ok(())
    }

    pub(crate) fn claim_seat(&self, code: &RoomCode, pass: &SeatPass) -> Option<Claim> {
        self.0.claim(&seat_key(code, pass))
    }

    pub(crate) fn forget_seat(&self, code: &RoomCode, pass: &SeatPass) {
        self.0.remove(&seat_key(code, pass)).ok();
    }

    /// The token with which `name` asks for a place in a room. It is the same for programs that start
    /// together, and after a reload, until it has a seat.
    pub fn reserve_token(&self, code: &RoomCode, name: &str) -> Option<Token> {
        let (key, token) = (reservation_key(code, name), Token::random(&mut crate::ids::random_secrets()));
        self.0.create(&key, &to_json(&Reservation { version: FORMAT, token })).ok();
        self.prune("arrivals", KEPT, |_| true);
        serde_json::from_slice(&self.0.read(&key).ok()?).ok().map(|it: Reservation| it.token)
    }

    pub(crate) fn release_token(&self, code: &RoomCode, name: &str) {
        self.0.remove(&reservation_key(code, name)).ok();
    }

    pub(crate) fn mutes(&self, table: LongId) -> BTreeSet<String> {
        let json = self.0.read(&format!("mutes/{table}.json")).unwrap_or_default();
        serde_json::from_slice(&json).map(|it: Mutes| it.muted).unwrap_or_default()
    }

    pub(crate) fn keep_mutes(&self, table: LongId, muted: BTreeSet<String>) -> Result<(), StoreError> {
        let json = to_json(&Mutes { version: FORMAT, muted });
        attempt(&self.0, "write", &format!("mutes/{table}.json"), |storage, key| storage.write(key, &json))?;
        self.prune("mutes", KEPT, |_| true);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Storage;

    #[test]
    fn an_arrival_and_mutes_of_version_1_are_read() {
        let folder = tempfile::tempdir().unwrap();
        let storage = Storage::new(folder.path().into());
        for key in ["arrivals/4YTQ-c6a12698582fc110.json", "mutes/to4rdppgjlvynive.json"] {
            let sample = format!("{}/../tests/samples/v1-guest/{key}", env!("CARGO_MANIFEST_DIR"));
            storage.write(key, &std::fs::read(sample).unwrap()).unwrap();
        }
        let store = Store::new(storage);
        let token = store.reserve_token(&"4YTQ".parse().unwrap(), "Zoë").unwrap();
        assert_eq!(HEXLOWER.encode(&token.fingerprint()), "3b985d28750ab6ff");
        let table = LongId::parse("to4rdppgjlvynive").unwrap();
        assert_eq!(Vec::from_iter(store.mutes(table)), ["Ana", "Zoë 2"]);
    }
}
