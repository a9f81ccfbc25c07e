use crate::game::Deals;
use crate::{Glimpse, Seed, Step, Stream, View};

/// Each seat's chance to win the round, alone or with its partner, from `playouts` of deals that fit what the viewer knows.
/// `history` is the round so far, as that viewer saw it.
pub fn win_chances(view: &View, history: &[Step<Glimpse>], playouts: u32, seed: Seed) -> Vec<f32> {
    if view.is_over() {
        let winners = view.winners();
        return (0..view.seats()).map(|seat| f32::from(winners.contains(&seat))).collect();
    }
    let (mut dice, mut wins) = (seed.dice(Stream::Guesses), vec![0.0; view.seats()]);
    let mut deals = Deals::new(view, history, &mut dice);
    let winners =
        (0..playouts).filter_map(|_| deals.deal(&mut dice).and_then(|()| deals.play_out(None, &mut dice)));
    winners.for_each(|seat| wins[seat] += 1.0);
    let total = wins.iter().sum::<f32>().max(1.0);
    let of_team = |seat| wins[seat] + view.partner(seat).map_or(0.0, |partner| wins[partner]);
    (0..view.seats()).map(|seat| of_team(seat) / total).collect()
}
