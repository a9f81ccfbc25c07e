//! What a header says of a game whose players changed as it ran, or that was ended early.

use crate::Header;

// The keys of the header's notes.
const AMENDED: &str = "amended";
const ENDED: &str = "ended";
const TAKEN: &str = "taken";

/// A seat that has changed hands. The header has the name of its last holder.
struct TakeOver<'a> {
    seat: usize,
    /// The index of the round, and how many of its steps had been made.
    at: (usize, usize),
    former_name: &'a str,
}

impl<'a> TakeOver<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let mut parts = text.splitn(4, ':');
        let mut number = || parts.next()?.parse().ok();
        Some(Self { seat: number()?, at: (number()?, number()?), former_name: parts.next()? })
    }
}

impl Header {
    /// How often it has been changed since the first deal.
    pub fn amendments(&self) -> u32 {
        self.note(AMENDED).and_then(|count| count.parse().ok()).unwrap_or(0)
    }

    /// Counts one more change.
    pub fn count_amendment(&mut self) {
        self.set_note(AMENDED, Some(self.amendments().saturating_add(1).to_string()));
    }

    /// How many rounds the match has, if its host has ended it early. Once that many are over,
    /// [`Match::end_early`](wildstack_game::Match::end_early) decides it.
    pub fn ended_after(&self) -> Option<usize> {
        self.note(ENDED)?.parse().ok()
    }

    /// Sets [`ended_after`](Self::ended_after).
    pub fn end_after(&mut self, rounds: Option<usize>) {
        self.set_note(ENDED, rounds.map(|rounds| rounds.to_string()));
    }

    /// Gives `seat` to someone else, once `steps` steps of the round with the index `round` are made.
    pub fn hand_seat_to(&mut self, name: String, seat: usize, (round, steps): (usize, usize)) {
        let Some(held) = self.names.get_mut(seat) else { return };
        let former_name = std::mem::replace(held, name);
        self.note_take_over(&TakeOver { seat, at: (round, steps), former_name: &former_name });
    }

    /// Who sat in each seat as the round with the index `round` came to be `steps` steps long.
    pub fn names_at(&self, (round, steps): (usize, usize)) -> Vec<String> {
        let mut names = self.names.clone();
        for later in self.take_overs().rev().filter(|it| (round, steps) <= it.at) {
            if let Some(name) = names.get_mut(later.seat) {
                later.former_name.clone_into(name);
            }
        }
        names
    }

    /// How many steps of that round were made before whoever had `seat` at its `steps`th took it over.
    pub(crate) fn held_since(&self, seat: usize, (round, steps): (usize, usize)) -> usize {
        let within = self.take_overs().filter(|it| it.seat == seat && it.at.0 == round && it.at.1 < steps);
        within.map(|it| it.at.1).max().unwrap_or(0)
    }

    /// The header of the round with the index `round`, as a game of its own.
    pub(crate) fn of_round(&self, round: usize) -> Self {
        let mut header = self.clone();
        header.names = self.names_at((round + 1, 0));
        header.end_after(None);
        header.set_note(TAKEN, None);
        for within in self.take_overs().filter(|it| it.at.0 == round) {
            header.note_take_over(&TakeOver { at: (0, within.at.1), ..within });
        }
        header
    }

    fn take_overs(&self) -> impl DoubleEndedIterator<Item = TakeOver<'_>> {
        self.note(TAKEN).unwrap_or_default().split(',').filter_map(TakeOver::parse)
    }

    fn note_take_over(&mut self, TakeOver { seat, at: (round, steps), former_name }: &TakeOver) {
        let earlier = self.note(TAKEN).map(|earlier| format!("{earlier},")).unwrap_or_default();
        let name = former_name.replace(',', " ");
        self.set_note(TAKEN, Some(format!("{earlier}{seat}:{round}:{steps}:{name}")));
    }
}
