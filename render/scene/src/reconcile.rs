//! The system that makes the world agree with a view. It only says which slot each card belongs
//! in, so a move, a refusal, a rejoin and a scrub in either direction all animate the same way.

use std::cmp::Reverse;

use hecs::{Entity, World};
use wildstack_game::{Face, Glimpse, Presence, View};

use crate::components::{Art, Flight, Goal, Jolt, Layer, Pose, SeatMarker, Sides, Slot, Zone};
use crate::offer::Offer;
use crate::poses::in_draw_pile;

/// The time between cards that go one after another, and the most that all of them may take.
const STAGGER_SECS: f32 = 0.085;
const LONGEST_STAGGER_SECS: f32 = 1.0;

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

/// `ahead` is a card that the player has played but the host has yet to confirm. With `stagger`,
/// cards that move go one after another. Gives how long it is until the last of them leaves.
pub fn reconcile(world: &mut World, view: &View, ahead: Option<Face>, stagger: bool) -> f32 {
    seat_players(world, view);
    let mut wanted = wanted_spots(view, ahead);
    let cards = world.query_mut::<(Entity, &Slot, &Glimpse)>().into_iter();
    let mut spare: Vec<_> = cards.map(|(entity, &slot, &card)| (entity, Spot { slot, card })).collect();
    // Piles are taken from the top.
    spare.sort_by_key(|(_, had)| (had.slot.zone, Reverse(had.slot.index)));
    let mut pairs = Vec::with_capacity(wanted.len());
    for fits in MATCHES {
        wanted.retain(|wanted| {
            let found = spare.iter().position(|(_, had)| fits(had, wanted)).map(|index| spare.remove(index));
            pairs.extend(found.map(|(entity, had)| (entity, had.slot.zone, *wanted)));
            found.is_none()
        });
    }
    for (entity, _) in spare {
        world.despawn(entity).ok();
    }
    pairs.extend(wanted.into_iter().map(|wanted| (spawn_card(world, wanted.slot), Zone::Draw, wanted)));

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
    let longest =
        if movers.iter().all(|(.., to)| to.zone == Zone::Draw) { 0.25 } else { LONGEST_STAGGER_SECS };
    let gap = if stagger { STAGGER_SECS.min(longest / movers.len().max(1) as f32) } else { 0.0 };
    for (turn, &(entity, ..)) in movers.iter().enumerate() {
        launch(world, entity, gap * turn as f32, false);
    }
    gap * movers.len() as f32
}

pub fn launch(world: &mut World, entity: Entity, delay_secs: f32, twirls: bool) {
    if let Ok((&from, &from_layer)) = world.query_one_mut::<(&Pose, &Layer)>(entity) {
        // A card that is in the air can't stop there to wait.
        let elapsed_secs = if matches!(from_layer, Layer::Air(_)) { 0.0 } else { -delay_secs };
        world.insert_one(entity, Flight { from, from_layer, elapsed_secs, twirls }).ok();
    }
}

fn spawn_card(world: &mut World, slot: Slot) -> Entity {
    let mut goal: Goal = in_draw_pile(slot, &Offer::default());
    goal.pose.rotation *= glam::Quat::from_rotation_y(std::f32::consts::PI);
    let sides = Sides { front: Art::BACK, back: Art::BACK };
    world.spawn((slot, Glimpse::default(), sides, goal, goal.pose, goal.layer, goal.highlight))
}

fn wanted_spots(view: &View, ahead: Option<Face>) -> Vec<Spot> {
    let shown = |face| Glimpse::new(Some(face), None);
    let mut discards = vec![Glimpse::default(); view.discard_count() - view.discards().len()];
    discards.extend(view.discards().iter().copied().map(shown));
    let mut zones = vec![(Zone::Draw, vec![Glimpse::default(); view.draw_count()])];
    for seat in 0..view.seats() {
        let mut hand = view.hand(seat).to_vec();
        hand.sort_unstable();
        let played = hand
            .iter()
            .position(|card| ahead.is_some() && card.front() == ahead && view.viewer().seat() == Some(seat));
        discards.extend(played.map(|index| hand.remove(index)));
        zones.push((Zone::Hand(seat), hand));
    }
    zones.push((Zone::Discards, discards));
    let spots = zones.into_iter().flat_map(|(zone, cards)| {
        let count = cards.len();
        cards
            .into_iter()
            .enumerate()
            .map(move |(index, card)| Spot { slot: Slot { zone, index, count }, card })
    });
    spots.collect()
}

fn seat_players(world: &mut World, view: &View) {
    let seated: Vec<_> =
        world.query_mut::<(Entity, &SeatMarker)>().into_iter().map(|(entity, _)| entity).collect();
    if seated.len() != view.seats() {
        seated.into_iter().for_each(|entity| drop(world.despawn(entity)));
        world.extend((0..view.seats()).map(|seat| (SeatMarker { seat, present: true }, Jolt::default())));
    }
    for marker in world.query_mut::<&mut SeatMarker>() {
        marker.present = view.presence(marker.seat) == Presence::Here;
    }
}
