//! The system that makes the world agree with a view. It only says which slot each card belongs
//! in, so a move, a refusal, a rejoin and a scrub in either direction all animate the same way.

use std::cmp::Reverse;

use hecs::{Entity, World};
use wildstack_game::{Event, Face, Glimpse, Seat, View};

use crate::beats::Interlude;
use crate::components::{Art, Flight, Goal, Highlight, Layer, Pose, Sides, Slot, Zone};
use crate::layout::Table;
use crate::poses::in_draw_pile;

/// The time between cards that go one after another, and the most that all of them may take.
const STAGGER_SECS: f32 = 0.085;
const LONGEST_STAGGER_SECS: f32 = 1.0;
/// The time between cards that are each to be read as they come.
const ONE_BY_ONE_SECS: f32 = 0.2;
/// A character leans back for this long before it throws.
const WIND_UP_SECS: f32 = 0.12;

#[derive(Clone, Copy, PartialEq)]
pub enum Pacing {
    /// And in silence.
    AtOnce,
    InTurn,
    OneByOne,
}

/// A card or a slot, as far as matching them up is concerned.
#[derive(Clone, Copy)]
struct Spot {
    slot: Slot,
    card: Glimpse,
}

/// Ways for a card to be the one that a slot wants, the most convincing first. Hidden cards have
/// no identity, so any that is left over will do in the end.
const MATCHES: [fn(&Spot, &Spot) -> bool; 7] = [
    |had, wanted| {
        (had.slot.zone, had.slot.index, had.card) == (wanted.slot.zone, wanted.slot.index, wanted.card)
    },
    |had, wanted| (had.slot.zone, had.card) == (wanted.slot.zone, wanted.card),
    |had, wanted| had.card.front().is_some() && had.card.front() == wanted.card.front(),
    |had, wanted| matches!((had.slot.zone, wanted.slot.zone), (Zone::Hand(_), Zone::Discards)),
    |had, wanted| had.slot.zone == wanted.slot.zone,
    |had, _| had.slot.zone == Zone::Draw,
    |_, _| true,
];

/// `ahead` is a card that the player has played but the host has yet to confirm. Gives how long it is
/// until the last card leaves.
pub fn reconcile(
    world: &mut World,
    (view, interlude): (&View, Option<&Interlude>),
    table: Table,
    ahead: Option<Face>,
    pacing: Pacing,
) -> f32 {
    let mut wanted = wanted_spots(view, interlude, ahead);
    let cards = world.query_mut::<(Entity, &Slot, &Glimpse)>().into_iter();
    let mut spare: Vec<_> = cards.map(|(entity, &slot, &card)| (entity, Spot { slot, card })).collect();
    // Piles are taken from the top.
    spare.sort_by_key(|(_, had)| (had.slot.zone, Reverse(had.slot.index)));
    let mut pairs = Vec::with_capacity(wanted.len());
    for (rank, fits) in MATCHES.into_iter().enumerate() {
        let mut unmatched = None;
        wanted.retain(|wanted| {
            // Only the first way looks at the index, so by the others, a run of like cards fails alike.
            let kind = Some((wanted.slot.zone, wanted.card));
            if rank > 0 && unmatched == kind {
                return true;
            }
            let found = spare.iter().position(|(_, had)| fits(had, wanted)).map(|index| spare.remove(index));
            pairs.extend(found.map(|(entity, had)| (entity, had.slot.zone, *wanted)));
            unmatched = kind.filter(|_| found.is_none());
            found.is_none()
        });
    }
    for (entity, _) in spare {
        world.despawn(entity).ok();
    }
    pairs
        .extend(wanted.into_iter().map(|wanted| (spawn_card(world, table, wanted.slot), Zone::Draw, wanted)));

    let mut movers = Vec::new();
    for (entity, from, wanted) in pairs {
        if let Ok((slot, card, sides)) = world.query_one_mut::<(&mut Slot, &mut Glimpse, &mut Sides)>(entity)
        {
            (*slot, *card) = (wanted.slot, wanted.card);
            sides.back = Art::of(card.back(), view.side().other());
            sides.front = card.front().map_or(sides.front, |face| Art::of(Some(face), view.side()));
        }
        if from != wanted.slot.zone {
            movers.push((entity, from, wanted.slot));
        }
    }
    // A play goes first and a deal goes round the table, with its opening card last.
    movers.sort_by_key(|&(_, from, to)| (from == Zone::Draw, to.zone == Zone::Discards, to.index, to.zone));
    let all_go_to = |zone| movers.iter().all(|(.., to)| to.zone == zone);
    let longest = match movers.first() {
        _ if all_go_to(Zone::Draw) || all_go_to(Zone::Gathered) => 0.25,
        Some((_, Zone::Shown | Zone::Gathered, _) | (.., Slot { zone: Zone::Aside, .. })) => 0.45,
        _ => LONGEST_STAGGER_SECS,
    };
    let usual_gap = match pacing {
        Pacing::AtOnce => 0.0,
        Pacing::InTurn => STAGGER_SECS,
        Pacing::OneByOne => ONE_BY_ONE_SECS,
    };
    let (gap, is_in_turn) = (usual_gap.min(longest / movers.len().max(1) as f32), pacing != Pacing::AtOnce);
    let is_throw = movers.first().is_some_and(|&(entity, _, to)| {
        to.zone == Zone::Discards && world.get::<&Layer>(entity).is_ok_and(|it| matches!(*it, Layer::Fan(..)))
    });
    let wind_up = if is_in_turn && is_throw { WIND_UP_SECS } else { 0.0 };
    for (turn, &(entity, from, _)) in movers.iter().enumerate() {
        launch(world, entity, wind_up + gap * turn as f32, |flight| {
            flight.heard_from = is_in_turn.then_some(from)
        });
    }
    wind_up + gap * movers.len() as f32
}

/// Keeps a discard-all on top of the cards that follow it, of which one may be its twin.
pub fn keep_on_top(world: &mut World, event: &Event<Glimpse>) {
    let Event::Discarded { cards, .. } = event else { return };
    let mut slots = world.query_mut::<&mut Slot>().into_iter();
    if let Some(top) = slots.find(|slot| slot.zone == Zone::Discards && slot.index + 1 == slot.count) {
        top.index += cards.len();
    }
}

/// Sends whole hands across the table after a swap or a 0. Hidden cards have no identity, so `reconcile`
/// alone would move only the difference. `view` is the one after `event`.
pub fn pass_hands(world: &mut World, event: &Event<Glimpse>, view: &View) {
    let receiver = |from: Seat| match *event {
        Event::Swapped { seat, with, .. } if from == seat => Some(with),
        Event::Swapped { seat, with, .. } if from == with => Some(seat),
        Event::Rotated { .. } => {
            let step = if view.direction().sign() > 0 { 1 } else { view.seats() - 1 };
            let onward = (1..view.seats()).map(|count| (from + count * step) % view.seats());
            onward.into_iter().find(|&seat| view.is_in_round(seat))
        }
        _ => None,
    };
    let mut passed = Vec::new();
    for (entity, slot) in world.query_mut::<(Entity, &mut Slot)>() {
        if let Zone::Hand(from) = slot.zone
            && let Some(to) = receiver(from)
        {
            slot.zone = Zone::Hand(to);
            passed.push((entity, (0.03 * slot.index as f32).min(0.3)));
        }
    }
    passed.into_iter().for_each(|(entity, delay_secs)| launch(world, entity, 0.2 + delay_secs, |_| {}));
}

pub fn launch(world: &mut World, entity: Entity, delay_secs: f32, adjust: impl FnOnce(&mut Flight)) {
    if let Ok((&from, &from_layer)) = world.query_one_mut::<(&Pose, &Layer)>(entity) {
        // A card that is in the air can't stop there to wait.
        let elapsed_secs = if matches!(from_layer, Layer::Air(_)) { 0.0 } else { -delay_secs };
        let mut flight = Flight { from, from_layer, elapsed_secs, twirls: false, heard_from: None };
        adjust(&mut flight);
        world.insert_one(entity, flight).ok();
    }
}

fn spawn_card(world: &mut World, table: Table, slot: Slot) -> Entity {
    let mut pose = in_draw_pile(table, slot.index);
    pose.rotation *= glam::Quat::from_rotation_y(std::f32::consts::PI);
    let goal = Goal { pose, layer: Layer::Draw(slot.index), highlight: Highlight::default() };
    let sides = Sides { front: Art::BACK, back: Art::BACK };
    world.spawn((slot, Glimpse::default(), sides, goal, goal.pose, goal.layer, goal.highlight))
}

fn wanted_spots(view: &View, interlude: Option<&Interlude>, ahead: Option<Face>) -> Vec<Spot> {
    let shown = |face| Glimpse::new(Some(face), None);
    let mut discards = vec![Glimpse::default(); view.discard_count() - view.discards().len()];
    discards.extend(view.discards().iter().copied().map(shown));
    let hidden = |count| vec![Glimpse::default(); count];
    let on_show = if let Some(Interlude::Shown(cards)) = interlude { cards.clone() } else { Vec::new() };
    let mut zones = vec![(Zone::Draw, hidden(view.draw_count().saturating_sub(on_show.len())))];
    for seat in 0..view.seats() {
        let mut hand = view.hand(seat).to_vec();
        hand.sort_unstable();
        let played = hand
            .iter()
            .position(|card| ahead.is_some() && card.front() == ahead && view.viewer().seat() == Some(seat));
        discards.extend(played.map(|index| hand.remove(index)));
        zones.push((Zone::Hand(seat), hand));
    }
    if interlude == Some(&Interlude::Gathered) {
        let held = zones.drain(1..).map(|(_, hand)| hand.len()).sum();
        zones.push((Zone::Gathered, hidden(held)));
    }
    zones.extend([(Zone::Discards, discards), (Zone::Shown, on_show)]);
    zones.push((Zone::Aside, hidden(view.aside_count())));
    let spots = zones.into_iter().flat_map(|(zone, cards)| {
        let count = cards.len();
        cards
            .into_iter()
            .enumerate()
            .map(move |(index, card)| Spot { slot: Slot { zone, index, count }, card })
    });
    spots.collect()
}
