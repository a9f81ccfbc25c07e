//! The page that tells how to play by these rules.

use egui::Ui;
use wildstack_game::{RuleOption, Rules};

use crate::tr;
use crate::widgets::{dialog, passage};
use crate::wording::rules::{basics, effect};

/// Says whether it should close.
pub fn show(ui: &Ui, rules: &Rules) -> bool {
    dialog(ui, "rules", &tr!("rules"), 560.0, |ui| {
        let options = RuleOption::ALL.iter().filter_map(|&option| effect(option, &option.get(rules)));
        for (title, text) in
            basics().into_iter().chain(options).chain([(tr!("guide-keys"), tr!("guide-keys-text"))])
        {
            passage(ui, &title, &text);
        }
        passage(ui, &tr!("chat-setting"), &tr!("chat-keys"));
    })
}
