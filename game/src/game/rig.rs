//! Changing the order of the draw pile: at random, or to agree with a log whose seed is unknown.

use crate::{Card, Dice, Game, Seed, Stream};

impl Game {
    /// The same position, with the draw pile and all later shuffles as `seed` has them. It is for
    /// simulations, since a log of the round would no longer fit its seed.
    pub fn with_another_pile(&self, seed: Seed) -> Self {
        let mut game = Self { shuffler: seed.dice(Stream::Shuffle), ..self.clone() };
        game.shuffler.shuffle(game.draw.make_contiguous());
        game
    }

    /// Puts `cards` on top of the pile, as far as it has their faces. A pile that has them there
    /// already stays as it is, and the rest of any other stays evenly shuffled.
    pub(super) fn rig(&mut self, cards: &[Card]) {
        let (pile, dice) = (self.draw.make_contiguous(), &mut self.shuffler);
        for (depth, &card) in cards.iter().enumerate() {
            let rest = &mut pile[depth..];
            let same = any_place(rest, dice, |other| other == card);
            let same_front = || any_place(rest, dice, |other| other.front() == card.front());
            let Some(found) = same.or_else(same_front) else { return };
            rest.swap(0, found);
            // Another seed pairs a flip deck's faces in another way.
            let Some(donor) = any_place(rest, dice, |other| other.back() == card.back()) else { return };
            rest[donor] = Card::new(rest[donor].front(), rest[0].back());
            rest[0] = card;
        }
    }

    /// The foretold hands in place of `hands`, if another shuffle could have dealt those.
    pub(super) fn redeal_as_foretold(&mut self, hands: Vec<Vec<Card>>) -> Vec<Vec<Card>> {
        let foretold = std::mem::take(&mut self.foretold_hands);
        let cards = |hands: &[Vec<Card>]| {
            let mut cards = hands.concat();
            cards.sort_unstable();
            cards
        };
        let same_sizes = foretold.iter().map(Vec::len).eq(hands.iter().map(Vec::len));
        if same_sizes && cards(&foretold) == cards(&hands) { foretold } else { hands }
    }

    pub(super) fn rig_as_foretold(&mut self) {
        if !self.foretold.is_empty() {
            self.rig(&self.foretold.clone());
        }
    }
}

/// The top of `pile` if that card `fits`, which takes no roll, or else any place where one does.
/// Always taking the first would leave its duplicates too deep.
fn any_place(pile: &[Card], dice: &mut Dice, fits: impl Fn(Card) -> bool) -> Option<usize> {
    if fits(*pile.first()?) {
        return Some(0);
    }
    dice.pick(&(1..pile.len()).filter(|&place| fits(pile[place])).collect::<Vec<_>>())
}
