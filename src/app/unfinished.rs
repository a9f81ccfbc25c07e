//! Finding the games that can be gone on with: solo games, this player's own tables, and seats at others'.

use wildstack_net_types::RoomCode;
use wildstack_platform::date;
use wildstack_protocol::StoreFault;
use wildstack_session::{KeptSeat, Store, TableKind};
use wildstack_table::SavedTable;
use wildstack_ui::state::{SavedRound, UnfinishedGame};

use crate::platform;

/// A table whose seat has lain unused for longer is taken to be over.
const SEAT_LIFE_SECS: u64 = 12 * 3600;

pub async fn find_unfinished(store: &Store) -> Vec<UnfinishedGame> {
    let mut games = Vec::new();
    for kind in [TableKind::Solo, TableKind::Online] {
        let tables = store.tables(kind).await.into_iter().flatten();
        let open = tables.filter(|table| table.is_unfinished() && !platform::is_hosted_elsewhere(table.id()));
        // The menu has groups in a list of their own.
        games.extend(open.filter(|table| table.group().is_none()).map(|table| hosted(&table)));
    }
    for (code, seat) in store.seats_since(date().as_secs().saturating_sub(SEAT_LIFE_SECS)).await {
        games.extend(visited(store, code, seat).await);
    }
    games
}

fn hosted(table: &SavedTable) -> UnfinishedGame {
    UnfinishedGame::Hosted {
        table: table.id(),
        code: table.settings().endpoint.is_some().then(|| table.code().clone()),
        round: table.game().map(|game| SavedRound {
            number: game.round_count(),
            began: game.header().began,
            is_practice: game.header().practice,
        }),
        names: table.names().map(str::to_owned).collect(),
    }
}

/// Nothing for a host's own seat, or for one that another window plays.
async fn visited(store: &Store, code: RoomCode, seat: KeptSeat) -> Option<UnfinishedGame> {
    let own = store.table(TableKind::Online, seat.pass.table).await;
    let is_own = own.map_or_else(|fault| fault == StoreFault::InUse, |table| !table.is_retired());
    if is_own || code.is_of_a_group() || platform::is_played_elsewhere(store, &code, &seat).await {
        return None;
    }
    Some(UnfinishedGame::Visited {
        code,
        endpoint: seat.endpoint?,
        name: seat.name,
        given_name: seat.given_name,
    })
}
