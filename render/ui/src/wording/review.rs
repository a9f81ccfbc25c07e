//! Moves, and what the coach makes of them.

use wildstack_game::Action;
use wildstack_game::coach::{Luck, Weighed};

use super::cards::{Form, card, color};
use super::text::{list, percent};
use crate::tr;

/// A share of 1, in whole percent.
pub fn share(share: f32) -> String {
    percent((100.0 * share).round() as u16)
}

/// A move's loss and its margin in percent, with the decimals that it takes to tell them apart.
fn loss_and_margin(played: &Weighed) -> [f64; 2] {
    let to = |parts: f64| {
        [played.loss, played.loss_margin].map(|it| (f64::from(it) * 100.0 * parts).round() / parts)
    };
    Some(to(10.0)).filter(|[loss, margin]| loss != margin && *loss > 0.0).unwrap_or_else(|| to(100.0))
}

pub fn action(action: Action, names: &[String]) -> String {
    let play = match action {
        Action::Play(play) => play,
        Action::Color(named) => return color(named, Form::Title),
        Action::Keep => return tr!("action-keep"),
        Action::Take => return tr!("action-take"),
        Action::Challenge => return tr!("action-challenge"),
        _ => return tr!("action-draw"),
    };
    let also = play.also().map(|face| card(face, Form::Plain));
    let mut words = list([card(play.face(), Form::Title)].into_iter().chain(also));
    if let Some(named) = play.color() {
        words = tr!("review-move-color", card = words, color = color(named, Form::Object));
    }
    match play.swap().and_then(|seat| names.get(seat)) {
        Some(name) => tr!("review-move-swap", action = words, name = name),
        None => words,
    }
}

pub fn chance(weighed: &Weighed) -> String {
    let [percent, margin] = [(100.0 * weighed.chance).round(), (100.0 * weighed.margin).ceil()];
    tr!("review-chance", percent = percent, margin = margin)
}

pub fn verdict(played: &Weighed) -> String {
    match played.is_mistake() {
        true => tr!("review-verdict-mistake", loss = loss_and_margin(played)[0]),
        false if played.loss > 0.0 => tr!("review-verdict-close"),
        false => tr!("review-verdict-best"),
    }
}

pub fn reason(played: &Weighed) -> String {
    let [loss, margin] = loss_and_margin(played);
    match played.is_mistake() {
        true => tr!("review-was-mistake", loss = loss, margin = margin),
        false if played.loss > 0.0 => tr!("review-was-close", loss = loss, margin = margin),
        false => tr!("review-was-best"),
    }
}

/// A sentence on the choices, and one on all else.
pub fn luck(luck: Luck) -> Vec<String> {
    let [skill, luck] = [luck.skill, luck.luck].map(|share| (100.0 * share).round() as i32);
    let of_choices = match skill {
        1.. => tr!("review-skill-raised", percent = skill),
        0 => tr!("review-skill-even"),
        ..0 => tr!("review-skill-lowered", percent = -skill),
    };
    let of_the_rest = match luck {
        1.. => Some(tr!("review-luck-good", percent = luck)),
        0 => None,
        ..0 => Some(tr!("review-luck-bad", percent = -luck)),
    };
    [of_choices].into_iter().chain(of_the_rest).collect()
}
