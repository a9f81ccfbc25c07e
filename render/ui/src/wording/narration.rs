//! The game in words: for screen readers, the list of moves, and the terminal.

use wildstack_game::{DrawCause, Event, Glimpse, Seat};

use super::cards::{self, Form, spoken};
use super::text::list;
use crate::tr;

/// What happened, if it is worth a sentence.
pub fn event(event: &Event<Glimpse>, names: &[String]) -> Option<String> {
    let name = |seat: Seat| names.get(seat).cloned().unwrap_or_else(|| tr!("someone"));
    let object = |card: &Glimpse| card.front().map(|face| cards::card(face, Form::Object));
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
        Event::Drew { seat, cards: ref drawn, cause } => {
            let (name, count) = (name(seat), drawn.len());
            match (drawn.iter().map(object).collect::<Option<Vec<_>>>().map(list), cause == DrawCause::Stack)
            {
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
