//! The settings that are also offered outside their dialog.

use egui::{Rect, Ui};
use wildstack_game::Level;
use wildstack_protocol::within_name_limit;

use crate::output::Output;
use crate::state::{PrefChange, Prefs};
use crate::widgets::{field, setting, stepper};
use crate::wording::{sentence, shown_or_hidden};

/// Gives the name as it now stands, and whether Enter was pressed in it.
pub fn name(ui: &mut Ui, cell: Rect, prefs: &Prefs, out: &mut Output) -> (String, bool) {
    let typed = field("name", "Your name", "Your name").public().at(ui, cell, &prefs.name);
    let name = within_name_limit(typed.changed.as_ref().unwrap_or(&prefs.name)).to_owned();
    if name != prefs.name {
        out.push(PrefChange::Name(name.clone()));
    }
    (name, typed.is_entered)
}

pub fn bot_level(ui: &Ui, cell: Rect, prefs: &Prefs, out: &mut Output) {
    let level = prefs.level();
    let rank = Level::ALL.iter().position(|&it| it == level).unwrap_or(0);
    let (caption, can_step) = (sentence(&level.to_string()), [rank > 0, rank + 1 < Level::ALL.len()]);
    let step = stepper(ui, "level", cell, &caption, ["Easier bots", "Harder bots"], can_step);
    if step != 0 {
        out.push(PrefChange::Level(Level::ALL[rank.saturating_add_signed(step.into())]));
    }
}

pub fn streaming(ui: &mut Ui, prefs: &Prefs, out: &mut Output) {
    let row = setting("Codes and links", "Turn them off while you stream.");
    if row.switch_saying(ui, !prefs.streaming, shown_or_hidden(prefs.streaming)) {
        out.push(PrefChange::Streaming(!prefs.streaming));
    }
}
