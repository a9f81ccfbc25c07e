//! The settings that are also offered outside their dialog.

use egui::{Align2, Rect, Ui};
use wildstack_game::Level;
use wildstack_protocol::{DEFAULT_NAME, within_name_limit};

use crate::output::Output;
use crate::state::{PrefChange, Prefs};
use crate::theme::{self, MUTED};
use crate::widgets::{ROW, button, cells, field, next_of, paint_text, setting};
use crate::wording::{sentence, shown_or_hidden};

/// Gives the name as it now stands, and whether Enter was pressed in it.
pub fn name(ui: &mut Ui, prefs: &Prefs, out: &mut Output) -> (String, bool) {
    let [label, entry] = cells(ui, ROW, [92.0, 1.0]);
    paint_text(ui, label, Align2::LEFT_CENTER, "Your name", theme::regular(16.0), MUTED);
    let typed = field("name", "Your name", DEFAULT_NAME).public().at(ui, entry, &prefs.name);
    let name = within_name_limit(typed.changed.as_ref().unwrap_or(&prefs.name)).to_owned();
    if name != prefs.name {
        out.push(PrefChange::Name(name.clone()));
    }
    (name, typed.is_entered)
}

pub fn bot_level(ui: &Ui, cell: Rect, prefs: &Prefs, out: &mut Output) {
    let level = prefs.level();
    if button("level", &format!("Bot level: {level}"))
        .caption(&sentence(&level.to_string()))
        .at(ui, cell)
        .clicked()
    {
        out.push(PrefChange::Level(next_of(Level::ALL, level)));
    }
}

pub fn streaming(ui: &mut Ui, prefs: &Prefs, out: &mut Output) {
    if setting(ui, "streaming", "Codes and links", shown_or_hidden(prefs.streaming)) {
        out.push(PrefChange::Streaming(!prefs.streaming));
    }
}
