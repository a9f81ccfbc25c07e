//! The words that pop up over the table.

use std::time::Duration;

use wildstack_game::{DrawCause, Event, Glimpse, Phase, Rank, Seat, View};
use wildstack_protocol::Emote;

pub const BUBBLE_TIME: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug)]
pub struct Bubble {
    /// Without one, it is over the middle of the table.
    pub seat: Option<Seat>,
    pub callout: Callout,
    pub since: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Callout {
    Uno,
    Skipped,
    TimedOut,
    Caught,
    TookStack(usize),
    Bluff,
    FairPlay,
    Winner,
    Abandoned,
    TimeUp,
    KnockedOut,
    Reverse,
    Reshuffle,
    Flip,
    Swap,
    Hint,
    Out,
    Deflected,
    Roulette,
    DiscardAll,
    Shuffle,
    Emote(Emote),
}

impl Callout {
    /// What `event` puts up, and over which seat. `view` is the one on show.
    pub fn of(event: &Event<Glimpse>, view: &View) -> Option<(Option<Seat>, Self)> {
        Some(match *event {
            Event::Played { seat, card, .. } => match card.front()?.rank() {
                Rank::Skip | Rank::Reverse if view.phase() == Phase::Stack && view.top() == card.front() => {
                    (Some(seat), Self::Deflected)
                }
                Rank::WildRoulette if !view.is_over() => (None, Self::Roulette),
                _ => return None,
            },
            Event::Discarded { seat, .. } => (Some(seat), Self::DiscardAll),
            Event::Redealt { .. } => (None, Self::Shuffle),
            Event::WentOut { seat } => (Some(seat), Self::Out),
            Event::Called { seat } => (Some(seat), Self::Uno),
            Event::Skipped { seat } => (Some(seat), Self::Skipped),
            Event::TimedOut { seat } => (Some(seat), Self::TimedOut),
            Event::Caught { victim, .. } => (Some(victim), Self::Caught),
            // It would take the place of what says that the seat is out.
            Event::Drew { seat, .. } if view.is_out(seat) => return None,
            Event::Drew { seat, ref cards, cause: DrawCause::Stack | DrawCause::Roulette } => {
                (Some(seat), Self::TookStack(cards.len()))
            }
            Event::Challenged { accused, guilty: true, .. } => (Some(accused), Self::Bluff),
            Event::Challenged { accused, .. } => (Some(accused), Self::FairPlay),
            Event::Won { seat, .. } => (Some(seat), Self::Winner),
            Event::Abandoned => (None, Self::Abandoned),
            Event::TimeUp => (None, Self::TimeUp),
            Event::KnockedOut { seat, .. } => (Some(seat), Self::KnockedOut),
            Event::Reversed => (None, Self::Reverse),
            Event::Reshuffled => (None, Self::Reshuffle),
            Event::Flipped { .. } => (None, Self::Flip),
            Event::Swapped { .. } | Event::Rotated { .. } => (None, Self::Swap),
            Event::Hinted => (None, Self::Hint),
            _ => return None,
        })
    }
}
