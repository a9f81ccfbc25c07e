//! The system that turns entities into instances, back to front.

use glam::{Vec4, vec4};
use hecs::World;
use wildstack_game::{Color, Glimpse, Side};

use crate::components::{Art, Confetti, Flight, Highlight, Layer, Pose, Sides, Slot, Zone};
use crate::draw_list::{CardInstance, DrawList};
use crate::poses::PILE_STEP;
use crate::showcase::Showcase;

const THICKNESS: f32 = 0.011;
/// Of the cards deep in a pile only this fraction is drawn, each as thick as all that it stands for.
const PILE_STRIDE: usize = 4;
/// How many discards show their faces.
const DISCARDS_SHOWN: usize = 7;

/// While the draw pile `is_parted` by a shuffle, the backs of the cards deep in it show.
pub fn collect(world: &mut World, list: &mut DrawList, is_parted: bool, color: Option<Color>) {
    let mut cards = Vec::with_capacity(list.cards.len());
    // Cards that wait to be dealt still lie on the pile, and cards in the air don't yet.
    let (mut aside_top, mut draw_top, mut discards_top, mut flying) = (0, 0, 0, 0.0_f32);
    for layer in world.query_mut::<&Layer>() {
        match *layer {
            Layer::Aside(level) => aside_top = aside_top.max(level),
            Layer::Draw(level) => draw_top = draw_top.max(level),
            Layer::Discards(level) => discards_top = discards_top.max(level),
            Layer::Air(_) => flying += 1.0,
            _ => {}
        }
    }
    for (pose, sides, layer, highlight, slot, flight) in
        world.query_mut::<(&Pose, &Sides, &Layer, &Highlight, &Slot, Option<&Flight>)>()
    {
        if pose.scale < 0.005 {
            continue;
        }
        let buried = match *layer {
            Layer::Aside(level) => (level + DISCARDS_SHOWN <= aside_top).then_some(level),
            Layer::Draw(level) => (level + 2 <= draw_top).then_some(level),
            Layer::Discards(level) => (level + DISCARDS_SHOWN <= discards_top).then_some(level),
            _ => None,
        };
        let shadow = match (*layer, slot.zone) {
            (Layer::Aside(0) | Layer::Draw(0) | Layer::Discards(0), _) => 1.0,
            (Layer::OwnHand(_) | Layer::Shown(_), _) => 0.0,
            // Shadows add up where cards overlap, as in a shuffle or a hand.
            (Layer::Air(_), _) => (3.0 / flying).min(1.0),
            (Layer::Aside(_) | Layer::Draw(_) | Layer::Discards(_), _) | (_, Zone::Gathered) => 0.16,
            (_, Zone::Hand(_)) if flight.is_none() => (2.0 / slot.count as f32).clamp(0.15, 0.7),
            _ => 0.5,
        };
        let look = |thickness| vec4(highlight.dim, highlight.glow, thickness, shadow);
        let named = color.filter(|_| *layer == Layer::Discards(discards_top));
        let sides = &Sides { front: named.map_or(sides.front, |color| sides.front.named(color)), ..*sides };
        match buried {
            None => cards.push((*layer, instance(pose, sides, look(THICKNESS)))),
            Some(level) if level.is_multiple_of(PILE_STRIDE) => {
                let art = if is_parted { Art::BACK } else { Art::BLANK };
                let blank = Sides { front: art, back: art };
                cards.push((*layer, instance(pose, &blank, look(0.7 * PILE_STEP * PILE_STRIDE as f32))));
            }
            Some(_) => {}
        }
    }
    cards.sort_by_key(|&(layer, _)| layer);
    list.piled = cards
        .partition_point(|(layer, _)| matches!(layer, Layer::Aside(_) | Layer::Draw(_) | Layer::Discards(_)));
    list.cards.clear();
    list.cards.extend(cards.into_iter().map(|(_, instance)| instance));
    let confetti = world.query_mut::<(&Pose, &Sides)>().with::<&Confetti>();
    list.cards.extend(
        confetti.into_iter().map(|(pose, sides)| instance(pose, sides, vec4(0.0, 0.0, THICKNESS, 0.15))),
    );
}

/// Adds pictures of a roulette's `cards`, which themselves are in a hand by now. They cover no hand.
pub fn add_copies(list: &mut DrawList, cards: &[Glimpse], showcase: Showcase) {
    let copies = cards.iter().enumerate().map(|(index, card)| {
        let sides = Sides { front: Art::of(card.front(), Side::Light), back: Art::BACK };
        instance(&showcase.pose(index, cards.len()), &sides, vec4(0.0, 0.0, THICKNESS, 0.0))
    });
    let held = list.cards.split_off(list.piled);
    list.cards.extend(copies.chain(held));
}

fn instance(pose: &Pose, sides: &Sides, look: Vec4) -> CardInstance {
    CardInstance {
        position: pose.position.extend(pose.scale),
        rotation: pose.rotation.into(),
        art: (sides.front.0, sides.back.0).into(),
        look,
    }
}
