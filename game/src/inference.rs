//! What the course of a round tells about cards that were never shown. It takes everyone to play a
//! card when they can, and drops what that implied when they turn out not to have.

use crate::face_set::FaceSet;
use crate::table::Table;
use crate::{DrawCause, Event, Face, Glimpse, Phase, Step, View};

/// For each seat, the faces that each of its cards can be, the card gained last at the end.
pub(crate) fn infer(view: &View, history: &[Step<Glimpse>]) -> Vec<Vec<FaceSet>> {
    let (mut table, mut hands) = (Table::new(*view.rules()), Vec::new());
    for event in history.iter().flat_map(Step::events) {
        if notice(&mut hands, &table, event).is_none() || table.follow_as(view.viewer, event).is_err() {
            break;
        }
    }
    hands.resize(view.seats(), Vec::new());
    for (seat, hand) in
        hands.iter_mut().enumerate().filter(|(seat, hand)| hand.len() != view.hand(*seat).len())
    {
        *hand = vec![FaceSet::possible_in(view.rules().deck); view.hand(seat).len()];
    }
    hands
}

/// Takes the card that was `face` from a hand of which `any` is what nothing is known of.
fn remove(hand: &mut Vec<FaceSet>, face: Face, was_just_drawn: bool, any: FaceSet) -> Option<()> {
    // Taking the card that most is known of claims the least about the rest.
    let fitting = (0..hand.len()).filter(|&index| hand[index].contains(face));
    let played = if was_just_drawn { fitting.max() } else { fitting.min_by_key(|&index| hand[index].len()) };
    if played.is_none() {
        hand.fill(any);
    }
    hand.remove(played.or(hand.len().checked_sub(1))?);
    Some(())
}

fn rule_out(cards: &mut [FaceSet], faces: FaceSet) {
    cards.iter_mut().filter(|card| !(**card - faces).is_empty()).for_each(|card| *card = *card - faces);
}

/// `table` is as it was before `event`.
fn notice(hands: &mut Vec<Vec<FaceSet>>, table: &Table<Glimpse>, event: &Event<Glimpse>) -> Option<()> {
    let any = FaceSet::possible_in(table.open.rules.deck);
    let known = |face: Option<Face>| face.map_or(any, FaceSet::of);
    match *event {
        Event::Began { ref seats, .. } => *hands = vec![Vec::new(); seats.len()],
        Event::Dealt { seat, ref cards } => {
            hands.get_mut(seat)?.extend(cards.iter().map(|it| known(it.front())))
        }
        Event::Drew { seat, ref cards, cause } => {
            let hand = hands.get_mut(seat)?;
            let passed_over = if cause == DrawCause::Choice { cards.len().checked_sub(1)? } else { 0 };
            let unplayable = hand.len() + passed_over;
            hand.extend(cards.iter().map(|card| known(card.front())));
            if matches!(cause, DrawCause::Choice | DrawCause::Stack) {
                rule_out(&mut hand[..unplayable], table.fitting());
            }
        }
        Event::Kept { seat } => {
            rule_out(std::slice::from_mut(hands.get_mut(seat)?.last_mut()?), table.fitting())
        }
        Event::Played { seat, card, .. } => {
            let (hand, face) = (hands.get_mut(seat)?, card.front()?);
            remove(hand, face, table.open.phase == Phase::Drawn, any)?;
            if FaceSet::BLUFFS.contains(face) && !table.open.rules.bluff && table.open.phase != Phase::Stack {
                rule_out(hand, FaceSet::of_color(table.open.color));
            }
        }
        Event::Discarded { seat, ref cards } => {
            let hand = hands.get_mut(seat)?;
            cards.iter().try_for_each(|card| remove(hand, card.front()?, false, any))?;
            rule_out(hand, FaceSet::of_color(table.open.color));
        }
        Event::Redealt { hands: ref dealt, .. } => {
            *hands = dealt.iter().map(|hand| hand.iter().map(|card| known(card.front())).collect()).collect();
        }
        Event::Flipped { .. } => {
            let turned = |hand: &[Glimpse]| hand.iter().map(|card| known(card.back())).collect();
            *hands = table.places.iter().map(|place| turned(&place.hand)).collect();
        }
        Event::Swapped { seat, with, .. } if seat.max(with) < hands.len() => hands.swap(seat, with),
        Event::Rotated { .. } => {
            let mut before = hands.clone();
            table
                .seats_in_game()
                .for_each(|seat| hands[table.next_in_game(seat)] = std::mem::take(&mut before[seat]));
        }
        Event::Left { seat } | Event::WentOut { seat } => hands.get_mut(seat)?.clear(),
        _ => {}
    }
    Some(())
}
