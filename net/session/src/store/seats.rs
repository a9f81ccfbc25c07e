//! The seats that this program holds at tables.

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use wildstack_net_types::{Endpoint, RoomCode};
use wildstack_platform::{Claim, date};
use wildstack_protocol::limits::EVENING_BREAK;
use wildstack_protocol::{StoreFault, Token};
use wildstack_table::SeatPass;

use super::root::{Store, fresh_secrets, to_json};

const FORMAT: u32 = 1;
/// Beside those at groups' tables.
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

    /// A hand-over has moved a group for one evening only. A new name stays, unless it is the table's numbering.
    fn prepare_next_evening(&mut self) {
        if let Some(home) = std::mem::take(&mut self.former_sites).into_iter().next() {
            self.endpoint = Some(Endpoint { site: Some(home), ..Endpoint::default() });
        }
        if let Some(given) = self.given_name.as_mut().filter(|it| !it.ends_with(|c: char| c.is_ascii_digit()))
        {
            std::mem::swap(&mut self.name, given);
        }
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

fn seat_key(code: &RoomCode, pass: &SeatPass) -> String {
    format!("seats/{code}-{}.json", HEXLOWER.encode(&pass.token.fingerprint()))
}

fn code_in(key: &str) -> Option<RoomCode> {
    key.strip_prefix("seats/")?.split_once('-')?.0.parse().ok()
}

fn is_of_a_group(key: &str) -> bool {
    code_in(key).is_some_and(|code| code.is_of_a_group())
}

fn reservation_key(code: &RoomCode, name: &str) -> String {
    format!("arrivals/{code}-{}.json", HEXLOWER.encode(&Sha256::digest(name)[..8]))
}

impl Store {
    /// Its name has its token's fingerprint, so a token that has changed shows too.
    async fn read_seat(&self, key: &str) -> Option<(RoomCode, SeatFile)> {
        let code = code_in(key)?;
        let mut file: SeatFile = serde_json::from_slice(&self.0.read(key).await.ok()?).ok()?;
        let is_over =
            file.seat.pass.closed || file.used.saturating_add(EVENING_BREAK.as_secs()) < date().as_secs();
        if code.is_of_a_group() && is_over {
            file.seat.prepare_next_evening();
        }
        (file.version <= FORMAT && seat_key(&code, &file.seat.pass) == key).then_some((code, file))
    }

    pub async fn seats(&self, code: &RoomCode) -> Seats {
        let (mut seats, start) = (Seats::default(), format!("seats/{code}-"));
        for key in self.0.list("seats").await {
            if key.starts_with(&start) && key.ends_with(".json") {
                match self.read_seat(&key).await {
                    Some((_, file)) => seats.kept.push(file.seat),
                    None => seats.damaged = Some(self.0.place(&key)),
                }
            }
        }
        seats
    }

    /// The seats that were used after `date`, in seconds since 1970, at tables that may still be open.
    pub async fn seats_since(&self, date: u64) -> Vec<(RoomCode, KeptSeat)> {
        let mut seats = Vec::new();
        for key in self.0.list("seats").await {
            let open =
                self.read_seat(&key).await.filter(|(_, file)| file.used > date && !file.seat.pass.closed);
            seats.extend(open.map(|(code, file)| (code, file.seat)));
        }
        seats
    }

    /// Each with when it was last used, the last first.
    pub(super) async fn group_seats(&self) -> Vec<(RoomCode, KeptSeat, u64)> {
        let mut seats = Vec::new();
        for key in self.0.list("seats").await.iter().filter(|key| is_of_a_group(key)) {
            seats.extend(self.read_seat(key).await.map(|(code, file)| (code, file.seat, file.used)));
        }
        seats
    }

    /// Whether another running program plays this seat.
    pub async fn is_seat_in_use(&self, code: &RoomCode, seat: &KeptSeat) -> bool {
        self.claim_seat(code, &seat.pass).await.is_none()
    }

    pub(crate) async fn keep_seat(&self, code: &RoomCode, seat: &KeptSeat) -> Result<(), StoreFault> {
        let json = to_json(&SeatFile { version: FORMAT, seat: seat.clone(), used: date().as_secs() });
        self.write(&seat_key(code, &seat.pass), json).await?;
        let mut keys = self.0.list("seats").await;
        keys.retain(|key| !is_of_a_group(key));
        self.remove_unused(keys.get(KEPT..).unwrap_or_default()).await;
        Ok(())
    }

    pub(crate) async fn claim_seat(&self, code: &RoomCode, pass: &SeatPass) -> Option<Claim> {
        self.0.claim(&seat_key(code, pass)).await
    }

    pub(crate) async fn forget_seat(&self, code: &RoomCode, pass: &SeatPass) {
        self.0.remove(&seat_key(code, pass)).await.ok();
    }

    /// The token with which `name` asks for a place in a room. It is the same for programs that start
    /// together, and after a reload, until it has a seat.
    pub async fn reserve_token(&self, code: &RoomCode, name: &str) -> Option<Token> {
        let (key, token) = (reservation_key(code, name), Token::random(&mut fresh_secrets()));
        self.0.create(&key, to_json(&Reservation { version: FORMAT, token })).await.ok();
        self.prune("arrivals", KEPT).await;
        serde_json::from_slice(&self.0.read(&key).await.ok()?).ok().map(|it: Reservation| it.token)
    }

    pub(crate) async fn release_token(&self, code: &RoomCode, name: &str) {
        self.0.remove(&reservation_key(code, name)).await.ok();
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;
    use wildstack_platform::{Memory, Storage};

    use super::*;

    #[test]
    fn an_arrival_of_version_1_is_read() {
        let store = Store::new(Storage::Memory(Memory::default()));
        let reserve = async {
            let sample =
                r#"{"version":1,"token":[105,106,144,171,195,205,189,200,88,6,40,76,102,61,193,228]}"#;
            store.write("arrivals/4YTQ-c6a12698582fc110.json", sample.into()).await.unwrap();
            store.reserve_token(&"4YTQ".parse().unwrap(), "Zoë").await.unwrap()
        };
        assert_eq!(HEXLOWER.encode(&reserve.now_or_never().unwrap().fingerprint()), "3b985d28750ab6ff");
    }
}
