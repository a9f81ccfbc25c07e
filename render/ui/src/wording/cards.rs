//! What cards and colors are called, and what each card does.

use wildstack_game::{Color, Face, Rank, RuleOption, Rules};

use crate::tr;

/// Where a name goes, which in some languages changes it.
#[derive(Clone, Copy)]
pub enum Form {
    /// By itself, or at the start of a sentence.
    Title,
    /// As what someone plays, draws or chooses.
    Object,
    Plain,
}

impl Form {
    fn key(self) -> &'static str {
        ["title", "object", "plain"][self as usize]
    }
}

pub fn color(color: Color, form: Form) -> String {
    tr!("color", color = color.name(), form = form.key())
}

pub fn card(face: Face, form: Form) -> String {
    let (color, form) = (face.color().map_or("", Color::name), form.key());
    match face.rank() {
        Rank::Number(number) => tr!("card-number", color = color, form = form, number = number),
        Rank::Draw(count) => tr!("card-draw", color = color, form = form, count = count),
        Rank::Skip => tr!("card-skip", color = color, form = form),
        Rank::SkipAll => tr!("card-skip-all", color = color, form = form),
        Rank::Reverse => tr!("card-reverse", color = color, form = form),
        Rank::Flip => tr!("card-flip", color = color, form = form),
        Rank::Wild => tr!("card-wild", form = form),
        Rank::WildDraw(count) => tr!("card-wild-draw", form = form, count = count),
        Rank::WildColor => tr!("card-wild-color", form = form),
        Rank::DiscardAll => tr!("card-discard-all", color = color, form = form),
        Rank::WildReverseDraw(count) => tr!("card-wild-reverse-draw", form = form, count = count),
        Rank::WildRoulette => tr!("card-wild-roulette", form = form),
        Rank::WildSwap => tr!("card-wild-swap", form = form),
        Rank::WildShuffle => tr!("card-wild-shuffle", form = form),
        _ => face.to_string(),
    }
}

/// A face as it is listed: "red 5", "wild +4".
pub fn spoken(face: Face) -> String {
    card(face, Form::Plain)
}

/// At a table with these `rules`.
pub fn card_effect(face: Face, rules: &Rules) -> String {
    let swaps_hands = RuleOption::ALL.iter().any(|it| it.key() == "seven_zero" && it.get(rules) == "true");
    let (card, deflects) = (card(face, Form::Title), rules.deflect());
    match face.rank() {
        Rank::Number(7) if swaps_hands => tr!("effect-swap", card = card),
        Rank::Number(0) if swaps_hands => tr!("effect-rotate", card = card),
        Rank::Skip if deflects => tr!("effect-skip-deflects", card = card),
        Rank::Reverse if deflects => tr!("effect-reverse-deflects", card = card),
        Rank::Skip => tr!("effect-skip", card = card),
        Rank::SkipAll => tr!("effect-skip-all", card = card),
        Rank::Reverse => tr!("effect-reverse", card = card),
        Rank::Draw(count) => tr!("effect-draw", card = card, count = count),
        Rank::Flip => tr!("effect-flip", card = card),
        Rank::Wild => tr!("effect-wild", card = card),
        Rank::WildDraw(count) => tr!("effect-wild-draw", card = card, count = count),
        Rank::WildColor => tr!("effect-wild-color", card = card),
        Rank::DiscardAll => tr!("effect-discard-all", card = card),
        Rank::WildReverseDraw(count) => tr!("effect-wild-reverse-draw", card = card, count = count),
        Rank::WildRoulette => tr!("effect-wild-roulette", card = card),
        Rank::WildSwap => tr!("effect-wild-swap", card = card),
        Rank::WildShuffle => tr!("effect-wild-shuffle", card = card),
        _ => tr!("effect-number", card = card),
    }
}
