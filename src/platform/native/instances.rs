//! Which tables and seats other running programs have. The data folder's own locks tell this.

use wildstack_net_types::{LongId, RoomCode};
use wildstack_session::{KeptSeat, Store};

/// A data folder is one person's, whatever they call themselves today.
pub const ANY_NAME_TAKES_A_FREE_SEAT: bool = true;

pub async fn is_played_elsewhere(store: &Store, code: &RoomCode, seat: &KeptSeat) -> bool {
    store.is_seat_in_use(code, seat).await
}

/// A table that is in use can't be read in the first place.
pub fn is_hosted_elsewhere(_table: LongId) -> bool {
    false
}

/// A session's locks end with it.
pub fn let_go() {}
