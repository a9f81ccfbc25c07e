//! The coach at the table: why a card doesn't fit, and what to play.

use wildstack_game::coach::{Advice, Reason};
use wildstack_game::{Action, Color, Refusal, Seat, Stacking};

use super::{Form, card, color, list, percent, refusal, spoken};
use crate::tr;
use crate::unplayable::Unplayable;

pub fn why_not(&Unplayable { face, refusal: why, rules, on, color: current }: &Unplayable) -> String {
    let (card, top, color) = (card(face, Form::Title), spoken(on), color(current, Form::Plain));
    match why {
        Refusal::NoMatch if on.is_wild() => tr!("why-not-named-color", card = card, color = color),
        Refusal::NoMatch => tr!("why-not-match", card = card, top = top, color = color),
        Refusal::HoldsColor => tr!("why-not-bluff", card = card, color = color),
        Refusal::MustPlayOrKeep => tr!("why-not-drawn"),
        Refusal::NotYourTurn if rules.jump_in() && !on.is_wild() => tr!("why-not-jump-in"),
        Refusal::MustAnswerOrTake if on.penalty() == 0 => tr!("why-not-unanswerable", top = top),
        Refusal::MustAnswerOrTake => {
            let rule = match rules.stacking() {
                Stacking::Off if rules.deflect() => return tr!("why-not-only-deflect", color = color),
                Stacking::Off => tr!("why-not-no-stacking"),
                Stacking::Rising => tr!("why-not-rising", count = on.penalty()),
                Stacking::Mixed if !on.is_wild() => tr!("why-not-mixed", count = on.penalty()),
                _ if on.is_wild() => tr!("why-not-same-wild", top = top),
                _ => tr!("why-not-same", count = on.penalty()),
            };
            if rules.deflect() { tr!("why-not-or-deflect", rule = rule, color = color) } else { rule }
        }
        other => refusal::refusal(wildstack_protocol::Refusal::Rules(other)),
    }
}

pub fn advice(advice: &Advice, names: &[String]) -> Option<String> {
    let name = |seat: Seat| names.get(seat).map_or("", String::as_str);
    let object = |it: Color| color(it, Form::Object);
    let what = match advice.action {
        Action::Play(play) => {
            let card =
                list([play.face()].into_iter().chain(play.also()).map(|face| card(face, Form::Object)));
            match (play.color().map(object), play.swap().map(name)) {
                (None, None) => tr!("coach-play", card = card),
                (Some(color), None) => tr!("coach-play-wild", card = card, color = color),
                (None, Some(name)) => tr!("coach-play-swap", card = card, name = name),
                (Some(color), Some(name)) => {
                    tr!("coach-play-wild-swap", card = card, color = color, name = name)
                }
            }
        }
        Action::Color(it) => tr!("coach-choose", color = object(it)),
        Action::Draw => tr!("coach-draw"),
        Action::Keep => tr!("coach-keep"),
        Action::Take => tr!("coach-take"),
        Action::Challenge => tr!("coach-challenge"),
        _ => return None,
    };
    let odds = || {
        advice.chance.map(|chance| tr!("coach-why-odds", chance = percent((100.0 * chance).round() as u16)))
    };
    Some(match advice.reason.and_then(|it| reason(it, &name)).or_else(odds) {
        Some(why) => tr!("coach-hint", what = what, why = why),
        None => what,
    })
}

fn reason<'a>(reason: Reason, name: &dyn Fn(Seat) -> &'a str) -> Option<String> {
    let plain = |it: Color| color(it, Form::Plain);
    Some(match reason {
        Reason::OnlyMove => tr!("coach-why-only"),
        Reason::Wins => tr!("coach-why-wins"),
        Reason::PutsOut { seat } => tr!("coach-why-puts-out", name = name(seat)),
        Reason::PassesStack { count } => tr!("coach-why-passes-stack", count = count),
        Reason::SwapsDown { seat, count } => tr!("coach-why-swaps-down", name = name(seat), count = count),
        Reason::HoldsUp { seat, count } => tr!("coach-why-holds-up", name = name(seat), count = count),
        Reason::Sheds { count } => tr!("coach-why-sheds", count = count),
        Reason::NextLacks { seat, color } => {
            tr!("coach-why-next-lacks", name = name(seat), color = plain(color))
        }
        Reason::PartnerHolds { seat, color } => {
            tr!("coach-why-partner", name = name(seat), color = plain(color))
        }
        Reason::MostHeld { color, count } => tr!("coach-why-most-held", color = plain(color), count = count),
        Reason::SavesWild => tr!("coach-why-saves-wild"),
        Reason::LastOfColor { color } => tr!("coach-why-last-of-color", color = plain(color)),
        Reason::Scarce { color } => tr!("coach-why-scarce", color = plain(color)),
        Reason::HoldsBack => tr!("coach-why-holds-back"),
        Reason::MayBluff { seat, color, count } => {
            tr!("coach-why-may-bluff", name = name(seat), color = plain(color), count = count)
        }
        _ => return None,
    })
}
