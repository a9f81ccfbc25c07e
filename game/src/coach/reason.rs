//! Why a move is good, as far as the position shows it.

use super::unseen_faces;
use crate::face_set::FaceSet;
use crate::game::Suspect;
use crate::inference::infer;
use crate::{Action, Color, DrawCause, Event, Face, Glimpse, Play, Rank, Seat, Step, View};

/// A seat with no more cards than this is about to win.
const FEW_CARDS: usize = 2;

/// A fact of the position that speaks for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Reason {
    /// There is no other move.
    OnlyMove,
    /// It empties the hand.
    Wins,
    /// The stack that it makes would take `seat` to the mercy limit.
    PutsOut { seat: Seat },
    /// It hands on a stack of `count` cards.
    PassesStack { count: usize },
    /// It swaps for the smaller hand of `seat`, which has `count` cards.
    SwapsDown { seat: Seat, count: usize },
    /// It holds up `seat`, which has only `count` cards.
    HoldsUp { seat: Seat, count: usize },
    /// It gets rid of `count` cards at once.
    Sheds { count: usize },
    /// The opponent that is next has drawn on `color`, and so probably has none.
    NextLacks { seat: Seat, color: Color },
    /// The partner's open hand has `color`.
    PartnerHolds { seat: Seat, color: Color },
    /// It leaves `color`, of which the hand keeps the most: `count`.
    MostHeld { color: Color, count: usize },
    /// It keeps a wild for when nothing else fits.
    SavesWild,
    /// It plays the hand's only card of `color` while that fits.
    LastOfColor { color: Color },
    /// It leaves `color`, of which the fewest cards are still unseen.
    Scarce { color: Color },
    /// It holds back a card that could be played.
    HoldsBack,
    /// `seat` kept `count` cards when it played a wild draw card on `color`, and may well have had that.
    MayBluff { seat: Seat, color: Color, count: usize },
}

/// The strongest fact that speaks for `action`, one of the view's legal moves. Not every good move has one.
/// `history` is the round so far, as the view's seat saw it.
pub fn reason_for(view: &View, history: &[Step<Glimpse>], action: Action) -> Option<Reason> {
    let me = view.viewer().seat().filter(|_| view.check(action).is_ok())?;
    match action {
        _ if view.legal() == [action] => Some(Reason::OnlyMove),
        Action::Play(play) => for_the_card(view, me, play).or_else(|| for_the_color(view, history, me, play)),
        Action::Color(color) => most_held(view, me, color, &[]),
        Action::Challenge => Suspect::find(view, history)
            .map(|Suspect { seat, color, kept }| Reason::MayBluff { seat, color, count: kept }),
        _ => (!view.table.playable(me).is_empty()).then_some(Reason::HoldsBack),
    }
}

/// The seat that has to answer `play`, and whether that is an opponent.
fn next_after(view: &View, me: Seat, play: Play) -> (Seat, bool) {
    let mut table = view.table.clone();
    if matches!(play.face().rank(), Rank::Reverse | Rank::WildReverseDraw(_)) {
        table.open.direction = table.open.direction.reversed();
    }
    let next = table.next_in_game(me);
    let is_own_turn_again =
        matches!(play.face().rank(), Rank::WildReverseDraw(_)) && table.next_in_game(next) == me;
    (next, !table.are_a_team(me, next) && !is_own_turn_again)
}

fn for_the_card(view: &View, me: Seat, play: Play) -> Option<Reason> {
    let (face, held) = (play.face(), view.hand(me).len());
    let shed = match face.rank() {
        Rank::DiscardAll => view.table.faces(me).filter(|it| it.color() == face.color()).count(),
        _ => 1 + play.also().count(),
    };
    let (seat, is_opponent) = next_after(view, me, play);
    let (count, stack) = (view.hand(seat).len(), usize::from(view.pending()) + usize::from(face.penalty()));
    let hinders =
        face.is_draw_card() || matches!(face.rank(), Rank::Skip | Rank::SkipAll | Rank::WildRoulette);
    let swap = play.swap().filter(|_| view.needs_swap(play)).map(|seat| (seat, view.hand(seat).len()));
    let facts = [
        (shed == held).then_some(Reason::Wins),
        view.rules()
            .mercy()
            .filter(|&it| is_opponent && count + stack >= it)
            .map(|_| Reason::PutsOut { seat }),
        (view.pending() > 0 && is_opponent).then_some(Reason::PassesStack { count: stack }),
        swap.filter(|&(_, count)| count + shed < held).map(|(seat, count)| Reason::SwapsDown { seat, count }),
        (hinders && is_opponent && count <= FEW_CARDS).then_some(Reason::HoldsUp { seat, count }),
        (shed > 1).then_some(Reason::Sheds { count: shed }),
    ];
    facts.into_iter().flatten().next()
}

fn for_the_color(view: &View, history: &[Step<Glimpse>], me: Seat, play: Play) -> Option<Reason> {
    let (face, played) = (play.face(), [play.face()].into_iter().chain(play.also()).collect::<Vec<_>>());
    // After these, the color or the hand is another.
    let moves_hands =
        view.needs_swap(play) || view.table.open.rules.seven_zero && face.rank() == Rank::Number(0);
    if moves_hands || matches!(face.rank(), Rank::Flip | Rank::WildShuffle) {
        return None;
    }
    let color = played.last()?.color().or(play.color())?;
    let of_color = FaceSet::of_color(Some(color));
    let (seat, is_opponent) = next_after(view, me, play);
    let hand = &infer(view, history)[seat];
    // It may have drawn a card since, of which nothing is known.
    let ruled_out = hand.iter().filter(|&&can_be| (can_be & of_color).is_empty() && can_be.len() > 1).count();
    let lacks = ruled_out > 0 && ruled_out + 1 >= hand.len() && has_drawn_on(history, seat, color);
    let must_match = is_opponent && (face.rank() == Rank::Wild || matches!(face.rank(), Rank::Number(_)));
    let partner = view.partner(me).filter(|&it| !(view.table.places[it].hand.faces() & of_color).is_empty());
    let has_wild = !(view.table.playable(me) & FaceSet::WILDS).is_empty();
    let unseen = unseen_faces(view, view.side());
    let left = |color| unseen.iter().filter(|face| face.color() == Some(color)).count();
    let is_scarcest =
        view.side().colors().into_iter().all(|other| other == color || left(color) < left(other));
    let facts = [
        (must_match && lacks).then_some(Reason::NextLacks { seat, color }),
        partner.map(|seat| Reason::PartnerHolds { seat, color }),
        most_held(view, me, color, &played),
        (has_wild && !face.is_wild()).then_some(Reason::SavesWild),
        (face.color() == Some(color) && held_of(view, me, color) == 1)
            .then_some(Reason::LastOfColor { color }),
        is_scarcest.then_some(Reason::Scarce { color }),
    ];
    facts.into_iter().flatten().next()
}

fn has_drawn_on(history: &[Step<Glimpse>], drawer: Seat, wanted: Color) -> bool {
    let mut current = None;
    history.iter().flat_map(Step::events).any(|event| {
        match *event {
            Event::Opened { card } | Event::Flipped { top: card, .. } => current = card.front().and_then(Face::color),
            Event::Played { card, color, .. } => current = card.front().and_then(Face::color).or(color),
            Event::Named { color, .. } => current = Some(color),
            _ => {}
        }
        matches!(*event, Event::Drew { seat, cause: DrawCause::Choice, .. } if seat == drawer && current == Some(wanted))
    })
}

fn held_of(view: &View, me: Seat, color: Color) -> usize {
    view.table.faces(me).filter(|face| face.color() == Some(color)).count()
}

fn most_held(view: &View, me: Seat, color: Color, played: &[Face]) -> Option<Reason> {
    let kept =
        |color| held_of(view, me, color) - played.iter().filter(|it| it.color() == Some(color)).count();
    let count = kept(color);
    let is_most = view.side().colors().into_iter().all(|other| kept(other) <= count);
    (is_most && count > 0).then_some(Reason::MostHeld { color, count })
}
