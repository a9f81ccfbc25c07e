//! The learned score of a move: the rows of its features are summed into one hidden layer. It is all in
//! integers, so that every platform plays alike. `training.rs` writes the weights.

use super::features::{ROWS, Situation, moves};
use super::tells::Tells;
use crate::bot::Sight;
use crate::{Action, Card};

pub(super) const HIDDEN: usize = 16;
/// What a weight of 1 is stored as, in a row and in the output.
pub(super) const ROW_SCALE: i32 = 64;
pub(super) const OUTPUT_SCALE: i32 = 32;
/// By so much, a move's score is higher than that of one which training chose e times less often.
pub(super) const UNIT: i32 = ROW_SCALE * OUTPUT_SCALE;

/// Signed bytes: each row, and then the output's weights.
const WEIGHTS: &[u8; (ROWS + 1) * HIDDEN] = include_bytes!("weights.bin");

const OUTPUT: [u8; HIDDEN] = *WEIGHTS.last_chunk().unwrap();

/// Four sums to a word, so that a browser too adds several at once.
type Sums = [u64; HIDDEN / 4];

/// Each sum starts in the middle of its 16 bits, and so never borrows from the next.
const ZERO: Sums = [0x8000_8000_8000_8000; HIDDEN / 4];

static PACKED: [Sums; ROWS] = {
    let (mut rows, mut index) = ([[0u64; HIDDEN / 4]; ROWS], 0);
    while index < ROWS * HIDDEN {
        let word = &mut rows[index / HIDDEN][index % HIDDEN / 4];
        *word = word.wrapping_add_signed((WEIGHTS[index] as i8 as i64) << (index % 4 * 16));
        index += 1;
    }
    rows
};

#[inline(always)]
fn add(mut sums: Sums, rows: &[u16]) -> Sums {
    for row in rows.iter().filter_map(|&row| PACKED.get(usize::from(row))) {
        sums.iter_mut().zip(row).for_each(|(sum, weights)| *sum = sum.wrapping_add(*weights));
    }
    sums
}

#[inline(always)]
fn output(sums: Sums) -> i32 {
    let mut score = 0;
    for (unit, weight) in OUTPUT.into_iter().enumerate() {
        let level = ((sums[unit / 4] >> (unit % 4 * 16)) as u16).saturating_sub(0x8000);
        score += i32::from(level) * i32::from(weight as i8);
    }
    score
}

struct Scorer<'a> {
    situation: Situation<'a>,
    sums: Sums,
}

impl<'a> Scorer<'a> {
    fn new(sight: Sight<'a, Card>, tells: &'a Tells) -> Self {
        let situation = Situation::new(sight, tells);
        Self { sums: add(ZERO, &situation.rows()), situation }
    }

    fn score(&self, action: Action) -> i32 {
        output(add(self.sums, &self.situation.rows_of(action)))
    }
}

/// Offers each move of the seat on turn that is worth a thought, with its score.
pub(super) fn weigh(sight: Sight<'_, Card>, tells: &Tells, mut offer: impl FnMut(Action, i32)) {
    let scorer = Scorer::new(sight, tells);
    moves(sight, |action| offer(action, scorer.score(action)));
}

/// The best move of the seat on turn. It adds the count of those that it had to score to `work`.
pub(crate) fn choose(
    sight: Sight<'_, Card>,
    tells: &Tells,
    list: &mut Vec<Action>,
    work: &mut usize,
) -> Option<Action> {
    list.clear();
    moves(sight, |action| list.push(action));
    if list.len() < 2 {
        return list.pop();
    }
    *work += 1 + list.len();
    let scorer = Scorer::new(sight, tells);
    list.iter().rev().max_by_key(|&&action| scorer.score(action)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::face_set::FaceSet;
    use crate::{Bot, Game, Level, Rules, Seed};

    /// The share of rounds that the network wins with no search, for seat 0 or 1 and any partner.
    fn wins(rules: Rules, seats: usize, rival: Level) -> f32 {
        const ROUNDS: u64 = 2000;
        let is_won = |&number: &u64| {
            let (seed, me) = (Seed::from_number(number / 2), number as usize % 2);
            let (mut game, _) = Game::new(rules, seats, seed).unwrap();
            let unknown = vec![vec![FaceSet::ALL; rules.hand_size()]; seats];
            let mut tells = Tells::new(&unknown, None, &game.table.open.discards);
            let (mut rival, mut list) = (Bot::new(rival, seed, 0), Vec::new());
            while game.winner().is_none() {
                let (seat, sight) = (game.turn(), Sight::new(&game.table, game.turn()));
                let action = match sight.is_friend(me) {
                    true => choose(sight, &tells, &mut list, &mut 0),
                    false => rival.choose_in(&game, seat, &[]),
                };
                tells.apply(&mut game, seat, action.unwrap()).unwrap();
            }
            game.winners().contains(&me)
        };
        (0..ROUNDS).filter(is_won).count() as f32 / ROUNDS as f32
    }

    #[test]
    fn the_weights_alone_beat_normal_in_every_preset_and_in_teams() {
        // A rate's standard error is about a point.
        assert!(wins(Rules::default(), 2, Level::Random) > 0.73);
        let changed = |key: &str, value: &str| Rules::with_changes(&[(key.into(), value.into())]);
        let others =
            [(changed("deck", "modern"), 2), (changed("teams", "pairs"), 4), (changed("teams", "open"), 4)];
        for (rules, seats) in Rules::PRESETS.iter().map(|&(_, rules)| (rules, 2)).chain(others) {
            let rate = wins(rules, seats, Level::Normal);
            assert!(rate > 0.53, "{rate} under {rules:?}");
        }
    }
}
