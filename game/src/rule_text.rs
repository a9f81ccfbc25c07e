//! Rules by the names of their presets and options.

use crate::rule_option::one_of;
use crate::{BadOption, RuleOption, Rules};

impl Rules {
    /// `party`, `official`, `flip` or `mercy`.
    pub fn preset(name: &str) -> Result<Self, BadOption> {
        let found = Self::PRESETS.iter().find(|(known, _)| *known == name).map(|&(_, rules)| rules);
        found
            .ok_or_else(|| BadOption::new("rules", name, one_of(Self::PRESETS.iter().map(|&(name, _)| name))))
    }

    /// Sets one option by its name, as in `set("stacking", "off")`.
    pub fn set(&mut self, option: &str, value: &str) -> Result<(), BadOption> {
        RuleOption::named(option)?.set(self, value)
    }

    /// Every option with its value, as [`set`](Self::set) takes them.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        RuleOption::ALL.iter().map(|option| (option.key(), option.get(self))).collect()
    }

    /// The [`options`](Self::options) that differ from the `party` preset.
    pub fn changes(&self) -> Vec<(String, String)> {
        let party = Self::default().options();
        let changed = self.options().into_iter().filter(|option| !party.contains(option));
        changed.map(|(option, value)| (option.to_owned(), value)).collect()
    }

    /// The `party` preset with these [`changes`](Self::changes). Any that this version lacks are left out.
    pub fn with_changes(changes: &[(String, String)]) -> Self {
        let mut rules = Self::default();
        changes.iter().for_each(|(option, value)| drop(rules.set(option, value)));
        rules
    }

    /// Whether this version has `option`, and that value for it.
    pub fn knows(option: &str, value: &str) -> bool {
        Self::default().set(option, value).is_ok()
    }
}
