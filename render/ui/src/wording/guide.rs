//! What the rules page says. Each passage is a title and a text.

use wildstack_game::{Deck, Face, Rank, RuleOption, Rules};

use super::rules::{number, option as words_for};
use super::{evening, percent};
use crate::tr;

pub type Passage = (String, String);

/// What holds under any rules, and what these have in common with the usual game.
pub fn basics(rules: &Rules) -> Vec<Passage> {
    let calls = match rules.catch_penalty() {
        0 => tr!("guide-calls-free"),
        count => tr!("guide-calls-cost", count = count),
    };
    let usual = RuleOption::in_menu_order().into_iter().filter(|it| it.get(rules) == it.default_value());
    let mut passages = vec![(tr!("guide-goal"), tr!("guide-goal-text")), (tr!("guide-calls"), calls)];
    passages.extend(usual.filter_map(|option| effect(option, rules)));
    passages.extend([(tr!("guide-keys"), tr!("guide-keys-text")), (tr!("chat-setting"), tr!("chat-keys"))]);
    passages
}

/// How these rules differ from the usual game, with the option that each passage is about.
pub fn differences(rules: &Rules) -> Vec<(RuleOption, Passage)> {
    let mut changed = RuleOption::in_menu_order();
    changed.retain(|it| it.get(rules) != it.default_value());
    // These change what the game is about, and the others only how it goes.
    changed.sort_by_key(|it| !["deck", "teams", "mercy"].contains(&it.key()));
    changed.into_iter().filter_map(|option| Some((option, effect(option, rules)?))).collect()
}

/// What it scores when it is left in a hand.
pub fn points(face: Face, deck: Deck) -> String {
    match face.rank() {
        Rank::Number(1..=6 | 8..) => tr!("guide-points-number"),
        _ => tr!("guide-points", count = face.points(deck)),
    }
}

/// What an option means at the table, where it needs saying. Some mean nothing beside certain others.
fn effect(option: RuleOption, rules: &Rules) -> Option<Passage> {
    let (value, deck) = (option.get(rules), rules.deck());
    let is_usual = value == option.default_value();
    let text = match (option.key(), value.as_str()) {
        ("deck", "flip") => return Some((tr!("guide-flip-deck"), tr!("guide-flip-text"))),
        ("deck", "modern") => return Some((tr!("guide-modern-deck"), tr!("guide-modern-text"))),
        ("deck", "mercy") => return Some((tr!("guide-mercy-deck"), tr!("guide-mercy-deck-text"))),
        ("stacking", "mixed") => return Some((tr!("guide-stacks"), tr!("guide-stacks-mixed"))),
        ("stacking", "same") => return Some((tr!("guide-stacks"), tr!("guide-stacks-same"))),
        ("stacking", "rising") => return Some((tr!("guide-stacks"), tr!("guide-stacks-rising"))),
        ("stacking", "off") => return Some((tr!("guide-stacks"), tr!("guide-stacks-off"))),
        ("bluff", _) if deck == Deck::Mercy => return None,
        ("bluff", "false") => return Some((tr!("guide-no-bluff"), tr!("guide-no-bluff-text"))),
        _ if is_usual => return None,
        ("points_to_win", points) => {
            return Some((tr!("guide-match"), tr!("guide-match-text", points = number(points))));
        }
        ("bluff", _) => tr!("guide-bluff-text"),
        ("opening", _) if matches!(deck, Deck::Classic | Deck::Modern) => tr!("guide-opening-text"),
        ("draw_until_playable" | "force_play", _) => words_for(option).1,
        ("seven_zero", _) => tr!("guide-seven-zero-text"),
        ("jump_in", _) => tr!("guide-jump-in-text"),
        ("blitz", secs) => evening::blitz_effect(secs),
        ("knockout", _) => tr!("evening-knockout-effect"),
        ("multi_play", _) => tr!("guide-multi-play-text"),
        ("deflect", _) => tr!("guide-deflect-text"),
        ("must_play", _) => tr!("guide-must-play-text"),
        ("mercy", count) => tr!("guide-mercy-text", count = number(count)),
        ("teams", "open") => tr!("guide-open-text"),
        ("teams", _) => tr!("guide-pairs-text"),
        ("finish", _) => tr!("guide-finish-text"),
        ("hand_size", count) => tr!("guide-hand-size-text", count = number(count)),
        ("catch_penalty", "0") => tr!("guide-calls-free"),
        ("catch_penalty", count) => tr!("guide-penalty-text", count = number(count)),
        ("hint_chance", _) if rules.catch_penalty() == 0 => return None,
        ("hint_chance", "0") => tr!("guide-nudges-never"),
        ("hint_chance", "1") => tr!("guide-nudges-always"),
        ("hint_chance", chance) => {
            let chance = (100.0 * chance.parse().unwrap_or(0.0_f32)).round() as u16;
            tr!("guide-nudges-chance", percent = percent(chance))
        }
        _ => return None,
    };
    Some((words_for(option).0, text))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(changes: &[(&str, &str)]) -> Vec<&'static str> {
        let mut rules = Rules::default();
        changes.iter().for_each(|(option, value)| rules.set(option, value).unwrap());
        differences(&rules).into_iter().map(|(option, _)| option.key()).collect()
    }

    #[test]
    fn every_change_is_told_unless_another_voids_it() {
        assert!(told(&[]).is_empty());
        for option in RuleOption::ALL {
            for value in option.menu_values().iter().filter(|&&it| it != option.default_value()) {
                assert_eq!(told(&[(option.key(), value)]), [option.key()], "{value}");
            }
        }
        assert_eq!(told(&[("deck", "mercy"), ("bluff", "true"), ("opening", "official")]), ["deck"]);
        assert_eq!(told(&[("catch_penalty", "0"), ("hint_chance", "1")]), ["catch_penalty"]);
    }
}
