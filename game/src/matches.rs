use std::time::Duration;

use crate::{BadPosition, Foul, Game, Presence, Rules, Seat, Seed, Shuffle, Step, View};

/// Rounds played until a total reaches `points_to_win` or one seat or team is left: the scores, and whose lead it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    rules: Rules,
    scores: Vec<u32>,
    next_lead: Seat,
    winner: Option<Seat>,
    winners: Vec<Seat>,
    is_abandoned: bool,
    knocked_out: Vec<Seat>,
}

impl Match {
    /// A match before its first round.
    pub fn new(rules: Rules, seats: usize) -> Self {
        Self {
            rules,
            scores: vec![0; seats],
            next_lead: 0,
            winner: None,
            winners: Vec::new(),
            is_abandoned: false,
            knocked_out: Vec::new(),
        }
    }

    /// Deals the next round to the seats that have neither left nor been knocked out, `now` into the match.
    pub fn deal(
        &mut self,
        seats: &[Presence],
        seed: Seed,
        now: Duration,
    ) -> Result<(Game, Step), BadPosition> {
        let seats = &self.still_in(seats);
        let lead = self.lead(seats).ok_or(BadPosition::SeatCount(seats.len()))?;
        let round = Game::shuffled(self.rules, seed).deal(seats, lead, now)?;
        self.next_lead = lead + 1;
        Ok(round)
    }

    /// Checks the full log of the next round against its commitments and the rules.
    pub fn audit(&self, steps: &[Step]) -> Result<Shuffle, Foul> {
        let seats = &self.still_in(steps.first().and_then(Step::seats).ok_or(Foul::Deal)?);
        Game::audit(self.rules, seats, self.lead(seats).ok_or(Foul::Deal)?, steps)
    }

    /// `seats`, with those that have been knocked out as having left.
    pub fn still_in(&self, seats: &[Presence]) -> Vec<Presence> {
        let presence = |seat| if self.knocked_out.contains(&seat) { Presence::Left } else { seats[seat] };
        (0..seats.len()).map(presence).collect()
    }

    /// The seats that have been knocked out, in the order in which they were.
    pub fn knocked_out(&self) -> &[Seat] {
        &self.knocked_out
    }

    /// Has `seat` lead the next round, or else the first after it that has not left.
    pub fn set_lead(&mut self, seat: Seat) {
        self.next_lead = seat % self.scores.len().max(1);
    }

    /// Who leads the next round, if it is dealt to `seats`.
    pub fn lead(&self, seats: &[Presence]) -> Option<Seat> {
        let mut leaders = (0..seats.len()).cycle().skip(self.next_lead).take(seats.len());
        leaders.find(|&seat| seats[seat] != Presence::Left).filter(|_| seats.len() == self.scores.len())
    }

    /// Counts a round that has just ended.
    pub fn score(&mut self, round: &View) {
        let open = &round.table.open;
        self.is_abandoned |= round.is_over() && open.winner.is_none();
        self.knocked_out.extend(open.knocked_out);
        let is_last_standing = round.table.sole_team(round.table.seats_for_next_round()).is_some();
        let has_goal = self.rules.points_to_win > 0 || !self.rules.knockout;
        for seat in round.winners() {
            let Some(score) = self.scores.get_mut(seat) else { continue };
            *score = score.saturating_add(open.points);
            if has_goal && *score >= self.rules.points_to_win || is_last_standing {
                (self.winner, self.winners) = (round.winner(), round.winners());
            }
        }
    }

    /// Adds seats with no points, until there are `seats`.
    pub fn grow_to(&mut self, seats: usize) {
        self.scores.resize(seats.max(self.scores.len()), 0);
    }

    /// Ends the match with `round`, its last. Of the seats that are still in, those with the most points
    /// win. If none has any, it is abandoned.
    pub fn end_early(&mut self, round: &View) {
        let score = |seat: &Seat| self.scores.get(*seat).copied().unwrap_or(0);
        let still_in = || round.table.seats_for_next_round();
        let best = still_in().map(|seat| score(&seat)).max().filter(|&best| best > 0);
        self.winners = still_in().filter(|seat| Some(score(seat)) == best).collect();
        (self.winner, self.is_abandoned) = (self.winners.first().copied(), best.is_none());
    }

    /// Each seat's total. Partners have the same, until one of them leaves.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// Whether the match has been won or abandoned.
    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.is_abandoned
    }

    /// Who won the match.
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// Every seat that shares in the match's win, in rising order. The [`winner`](Self::winner) is one of them.
    pub fn winners(&self) -> Vec<Seat> {
        self.winners.clone()
    }
}
