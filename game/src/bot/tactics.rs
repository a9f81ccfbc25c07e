//! How `normal` scores its moves under the third edition's rules. It builds on the older scores, which
//! can't change: a seed has to play the same game for ever.

use super::Sight;
use super::normal::{Counts, Tally, count};
use crate::face_set::FaceSet;
use crate::glimpse::Known;
use crate::{Action, Color, Face, Finish, Phase, Play, Rank, Seat};

const WIN: i32 = 10_000;
/// For each card that goes along with the first.
const SHED: i32 = 35;
/// For each card by which a change of hands improves on the old ones.
const TRADE: i32 = 80;
/// What it costs to draw or to keep a card, with one that could be played.
const PASS: i32 = 260;
/// For a hand that has no number left to finish on.
const STRANDED: i32 = 120;
/// For putting an opponent over the mercy limit.
const KNOCKOUT: i32 = 370;
/// What a draw card is worth as an answer, near the mercy limit.
const SHIELD: i32 = 35;
/// For each card of the color in a partner's open hand.
const FEED: i32 = 23;
/// For giving the turn to a partner, or for keeping it from a seat that is about to win.
const TEMPO: i32 = 40;
/// For each card of a stack that lands on the bot's own team.
const OWN_GOAL: i32 = 60;
/// What is lost by spending a card that is better late.
const SAVE_DISCARD_ALL: i32 = 25;
const SAVE_DRAW: i32 = 25;
const SAVE_WILD: i32 = 62;
/// For each card that a draw card adds, since the larger answer more.
const SAVE_PENALTY: i32 = 7;
/// About as many cards as a draw up to a color takes.
const UNTIL_COLOR: usize = 4;

/// Offers each move but a challenge, with its score.
pub(super) fn weigh<C: Known>(sight: Sight<'_, C>, mut offer: impl FnMut(Action, i32)) {
    let tactics = Tactics::new(sight);
    let side = sight.open().side;
    if sight.phase() == Some(Phase::Color) {
        return side.colors().into_iter().for_each(|it| offer(Action::Color(it), tactics.naming(it)));
    }
    if let Some(pass) = sight.pass().filter(|&pass| sight.may(pass)) {
        offer(pass, tactics.passing());
    }
    for face in sight.playable().faces(side) {
        sight.ways_to_play(face, |play| offer(play.into(), tactics.playing(play)));
    }
}

pub(super) fn best<C: Known>(sight: Sight<'_, C>) -> Option<Action> {
    let mut best = (None, i32::MIN);
    weigh(sight, |action, score| {
        if score > best.1 {
            best = (Some(action), score);
        }
    });
    best.0
}

/// Whether a challenge is worth it whatever the chances, or never is.
pub(super) fn settled_challenge<C: Known>(sight: Sight<'_, C>, accused: Seat) -> Option<bool> {
    let room = sight.room(sight.seat()).saturating_sub(sight.open().pending.into());
    match room {
        0 => Some(true),
        1 | 2 => Some(false),
        _ => sight.is_friend(accused).then_some(false),
    }
}

struct Tactics<'a, C> {
    sight: Sight<'a, C>,
    tally: Tally<'a, C>,
    /// The colors in a partner's open hand.
    partners: Counts,
}

impl<'a, C: Known> Tactics<'a, C> {
    fn new(sight: Sight<'a, C>) -> Self {
        Self { sight, tally: Tally::new(sight), partners: count(sight.partners_faces()) }
    }

    fn naming(&self, color: Color) -> i32 {
        match self.sight.open().top().map(Face::rank) {
            // The color of which most is left comes soonest.
            Some(Rank::WildRoulette) => -self.tally.seen[color.index()] - self.partners[color.index()],
            _ => self.leaving(self.tally.held, color),
        }
    }

    fn passing(&self) -> i32 {
        let (sight, open) = (self.sight, self.sight.open());
        let stays = open.color.map_or(0, |color| self.leaving(self.tally.held, color));
        let cards = if open.phase == Phase::Drawn { 0 } else { usize::from(open.pending).max(1) };
        stays - PASS + self.hitting(sight.seat(), cards) + OWN_GOAL * i32::from(cards > 0)
    }

    /// How good it is to leave `color` to match while holding `rest`.
    fn leaving(&self, rest: Counts, color: Color) -> i32 {
        let is_partner_ahead = |seat| self.sight.count(seat) < self.sight.count(self.sight.seat());
        let weight = 1 + i32::from(self.sight.partner().is_some_and(is_partner_ahead));
        self.tally.color_score(rest, color) + FEED * weight * self.partners[color.index()].min(2)
    }

    fn playing(&self, play: Play) -> i32 {
        let (sight, face) = (self.sight, play.face());
        let mut rest = self.tally.held;
        play.also().chain([face]).filter_map(Face::color).for_each(|color| rest[color.index()] -= 1);
        let mut along = play.also().count() as i32;
        if let (Rank::DiscardAll, Some(color)) = (face.rank(), face.color()) {
            along = std::mem::take(&mut rest[color.index()]);
        }
        let left = sight.count(sight.seat()) as i32 - 1 - along;
        if left == 0 {
            return WIN;
        }
        let color = play.also().last().unwrap_or(face).color().or(play.color());
        let trade = self.trading(play, left);
        let outlook = match (color, trade) {
            (Some(color), None) => self.leaving(rest, color) - self.stranding(face, along),
            // The hand is about to be an opponent's, so the color should be one that it lacks.
            (Some(color), Some(_)) => self.tally.color_score(rest, color) - 35 * rest[color.index()].min(3),
            (None, _) => sight.open().color.map_or(0, |color| self.leaving(rest, color)),
        };
        outlook + SHED * along + TRADE * trade.unwrap_or(0) + self.urge(play, rest)
    }

    fn stranding(&self, face: Face, along: i32) -> i32 {
        let open = self.sight.open();
        if open.rules.finish != Finish::Number || !matches!(face.rank(), Rank::Number(_)) {
            return 0;
        }
        let numbers = self.sight.own_faces().filter(|it| matches!(it.rank(), Rank::Number(_))).count();
        STRANDED / (numbers as i32 - along).max(1).pow(2)
    }

    /// If `play` moves hands: by how many cards that shortens the team's best hand, which has `left` now.
    fn trading(&self, play: Play, left: i32) -> Option<i32> {
        let (sight, me) = (self.sight, self.sight.seat());
        let count = |seat| if seat == me { left } else { sight.count(seat) as i32 };
        let best_of = |count: &dyn Fn(Seat) -> i32| count(me).min(sight.partner().map_or(i32::MAX, count));
        let after = match (play.face().rank(), play.swap()) {
            (_, Some(with)) if sight.is_friend(with) => return Some(0),
            (_, Some(with)) => return Some(left - count(with)),
            (Rank::Number(0), _) if sight.open().rules.seven_zero => best_of(&|it| count(sight.before(it))),
            (Rank::WildShuffle, _) => sight.seats().map(count).sum::<i32>() / sight.seats().count() as i32,
            _ => return None,
        };
        Some(best_of(&count) - after)
    }

    /// How good it is to spend the card now rather than later.
    fn urge(&self, play: Play, rest: Counts) -> i32 {
        let (sight, face, me) = (self.sight, play.face(), self.sight.seat());
        let bridges = (sight.own_face_set() & FaceSet::of_rank(face)).len() as i32 - 1;
        let bridges = if play.is_several() { 0 } else { bridges };
        let follow_up = i32::from(bridges > 0 || face.color().is_some_and(|it| rest[it.index()] > 0));
        let stack = usize::from(sight.open().pending) + usize::from(face.penalty());
        let saved = SAVE_WILD * i32::from(face.is_wild()) + 15 * bridges;
        let shield = SHIELD * i32::from(sight.room(me) <= 10);
        let spent = SAVE_DRAW + SAVE_PENALTY * i32::from(face.penalty()) + shield - 20 * follow_up;
        let effect = match face.rank() {
            Rank::WildRoulette | Rank::WildColor => self.hitting(sight.next(), UNTIL_COLOR),
            Rank::WildReverseDraw(_) if sight.seats().count() > 2 => {
                self.hitting(sight.before(me), stack) - spent
            }
            // With two seats it comes back to its player, who had better have another answer.
            Rank::WildReverseDraw(_) if !sight.can_follow(face) => self.hitting(me, stack) - PASS - spent,
            Rank::WildReverseDraw(_) | Rank::WildDraw(_) | Rank::Draw(_) => {
                self.hitting(sight.next(), stack) - spent
            }
            Rank::Skip if stack > 0 => self.hitting(sight.next(), stack),
            Rank::Reverse if stack > 0 => self.hitting(sight.before(me), stack),
            Rank::Skip => self.diverting(sight.after(sight.next()), follow_up),
            Rank::Reverse if sight.seats().count() > 2 => self.diverting(sight.before(me), follow_up),
            Rank::Reverse | Rank::SkipAll => self.diverting(me, follow_up),
            Rank::DiscardAll => -SAVE_DISCARD_ALL,
            _ => 0,
        };
        effect - saved
    }

    /// How good it is that `seat` faces so many `cards`.
    fn hitting(&self, seat: Seat, cards: usize) -> i32 {
        let knockout = KNOCKOUT * i32::from(cards >= self.sight.room(seat));
        match self.sight.is_friend(seat) {
            true => -OWN_GOAL * cards as i32 - 3 * knockout,
            false => 80 * i32::from(self.sight.count(seat) <= 2) + knockout,
        }
    }

    /// How good it is that `seat` moves in place of the next one.
    fn diverting(&self, seat: Seat, follow_up: i32) -> i32 {
        let sight = self.sight;
        if seat == sight.seat() {
            return 30 * follow_up - 25;
        }
        let welcome = |seat| match (sight.is_friend(seat), sight.count(seat) <= 2) {
            (true, is_close) => 1 + i32::from(is_close),
            (false, is_close) => -i32::from(is_close),
        };
        TEMPO * (welcome(seat) - welcome(sight.next())) - 10
    }
}
