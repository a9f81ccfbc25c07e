//! Rounds that fit all that one viewer knows, to be played out.

use std::time::Duration;

use crate::bot::{Sight, normal};
use crate::face_set::FaceSet;
use crate::inference::infer;
use crate::table::{Open, Place};
use crate::{Action, Card, Dice, Face, Game, Glimpse, Presence, Seat, Seed, Step, View};

/// A playout that takes more moves than this has no winner.
const LONGEST_PLAYOUT: usize = 600;

#[derive(Clone, Debug)]
pub(crate) struct Deals {
    view: View,
    /// The faces that the view doesn't show, of the side in play and of the other.
    unseen: [Vec<Face>; 2],
    /// Each held card's seat and place, and what its front can be. The most certain come first.
    held: Vec<(Seat, usize, FaceSet)>,
    dealt: Game,
    played: Game,
    /// How many moves all playouts have made.
    pub moves_made: usize,
}

/// Takes a face out of `pool`: one of `wanted` if it has any.
fn take(pool: &mut Vec<Face>, wanted: FaceSet, dice: &mut Dice) -> Option<Face> {
    let tries = std::iter::repeat_with(|| dice.below(pool.len() as u32) as usize).take(8);
    let found =
        tries.chain(0..pool.len()).find(|&index| pool.get(index).is_some_and(|&it| wanted.contains(it)));
    Some(pool.swap_remove(found.or(pool.len().checked_sub(1))?))
}

impl Deals {
    pub fn new(view: &View, history: &[Step<Glimpse>], dice: &mut Dice) -> Self {
        let cards = || (0..view.seats()).flat_map(|seat| view.hand(seat));
        let without = |side, seen: &mut dyn Iterator<Item = Face>| {
            let mut pool = view.rules().deck().faces(side);
            seen.for_each(|face| {
                _ = pool.iter().position(|&it| it == face).map(|index| pool.swap_remove(index))
            });
            pool
        };
        let unseen = [
            without(
                view.side(),
                &mut cards().filter_map(|it| it.front()).chain(view.discards().iter().copied()),
            ),
            without(view.side().other(), &mut cards().filter_map(|it| it.back())),
        ];
        let hands = infer(view, history).into_iter().enumerate().filter(|&(seat, _)| view.is_in_round(seat));
        let mut held: Vec<_> = hands
            .flat_map(|(seat, hand)| {
                hand.into_iter().enumerate().map(move |(index, can_be)| (seat, index, can_be))
            })
            .collect();
        held.sort_by_key(
            |&(seat, index, can_be)| if view.hand(seat)[index].front().is_some() { 0 } else { can_be.len() },
        );

        let mut dealt = Game::empty(*view.rules(), Seed::from_number(dice.below(u32::MAX).into()));
        let presence = |seat| if view.is_in_round(seat) { Presence::Here } else { Presence::Left };
        dealt.table.places = (0..view.seats()).map(|seat| Place::empty(presence(seat))).collect();
        dealt.table.open = view.table.open.clone();
        Self { view: view.clone(), unseen, held, played: dealt.clone(), dealt, moves_made: 0 }
    }

    /// Imagines the hidden cards afresh. It fails only for a view that no real round has.
    pub fn deal(&mut self, dice: &mut Dice) -> Option<()> {
        let ([mut fronts, mut backs], game) = (self.unseen.clone(), &mut self.dealt);
        let mut complete = |card: Glimpse, can_be| {
            let front = card.front().or_else(|| take(&mut fronts, can_be, dice))?;
            let back =
                card.back().or_else(|| (!backs.is_empty()).then(|| take(&mut backs, FaceSet::ALL, dice))?);
            Some(Card::new(front, back))
        };
        game.table.places.iter_mut().for_each(|place| place.hand.replace(&[]));
        for &(seat, index, can_be) in &self.held {
            game.table.places[seat].hand.add(&[complete(self.view.hand(seat)[index], can_be)?]);
        }
        let hidden = |count| std::iter::repeat_n(Glimpse::default(), count);
        let shown = self.view.discards().iter().map(|&face| Glimpse::new(Some(face), None));
        let mut pile = |cards: &mut dyn Iterator<Item = Glimpse>| {
            cards.map(|card| complete(card, FaceSet::ALL)).collect::<Option<Vec<_>>>()
        };
        game.discards = pile(&mut hidden(game.table.open.buried).chain(shown))?;
        game.draw = pile(&mut hidden(self.view.draw_count()))?.into();
        game.aside = pile(&mut hidden(self.view.aside_count()))?;
        self.view.top().map(drop)
    }

    pub fn are_a_team(&self, seat: Seat, other: Seat) -> bool {
        self.view.table.are_a_team(seat, other)
    }

    /// Who wins the last deal if everyone plays like the `normal` bot, after `first` if given.
    pub fn play_out(&mut self, first: Option<(Seat, Action)>, dice: &mut Dice) -> Option<Seat> {
        let (game, from) = (&mut self.played, &self.dealt);
        let mut discards = std::mem::take(&mut game.table.open.discards);
        discards.clone_from(&from.table.open.discards);
        game.table.open = Open { discards, ..from.table.open };
        for (place, from) in game.table.places.iter_mut().zip(&from.table.places) {
            place.hand.replace(&from.hand);
            (place.presence, place.out) = (from.presence, from.out);
        }
        game.aside.clone_from(&from.aside);
        game.draw.clone_from(&from.draw);
        game.discards.clone_from(&from.discards);
        (game.empty_draws, game.bluffed) = (0, false);
        game.windows.close_all();

        if let Some((seat, action)) = first {
            game.apply_unlogged(seat, action, Duration::ZERO).ok()?;
        }
        for _ in 0..LONGEST_PLAYOUT {
            let Some(action) = normal::choose(Sight::new(&game.table, game.turn()), dice) else { break };
            self.moves_made += 1;
            game.apply_unlogged(game.turn(), action, Duration::ZERO).ok()?;
        }
        game.winner()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Color, Position, Rules, Side, Stream, Viewer};

    #[test]
    fn a_seat_that_drew_on_a_color_is_dealt_none_of_it() {
        let cards = |names: &str| {
            names.split(' ').map(|it| Card::parse(it, Side::Light).unwrap()).collect::<Vec<_>>()
        };
        let hands = vec![cards("blue-1 blue-2 green-3"), cards("red-1 red-2")];
        let position = Position {
            hands,
            draw: cards("green-9 green-8"),
            discards: cards("red-5"),
            ..Position::default()
        };
        let (seed, me) = (Seed::from_number(1), Viewer::Seat(1));
        let (mut game, deal) = Game::from_position(Rules::default(), &position, seed).unwrap();
        let moves = [Action::Draw, Action::Keep].map(|action| game.apply(0, action, Duration::ZERO).unwrap());
        let history: Vec<_> = [deal].iter().chain(&moves).map(|step| step.seen_by(me)).collect();

        let reds_dealt = |history| {
            let mut dice = seed.dice(Stream::Guesses);
            let mut deals = Deals::new(&game.view(me), history, &mut dice);
            let reds = |_| {
                deals.deal(&mut dice).unwrap();
                assert_eq!(deals.dealt.view(me), game.view(me));
                deals.dealt.table.faces(0).filter(|face| face.color() == Some(Color::Red)).count()
            };
            (0..100).map(reds).sum::<usize>()
        };
        assert_eq!(reds_dealt(&history), 0);
        assert!(reds_dealt(&[]) > 50);
    }
}
