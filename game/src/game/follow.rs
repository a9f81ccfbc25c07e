//! How events change the secrets: the two piles, the catch windows and the run of empty draws.

use crate::table::check;
use crate::{DrawCause, Event, Game, Inconsistent, Rules, Seed, Step};

impl Game {
    /// The round that was dealt from `seed` and went on as `steps` say, the deal included. Catch
    /// windows and locks are not in a log, so all of them are closed. With another seed than the
    /// round's own, the cards that `steps` don't show lie in another order.
    pub fn resume(rules: Rules, seed: Seed, steps: &[Step]) -> Result<Self, Inconsistent> {
        let mut game = Self::shuffled(rules, seed);
        for event in steps.iter().flat_map(Step::events) {
            match event {
                Event::Dealt { cards, .. } | Event::Drew { cards, .. } => game.rig(cards),
                Event::Opened { card } if !game.draw.contains(card) => game.rig(&[*card]),
                _ => {}
            }
            game.follow(event)?;
        }
        let open = &game.table.open;
        check(open.top().is_some() && open.draw_count == game.draw.len(), "the deal is missing")?;
        Ok(game)
    }

    #[inline(always)]
    pub(super) fn follow(&mut self, event: &Event) -> Result<(), Inconsistent> {
        // These two look at hands as they were before the event.
        match *event {
            Event::Played { seat, .. } if seat < self.table.places.len() => {
                self.bluffed = self.table.holds_current_color(seat);
            }
            Event::Left { seat } => {
                self.draw.extend(self.table.places.get(seat).iter().flat_map(|place| place.hand.iter()))
            }
            _ => {}
        }
        self.table.follow(event)?;
        match *event {
            Event::Dealt { seat, ref cards } | Event::Drew { seat, ref cards, .. } => {
                let on_top = cards.iter().all(|&card| self.draw.pop_front() == Some(card));
                check(on_top, "a drawn card was not on top of the pile")?;
                self.windows.close(seat);
                if !matches!(event, Event::Drew { cause: DrawCause::Timeout, .. }) {
                    self.empty_draws = 0;
                }
            }
            Event::Opened { card } => {
                let depth = self.draw.iter().position(|&other| other == card);
                self.draw.rotate_left(depth.ok_or(Inconsistent("the opening card is not in the pile"))?);
                self.discards.extend(self.draw.pop_front());
            }
            Event::Played { card, .. } => {
                self.discards.push(card);
                self.empty_draws = 0;
            }
            Event::Passed { .. } => self.empty_draws += 1,
            Event::Reshuffled => {
                let under_top = self.discards.len().saturating_sub(1);
                self.shuffler.shuffle(&mut self.discards[..under_top]);
                self.draw.extend(self.discards.drain(..under_top));
            }
            Event::Flipped { .. } => {
                for pile in [self.draw.make_contiguous(), &mut self.discards] {
                    pile.reverse();
                    pile.iter_mut().for_each(|card| *card = card.turned());
                }
            }
            Event::Swapped { seat, with, .. } => {
                self.windows.close(seat);
                self.windows.close(with);
            }
            Event::Rotated { .. } => self.windows.close_all(),
            Event::Called { seat } | Event::Left { seat } | Event::Caught { victim: seat, .. } => {
                self.windows.close(seat);
            }
            _ => {}
        }
        Ok(())
    }
}
