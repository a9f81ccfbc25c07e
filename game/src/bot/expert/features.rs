//! What the network is told about a seat's situation and about each of its moves. Each feature is one of
//! a few cases, and each case has a row of weights. After any change here, train the network again.

use std::ops::Mul;

use super::tells::{Tell, Tells};
use crate::bot::Sight;
use crate::bot::normal::{Counts, count};
use crate::face_set::FaceSet;
use crate::{Action, Card, Color, Face, Finish, Phase, Play, Rank, Seat, Teams};

const SITUATION_ROWS: usize = 104;
pub(super) const ROWS: usize = 386;

pub(super) type SituationRows = [u16; 13];
pub(super) type MoveRows = [u16; 16];

#[derive(Clone, Copy)]
struct Case {
    index: usize,
    among: usize,
}

/// A count, of which `most` also stands for more.
#[inline(always)]
fn up_to(most: usize, count: usize) -> Case {
    Case { index: count.min(most), among: most + 1 }
}

#[inline(always)]
fn whether(holds: bool) -> Case {
    up_to(1, holds.into())
}

/// A case for each pair of cases.
impl Mul for Case {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self { index: self.index * other.among + other.index, among: self.among * other.among }
    }
}

/// The row of each case, where all their rows lie one after the other from `first` to `end`.
#[inline(always)]
fn rows<const N: usize>(mut first: usize, end: usize, cases: [Case; N]) -> [u16; N] {
    let mut rows = [0; N];
    for index in 0..N {
        rows[index] = (first + cases[index].index) as u16;
        first += cases[index].among;
    }
    debug_assert_eq!(first, end);
    rows
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Number,
    Diverts,
    Hits,
    Wild,
    WildHits,
    NoCard,
}

/// What a move would bring about, as far as the seat can tell.
struct Outlook {
    /// Finer than its class.
    kind: usize,
    class: Class,
    face: Option<Face>,
    color: Option<Color>,
    /// Who has to answer it.
    follower: Seat,
    /// The cards that that seat then faces.
    stack: usize,
    rest: Counts,
    rest_faces: FaceSet,
    left: usize,
    /// The size of the hand that the seat gets for its own.
    traded_for: Option<usize>,
}

pub(super) struct Situation<'a> {
    sight: Sight<'a, Card>,
    tells: &'a Tells,
    held: Counts,
    /// The faces that are held more than once.
    twice: FaceSet,
    wilds: usize,
    numbers: usize,
    seats: usize,
    next: Seat,
    previous: Seat,
    /// The opponent with the fewest cards.
    leader: Seat,
    partner: Option<(Seat, Tell)>,
}

/// Offers the moves that are worth a thought. A draw is, only if each card that fits may be worth keeping.
#[inline]
pub(super) fn moves(sight: Sight<'_, Card>, mut offer: impl FnMut(Action)) {
    let (open, playable) = (sight.open(), sight.playable());
    if open.phase == Phase::Color {
        return open.side.colors().into_iter().map(Action::Color).for_each(offer);
    }
    let mut may_pass = true;
    for face in playable.faces(open.side) {
        may_pass &= !face.is_number() || sight.needs_swap(face) || open.rules.finish == Finish::Number;
        sight.ways_to_play(face, |play| offer(play.into()));
    }
    let pass = sight.pass().filter(|&pass| playable.is_empty() || may_pass && sight.may(pass));
    pass.into_iter().chain(sight.accused().map(|_| Action::Challenge)).for_each(offer);
}

impl<'a> Situation<'a> {
    pub fn new(sight: Sight<'a, Card>, tells: &'a Tells) -> Self {
        let (me, mut once, mut twice, mut numbers) = (sight.seat(), FaceSet::NONE, FaceSet::NONE, 0);
        for face in sight.own_faces() {
            (once, twice) = (once | FaceSet::of(face), twice | once & FaceSet::of(face));
            numbers += usize::from(face.is_number());
        }
        let held = count(sight.own_faces());
        let opponents = sight.seats().filter(|&seat| !sight.is_friend(seat));
        let tell_of_partner = |seat| match sight.open().rules.teams {
            Teams::Open => (seat, Tell::exact(sight.partners_faces())),
            _ => (seat, tells.hands[seat]),
        };
        Self {
            sight,
            tells,
            held,
            twice,
            wilds: sight.count(me) - held.iter().sum::<i32>() as usize,
            numbers,
            seats: sight.seats().count(),
            next: sight.next(),
            previous: sight.before(me),
            leader: opponents.min_by_key(|&seat| sight.count(seat)).unwrap_or(me),
            partner: sight.partner().map(tell_of_partner),
        }
    }

    pub fn rows(&self) -> SituationRows {
        let (sight, open) = (self.sight, self.sight.open());
        let (rules, faces, me) = (&open.rules, sight.own_face_set(), sight.seat());
        let holds = |set: FaceSet| whether(!(faces & set).is_empty());
        let colors = self.held.iter().filter(|&&it| it > 0).count();
        let cases = [
            up_to(3, self.seats.saturating_sub(2)) * whether(self.partner.is_some()),
            up_to(3, open.phase as usize),
            up_to(3, rules.deck as usize) * up_to(1, open.side as usize),
            up_to(3, rules.stacking as usize) * whether(rules.bluff),
            whether(rules.draw_until_playable) * whether(rules.seven_zero) * whether(rules.multi_play),
            up_to(11, coarsely(sight.count(me))),
            up_to(11, coarsely(sight.count(self.leader))),
            up_to(5, sight.count(self.next)),
            up_to(5, self.partner.map_or(0, |(seat, _)| sight.count(seat))),
            up_to(2, self.wilds) * holds(FaceSet::COUNTED_WILDS) * holds(FaceSet::colored_draws(open.side)),
            up_to(4, colors) * holds(FaceSet::skips_and_reverses(open.side)),
            up_to(4, sight.room(me) / 4),
            up_to(4, usize::from(open.pending) / 2),
        ];
        rows(0, SITUATION_ROWS, cases)
    }

    pub fn rows_of(&self, action: Action) -> MoveRows {
        let (sight, open, me) = (self.sight, self.sight.open(), self.sight.seat());
        let outlook = match action {
            Action::Play(play) => self.outlook_of_play(play),
            _ => self.outlook_without_a_card(action),
        };
        let Outlook { kind, face, color, follower, stack, rest, rest_faces, left, .. } = outlook;
        let (class, size) = (up_to(5, outlook.class as usize), sight.count(me));
        let top = face.or(open.top()).unwrap_or(Face::FIRST);
        let own = color.map_or(0, |color| rest[color.index()] as usize);

        let columns = rest_faces.columns();
        let (mut own_columns, mut other_columns, mut bridges) = (0, 0, 0);
        for (index, held) in columns.into_iter().enumerate() {
            bridges += usize::from(held & (own_columns | other_columns) != 0);
            let is_own = color.map(Color::index) == Some(index);
            *(if is_own { &mut own_columns } else { &mut other_columns }) |= held;
        }
        let own_actions = (rest_faces & FaceSet::of_color(color)) - FaceSet::numbers(open.side);
        let colors = rest.iter().filter(|&&it| it > 0).count();
        let longest = rest.into_iter().max().unwrap_or(0) as usize;
        let has_rank = !top.is_wild() && other_columns >> top.column() & 1 == 1;

        let relation = if follower == me { 0 } else { 1 + usize::from(!sight.is_friend(follower)) };
        // After a move that comes back to the seat, it is the next one that meets the color.
        let meets = if follower == me { self.next } else { follower };
        let tell = self.tell(meets);
        let holding = |tell: &Tell| match color {
            Some(color) if (tell.sure & FaceSet::of_color(Some(color))).is_empty() => {
                tell.could.of_color(color).min(4)
            }
            _ => 5,
        };
        let seen = |color: Color| self.tells.discards.of_color(color) + self.held[color.index()] as usize;
        let all_seen: usize = open.side.colors().into_iter().map(seen).sum();
        let scarcity = color.map_or(4, |color| (4 * seen(color) + 18).saturating_sub(all_seen) / 4);
        let trade = outlook.traded_for.map_or(0, |other| 1 + (left + 5).saturating_sub(other));
        let spent_numbers = if outlook.class == Class::Number { size - left } else { 0 };
        let numbers_left = match open.rules.finish {
            Finish::Number => 1 + self.numbers.saturating_sub(spent_numbers),
            Finish::Any => 0,
        };

        let cases = [
            up_to(19, kind),
            class * up_to(5, left),
            class * up_to(3, sight.count(meets).saturating_sub(1)),
            up_to(3, own) * up_to(2, relation) * whether(stack > 0),
            up_to(4, colors) * up_to(3, left.saturating_sub(2)),
            up_to(2, longest - own) * whether(color == open.color) * whether(!own_actions.is_empty()),
            class * whether(has_rank) * whether(face.is_some_and(|it| rest_faces.contains(it))),
            up_to(2, bridges) * whether(own_columns & other_columns != 0),
            up_to(5, holding(tell))
                * up_to(2, sight.count(meets).saturating_sub(1))
                * whether(sight.is_friend(meets)),
            up_to(2, tell.could.of_rank(top)) * whether(tell.could.of_wilds() > 0) * whether(stack > 0),
            up_to(5, holding(self.partner.as_ref().map_or(self.tell(self.leader), |it| &it.1)))
                * whether(self.partner.is_some()),
            up_to(8, scarcity),
            up_to(4, if top.is_wild() { 0 } else { 1 + self.tells.discards.of_rank(top) / 2 })
                * whether(stack > 0),
            up_to(11, trade),
            up_to(3, size.saturating_sub(left + 1)) * up_to(3, numbers_left),
            up_to(2, if stack > 0 { sight.room(follower).saturating_sub(stack).div_ceil(4) } else { 2 })
                * up_to(2, relation),
        ];
        rows(SITUATION_ROWS, ROWS, cases)
    }

    fn tell(&self, seat: Seat) -> &Tell {
        self.partner.as_ref().filter(|it| it.0 == seat).map_or(&self.tells.hands[seat], |it| &it.1)
    }

    #[inline(always)]
    fn outlook_without_a_card(&self, action: Action) -> Outlook {
        let (sight, open, me) = (self.sight, self.sight.open(), self.sight.seat());
        let is_roulette = open.top().map(Face::rank) == Some(Rank::WildRoulette);
        let (kind, color, follower, stack) = match action {
            Action::Color(color) => (14 + usize::from(is_roulette), Some(color), self.next, 0),
            Action::Draw => (16, open.color, self.next, 0),
            Action::Keep => (17, open.color, self.next, 0),
            Action::Take => (18, open.color, me, open.pending.into()),
            // What matters is whether the accused could have held the color before.
            _ => {
                let under_top = open.discards.iter().rev().nth(1).and_then(|face| face.color());
                (19, under_top, sight.accused().unwrap_or(self.previous), 0)
            }
        };
        let (rest, rest_faces, left) = (self.held, sight.own_face_set(), sight.count(me));
        Outlook {
            kind,
            class: Class::NoCard,
            face: None,
            color,
            follower,
            stack,
            rest,
            rest_faces,
            left,
            traded_for: None,
        }
    }

    #[inline(always)]
    fn outlook_of_play(&self, play: Play) -> Outlook {
        let (sight, open, me, face) = (self.sight, self.sight.open(), self.sight.seat(), play.face());
        let (mut rest, mut left) = (self.held, sight.count(me) - 1);
        let mut rest_faces = sight.own_face_set() - (FaceSet::of(face) - self.twice);
        let mut color = face.color().or(play.color());
        face.color().inspect(|color| rest[color.index()] -= 1);
        for also in play.also().filter_map(Face::color) {
            (rest[also.index()], left, color) = (rest[also.index()] - 1, left - 1, Some(also));
            rest_faces = rest_faces - FaceSet::of_rank(face);
        }
        if let (Rank::DiscardAll, Some(color)) = (face.rank(), color) {
            left -= std::mem::take(&mut rest[color.index()]) as usize;
            rest_faces = rest_faces - FaceSet::of_color(Some(color));
        }
        let back = if self.seats > 2 { self.previous } else { me };
        let deflects = open.phase == Phase::Stack;
        let (kind, class, follower) = match face.rank() {
            Rank::Number(_) => (0, Class::Number, self.next),
            Rank::Skip => (1, Class::Diverts, if deflects { self.next } else { sight.after(self.next) }),
            Rank::Reverse => (2, Class::Diverts, if deflects { self.previous } else { back }),
            Rank::SkipAll => (3, Class::Diverts, me),
            Rank::Flip => (4, Class::Diverts, self.next),
            Rank::DiscardAll => (5, Class::Diverts, self.next),
            Rank::Draw(cards) => (6 + usize::from(cards > 2), Class::Hits, self.next),
            Rank::Wild => (8, Class::Wild, self.next),
            Rank::WildSwap | Rank::WildShuffle => (9, Class::Wild, self.next),
            Rank::WildDraw(cards) => (10 + usize::from(cards > 4), Class::WildHits, self.next),
            Rank::WildReverseDraw(_) => (12, Class::WildHits, back),
            Rank::WildColor | Rank::WildRoulette => (13, Class::WildHits, self.next),
        };
        let traded_for = match (face.rank(), play.swap()) {
            (_, Some(with)) => Some(if sight.is_friend(with) { left } else { sight.count(with) }),
            (Rank::Number(0), _) if open.rules.seven_zero && left > 0 => Some(sight.count(self.previous)),
            (Rank::WildShuffle, _) if left > 0 => {
                Some(sight.seats().map(|it| sight.count(it)).sum::<usize>() / self.seats)
            }
            _ => None,
        };
        let stack = usize::from(open.pending) + usize::from(face.penalty());
        Outlook { kind, class, face: Some(face), color, follower, stack, rest, rest_faces, left, traded_for }
    }
}

/// Up to 8 cards count one by one, and more by threes.
fn coarsely(count: usize) -> usize {
    count.saturating_sub(1).min((count + 13) / 3)
}
