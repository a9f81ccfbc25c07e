//! How events change the secrets: the piles, the catch windows and the run of empty draws.

use crate::table::{Table, check};
use crate::{Card, DrawCause, Event, Game, Inconsistent, Rules, Seat, Seed, Step};

impl Game {
    /// The round that was dealt from `seed` and went on as `steps` say, the deal included. Catch
    /// windows and locks are not in a log, so all of them are closed. With another seed than the
    /// round's own, the cards that `steps` don't show lie in another order.
    pub fn resume(rules: Rules, seed: Seed, steps: &[Step]) -> Result<Self, Inconsistent> {
        let mut game = Self::shuffled(rules, seed);
        for event in steps.iter().flat_map(Step::events) {
            match event {
                Event::Dealt { cards, .. } | Event::Drew { cards, .. } => game.rig(cards),
                Event::Opened { card } if game.opening_card() != Some(*card) => game.rig(&[*card]),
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
        // These look at hands as they were before the event.
        match *event {
            Event::Played { seat, .. } if self.table.open.rules.bluff && seat < self.table.places.len() => {
                self.bluffed = self.table.holds_current_color(seat);
            }
            Event::Left { seat } => self.draw.extend(hand_of(&self.table, seat)),
            Event::WentOut { seat } => self.aside.extend(hand_of(&self.table, seat)),
            _ => {}
        }
        self.table.follow(event)?;
        match *event {
            Event::Dealt { seat, ref cards } | Event::Drew { seat, ref cards, .. } => {
                for &card in cards {
                    check(self.draw.pop_front() == Some(card), "a drawn card was not on top of the pile")?;
                }
                self.note_gain(seat, matches!(event, Event::Drew { cause: DrawCause::Timeout, .. }));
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
            Event::Discarded { ref cards, .. } => {
                let under_top = self.discards.len().saturating_sub(1);
                self.discards.splice(under_top..under_top, cards.iter().copied());
            }
            Event::Passed { .. } => self.empty_draws += 1,
            Event::Reshuffled => {
                self.aside.extend(self.discards.drain(..self.discards.len().saturating_sub(1)));
                self.shuffler.shuffle(&mut self.aside);
                self.draw.extend(self.aside.drain(..));
            }
            Event::Flipped { .. } => {
                for pile in [self.draw.make_contiguous(), &mut self.discards, &mut self.aside] {
                    pile.reverse();
                    pile.iter_mut().for_each(|card| *card = card.turned());
                }
            }
            Event::Swapped { seat, with, .. } => {
                self.windows.close(seat);
                self.windows.close(with);
            }
            Event::Rotated { .. } => self.windows.close_all(),
            Event::Redealt { ref hands, .. } => {
                self.shuffler.shuffle(&mut hands.concat());
                self.windows.close_all();
            }
            Event::Called { seat } | Event::Left { seat } | Event::Caught { victim: seat, .. } => {
                self.windows.close(seat);
            }
            _ => {}
        }
        Ok(())
    }

    /// Deals `seat` the next `count` cards, or has it draw them for a `cause`. Unless that is logged,
    /// they go straight from the pile to the hand.
    #[inline(always)]
    pub(super) fn hand_out(&mut self, seat: Seat, count: usize, cause: Option<DrawCause>) {
        if self.events.is_some() {
            return self.hand_out_logged(seat, count, cause);
        }
        let cards = (0..count).map_while(|_| self.draw.pop_front());
        self.table.gain(seat, count, cards).expect("the pile has the cards");
        self.note_gain(seat, cause == Some(DrawCause::Timeout));
    }

    #[inline(never)]
    fn hand_out_logged(&mut self, seat: Seat, count: usize, cause: Option<DrawCause>) {
        let cards = self.draw.range(..count).copied().collect();
        self.emit(match cause {
            Some(cause) => Event::Drew { seat, cards, cause },
            None => Event::Dealt { seat, cards },
        });
    }

    #[inline(always)]
    fn note_gain(&mut self, seat: Seat, timed_out: bool) {
        self.windows.close(seat);
        if !timed_out {
            self.empty_draws = 0;
        }
    }
}

fn hand_of(table: &Table<Card>, seat: Seat) -> &[Card] {
    table.places.get(seat).map_or(&[], |place| &place.hand)
}
