//! The game in words: for screen readers, the list of moves, and the terminal.

use wildstack_game::{Color, DrawCause, Event, Glimpse, OUT_POINTS, Seat};

use super::cards::{self, Form, spoken};
use super::text::list;
use crate::tr;
use crate::upshot::Upshot;

fn name_of(seat: Seat, names: &[String]) -> String {
    names.get(seat).cloned().unwrap_or_else(|| tr!("someone"))
}

/// What happened, if it is worth a sentence.
pub fn event(event: &Event<Glimpse>, names: &[String]) -> Option<String> {
    let name = |seat| name_of(seat, names);
    let object = |card: &Glimpse| card.front().map(|face| cards::card(face, Form::Object));
    let objects = |cards: &[Glimpse]| cards.iter().map(object).collect::<Option<Vec<_>>>().map(list);
    let chosen = |color| cards::color(color, Form::Object);
    Some(match *event {
        Event::Opened { card } => tr!("event-opened", card = spoken(card.front()?)),
        Event::Played { seat, card, color: None } => {
            tr!("event-played", name = name(seat), card = object(&card)?)
        }
        Event::Played { seat, card, color: Some(color) } => {
            tr!("event-played-wild", name = name(seat), card = object(&card)?, color = chosen(color))
        }
        Event::Named { seat, color } => tr!("event-named", name = name(seat), color = chosen(color)),
        Event::Drew { seat, ref cards, cause: DrawCause::Roulette } => {
            tr!("event-turned-up", name = name(seat), count = cards.len(), cards = objects(cards)?)
        }
        Event::Discarded { seat, ref cards } => {
            tr!("event-discarded", name = name(seat), count = cards.len(), cards = objects(cards)?)
        }
        Event::Redealt { .. } => tr!("event-redealt"),
        Event::WentOut { seat } => tr!("event-went-out", name = name(seat), points = OUT_POINTS),
        Event::Drew { seat, cards: ref drawn, cause } => {
            let (name, count) = (name(seat), drawn.len());
            match (objects(drawn), cause == DrawCause::Stack) {
                (None, false) => tr!("event-drew", name = name, count = count),
                (None, true) => tr!("event-took", name = name, count = count),
                (Some(cards), false) => tr!("event-drew-these", name = name, count = count, cards = cards),
                (Some(cards), true) => tr!("event-took-these", name = name, count = count, cards = cards),
            }
        }
        Event::Kept { seat } => tr!("event-kept", name = name(seat)),
        Event::Passed { seat } => tr!("event-passed", name = name(seat)),
        Event::Skipped { seat } => tr!("event-skipped", name = name(seat)),
        Event::Reversed => tr!("event-reversed"),
        Event::Reshuffled => tr!("event-reshuffled"),
        Event::Flipped { top, .. } => tr!("event-flipped", card = spoken(top.front()?)),
        Event::Swapped { seat, with, .. } => tr!("event-swapped", name = name(seat), other = name(with)),
        Event::Rotated { .. } => tr!("event-rotated"),
        Event::Challenged { seat, accused, guilty: true } => {
            tr!("event-challenged-bluff", name = name(seat), other = name(accused))
        }
        Event::Challenged { seat, accused, guilty: false } => {
            tr!("event-challenged-fair", name = name(seat), other = name(accused))
        }
        Event::Called { seat } => tr!("event-called", name = name(seat)),
        Event::Hinted => tr!("event-hinted"),
        Event::Caught { seat, victim } => tr!("event-caught", name = name(seat), other = name(victim)),
        Event::TimedOut { seat } => tr!("event-timed-out", name = name(seat)),
        Event::WentAway { seat } => tr!("event-went-away", name = name(seat)),
        Event::CameBack { seat } => tr!("event-came-back", name = name(seat)),
        Event::Left { seat } => tr!("event-left", name = name(seat)),
        Event::Won { seat, points } => tr!("event-won", name = name(seat), points = points),
        Event::Abandoned => tr!("event-abandoned"),
        Event::TimeUp => tr!("evening-time-up"),
        Event::KnockedOut { seat, points } => tr!("evening-knocked-out", name = name(seat), points = points),
        _ => return None,
    })
}

pub fn upshot(upshot: Upshot, names: &[String]) -> String {
    let name = |seat| name_of(seat, names);
    match upshot {
        Upshot::Several { seat, count, color } => {
            tr!("upshot-several", name = name(seat), count = count, color = cards::color(color, Form::Object))
        }
        Upshot::Deflected { seat, onto, pending } => {
            tr!("upshot-deflected", name = name(seat), count = pending, other = name(onto))
        }
        Upshot::Roulette { victim } => tr!("upshot-roulette", name = name(victim)),
        Upshot::TeamWon { seats: [one, other] } => {
            tr!("upshot-team-won", name = name(one), other = name(other))
        }
    }
}

/// How to go on with cards that are picked to be played together, the last of which has `color`.
pub fn picked(color: Color, has_more: bool) -> String {
    let color = cards::color(color, Form::Object);
    if has_more { tr!("several-add-more", color = color) } else { tr!("several-complete", color = color) }
}

pub fn near_limit(held: usize, limit: usize) -> String {
    tr!("mercy-near", held = held, limit = limit, count = limit.saturating_sub(held))
}
