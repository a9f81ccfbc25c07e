//! Rules that can't be dealt: why not, and what would mend them.

use egui::Ui;
use wildstack_game::{BadMix, MAX_SEATS, Rules};
use wildstack_protocol::Roster;

use crate::intent::Intent;
use crate::output::Output;
use crate::theme::{GOLD, Type};
use crate::tr;
use crate::widgets::{button, paragraph};
use crate::wording::rules::bad_mix;

/// How far above the starting hand a limit goes that was too low.
const ROOM_UNDER_THE_LIMIT: usize = 10;

/// Rules, and whom they are for.
#[derive(Clone, Copy)]
pub struct Mix {
    pub rules: Rules,
    /// `None` until it is known who will play.
    pub seats: Option<usize>,
    /// How many there may be.
    pub capacity: usize,
}

pub enum Mend {
    AddBots(usize),
    SetRules(Rules),
}

/// How many more than `seats` it takes to make up teams, if the rules have any.
fn players_missing(rules: Rules, seats: usize) -> usize {
    let is_uneven = |&more: &usize| matches!(rules.check_for(seats + more), Err(BadMix::UnevenTeams(_)));
    (0..MAX_SEATS).take_while(is_uneven).count()
}

impl Mix {
    pub fn for_anyone(rules: Rules) -> Self {
        Self { rules, seats: None, capacity: 0 }
    }

    pub fn with_bots(rules: Rules, bots: usize) -> Self {
        Self { rules, seats: Some(bots + 1), capacity: MAX_SEATS }
    }

    /// That of a table's next game.
    pub fn of(roster: &Roster) -> Self {
        Self {
            rules: roster.rules(),
            seats: Some(roster.staying().count()),
            capacity: roster.capacity.into(),
        }
    }

    pub fn fault(self) -> Option<BadMix> {
        self.seats.map_or(self.rules.check(), |seats| self.rules.check_for(seats)).err()
    }

    /// Each with its button's words, the likeliest first. Another fault may show once this one is mended.
    pub fn mends(self) -> Vec<(String, Mend)> {
        let set = |option: &str, value: String| {
            Mend::SetRules(Rules::with_changes(
                &[self.rules.changes(), vec![(option.into(), value)]].concat(),
            ))
        };
        match self.fault() {
            Some(BadMix::HandsReachMercy { hand_size, .. }) => {
                let limit = hand_size + ROOM_UNDER_THE_LIMIT;
                vec![(tr!("mend-mercy", count = limit), set("mercy", limit.to_string()))]
            }
            Some(BadMix::HandsTooLarge { largest, .. }) => {
                vec![(tr!("mend-hand-size", count = largest), set("hand_size", largest.to_string()))]
            }
            Some(BadMix::UnevenTeams(seats)) => {
                let count = players_missing(self.rules, seats);
                let bots = (tr!("mend-add-bots", count = count), Mend::AddBots(count));
                let bots = Some(bots).filter(|_| seats + count <= self.capacity);
                bots.into_iter().chain([(tr!("mend-no-teams"), set("teams", "off".into()))]).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn mended(self, mend: &Mend) -> Self {
        match *mend {
            Mend::AddBots(count) => Self { seats: self.seats.map(|seats| seats + count), ..self },
            Mend::SetRules(rules) => Self { rules, ..self },
        }
    }

    /// Says whether there was anything to say.
    pub fn explain(self, ui: &mut Ui) -> bool {
        let say = |fault| ui.vertical_centered(|ui| paragraph(ui, &bad_mix(fault), Type::Caption, GOLD));
        self.fault().map(say).is_some()
    }

    /// For a dialog about rules. Teams that are not yet even are no reason to change those: friends may be on their way.
    pub fn explain_and_offer(self, ui: &mut Ui, can_change: bool, out: &mut Output) {
        if !self.explain(ui) || !can_change || matches!(self.fault(), Some(BadMix::UnevenTeams(_))) {
            return;
        }
        for (words, mend) in self.mends() {
            if let Mend::SetRules(rules) = mend
                && button(("mend", &words), &words).wide(ui)
            {
                out.push(Intent::SetRules(rules));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_mend_leads_to_a_deal_in_three_presses_at_most() {
        let options = |deck: &str, hand: usize, teams: &str| {
            [("deck", deck), ("hand_size", hand.to_string().as_str()), ("mercy", "12"), ("teams", teams)]
                .map(|(option, value): (&str, &str)| (option.to_owned(), value.to_owned()))
        };
        for (deck, teams) in [("classic", "off"), ("flip", "pairs"), ("mercy", "open")] {
            for (hand, seats) in (2..=15).flat_map(|hand| (2..=MAX_SEATS).map(move |seats| (hand, seats))) {
                for capacity in [seats, MAX_SEATS] {
                    let rules = Rules::with_changes(&options(deck, hand, teams));
                    let mut mix = Mix { rules, seats: Some(seats), capacity };
                    (0..3).for_each(|_| mix = mix.mends().first().map_or(mix, |(_, mend)| mix.mended(mend)));
                    assert_eq!(mix.fault(), None, "{deck}, {hand} cards, {seats} seats");
                    assert!(mix.seats <= Some(capacity));
                }
            }
        }
    }
}
