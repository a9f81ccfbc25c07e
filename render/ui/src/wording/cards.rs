//! What each card does.

use wildstack_game::{Face, Rank, RuleOption, View};

use super::text::{cards, sentence, spoken};

/// At the table that `view` is of.
pub fn card_effect(face: Face, view: &View) -> String {
    let swaps_hands =
        RuleOption::ALL.iter().any(|it| it.key() == "seven_zero" && it.get(view.rules()) == "true");
    let effect = match face.rank() {
        Rank::Number(7) if swaps_hands => "you swap hands with someone".to_owned(),
        Rank::Number(0) if swaps_hands => "all hands move one seat on".to_owned(),
        Rank::Skip => "the next player misses a turn".to_owned(),
        Rank::SkipAll => "everyone is skipped, and you go again".to_owned(),
        Rank::Reverse => "play turns the other way".to_owned(),
        Rank::Draw(count) => format!("the next player takes {}", cards(count.into())),
        Rank::Flip => "every card turns to its other side".to_owned(),
        Rank::Wild => "it fits anything, and you name the color".to_owned(),
        Rank::WildDraw(count) => {
            format!("you name the color, and the next player takes {}", cards(count.into()))
        }
        Rank::WildColor => "you name a color, and the next player draws until it comes".to_owned(),
        _ => "it goes on the same color or number".to_owned(),
    };
    format!("{}: {effect}.", sentence(&spoken(face)))
}
