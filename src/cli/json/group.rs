use serde_json::{Value, json};
use wildstack_protocol::Group;

use super::standings::standings_json;

/// Gives `{"group": …}` whenever it would read differently.
#[derive(Default)]
pub struct GroupLines {
    told: Value,
}

impl GroupLines {
    pub fn news(&mut self, group: &Group) -> Option<Value> {
        let line = json!({ "group": group_json(group) });
        (std::mem::replace(&mut self.told, line.clone()) != line).then_some(line)
    }
}

pub fn group_json(group: &Group) -> Value {
    json!({ "name": group.name, "evenings": group.evenings(), "standings": standings_json(&group.standings(None).0) })
}
