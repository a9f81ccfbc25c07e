use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use wildstack_net_types::LongId;
use wildstack_protocol::{PlayerId, Roster, StoreFault};

use super::root::{Store, to_json};

const FORMAT: u32 = 2;
/// Of how many tables.
const KEPT: usize = 32;

/// Whom this program has muted at one table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mutes {
    version: u32,
    pub(crate) players: BTreeSet<PlayerId>,
    /// Version 1 has names. Each stays until a roster tells whose it is.
    #[serde(rename = "muted")]
    names: BTreeSet<String>,
}

impl Mutes {
    pub(crate) fn add(&mut self, other: Self) {
        self.players.extend(other.players);
        self.names.extend(other.names);
    }

    pub(crate) fn identify(&mut self, roster: &Roster) {
        self.players.extend(roster.players.iter().filter(|it| self.names.remove(&it.name)).map(|it| it.id));
    }
}

fn key(table: LongId) -> String {
    format!("mutes/{table}.json")
}

impl Store {
    pub(crate) async fn mutes(&self, table: LongId) -> Mutes {
        serde_json::from_slice(&self.0.read(&key(table)).await.unwrap_or_default()).unwrap_or_default()
    }

    pub(crate) async fn keep_mutes(&self, table: LongId, mutes: Mutes) -> Result<(), StoreFault> {
        self.write(&key(table), to_json(&Mutes { version: FORMAT, ..mutes })).await?;
        self.prune("mutes", KEPT).await;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;
    use wildstack_platform::{Memory, Storage};
    use wildstack_protocol::{Contact, PlayerInfo, Role};

    use super::*;

    const VERSION_1: &str = r#"{"version":1,"muted":["Ana","Zoë 2"]}"#;
    const VERSION_2: &str = r#"{"version":2,"players":[7],"muted":["Zoë 2"]}"#;

    #[test]
    fn names_of_version_1_become_ids_as_their_players_are_met() {
        let (store, table) =
            (Store::new(Storage::Memory(Memory::default())), LongId::parse("to4rdppgjlvynive").unwrap());
        let player = |count, name: &str| PlayerInfo {
            id: PlayerId::new(0, count),
            name: name.into(),
            role: Role::Guest,
            contact: Contact::Connected,
            stand_in: false,
            auto_uno: false,
            wins: 0,
            speaker: None,
            look: None,
            ready: false,
        };
        let migrate = async {
            store.write("mutes/to4rdppgjlvynive.json", VERSION_1.into()).await.unwrap();
            let mut mutes = store.mutes(table).await;
            mutes
                .identify(&Roster {
                    players: vec![player(6, "Zoë"), player(7, "Ana")], ..Roster::default()
                });
            store.keep_mutes(table, mutes).await.unwrap();
            assert_eq!(store.0.read(&key(table)).await.unwrap(), VERSION_2.as_bytes());

            let mut mutes = store.mutes(table).await;
            mutes.identify(&Roster {
                players: vec![player(8, "Ana"), player(9, "Zoë 2")],
                ..Roster::default()
            });
            assert_eq!(mutes.players, [7, 9].map(|count| PlayerId::new(0, count)).into());
        };
        migrate.now_or_never().expect("memory never waits");
    }
}
