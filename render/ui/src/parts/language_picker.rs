//! Choosing the language, each by its own name.

use egui::Ui;

use crate::output::Output;
use crate::state::{PrefChange, Prefs};
use crate::tr;
use crate::widgets::{Icon, ROW, button, cells, dialog, gap, share_out};
use crate::wording::{self, Language, labelled};

/// A button that one can find without reading. Says whether it was pressed.
pub fn offer(ui: &mut Ui) -> bool {
    let name = labelled(&tr!("language"), wording::language().name);
    button("language", &name).with_icon(Icon::Globe).wide(ui)
}

/// Says whether it should close.
pub fn show(ui: &Ui, prefs: &Prefs, out: &mut Output) -> bool {
    dialog(ui, "languages", &tr!("language"), 520.0, |ui| {
        let follows_the_system = Language::named(&prefs.language).is_none();
        if button("system's language", &tr!("language-system")).pressed(follows_the_system).wide(ui) {
            out.push(PrefChange::Language(None));
        }
        let columns = if ui.available_width() < 480.0 { 2 } else { 3 };
        for languages in Language::ALL.chunks(columns) {
            let [row] = cells(ui, ROW, [1.0]);
            for (language, cell) in languages.iter().zip(share_out(row, columns, gap(ui, 8.0))) {
                let choice = button(("language", language.tag), language.name);
                if choice.pressed(language == wording::language()).at(ui, cell).clicked() {
                    out.push(PrefChange::Language(Some(language)));
                }
            }
        }
    })
}
