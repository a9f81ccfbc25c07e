//! The game in words: for screen readers, the list of moves, and the terminal.

use wildstack_game::{DrawCause, Event, Glimpse, Seat};

use super::text::{cards, spoken};
use crate::tr;

/// What happened, if it is worth a sentence.
pub fn event(event: &Event<Glimpse>, names: &[String]) -> Option<String> {
    let name = |seat: Seat| names.get(seat).map_or("Someone", String::as_str);
    Some(match *event {
        Event::Opened { card } => format!("The round opens on {}", spoken(card.front()?)),
        Event::Played { seat, card, color: None } => {
            format!("{} plays {}", name(seat), spoken(card.front()?))
        }
        Event::Played { seat, card, color: Some(color) } => {
            format!("{} plays {} and chooses {color}", name(seat), spoken(card.front()?))
        }
        Event::Named { seat, color } => format!("{} chooses {color}", name(seat)),
        Event::Drew { seat, cards: ref drawn, cause } => {
            let faces = drawn.iter().map(|card| card.front().map(spoken)).collect::<Option<Vec<_>>>();
            let verb = if cause == DrawCause::Stack { "takes" } else { "draws" };
            format!(
                "{} {verb} {}{}",
                name(seat),
                cards(drawn.len()),
                faces.map(|faces| format!(": {}", faces.join(", "))).unwrap_or_default()
            )
        }
        Event::Kept { seat } => format!("{} keeps it", name(seat)),
        Event::Passed { seat } => format!("{} finds no card to draw", name(seat)),
        Event::Skipped { seat } => format!("{} is skipped", name(seat)),
        Event::Reversed => "The direction turns".to_owned(),
        Event::Reshuffled => "The discards are shuffled into the pile".to_owned(),
        Event::Flipped { top, .. } => {
            format!("Everything flips, and the top card is {}", spoken(top.front()?))
        }
        Event::Swapped { seat, with, .. } => format!("{} swaps hands with {}", name(seat), name(with)),
        Event::Rotated { .. } => "Every hand moves one seat on".to_owned(),
        Event::Challenged { seat, accused, guilty } => {
            format!(
                "{} challenges {}, who {}",
                name(seat),
                name(accused),
                if guilty { "bluffed" } else { "played fair" }
            )
        }
        Event::Called { seat } => format!("{} calls UNO!", name(seat)),
        Event::Hinted => "Did someone forget to call?".to_owned(),
        Event::Caught { seat, victim } => format!("{} catches {}", name(seat), name(victim)),
        Event::TimedOut { seat } => format!("{} runs out of time", name(seat)),
        Event::WentAway { seat } => format!("{} is away", name(seat)),
        Event::CameBack { seat } => format!("{} is back", name(seat)),
        Event::Left { seat } => format!("{} leaves the game", name(seat)),
        Event::Won { seat, points } => format!("{} wins with {points} points", name(seat)),
        Event::Abandoned => "The game is abandoned, and counts for nothing".to_owned(),
        Event::TimeUp => tr!("evening-time-up"),
        Event::KnockedOut { seat, points } => tr!("evening-knocked-out", name = name(seat), points = points),
        _ => return None,
    })
}
