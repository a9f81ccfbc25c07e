//! The words for the game's presets and options, by their keys. One that has none here goes by its key.

use super::evening;
use crate::tr;
use wildstack_game::{RuleOption, Rules};

pub fn preset(key: &str) -> String {
    match key {
        "party" => tr!("preset-party"),
        "official" => tr!("preset-official"),
        "flip" => tr!("preset-flip"),
        key => key.to_owned(),
    }
}

pub fn preset_meaning(key: &str) -> String {
    match key {
        "party" => tr!("preset-party-meaning"),
        "official" => tr!("preset-official-meaning"),
        "flip" => tr!("preset-flip-meaning"),
        _ => String::new(),
    }
}

/// The tabs under which the options are listed.
pub fn groups() -> [String; 3] {
    [tr!("options-playing"), tr!("options-drawing"), tr!("options-winning")]
}

/// Which of the [`groups`] it is in.
pub fn group(option: RuleOption) -> usize {
    match option.key() {
        "stacking" | "bluff" | "draw_until_playable" | "force_play" => 1,
        "points_to_win" | "hint_chance" | "blitz" | "knockout" => 2,
        _ => 0,
    }
}

pub fn preset_of(rules: Rules) -> String {
    rules.preset_name().map_or_else(|| tr!("preset-custom"), preset)
}

/// Its title, and a line on what it does.
pub fn option(option: RuleOption) -> (String, String) {
    match option.key() {
        "deck" => (tr!("option-deck"), tr!("option-deck-meaning")),
        "points_to_win" => (tr!("option-match"), tr!("option-match-meaning")),
        "stacking" => (tr!("option-stacking"), tr!("option-stacking-meaning")),
        "bluff" => (tr!("option-bluff"), tr!("option-bluff-meaning")),
        "seven_zero" => (tr!("option-seven-zero"), tr!("option-seven-zero-meaning")),
        "jump_in" => (tr!("option-jump-in"), tr!("option-jump-in-meaning")),
        "draw_until_playable" => (tr!("option-draw-to-match"), tr!("option-draw-to-match-meaning")),
        "force_play" => (tr!("option-forced-play"), tr!("option-forced-play-meaning")),
        "opening" => (tr!("option-opening"), tr!("option-opening-meaning")),
        "hint_chance" => (tr!("option-nudges"), tr!("option-nudges-meaning")),
        "blitz" => (tr!("evening-blitz"), tr!("evening-blitz-meaning")),
        "knockout" => (tr!("evening-knockout"), tr!("evening-knockout-meaning")),
        key => (key.to_owned(), String::new()),
    }
}

/// A value, as a button shows it.
pub fn value(option: RuleOption, value: &str) -> String {
    match (option.key(), value) {
        (_, "false" | "off") => tr!("off"),
        (_, "true") => tr!("on"),
        ("blitz", secs) => evening::blitz_length(secs),
        ("deck", "classic") => tr!("value-classic"),
        ("deck", "flip") => tr!("value-flip"),
        ("points_to_win", "0") => tr!("value-one-round"),
        ("points_to_win", points) if option.menu_values().contains(&points) => {
            tr!("value-to-points", points = number(points))
        }
        ("stacking", "mixed") => tr!("value-mixed"),
        ("stacking", "same") => tr!("value-same-kind"),
        ("opening", "number") => tr!("value-number"),
        ("opening", "official") => tr!("value-any"),
        ("hint_chance", "0.28") => tr!("value-sometimes"),
        ("hint_chance", "1") => tr!("value-always"),
        ("hint_chance", "0") => tr!("value-never"),
        (_, value) => value.to_owned(),
    }
}

/// As a number, it can choose a plural.
fn number(value: &str) -> u32 {
    value.parse().unwrap_or_default()
}

/// The title and the text of what holds under any rules.
pub fn basics() -> [(String, String); 3] {
    [
        (tr!("guide-goal"), tr!("guide-goal-text")),
        (tr!("guide-actions"), tr!("guide-actions-text")),
        (tr!("guide-calls"), tr!("guide-calls-text")),
    ]
}

/// What an option's value means at the table, where it needs saying.
pub fn effect(option: RuleOption, value: &str) -> Option<(String, String)> {
    Some(match (option.key(), value) {
        ("stacking", "mixed") => (tr!("guide-stacks"), tr!("guide-stacks-mixed")),
        ("stacking", "same") => (tr!("guide-stacks"), tr!("guide-stacks-same")),
        ("bluff", "false") => (tr!("guide-no-bluff"), tr!("guide-no-bluff-text")),
        ("bluff", "true") => (tr!("option-bluff"), tr!("guide-bluff-text")),
        ("deck", "flip") => (tr!("value-flip"), tr!("guide-flip-text")),
        ("opening", "official") => (tr!("option-opening"), tr!("guide-opening-text")),
        ("draw_until_playable", "true") => (tr!("option-draw-to-match"), tr!("option-draw-to-match-meaning")),
        ("force_play", "true") => (tr!("option-forced-play"), tr!("option-forced-play-meaning")),
        ("seven_zero", "true") => (tr!("option-seven-zero"), tr!("guide-seven-zero-text")),
        ("jump_in", "true") => (tr!("option-jump-in"), tr!("guide-jump-in-text")),
        ("points_to_win", points) if points != "0" => {
            (tr!("guide-match"), tr!("guide-match-text", points = number(points)))
        }
        ("blitz", secs) if secs != "0" => (tr!("evening-blitz"), evening::blitz_effect(secs)),
        ("knockout", "true") => (tr!("evening-knockout"), tr!("evening-knockout-effect")),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_option_and_offered_value_has_words() {
        for &(key, _) in Rules::PRESETS {
            assert!(preset(key) != key && !preset_meaning(key).is_empty());
        }
        for &it in RuleOption::ALL {
            assert_ne!(option(it).0, it.key());
            for &offered in it.menu_values() {
                assert_ne!(value(it, offered), offered, "{}", it.key());
            }
        }
    }
}
