use std::time::Duration;

use crate::{BadPosition, Game, Presence, Rules, Seat, Seed, Step, View};

/// Rounds played until a total reaches `points_to_win`: the scores, and whose lead it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    rules: Rules,
    scores: Vec<u32>,
    next_lead: Seat,
    winner: Option<Seat>,
}

impl Match {
    /// A match before its first round.
    pub fn new(rules: Rules, seats: usize) -> Self {
        Self { rules, scores: vec![0; seats], next_lead: 0, winner: None }
    }

    /// Deals the next round to the seats that have not left, `now` into the match.
    pub fn deal(
        &mut self,
        seats: &[Presence],
        seed: Seed,
        now: Duration,
    ) -> Result<(Game, Step), BadPosition> {
        if seats.len() != self.scores.len() {
            return Err(BadPosition::SeatCount(seats.len()));
        }
        let mut leaders = (0..seats.len()).cycle().skip(self.next_lead).take(seats.len());
        let lead = leaders.find(|&seat| seats[seat] != Presence::Left).unwrap_or(0);
        let round = Game::deal(self.rules, seats, lead, seed, now)?;
        self.next_lead = (lead + 1) % seats.len();
        Ok(round)
    }

    /// Counts a round that has just ended.
    pub fn score(&mut self, round: &View) {
        let open = &round.table.open;
        let Some((seat, score)) = open.winner.and_then(|seat| Some((seat, self.scores.get_mut(seat)?)))
        else {
            return;
        };
        *score = score.saturating_add(open.points);
        if *score >= self.rules.points_to_win || round.table.seats_in_game().count() == 1 {
            self.winner = Some(seat);
        }
    }

    /// Each seat's total.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// Who won the match.
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }
}
