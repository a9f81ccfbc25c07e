//! The cards that change whole hands: flips, swaps, the 0 and the shuffle wild.

use crate::{Card, Event, Game, Play, Rank, Seat};

impl Game {
    pub(super) fn flip(&mut self) {
        let hands = self.hands().map(|hand| hand.iter().map(|card| card.turned()).collect()).collect();
        self.emit(Event::Flipped { top: self.discards[0].turned(), hands });
    }

    /// Moves hands as `play` demands, which `seat` has made and still holds cards after. Says whether it did.
    #[inline(always)]
    pub(super) fn move_hands(&mut self, seat: Seat, play: Play) -> bool {
        match (play.face().rank(), self.table.open.rules.seven_zero, play.swap()) {
            (Rank::Number(7), true, Some(with)) | (Rank::WildSwap, _, Some(with)) => {
                self.swap_hands(seat, with)
            }
            (Rank::Number(0), true, _) => self.rotate_hands(),
            (Rank::WildShuffle, ..) => self.redeal(seat),
            _ => return false,
        }
        true
    }

    fn swap_hands(&mut self, seat: Seat, with: Seat) {
        let mut hands: Vec<_> = self.hands().map(<[Card]>::to_vec).collect();
        hands.swap(seat, with);
        self.emit(Event::Swapped { seat, with, hands });
    }

    fn rotate_hands(&mut self) {
        let mut hands = vec![Vec::new(); self.table.places.len()];
        for seat in self.table.seats_in_game() {
            hands[self.table.next_in_game(seat)] = self.table.places[seat].hand.to_vec();
        }
        self.emit(Event::Rotated { hands });
    }

    fn redeal(&mut self, seat: Seat) {
        let mut cards: Vec<_> = self.hands().flatten().copied().collect();
        // Following the event moves the shuffler on, so that a resumed round has it in the same place.
        self.shuffler.clone().shuffle(&mut cards);
        let (mut hands, mut receiver) = (vec![Vec::new(); self.table.places.len()], seat);
        for card in cards {
            receiver = self.table.next_in_game(receiver);
            hands[receiver].push(card);
        }
        let hands = self.redeal_as_foretold(hands);
        self.emit(Event::Redealt { seat, hands });
    }
}
