//! That no card is lost or made, which takes a look at the entities: most of a pile is never drawn.

use std::collections::BTreeSet;

use hecs::Entity;
use wildstack_game::{Deck, DrawCause, Event, Glimpse, View};
use wildstack_test_kit::playout::Playout;

use super::Scene;
use crate::components::{Slot, Zone};

fn entities(scene: &mut Scene) -> BTreeSet<Entity> {
    scene.world.query_mut::<(Entity, &Slot)>().into_iter().map(|(entity, _)| entity).collect()
}

#[track_caller]
fn assert_shows(scene: &mut Scene, view: &View, number: u64) {
    let mut cards: Vec<_> = scene.world.query_mut::<(&Slot, &Glimpse)>().into_iter().collect();
    cards.sort_by_key(|(slot, _)| (slot.zone, slot.index));
    let in_zone = |zone| -> Vec<_> {
        let cards: Vec<_> = cards.iter().filter(|(slot, _)| slot.zone == zone).collect();
        let is_in_place = |(index, slot): (usize, &Slot)| (slot.index, slot.count) == (index, cards.len());
        assert!(cards.iter().map(|it| it.0).enumerate().all(is_in_place), "{number}: {zone:?}");
        cards.into_iter().map(|it| *it.1).collect()
    };
    for seat in 0..view.seats() {
        let mut hand = view.hand(seat).to_vec();
        hand.sort_unstable();
        assert_eq!(in_zone(Zone::Hand(seat)), hand, "{number}");
    }
    let counts =
        [Zone::Draw, Zone::Discards, Zone::Aside, Zone::Shown, Zone::Gathered].map(|it| in_zone(it).len());
    assert_eq!(counts, [view.draw_count(), view.discard_count(), view.aside_count(), 0, 0], "{number}");
    assert_eq!(in_zone(Zone::Discards).last().and_then(|card| card.front()), view.top(), "{number}");
}

#[test]
fn under_any_rules_the_same_cards_follow_every_step_and_scrub() {
    let mut met = BTreeSet::new();
    for number in 0..90 {
        let mut playout = Playout::deal(number);
        let viewers: Vec<_> = playout.viewers().collect();
        let (viewer, mut scene) = (playout.dice.pick(&viewers).unwrap(), Scene::default());
        let mut views = vec![playout.game.view(viewer)];
        scene.show(&views[0]);
        let deck = entities(&mut scene);
        assert_eq!(deck.len(), playout.rules.deck().faces(views[0].side()).len());
        met.extend((playout.rules.deck() == Deck::Mercy).then_some("the mercy deck"));

        while let Some(step) = playout.step().map(|step| step.seen_by(viewer)).filter(|_| views.len() < 80) {
            met.extend(step.events().iter().filter_map(|event| match event {
                Event::Discarded { .. } => Some("a discard-all"),
                Event::Redealt { .. } => Some("a shuffle wild"),
                Event::WentOut { .. } => Some("a seat out"),
                Event::Drew { cause: DrawCause::Roulette, .. } => Some("a roulette"),
                _ => None,
            }));
            let view = playout.game.view(viewer);
            scene.follow(&view, &step);
            while !scene.backlog.is_empty() {
                scene.follow_backlog(0.5);
                assert_eq!(entities(&mut scene), deck, "{number}");
                // A scrub can come in the middle of a step.
                if scene.backlog.is_within_a_step() && playout.dice.chance(0.2) {
                    let earlier = &views[playout.dice.below(views.len() as u32) as usize];
                    scene.show(earlier);
                    assert_shows(&mut scene, earlier, number);
                    scene.show(&view);
                }
            }
            assert_shows(&mut scene, &view, number);
            views.push(view);
        }
        scene.skip_ahead();
        assert!(scene.list.cards.iter().all(|card| card.position.is_finite() && card.rotation.is_finite()));
    }
    assert_eq!(met.len(), 5, "{met:?}");
}
