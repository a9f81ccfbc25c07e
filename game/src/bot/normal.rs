//! The `normal` bot scores each legal action by the hand that it leaves, and takes the best.
//! The weights come from hill-climbing its win rate against `random` at two and four seats.

use super::{own_faces, played_face};
use crate::{Action, Color, Dice, Face, Rank, View};

pub(super) fn choose(view: &View, legal: &[Action], dice: &mut Dice) -> Option<Action> {
    if legal.contains(&Action::Challenge) && legal.iter().all(|&action| played_face(action).is_none()) {
        return Some(if suspects_bluff(view, dice) { Action::Challenge } else { Action::Take });
    }
    let scored = legal.iter().map(|&action| (score(view, action), action));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
}

/// The color to match after `action`, if it sets one.
pub(super) fn color_after(action: Action) -> Option<Color> {
    match action {
        Action::Play(play) => play.face().color().or(play.color()),
        Action::Color(color) => Some(color),
        _ => None,
    }
}

/// The larger a hand, the likelier that it held the color.
fn suspects_bluff(view: &View, dice: &mut Dice) -> bool {
    let held = view.table.accused().map_or(0, |seat| view.hand(seat).len());
    dice.chance(held.min(10) as f64 / 25.0)
}

fn score(view: &View, action: Action) -> f32 {
    let Some(color) = color_after(action) else {
        return f32::MIN;
    };
    let mut rest: Vec<_> = own_faces(view).collect();
    if let Some(index) = rest.iter().position(|&face| Some(face) == played_face(action)) {
        rest.swap_remove(index);
    }
    let mut score = color_score(view, &rest, color);
    if let Action::Play(play) = action {
        score += card_score(view, &rest, play.face(), color);
        score += play.swap().map_or(0.0, |other| 3.0 * (rest.len() as f32 - view.hand(other).len() as f32));
    }
    score
}

/// How good it is to leave `color` to match while holding `rest`.
fn color_score(view: &View, rest: &[Face], color: Color) -> f32 {
    let held = |color| rest.iter().filter(|face| face.color() == Some(color)).count();
    let colors_held = view.side().colors().into_iter().filter(|&color| held(color) > 0).count();
    // What is here or in the discards, the others can't hold.
    let seen = own_faces(view).chain(view.discards().iter().copied());
    let out_of_their_reach = seen.filter(|face| face.color() == Some(color)).count();
    let can_follow = if held(color) > 0 { 2.5 } else { 0.0 };
    can_follow + held(color).min(4) as f32 + 0.4 * out_of_their_reach as f32 - 6.0 * colors_held as f32
}

/// How good it is to spend `face` now rather than later.
fn card_score(view: &View, rest: &[Face], face: Face, color: Color) -> f32 {
    let me = view.viewer().seat().unwrap_or(view.turn());
    let danger = f32::from(view.hand(view.table.next_in_game(me)).len() <= 2);
    let colored = || rest.iter().filter(|next| !next.is_wild());
    // Cards of one rank are a bridge between their colors.
    let bridges = colored().filter(|next| next.rank() == face.rank()).count();
    let follow_up = f32::from(bridges > 0 || colored().any(|next| next.color() == Some(color)));
    let urge = match face.rank() {
        Rank::Wild => -8.0,
        Rank::WildDraw(_) | Rank::WildColor => -10.0 + 9.0 * danger,
        Rank::Draw(_) => -3.0 + 7.0 * danger + 2.0 * follow_up,
        Rank::Skip | Rank::Reverse | Rank::SkipAll => -2.5 + 3.0 * follow_up,
        Rank::Number(_) | Rank::Flip => 0.0,
    };
    urge - 1.5 * bridges as f32
}
