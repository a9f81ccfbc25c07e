//! The `random` and `easy` bots play any card that fits.

use std::time::Duration;

use super::Sight;
use crate::face_set::FaceSet;
use crate::glimpse::Known;
use crate::{Action, Color, Dice, Face, Game, Phase, Play, Seat};

#[inline(always)]
pub(super) fn choose<C: Known>(
    sight: Sight<'_, C>,
    names_best_color: bool,
    dice: &mut Dice,
) -> Option<Action> {
    let playable = sight.playable();
    if !playable.is_empty() {
        return any_play(sight, playable, names_best_color, dice).map(Action::Play);
    }
    match sight.phase()? {
        Phase::Color => any_color(sight, names_best_color, dice).map(Action::Color),
        _ => sight.pass(),
    }
}

/// See [`Bot::play_on`](super::Bot::play_on).
pub(super) fn play_on(
    game: &mut Game,
    plays: &[bool],
    now: Duration,
    names_best: bool,
    dice: &mut Dice,
) -> u64 {
    game.stop_logging();
    let mut turns = 0;
    while plays.get(game.turn()) == Some(&true) {
        // Each phase gets its own copy of `play_or`, with only the rules that this phase needs.
        let began = match Sight::new(&game.table, game.turn()).phase() {
            Some(Phase::Turn) => play_or(Game::draw, game, now, names_best, dice).map(|()| 1),
            Some(Phase::Drawn) => play_or(Game::keep, game, now, names_best, dice).map(|()| 0),
            Some(Phase::Stack) => play_or(Game::take, game, now, names_best, dice).map(|()| 1),
            Some(Phase::Color | Phase::Over) | None => None,
        };
        let Some(began) = began else { break };
        turns += began;
    }
    turns
}

/// Plays any card, or else does `pass`. It does nothing if a play could leave one card.
#[inline(always)]
fn play_or(
    pass: impl Fn(&mut Game, Seat),
    game: &mut Game,
    now: Duration,
    names_best: bool,
    dice: &mut Dice,
) -> Option<()> {
    let seat = game.turn();
    let sight = Sight::new(&game.table, seat);
    let playable = sight.playable();
    if playable.is_empty() {
        pass(game, seat);
        return Some(());
    }
    if sight.count(seat) == 2 || !(playable & FaceSet::DISCARD_ALLS).is_empty() {
        return None;
    }
    game.play_chosen(seat, any_play(sight, playable, names_best, dice)?, now);
    Some(())
}

#[inline(always)]
fn any_play<C: Known>(
    sight: Sight<'_, C>,
    playable: FaceSet,
    names_best: bool,
    dice: &mut Dice,
) -> Option<Play> {
    let face = playable.pick(sight.open().side, dice)?;
    let named = if face.needs_color() { any_color(sight, names_best, dice) } else { None };
    let swap = if sight.needs_swap(face) { any_swap(sight, face, dice) } else { None };
    Some(Play::new(face).with_color(named).with_swap(swap))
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
