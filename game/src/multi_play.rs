//! Several cards of one number in one play.

use crate::glimpse::Known;
use crate::legal::require;
use crate::table::Table;
use crate::{Face, Phase, Play, Rank, Refusal, Seat};

impl<C: Known> Table<C> {
    fn check_several(&self, seat: Seat, first: Face) -> Result<(), Refusal> {
        require(self.open.rules.multi_play, Refusal::NoMultiPlay)?;
        require(seat == self.open.turn && self.open.phase == Phase::Turn, Refusal::OneCardNow)?;
        require(matches!(first.rank(), Rank::Number(_)), Refusal::NotOneNumber)
    }

    /// The held cards that `play` adds to `first`, if it may.
    #[cold]
    pub fn also_played(&self, seat: Seat, first: C, play: Play) -> Result<Vec<C>, Refusal> {
        self.check_several(seat, play.face())?;
        let mut rest = self.places[seat].hand.to_vec();
        let mut take = |front, back: Option<Face>| {
            let mut held = rest.iter().map(|card| card.glimpse());
            let index =
                held.position(|it| it.front() == Some(front) && back.is_none_or(|_| it.back() == back));
            index.map(|index| rest.remove(index)).ok_or(Refusal::NotHeld)
        };
        take(play.face(), first.glimpse().back())?;
        let taken = play.also_cards().map(|card| {
            require(card.front().rank() == play.face().rank(), Refusal::NotOneNumber)?;
            take(card.front(), card.back())
        });
        taken.collect()
    }

    /// The held faces that could be added to `play`.
    pub fn addable(&self, seat: Seat, play: Play) -> Vec<Face> {
        let first = play.face();
        if self.check_several(seat, first).is_err() || !self.playable(seat).contains(first) {
            return Vec::new();
        }
        let mut rest: Vec<_> = self.faces(seat).filter(|face| face.rank() == first.rank()).collect();
        for used in play.also().chain([first]) {
            rest.iter().position(|&face| face == used).map(|index| rest.remove(index));
        }
        rest
    }
}
