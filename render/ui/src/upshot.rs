//! What a step comes to, where none of its events says so by itself.

use wildstack_game::{Color, Event, Glimpse, Phase, Presence, Rank, Seat, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Upshot {
    Several { seat: Seat, count: usize, color: Color },
    Deflected { seat: Seat, onto: Seat, pending: u8 },
    Roulette { victim: Seat },
    TeamWon { seats: [Seat; 2] },
}

impl Upshot {
    /// `game` is a view of any moment after the deal.
    pub fn all_of(events: &[Event<Glimpse>], game: &View) -> Vec<Self> {
        let (mut upshots, mut played) = (Vec::new(), Vec::new());
        for event in events {
            match (event, played.last().copied()) {
                (&Event::Played { seat, card, .. }, _) => {
                    played.extend(card.front().map(|face| (seat, face)))
                }
                (&Event::Turn { seat: onto, phase: Phase::Stack, pending }, Some((seat, face)))
                    if !face.is_draw_card() =>
                {
                    upshots.push(Self::Deflected { seat, onto, pending })
                }
                (&Event::Turn { seat: victim, .. }, Some((_, face))) if face.rank() == Rank::WildRoulette => {
                    upshots.push(Self::Roulette { victim })
                }
                (&Event::Won { seat, .. }, _) => {
                    let partner = game.partner(seat).filter(|&it| game.presence(it) != Presence::Left);
                    upshots.extend(partner.map(|partner| Self::TeamWon { seats: [seat, partner] }))
                }
                _ => {}
            }
        }
        if let [_, .., (seat, last)] = played[..]
            && let Some(color) = last.color()
        {
            upshots.insert(0, Self::Several { seat, count: played.len(), color });
        }
        upshots
    }
}
