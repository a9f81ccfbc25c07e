//! The daily deal: which day it is, and how the player has done.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use wildstack_game::{Event, Phase};
use wildstack_protocol::{GameLog, daily_of};

/// A date as the number YYYYMMDD, which is also the seed of its deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The local date at `secs` since 1970.
    pub fn at(secs: u64) -> Self {
        let time =
            chrono::DateTime::from_timestamp_secs(secs.try_into().unwrap_or_default()).unwrap_or_default();
        let date = time.with_timezone(&chrono::Local);
        Self(date.year_ce().1 * 10_000 + date.month() * 100 + date.day())
    }

    fn date(self) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt((self.0 / 10_000) as i32, self.0 / 100 % 100, self.0 % 100)
    }

    fn follows(self, other: Self) -> bool {
        other.date().and_then(|date| date.succ_opt()).is_some_and(|next| Some(next) == self.date())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }
}

/// The first finished game of the last day that had one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyRecord {
    pub day: Day,
    /// The player's own.
    pub turns: u32,
    /// None after a win.
    pub cards_left: u32,
    /// Days in a row with a finished game, up to that one.
    pub streak: u32,
    pub longest_streak: u32,
}

impl DailyRecord {
    /// A streak holds until a whole day has been missed.
    pub fn streak_on(&self, today: Day) -> u32 {
        if today == self.day || today.follows(self.day) { self.streak } else { 0 }
    }

    /// Takes in `game`, if that is a finished daily deal of a later day, or of `today` after a clock was put back.
    pub fn count(&mut self, game: &GameLog, today: Day) {
        let day = daily_of(game.replay.header()).map(Day).filter(|&day| self.is_open_to(day, today));
        let (Some(day), Some(me), Some(winner)) = (day, game.viewer.seat(), game.view().winner()) else {
            return;
        };
        let is_my_turn = |event: &&Event<_>| matches!(event, Event::Turn { seat, phase: Phase::Turn | Phase::Stack, .. } if *seat == me);
        let turns = game.round_so_far().iter().flat_map(|step| step.events()).filter(is_my_turn).count();
        let cards_left = if winner == me { 0 } else { game.view().hand(me).len().max(1) };
        self.add(day, turns as u32, cards_left as u32);
    }

    /// This result on top of the `stored` record, which another window may have moved on.
    pub fn on_top_of(self, mut stored: Self, today: Day) -> Self {
        if stored.is_open_to(self.day, today) {
            stored.add(self.day, self.turns, self.cards_left);
        }
        stored
    }

    fn is_open_to(&self, day: Day, today: Day) -> bool {
        day > self.day || day == today && day != self.day
    }

    fn add(&mut self, day: Day, turns: u32, cards_left: u32) {
        let streak = self.streak_on(day).saturating_add(1);
        *self = Self { day, turns, cards_left, streak, longest_streak: self.longest_streak.max(streak) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stale_window_neither_breaks_the_streak_nor_replaces_the_days_first_result() {
        let monday =
            DailyRecord { day: Day(20261228), turns: 9, cards_left: 0, streak: 5, longest_streak: 5 };
        let after = |mut record: DailyRecord, day, cards_left| {
            record.add(Day(day), 9, cards_left);
            record
        };
        let (tuesday, today) = (after(monday, 20261229, 3), Day(20261230));
        assert_eq!(after(monday, 20261230, 0).on_top_of(tuesday, today).streak, 7);
        assert_eq!(after(monday, 20261229, 0).on_top_of(tuesday, today), tuesday);
    }

    #[test]
    fn a_streak_runs_over_the_ends_of_months_and_years_and_breaks_at_a_missed_day() {
        let mut record = DailyRecord::default();
        let streaks = [20261231, 20270101, 20270102, 20280228, 20280301, 20280302].map(|day| {
            record.add(Day(day), 9, 0);
            record.streak
        });
        assert_eq!((streaks, record.longest_streak), ([1, 2, 3, 1, 1, 2], 3));
        assert_eq!([20280302, 20280303, 20280304].map(|day| record.streak_on(Day(day))), [2, 2, 0]);
        assert_eq!(record.day.to_string(), "2028-03-02");
    }
}
