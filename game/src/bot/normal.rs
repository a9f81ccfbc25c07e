//! The `normal` bot scores each legal action by the hand that it leaves, and takes the best.
//! The weights come from hill-climbing its win rate against `random` at two and four seats.

use super::{Sight, tactics};
use crate::face_set::FaceSet;
use crate::face_table::{ENTRIES, LANE, lookup_table};
use crate::glimpse::Known;
use crate::{Action, Color, Dice, Face, Phase, Play, Rank};

pub(crate) fn choose<C: Known>(sight: Sight<'_, C>, dice: &mut Dice) -> Option<Action> {
    let (playable, side) = (sight.playable(), sight.open().side);
    let mut faces = playable.faces(side);
    let face = match (faces.next(), faces.next()) {
        (None, _) if sight.phase()? == Phase::Color && !sight.has_new_rules() => {
            return Some(Action::Color(Tally::new(sight).best_color().0));
        }
        (None, _) if sight.phase()? != Phase::Color => {
            return if suspects_bluff(sight, dice) { Some(Action::Challenge) } else { sight.pass() };
        }
        _ if sight.has_new_rules() => return tactics::best(sight),
        (Some(only), None) if !only.is_wild() && sight.swap_targets(only).is_none() => {
            return Some(Play::new(only).into());
        }
        _ => playable.faces(side),
    };
    let tally = Tally::new(sight);
    face.map(|face| tally.plan(face)).max_by_key(|&(_, score)| score).map(|(play, _)| play.into())
}

/// The larger a hand, the likelier that it held the color.
fn suspects_bluff<C: Known>(sight: Sight<'_, C>, dice: &mut Dice) -> bool {
    sight.accused().is_some_and(|seat| {
        let settled = tactics::settled_challenge(sight, seat);
        settled.unwrap_or_else(|| dice.chance(sight.count(seat).min(10) as f64 / 25.0))
    })
}

/// How many cards of each color, by its place among the side's four.
pub(super) type Counts = [i32; 4];

pub(super) struct Tally<'a, C> {
    sight: Sight<'a, C>,
    pub held: Counts,
    /// What is here or in the discards, the others can't hold.
    pub seen: Counts,
}

pub(super) fn count(faces: impl Iterator<Item = Face>) -> Counts {
    // A byte for each color, and one for the wilds.
    const ONE_IN_LANE: &[u64; 256] = lookup_table!(|number in ..256| 1 << (ENTRIES[number].place / LANE * 8));
    let counts = faces.map(|face| ONE_IN_LANE[face.number()]).sum::<u64>();
    std::array::from_fn(|color| counts.to_le_bytes()[color].into())
}

impl<'a, C: Known> Tally<'a, C> {
    pub fn new(sight: Sight<'a, C>) -> Self {
        let (held, discarded) = (count(sight.own_faces()), count(sight.open().discards.iter().copied()));
        Self { sight, held, seen: std::array::from_fn(|it| held[it] + discarded[it]) }
    }

    /// How good it is to leave `color` to match while holding `rest`.
    pub fn color_score(&self, rest: Counts, color: Color) -> i32 {
        let (index, colors_held) = (color.index(), rest.iter().filter(|&&held| held > 0).count() as i32);
        25 * i32::from(rest[index] > 0) + 10 * rest[index].min(4) + 4 * self.seen[index] - 60 * colors_held
    }

    fn best_color(&self) -> (Color, i32) {
        let scored = self.sight.open().side.colors().map(|color| (color, self.color_score(self.held, color)));
        scored.into_iter().max_by_key(|&(_, score)| score).unwrap_or(scored[0])
    }

    /// The best way to play `face`, and how good it is to spend it now rather than later.
    fn plan(&self, face: Face) -> (Play, i32) {
        let (sight, mut rest) = (self.sight, self.held);
        let danger = i32::from(sight.count(sight.next()) <= 2);
        let swap = sight.swap_targets(face).and_then(|seats| seats.min_by_key(|&seat| sight.count(seat)));
        let gain =
            swap.map_or(0, |seat| 30 * (sight.own_faces().count() as i32 - 1 - sight.count(seat) as i32));
        let Some(color) = face.color() else {
            let (color, score) = self.best_color();
            let urge = if face.is_draw_card() { -100 + 90 * danger } else { -80 };
            let play = Play::new(face).with_color(face.needs_color().then_some(color));
            return (play.with_swap(swap), score + urge + gain);
        };
        let index = color.index();
        rest[index] -= 1;
        // Cards of one rank are a bridge between their colors.
        let bridges = (sight.own_face_set() & FaceSet::of_rank(face)).len() as i32 - 1;
        let follow_up = i32::from(bridges > 0 || rest[index] > 0);
        let urge = match face.rank() {
            Rank::Draw(_) => -30 + 70 * danger + 20 * follow_up,
            Rank::Skip | Rank::Reverse | Rank::SkipAll => -25 + 30 * follow_up,
            _ => 0,
        };
        (Play::new(face).with_swap(swap), self.color_score(rest, color) + urge + gain - 15 * bridges)
    }
}
