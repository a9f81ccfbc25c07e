//! What can change about a game as it runs: who sits where, under which name, and when it ends.

use std::time::Duration;

use wildstack_game::{Game, Presence, Seat};
use wildstack_protocol::{Look, ToGuest, looks_of, note_bots, note_looks, noted_bot};
use wildstack_replay::Header;

use super::RunningMatch;
use crate::parts::Player;
use crate::round_runner::RoundRunner;

impl RunningMatch {
    /// For one who holds the game already, if its header may have changed since they got it.
    pub(crate) fn amendment(number: u32, header: &Header, seat: Option<Seat>) -> Option<ToGuest> {
        let seat = seat.map(|seat| seat as u8);
        (header.amendments() > 0).then(|| ToGuest::Amended { number, header: header.clone(), seat })
    }

    /// Those who are dealt in know a hand, even once they have left.
    pub(crate) fn has_dealt_to(&self, seat: Seat) -> bool {
        let deal = self.round_steps(self.round_count() - 1).first().and_then(|deal| deal.seats());
        deal.and_then(|seats| seats.get(seat)).is_some_and(|&presence| presence != Presence::Left)
    }

    /// Everyone else keeps their look, which would otherwise follow from the new names.
    fn amend(&mut self, change: impl FnOnce(&mut Self, &mut Vec<Option<Look>>)) {
        let mut looks = looks_of(&self.header).into_iter().map(Some).collect();
        change(self, &mut looks);
        self.info.note_in(&mut self.header);
        note_looks(&mut self.header, &looks);
        self.header.count_amendment();
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: &str) {
        self.amend(|game, _| name.clone_into(&mut game.header.names[seat]));
    }

    pub(crate) fn hand_seat_to(&mut self, player: &Player, seat: Seat) {
        self.amend(|game, looks| {
            let round = game.round_count() - 1;
            let at = (round, game.round_steps(round).len());
            game.header.hand_seat_to(player.name().to_owned(), seat, at);
            let seating = game.info.seating.players().enumerate();
            game.info.seating = seating.map(|(at, id)| if at == seat { player.id() } else { id }).collect();
            looks[seat] = player.look();
            if noted_bot(&game.header, seat).is_some() {
                let level = |at| noted_bot(&game.header, at).filter(|_| at != seat)?.parse().ok();
                let levels: Vec<_> = (0..looks.len()).map(level).collect();
                note_bots(&mut game.header, &levels);
            }
        });
    }

    /// Between rounds.
    pub(crate) fn add_seat_for(&mut self, player: &Player) {
        self.amend(|game, looks| {
            game.header.names.push(player.name().to_owned());
            game.header.late_seats += 1;
            game.info.seating = game.info.seating.players().chain([player.id()]).collect();
            looks.push(player.look());
        });
        let (seats, last) = (self.header.names.len(), self.round_count() - 1);
        self.standings.grow_to(seats);
        self.steps.iter_mut().for_each(|step| *step = step.with_seats(seats));
        let seed = self.round_seed(last);
        let round = Game::resume(self.header.rules, seed, self.round_steps(last))
            .expect("a seat that plays no part changes nothing");
        // It is over, so it needs no pace.
        self.round = RoundRunner::new(round, seed, Duration::ZERO, Duration::ZERO);
    }

    /// Makes the present round the last.
    pub(crate) fn end_with_this_round(&mut self) {
        self.amend(|game, _| game.header.end_after(Some(game.rounds.len())));
        self.heed_early_end();
    }

    pub(crate) fn void_the_round(&mut self, now: Duration) {
        if let Ok(step) = self.round.abandon(None, now - self.began) {
            self.record(step, now);
        }
    }

    pub(super) fn heed_early_end(&mut self) {
        if self.round_is_over() && self.header.ended_after() == Some(self.rounds.len()) {
            self.standings.end_early(self.round.public());
        }
    }
}
