//! The words for the game's presets and options, by their keys. One that has none here goes by its key.

use wildstack_game::{RuleOption, Rules};

use super::evening;
use crate::tr;

pub fn preset(key: &str) -> &str {
    match key {
        "party" => "Party",
        "official" => "Official",
        "flip" => "Flip",
        key => key,
    }
}

pub fn preset_meaning(key: &str) -> &'static str {
    match key {
        "party" => "One round, with stacking",
        "official" => "A match to 500, with bluffs and no stacking",
        "flip" => "One round, with two-sided cards",
        _ => "",
    }
}

/// The tabs under which the options are listed.
pub const GROUPS: [&str; 3] = ["Playing", "Drawing", "Winning"];

/// Which of [`GROUPS`] it is in.
pub fn group(option: RuleOption) -> usize {
    match option.key() {
        "stacking" | "bluff" | "draw_until_playable" | "force_play" => 1,
        "points_to_win" | "hint_chance" | "blitz" | "knockout" => 2,
        _ => 0,
    }
}

pub fn preset_of(rules: Rules) -> &'static str {
    rules.preset_name().map_or("Custom", preset)
}

/// Its title, and a line on what it does.
pub fn option(option: RuleOption) -> (String, String) {
    let (title, meaning) = match option.key() {
        "blitz" => return (tr!("evening-blitz"), tr!("evening-blitz-meaning")),
        "knockout" => return (tr!("evening-knockout"), tr!("evening-knockout-meaning")),
        "deck" => ("Deck", "Flip is two-sided."),
        "points_to_win" => ("Match", "Points needed to win."),
        "stacking" => ("Stacking", "Pass a + card on with its kind, or also a wild +."),
        "bluff" => ("Bluffing", "Play any wild +, and risk a challenge."),
        "seven_zero" => ("Seven-zero", "A 7 swaps hands; a 0 moves them."),
        "jump_in" => ("Jump in", "Play the top card's twin out of turn."),
        "draw_until_playable" => ("Draw to match", "Drawing goes on until a card fits."),
        "force_play" => ("Forced play", "A drawn card that fits must be played."),
        "opening" => ("Opening card", "What may start play."),
        "hint_chance" => ("Nudges", "At a forgotten UNO!"),
        key => (key, ""),
    };
    (title.to_owned(), meaning.to_owned())
}

/// A value, as a button shows it.
pub fn value(option: RuleOption, value: &str) -> String {
    let caption = match (option.key(), value) {
        (_, "false" | "off") => "Off",
        (_, "true") => "On",
        ("blitz", secs) => return evening::blitz_length(secs),
        ("deck", "classic") => "Classic",
        ("deck", "flip") => "Flip",
        ("points_to_win", "0") => "One round",
        ("points_to_win", points) if option.menu_values().contains(&points) => return format!("To {points}"),
        ("stacking", "mixed") => "Mixed",
        ("stacking", "same") => "Same kind",
        ("opening", "number") => "Number",
        ("opening", "official") => "Any",
        ("hint_chance", "0.28") => "Sometimes",
        ("hint_chance", "1") => "Always",
        ("hint_chance", "0") => "Never",
        (_, value) => value,
    };
    caption.to_owned()
}

pub const KEYS: &str = "Arrows pick a card and Enter plays it. D draws, keeps or takes, U calls UNO!, C catches, E opens the emotes, M switches the microphone, and Escape opens the menu.";

pub const BASICS: [(&str, &str); 3] = [
    (
        "Get rid of your cards",
        "Play one that matches the ring's color or the top card's number or symbol, or a wild. Or draw one, which you may play at once.",
    ),
    (
        "Skip, reverse, draw",
        "Skip passes over the next player, and reverse turns the ring. A + card makes the next player draw and lose the turn.",
    ),
    (
        "UNO! and Caught!",
        "Call UNO! before you play your second-last card, or just after. If someone catches you first, you draw 2. A wrong catch locks your button for 3 seconds.",
    ),
];

/// What an option's value means at the table, where it needs saying.
pub fn effect(option: RuleOption, value: &str) -> Option<(String, String)> {
    let (title, text) = match (option.key(), value) {
        ("blitz", secs) if secs != "0" => return Some((tr!("evening-blitz"), evening::blitz_effect(secs))),
        ("knockout", "true") => return Some((tr!("evening-knockout"), tr!("evening-knockout-effect"))),
        ("stacking", "mixed") => (
            "Stacks",
            "Answer a + card with the same kind, or a colored one with a wild +, and the pile moves on. Whoever doesn't answer takes it all.",
        ),
        ("stacking", "same") => (
            "Stacks",
            "Answer a + card with the same kind, and the pile moves on. Whoever doesn't answer takes it all.",
        ),
        ("bluff", "false") => {
            ("Wild + cards", "You can play one only if you hold no card of the current color.")
        }
        ("bluff", "true") => (
            "Bluffing",
            "You can always play a wild +. If you held the current color and are challenged, you draw instead; a wrong challenge costs 2 more.",
        ),
        ("deck", "flip") => (
            "Flip",
            "Cards have a light and a dark face, and a flip card turns them all over. You see the other face of everyone else's cards.",
        ),
        ("opening", "official") => ("Opening card", "The first card turned up takes effect."),
        ("draw_until_playable", "true") => ("Draw to match", "Drawing goes on until a card fits."),
        ("force_play", "true") => ("Forced play", "A drawn card that fits must be played."),
        ("seven_zero", "true") => {
            ("Seven-zero", "A 7 swaps your hand with another, and a 0 moves every hand one seat on.")
        }
        ("jump_in", "true") => {
            ("Jump in", "Play the top card's exact twin at any time, and play goes on from you.")
        }
        ("points_to_win", points) if points != "0" => {
            return Some((
                "A match".to_owned(),
                format!("A round's winner scores the others' hands, and the first to {points} points wins."),
            ));
        }
        _ => return None,
    };
    Some((title.to_owned(), text.to_owned()))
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
