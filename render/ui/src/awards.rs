//! What stood out in a game. It all comes from what the public saw, so everyone gives the same awards.

use std::cmp::Reverse;

use wildstack_game::{DrawCause, Event, MAX_SEATS, Seat, View, Viewer};
use wildstack_replay::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feat {
    /// The most cards taken at once.
    Stack,
    /// The largest hand that went on to win its round.
    Comeback,
    Catches,
    DrawCardsPlayed,
    LargestHand,
    TimesSkipped,
}

/// Each feat in the order in which they are shown, with the least that is worth an award.
const FEATS: [(Feat, usize); 6] = [
    (Feat::Stack, 2),
    (Feat::Comeback, 10),
    (Feat::Catches, 1),
    (Feat::DrawCardsPlayed, 2),
    (Feat::LargestHand, 10),
    (Feat::TimesSkipped, 2),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub feat: Feat,
    pub seat: Seat,
    pub count: usize,
}

/// Every count that a seat has reached, in the order in which they were.
#[derive(Default)]
struct Records(Vec<Award>);

impl Records {
    fn note(&mut self, feat: Feat, seat: Seat, count: usize) {
        self.0.push(Award { feat, seat, count });
    }

    fn one_more(&mut self, feat: Feat, seat: Seat) {
        let last = self.0.iter().rfind(|it| (it.feat, it.seat) == (feat, seat));
        self.note(feat, seat, last.map_or(1, |it| it.count + 1));
    }

    /// Of two who are level, the one who got there first.
    fn best(&self, feat: Feat) -> Option<Award> {
        self.0.iter().filter(|it| it.feat == feat).min_by_key(|it| Reverse(it.count)).copied()
    }
}

pub fn of_game(timeline: &Timeline) -> Vec<Award> {
    let (mut records, mut largest) = (Records::default(), [0; MAX_SEATS]);
    let mut view = View::new(*timeline.latest().rules(), Viewer::Public);
    for step in timeline.steps().iter() {
        if view.apply(&step.public()).is_err() {
            break;
        }
        if step.begins_round() {
            largest = [0; MAX_SEATS];
        }
        for (seat, most) in largest.iter_mut().enumerate() {
            if view.hand(seat).len() > *most {
                *most = view.hand(seat).len();
                records.note(Feat::LargestHand, seat, *most);
            }
        }
        for event in step.events() {
            match *event {
                Event::Drew { seat, ref cards, cause: DrawCause::Stack } => {
                    records.note(Feat::Stack, seat, cards.len())
                }
                // The hand that reached the limit has been set aside by now.
                Event::WentOut { seat } => {
                    records.note(Feat::LargestHand, seat, view.rules().mercy().unwrap_or(0))
                }
                Event::Won { seat, .. } => records.note(Feat::Comeback, seat, largest[seat]),
                Event::Caught { seat, .. } => records.one_more(Feat::Catches, seat),
                Event::Skipped { seat } => records.one_more(Feat::TimesSkipped, seat),
                Event::Played { seat, card, .. } if card.front().is_some_and(|face| face.is_draw_card()) => {
                    records.one_more(Feat::DrawCardsPlayed, seat)
                }
                _ => {}
            }
        }
    }
    // A large deal is no feat.
    let is_earned = |award: &Award| {
        !matches!(award.feat, Feat::Comeback | Feat::LargestHand) || award.count > view.rules().hand_size()
    };
    let best =
        FEATS.into_iter().filter_map(|(feat, least)| records.best(feat).filter(|it| it.count >= least));
    best.filter(is_earned).collect()
}

#[cfg(test)]
mod tests {
    use wildstack_game::{Direction, Glimpse, Presence, Rules, Side, Step};

    use super::*;

    #[test]
    fn awards_cover_all_rounds_and_a_tie_goes_to_the_first() {
        let (side, direction) = (Side::Light, Direction::Rising);
        let began = || Event::Began { seats: vec![Presence::Here; 2], cards: 108, side, direction };
        let took = |seat, count| Event::Drew {
            seat,
            cards: vec![Glimpse::default(); count],
            cause: DrawCause::Stack,
        };
        let (caught, won) =
            (|seat| Event::Caught { seat, victim: 1 - seat }, Event::Won { seat: 0, points: 1 });
        let first =
            [began(), took(1, 8), took(0, 6), took(0, 6), caught(1), Event::Skipped { seat: 0 }, won.clone()];
        let second = [began(), took(0, 8), took(1, 7), took(1, 7), caught(0), caught(0), won];
        let mut timeline = Timeline::new(Rules::default());
        for event in first.into_iter().chain(second) {
            timeline.push(Viewer::Public, &Step::new(0, vec![event])).unwrap();
        }
        assert_eq!(
            Vec::from_iter(of_game(&timeline).into_iter().map(|it| (it.feat, it.seat, it.count))),
            [(Feat::Stack, 1, 8), (Feat::Comeback, 0, 12), (Feat::Catches, 0, 2), (Feat::LargestHand, 1, 14)]
        );
    }
}
