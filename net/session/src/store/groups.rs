//! The groups that this program has hosted or played with. Each is a saved table, a seat, or both.

use wildstack_game::Level;
use wildstack_net_types::{Address, LongId, PastedLink, Target};
use wildstack_platform::date;
use wildstack_protocol::{Group, GroupEntry, GroupHosting, StoreFault};
use wildstack_table::{SavedTable, TableWrite};

use super::root::{Store, fresh_secrets};
use super::tables::TableKind;

impl Store {
    /// The one that has met last comes first. Those that are running are among them.
    pub async fn groups(&self) -> Vec<GroupEntry> {
        let mut entries = Vec::new();
        for key in self.table_keys(TableKind::Online).await {
            let bytes = self.0.read(&key).await.unwrap_or_default();
            entries.extend(SavedTable::read(&bytes, date().as_secs()).ok().as_ref().and_then(hosted));
        }
        for (code, seat, used) in self.group_seats().await {
            let (Some(membership), Some(endpoint)) = (seat.pass.history.membership, seat.endpoint) else {
                continue;
            };
            let (table, group) = (seat.pass.table, membership.group);
            let link = endpoint.home().map(|home| match &endpoint.server {
                Some(server) => format!("{home}?room={code}&server={}", PastedLink::escape(server)),
                None => format!("{home}?room={code}"),
            });
            let visit = Some((Address { target: Target::Room(code), endpoint, watch: false }, seat.name));
            match entries.iter_mut().find(|entry| entry.table == table) {
                Some(entry) if entry.visit.is_some() => {}
                Some(entry) => {
                    (entry.visit, entry.last_met) = (visit, entry.last_met.max(used));
                    if games_in(&group) > games_in(&entry.group) {
                        entry.group = Group { name: std::mem::take(&mut entry.group.name), ..group };
                    }
                }
                None => entries.push(GroupEntry { table, group, last_met: used, link, hosting: None, visit }),
            }
        }
        let mut in_order: Vec<GroupEntry> = Vec::new();
        for entry in entries {
            in_order.insert(in_order.partition_point(|other| other.last_met >= entry.last_met), entry);
        }
        in_order
    }

    /// The next evening of a group's table, with all that this program has seen of the last as a guest.
    pub async fn reopen_group(
        &self,
        mut saved: SavedTable,
        own_name: Option<String>,
        bots: Option<Vec<Level>>,
    ) -> SavedTable {
        saved = saved.next_evening(own_name, bots, fresh_secrets());
        for (_, seat, _) in self.group_seats().await {
            if let Some(membership) = seat.pass.history.membership.filter(|_| seat.pass.table == saved.id()) {
                saved.catch_up(membership.group);
            }
        }
        saved
    }

    pub async fn rename_group(&self, table: LongId, name: &str) -> Result<(), StoreFault> {
        let renamed = self.table(TableKind::Online, table).await?.renamed(name);
        self.save_table(TableKind::Online, table, TableWrite::Replace(renamed)).await
    }

    /// Deletes its table and its seats. The others keep theirs.
    pub async fn forget_group(&self, entry: &GroupEntry) -> Result<(), StoreFault> {
        if entry.hosting.is_some() {
            self.discard_table(TableKind::Online, entry.table).await?;
        }
        for (code, seat, _) in self.group_seats().await {
            if seat.pass.table == entry.table {
                self.forget_seat(&code, &seat.pass).await;
            }
        }
        Ok(())
    }
}

fn games_in(group: &Group) -> u64 {
    group.regulars.iter().map(|regular| u64::from(regular.total().games)).sum()
}

fn hosted(table: &SavedTable) -> Option<GroupEntry> {
    let hosting = match table.is_due_to_open() {
        _ if table.is_interrupted() => GroupHosting::Interrupted,
        true => GroupHosting::Due,
        false => GroupHosting::Possible,
    };
    Some(GroupEntry {
        table: table.id(),
        group: table.group()?.clone(),
        last_met: table.last_active(),
        link: table.group_link().map(str::to_owned),
        hosting: Some(hosting),
        visit: None,
    })
}
