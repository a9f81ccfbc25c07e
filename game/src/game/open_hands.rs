//! A round of which every hand is known, with the piles imagined.

use crate::coach::unseen_faces;
use crate::hand::Hand;
use crate::table::Place;
use crate::{Card, Dice, Face, Game, Presence, Seed, View};

#[derive(Debug)]
pub(crate) struct OpenHands {
    /// With empty piles.
    game: Game,
    /// Of the side in play, and of the other.
    unseen: [Vec<Face>; 2],
}

impl OpenHands {
    /// `None` if the view hides any held card.
    pub fn new(view: &View) -> Option<Self> {
        let mut game = Game::empty(*view.rules(), Seed::from_number(0));
        game.table.open = view.table.open.clone();
        for seat in 0..view.seats() {
            let cards = view.hand(seat).iter().map(|card| Some(Card::new(card.front()?, card.back())));
            let presence = if view.is_in_round(seat) { Presence::Here } else { Presence::Left };
            let hand = Hand::new(&cards.collect::<Option<Vec<_>>>()?);
            game.table.places.push(Place { hand, ..Place::empty(presence) });
        }
        view.top()?;
        Some(Self { game, unseen: [view.side(), view.side().other()].map(|side| unseen_faces(view, side)) })
    }

    /// It fails only for a view that no real round has.
    pub fn deal(&mut self, dice: &mut Dice) -> Option<Game> {
        self.unseen.iter_mut().for_each(|faces| dice.shuffle(faces));
        let [mut fronts, mut backs] = self.unseen.each_ref().map(|faces| faces.iter().copied());
        let mut pile = |hidden: usize, shown: &[Face]| {
            let faces = fronts.by_ref().take(hidden).chain(shown.iter().copied());
            let cards: Vec<_> = faces.map(|front| Card::new(front, backs.next())).collect();
            (cards.len() == hidden + shown.len()).then_some(cards)
        };
        let (mut game, open) = (self.game.clone(), &self.game.table.open);
        game.discards = pile(open.buried, &open.discards)?;
        game.draw = pile(open.draw_count, &[])?.into();
        game.aside = pile(open.aside, &[])?;
        Some(game)
    }
}
