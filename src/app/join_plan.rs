//! Where a link or a code leads this player: to their own table, their own seat, or a new one.

use wildstack_net_types::{Address, RoomCode, Target};
use wildstack_protocol::clean_name;
use wildstack_session::{Joining, KeptSeat, Store, TableKind};
use wildstack_table::{JoinPurpose, SavedTable, SeatPass};

use super::groups;
use crate::platform;

pub enum JoinPlan {
    Guest(Box<Joining>),
    /// The table is this player's own, and nobody runs it.
    Host(Box<SavedTable>),
}

/// As a spectator, who keeps what they see.
pub fn watching(address: Address, store: Option<Store>) -> Joining {
    Joining { store, ..Joining::new(address, JoinPurpose::Watch) }
}

/// The table of this code that was hosted from `store`, if it is unfinished or a group's that is due, and
/// isn't running.
async fn own_table(store: &Store, code: &RoomCode) -> Option<SavedTable> {
    let mut tables = store.tables(TableKind::Online).await.into_iter().flatten();
    let table = tables.find(|table| {
        let is_wanted = table.is_unfinished() || table.is_due_to_open();
        table.answers_to(code) && is_wanted && !platform::is_hosted_elsewhere(table.id())
    })?;
    groups::as_of_tonight(store, table).await
}

/// The same if it was on a shared screen, which has no seat or name to know it by.
pub async fn own_screen(store: &Store, code: &RoomCode) -> Option<Box<SavedTable>> {
    own_table(store, code).await.filter(|table| table.settings().shared_screen).map(Box::new)
}

/// Those of `seats` that no other window plays.
async fn free_seats<'a>(store: &Store, code: &RoomCode, seats: &'a [KeptSeat]) -> Vec<&'a KeptSeat> {
    let mut free = Vec::new();
    for seat in seats {
        if !platform::is_played_elsewhere(store, code, seat).await {
            free.push(seat);
        }
    }
    free
}

/// The name of a place in this room that is the player's own, and that no other window plays.
pub async fn own_name_at(store: &Store, code: &RoomCode, usual_name: &str) -> Option<String> {
    let seats = store.seats(code).await.kept;
    let free = free_seats(store, code, &seats).await;
    let seat = free.iter().find(|seat| seat.goes_by(usual_name)).or(free.first());
    own_table(store, code)
        .await
        .and_then(|table| Some(table.own_seat()?.0))
        .or(seat.map(|seat| seat.name.clone()))
}

/// Which kept seat to take back: the one of that name, else one that the platform finds free. A
/// player who was removed is that player under any name.
async fn choose_seat<'a>(
    store: &Store,
    code: &RoomCode,
    seats: &'a [KeptSeat],
    name: Option<&str>,
) -> Option<&'a KeptSeat> {
    let mut chosen = seats.iter().find(|seat| name.is_some_and(|name| seat.goes_by(name)));
    if chosen.is_none() && platform::ANY_NAME_TAKES_A_FREE_SEAT {
        chosen = free_seats(store, code, seats).await.first().copied();
    }
    // A program that gives no name takes over the newest even so.
    chosen.or(seats.iter().find(|seat| seat.pass.removed || name.is_none()))
}

/// For a player who has given no name for this table.
pub async fn plan_usual_join(address: Address, usual_name: &str, store: &Store) -> JoinPlan {
    let mut name = clean_name(usual_name);
    if let (Target::Room(code), false) = (&address.target, address.watch) {
        if let Some(screen) = own_screen(store, code).await {
            return JoinPlan::Host(screen);
        }
        name = own_name_at(store, code, &name).await.unwrap_or(name);
    }
    plan_join(address, Some(name), usual_name, false, store).await
}

pub async fn plan_join(
    address: Address,
    name: Option<String>,
    usual_name: &str,
    wait: bool,
    store: &Store,
) -> JoinPlan {
    plan(address, name, usual_name, wait, true, store).await
}

/// For one who leaves it to another to open their group's table.
pub async fn plan_visit(address: Address, name: String, wait: bool, store: &Store) -> JoinPlan {
    plan(address, Some(name), "", wait, false, store).await
}

async fn plan(
    mut address: Address,
    name: Option<String>,
    usual_name: &str,
    wait: bool,
    may_host: bool,
    store: &Store,
) -> JoinPlan {
    let (Target::Room(code), false) = (address.target.clone(), address.watch) else {
        return JoinPlan::Guest(Box::new(watching(address, Some(store.clone()))));
    };
    let name = name.as_deref().map(clean_name);
    // This comes first, so that a twin which is seated meanwhile is found among the seats.
    let token = match &name {
        Some(name) => store.reserve_token(&code, name).await,
        None => None,
    };
    let seats = store.seats(&code).await;
    let kept = choose_seat(store, &code, &seats.kept, name.as_deref()).await;
    let asked = name.clone().unwrap_or_else(|| clean_name(usual_name));

    let hosted = if may_host { own_table(store, &code).await } else { None };
    // A guest who shares the host's data folder has a seat of its own to go back to.
    let is_own = |(host, pass): (String, SeatPass)| match kept.filter(|seat| seat.pass.table == pass.table) {
        Some(seat) if name.is_none() || seat.goes_by(&asked) => seat.pass.is_same_as(&pass),
        _ => asked == host,
    };
    if let Some(table) = hosted.filter(|table| table.own_seat().is_some_and(is_own)) {
        return JoinPlan::Host(Box::new(table));
    }

    let has_moved = |seat: &&KeptSeat| {
        address.endpoint.site.as_ref().is_some_and(|site| seat.former_sites.contains(site))
    };
    if let Some(moved) = kept.filter(has_moved).and_then(|seat| seat.endpoint.clone()) {
        (address.endpoint.site, address.endpoint.server) = (moved.site, moved.server);
    }
    let kept_name =
        kept.filter(|seat| name.as_ref().is_none_or(|name| seat.goes_by(name))).map(|seat| seat.name.clone());
    let name = kept_name.unwrap_or(asked);
    JoinPlan::Guest(Box::new(Joining {
        pass: kept.map(|seat| seat.pass.clone()),
        token,
        damaged_seat: seats.damaged.clone().filter(|_| kept.is_none()),
        store: Some(store.clone()),
        voice: true,
        ..Joining::new(address, JoinPurpose::Play { name, wait })
    }))
}
