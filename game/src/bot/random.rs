//! The `random` and `easy` bots play any card that fits.

use super::Sight;
use crate::glimpse::Known;
use crate::{Action, Color, Dice, Face, Phase, Play, Seat};

#[inline(always)]
pub(super) fn choose<C: Known>(
    sight: Sight<'_, C>,
    names_best_color: bool,
    dice: &mut Dice,
) -> Option<Action> {
    let (playable, side) = (sight.playable(), sight.open().side);
    let color = |dice: &mut Dice| any_color(sight, names_best_color, dice);
    if playable.is_empty() {
        return if sight.phase()? == Phase::Color { color(dice).map(Action::Color) } else { sight.pass() };
    }
    let face = playable.pick(side, dice)?;
    let named = if face.needs_color() { color(dice) } else { None };
    let swap = if sight.needs_swap(face) { any_swap(sight, face, dice) } else { None };
    Some(Play::new(face).with_color(named).with_swap(swap).into())
}

#[inline(never)]
fn any_color<C: Known>(sight: Sight<'_, C>, names_best: bool, dice: &mut Dice) -> Option<Color> {
    let colors = sight.open().side.colors();
    let held = |&color: &Color| sight.own_faces().filter(|face| face.color() == Some(color)).count();
    if names_best { colors.into_iter().max_by_key(held) } else { dice.pick(&colors) }
}

#[cold]
fn any_swap<C: Known>(sight: Sight<'_, C>, face: Face, dice: &mut Dice) -> Option<Seat> {
    dice.pick(&sight.swap_targets(face)?.collect::<Vec<_>>())
}
