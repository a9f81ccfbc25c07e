//! What the menu and the table both show of a group.

use egui::{Id, Ui};
use wildstack_protocol::{Group, PlayerId, clean_title};

use super::{fields, standings};
use crate::tr;
use crate::widgets::{ROW, button, cells, note, subheading};

pub fn all_time_standings(ui: &mut Ui, group: &Group, me: Option<PlayerId>) {
    subheading(ui, &tr!("group-standings"));
    let (rows, own_row) = group.standings(me);
    if rows.rows().is_empty() {
        return note(ui, &tr!("group-no-games"));
    }
    standings::list(ui, &rows, own_row);
    note(ui, &tr!("group-evenings", count = group.evenings()));
}

/// The name that a field began with, and what it holds.
#[derive(Clone)]
struct Draft(String, String);

/// A field that starts with `name`, and a button. Gives another name, once that is confirmed.
pub fn ask_for_name(ui: &mut Ui, name: &str, verb: &str) -> Option<String> {
    let draft = ui.data(|data| data.get_temp(Id::NULL)).filter(|Draft(first, _)| first == name);
    let mut typed = draft.map_or_else(|| name.to_owned(), |Draft(_, typed)| typed);
    let [entry, action] = cells(ui, ROW, [1.0, 0.72]);
    let is_entered = fields::title(ui, entry, "group name", &tr!("group-name"), &mut typed);
    let new = Some(clean_title(&typed)).filter(|new| !new.is_empty() && new != name);
    let is_clicked = button(("name group", verb), verb).enabled(new.is_some()).at(ui, action).clicked();
    let new = new.filter(|_| is_clicked || is_entered);
    let kept = if new.is_some() { name.to_owned() } else { typed };
    ui.data_mut(|data| data.insert_temp(Id::NULL, Draft(name.to_owned(), kept)));
    new
}
