//! The words for the game's presets and options, by their keys. One that has none here goes by its key.

use super::{cards, evening};
use crate::tr;
use wildstack_game::{BadMix, RuleOption, Rules};

pub fn preset(key: &str) -> String {
    match key {
        "party" => tr!("preset-party"),
        "official" => tr!("preset-official"),
        "flip" => tr!("preset-flip"),
        "mercy" => tr!("preset-mercy"),
        key => key.to_owned(),
    }
}

pub fn preset_meaning(key: &str) -> String {
    match key {
        "party" => tr!("preset-party-meaning"),
        "official" => tr!("preset-official-meaning"),
        "flip" => tr!("preset-flip-meaning"),
        "mercy" => tr!("preset-mercy-meaning"),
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
        "stacking" | "bluff" | "draw_until_playable" | "force_play" | "deflect" | "must_play" => 1,
        "points_to_win" | "hint_chance" | "blitz" | "knockout" | "mercy" | "finish" | "catch_penalty" => 2,
        _ => 0,
    }
}

pub fn preset_of(rules: Rules) -> String {
    rules.preset_name().map_or_else(|| tr!("preset-custom"), preset)
}

/// Its title, and a line on what it does.
pub fn option(option: RuleOption) -> (String, String) {
    match option.key() {
        "deck" => (tr!("option-deck"), tr!("option-decks-meaning")),
        "points_to_win" => (tr!("option-match"), tr!("option-match-meaning")),
        "stacking" => (tr!("option-stacking"), tr!("option-stackings-meaning")),
        "bluff" => (tr!("option-bluff"), tr!("option-bluff-meaning")),
        "seven_zero" => (tr!("option-seven-zero"), tr!("option-seven-zero-meaning")),
        "jump_in" => (tr!("option-jump-in"), tr!("option-jump-in-meaning")),
        "draw_until_playable" => (tr!("option-draw-to-match"), tr!("option-draw-to-match-meaning")),
        "force_play" => (tr!("option-forced-play"), tr!("option-forced-play-meaning")),
        "opening" => (tr!("option-opening"), tr!("option-opening-meaning")),
        "hint_chance" => (tr!("option-nudges"), tr!("option-nudges-meaning")),
        "blitz" => (tr!("evening-blitz"), tr!("evening-blitz-meaning")),
        "knockout" => (tr!("evening-knockout"), tr!("evening-knockout-meaning")),
        "teams" => (tr!("option-teams"), tr!("option-teams-meaning")),
        "deflect" => (tr!("option-deflect"), tr!("option-deflect-meaning")),
        "multi_play" => (tr!("option-multi-play"), tr!("option-multi-play-meaning")),
        "must_play" => (tr!("option-must-play"), tr!("option-must-play-meaning")),
        "hand_size" => (tr!("option-hand-size"), tr!("option-hand-size-meaning")),
        "mercy" => (tr!("option-mercy"), tr!("option-mercy-meaning")),
        "finish" => (tr!("option-finish"), tr!("option-finish-meaning")),
        "catch_penalty" => (tr!("option-catch-penalty"), tr!("option-catch-penalty-meaning")),
        key => (key.to_owned(), String::new()),
    }
}

/// A value, as a button shows it.
pub fn value(option: RuleOption, value: &str) -> String {
    match (option.key(), value) {
        (_, "false" | "off") | ("mercy" | "catch_penalty", "0") => tr!("off"),
        ("mercy" | "catch_penalty" | "hand_size", count) => cards(number(count) as usize),
        (_, "true") => tr!("on"),
        ("blitz", secs) => evening::blitz_length(secs),
        ("deck", "classic") => tr!("value-classic"),
        ("deck", "flip") => tr!("value-flip"),
        ("deck", "modern") => tr!("value-modern"),
        ("deck", "mercy") => tr!("value-mercy"),
        ("teams", "pairs") => tr!("value-pairs"),
        ("teams", "open") => tr!("value-open"),
        ("points_to_win", "0") => tr!("value-one-round"),
        ("points_to_win", points) if option.menu_values().contains(&points) => {
            tr!("value-to-points", points = number(points))
        }
        ("stacking", "mixed") => tr!("value-mixed"),
        ("stacking", "same") => tr!("value-same-kind"),
        ("stacking", "rising") => tr!("value-rising"),
        ("opening" | "finish", "number") => tr!("value-number"),
        ("opening", "official") | ("finish", "any") => tr!("value-any"),
        ("hint_chance", "0.28") => tr!("value-sometimes"),
        ("hint_chance", "1") => tr!("value-always"),
        ("hint_chance", "0") => tr!("value-never"),
        (_, value) => value.to_owned(),
    }
}

/// As a number, it can choose a plural.
pub(super) fn number(value: &str) -> u32 {
    value.parse().unwrap_or_default()
}

/// Why rules can't be dealt.
pub fn bad_mix(mix: BadMix) -> String {
    match mix {
        BadMix::HandsReachMercy { hand_size, mercy } => {
            tr!("mix-reaches-mercy", hand = hand_size, mercy = mercy)
        }
        BadMix::HandsTooLarge { seats, hand_size, .. } => {
            tr!("mix-too-large", seats = seats, hand = hand_size)
        }
        BadMix::UnevenTeams(seats) => tr!("mix-uneven", count = seats),
        _ => tr!("mix-other"),
    }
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
