//! The settings that are also offered outside their dialog.

use egui::{Rect, Ui};
use wildstack_game::Level;
use wildstack_protocol::{within_name_limit, within_title_limit};

use crate::output::Output;
use crate::state::{PrefChange, Prefs};
use crate::tr;
use crate::widgets::{field, setting, stepper};
use crate::wording;

/// Gives the name as it now stands, and whether Enter was pressed in it.
pub fn name(ui: &mut Ui, cell: Rect, prefs: &Prefs, out: &mut Output) -> (String, bool) {
    let typed = field("name", &tr!("your-name"), &tr!("your-name")).public().at(ui, cell, &prefs.name);
    let name = within_name_limit(typed.changed.as_ref().unwrap_or(&prefs.name)).to_owned();
    if name != prefs.name {
        out.push(PrefChange::Name(name.clone()));
    }
    (name, typed.is_entered)
}

/// For the name of a group or of saved rules. Says whether Enter was pressed in it.
pub fn title(ui: &mut Ui, cell: Rect, id: &str, label: &str, text: &mut String) -> bool {
    let typed = field(id, label, label).public().at(ui, cell, text);
    typed.changed.iter().for_each(|changed| within_title_limit(changed).clone_into(text));
    typed.is_entered
}

pub fn bot_level(ui: &Ui, cell: Rect, prefs: &Prefs, out: &mut Output) {
    let level = prefs.level();
    let rank = Level::ALL.iter().position(|&it| it == level).unwrap_or(0);
    let (caption, can_step) = (wording::level(level), [rank > 0, rank + 1 < Level::ALL.len()]);
    let step = stepper(ui, "level", cell, &caption, [&tr!("level-easier"), &tr!("level-harder")], can_step);
    if step != 0 {
        out.push(PrefChange::Level(Level::ALL[rank.saturating_add_signed(step.into())]));
    }
}

pub fn streaming(ui: &mut Ui, prefs: &Prefs, out: &mut Output) {
    let state = if prefs.streaming { tr!("hidden") } else { tr!("shown") };
    if setting(&tr!("streaming"), &tr!("streaming-meaning")).switch_saying(ui, !prefs.streaming, &state) {
        out.push(PrefChange::Streaming(!prefs.streaming));
    }
}
