//! The page that tells how to play by these rules.

use egui::Ui;
use wildstack_game::{RuleOption, Rules};

use crate::widgets::{dialog, passage};
use crate::wording::rules::{BASICS, KEYS, effect};

/// Says whether it should close.
pub fn show(ui: &Ui, rules: &Rules) -> bool {
    dialog(ui, "rules", "Rules", 560.0, |ui| {
        let basics = BASICS.into_iter().map(|(title, text)| (title.to_owned(), text.to_owned()));
        let options = RuleOption::ALL.iter().filter_map(|&option| effect(option, &option.get(rules)));
        for (title, text) in basics.chain(options).chain([("Keys".to_owned(), KEYS.to_owned())]) {
            passage(ui, &title, &text);
        }
    })
}
