//! Beginning a game against bots, whatever the rules make of their number.

use egui::Ui;
use wildstack_game::Teams;

use crate::intent::{Intent, MenuIntent};
use crate::output::Output;
use crate::parts::bad_mix::{Mend, Mix};
use crate::state::{AppState, PrefChange};
use crate::theme::{MUTED, Type};
use crate::tr;
use crate::widgets::{button, dialog_in_parts, note, paragraph, scrolled};
use crate::wording::rules::bad_mix;

pub fn mix(app: AppState) -> Mix {
    Mix::with_bots(app.rules, app.prefs.bots)
}

/// What the rules make of that many bots.
pub fn remark(ui: &mut Ui, app: AppState) {
    if !mix(app).explain(ui) && app.rules.teams() != Teams::Off {
        ui.vertical_centered(|ui| paragraph(ui, &tr!("pairs-solo"), Type::Caption, MUTED));
    }
}

/// Deals once nothing is left to mend. Says whether it should close.
pub fn mend(ui: &Ui, app: AppState, out: &mut Output) -> bool {
    let mix = mix(app);
    let Some(fault) = mix.fault() else { return true };
    dialog_in_parts(ui, "bad mix", &tr!("mix-title"), (400.0, None), |ui| {
        scrolled(ui, 0, |ui| note(ui, &bad_mix(fault)));
        for (place, (words, mend)) in mix.mends().into_iter().enumerate() {
            let offer = button(("mend", &words), &words);
            if !if place == 0 { offer.primary() } else { offer }.wide(ui) {
                continue;
            }
            match mend {
                Mend::AddBots(count) => out.push(PrefChange::Bots(app.prefs.bots + count)),
                Mend::SetRules(rules) => out.push(Intent::SetRules(rules)),
            }
            if mix.mended(&mend).fault().is_none() {
                out.push(MenuIntent::PlaySolo);
            }
        }
    })
}
