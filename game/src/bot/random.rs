//! The `random` and `easy` bots play any card that fits.

use super::Sight;
use crate::glimpse::Known;
use crate::{Action, Color, Dice, Phase, Play};

#[inline]
pub(super) fn choose<C: Known>(
    sight: Sight<'_, C>,
    names_best_color: bool,
    dice: &mut Dice,
) -> Option<Action> {
    let (playable, side) = (sight.playable(), sight.open().side);
    let color = |dice: &mut Dice| {
        let held = |&color: &Color| sight.own_faces().filter(|face| face.color() == Some(color)).count();
        if names_best_color { side.colors().into_iter().max_by_key(held) } else { dice.pick(&side.colors()) }
    };
    if playable.is_empty() {
        return if sight.phase()? == Phase::Color { color(dice).map(Action::Color) } else { sight.pass() };
    }
    let face = playable.nth(dice.below(playable.len()), side)?;
    let named = if face.needs_color() { color(dice) } else { None };
    let swap = sight.swap_targets(face).and_then(|seats| dice.pick(&seats.collect::<Vec<_>>()));
    Some(Play::new(face).with_color(named).with_swap(swap).into())
}
