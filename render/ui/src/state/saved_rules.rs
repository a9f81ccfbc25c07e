use serde::{Deserialize, Serialize};
use wildstack_game::{RuleOption, Rules};
use wildstack_protocol::{clean_title, look_alike};

use crate::fault::RulesFault;

pub const MAX_SAVED_RULES: usize = 50;

/// A table's rules under a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRules {
    pub name: String,
    /// As far as they differ from the `party` preset. A newer version may have saved some that this one lacks.
    pub options: Vec<(String, String)>,
}

impl SavedRules {
    pub fn new(name: &str, rules: Rules) -> Self {
        Self { name: clean_title(name), options: rules.changes() }
    }

    pub fn goes_by(&self, name: &str) -> bool {
        look_alike(&self.name, &clean_title(name))
    }

    /// They are played whole or not at all.
    pub fn rules(&self) -> Result<Rules, RulesFault> {
        let mut rules = Rules::default();
        for (key, value) in &self.options {
            let option = RuleOption::named(key).map_err(|_| RulesFault::UnknownOption(clean_title(key)))?;
            option
                .set(&mut rules, value)
                .map_err(|_| RulesFault::UnknownValue { option: option.key(), value: clean_title(value) })?;
        }
        Ok(rules)
    }
}
