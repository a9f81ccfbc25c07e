//! Each seat's chance to win, among players who are neither perfect nor predictable.

use std::time::Duration;

use crate::game::{Deals, OpenHands};
use crate::{Bot, Dice, Game, Glimpse, Level, Presence, Seat, Seed, Step, Stream, View};

/// With all hands open, each seat of a playout plays any card that fits for one of these shares of its
/// moves. One fixed way of playing would take the only line that it tries for certain.
const WHIMS: [f64; 2] = [0.1, 0.75];
/// This share of every chance is spread evenly, for what no playout does: a draw by choice, a missed
/// call, a jump-in or a challenge.
const SURPRISES: f32 = 0.02;
/// With any hand hidden, playouts have no whims, and this share stands for those too.
const SURPRISES_AND_WHIMS: f32 = 0.06;
const LONGEST_PLAYOUT: usize = 600;

/// Each seat's chance to win the round, alone or with its partner, from `playouts` of deals that fit what the viewer knows.
/// `history` is the round so far, as that viewer saw it. A chance is 1 only where nobody else can prevent the win.
pub fn win_chances(view: &View, history: &[Step<Glimpse>], playouts: u32, seed: Seed) -> Vec<f32> {
    let seats = 0..view.seats();
    if view.is_over() {
        let winners = view.winners();
        return seats.map(|seat| f32::from(winners.contains(&seat))).collect();
    }
    let alone: Vec<_> = if is_about_to_win(view) {
        seats.clone().map(|seat| f32::from(seat == view.turn())).collect()
    } else {
        let (winners, spread) = play_out(view, history, playouts, seed);
        let playing = seats.clone().filter(|&seat| view.is_in_round(seat)).count().max(1);
        let chance = |seat| {
            let even = f32::from(view.is_in_round(seat)) / playing as f32;
            let wins = winners.iter().filter(|&&winner| winner == seat).count();
            let rate = if winners.is_empty() { even } else { wins as f32 / winners.len() as f32 };
            rate + spread * (even - rate)
        };
        seats.clone().map(chance).collect()
    };
    let of_team = |seat| alone[seat] + view.partner(seat).map_or(0.0, |partner| alone[partner]);
    seats.map(|seat| if view.presence(seat) == Presence::Left { 0.0 } else { of_team(seat) }).collect()
}

/// Whether the seat on turn is seen to hold one card, which fits, and nobody can catch it or jump in first.
fn is_about_to_win(view: &View) -> bool {
    let may_jump_in = |seat| {
        view.hand(seat).iter().any(|card| card.front().is_none()) || !view.table.playable(seat).is_empty()
    };
    let mut others = (0..view.seats()).filter(|&seat| seat != view.turn());
    view.hand(view.turn()).len() == 1
        && !view.table.playable(view.turn()).is_empty()
        && (view.has_called(view.turn()) || view.rules().catch_penalty() == 0)
        && !(view.rules().jump_in && others.any(may_jump_in))
}

/// The winner of each playout that had one, and the share of the chances that they leave open.
fn play_out(view: &View, history: &[Step<Glimpse>], playouts: u32, seed: Seed) -> (Vec<Seat>, f32) {
    let mut dice = seed.dice(Stream::Guesses);
    if let Some(mut open) = OpenHands::new(view) {
        let mut bots = [Level::Normal, Level::Random].map(|level| Bot::new(level, seed, 0));
        let winner = |_| play_loosely(open.deal(&mut dice)?, &mut bots, &mut dice);
        return ((0..playouts).filter_map(winner).collect(), SURPRISES);
    }
    let mut deals = Deals::new(view, history, &mut dice);
    let winner = |_| deals.deal(&mut dice).and_then(|()| deals.play_out(None, &mut dice));
    ((0..playouts).filter_map(winner).collect(), SURPRISES_AND_WHIMS)
}

fn play_loosely(mut game: Game, [careful, careless]: &mut [Bot; 2], dice: &mut Dice) -> Option<Seat> {
    let careless_seats = dice.below(1 << game.hands().len());
    for _ in 0..LONGEST_PLAYOUT {
        let whims = WHIMS[(careless_seats >> game.turn() & 1) as usize];
        let bot = if dice.chance(whims) { &mut *careless } else { &mut *careful };
        let Some(action) = bot.choose_in(&game, game.turn(), &[]) else { break };
        game.apply_unlogged(game.turn(), action, Duration::ZERO).ok()?;
    }
    game.winner()
}
