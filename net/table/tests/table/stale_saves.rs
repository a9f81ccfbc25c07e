//! Hosts that come back with less than their guests have seen.

use wildstack_protocol::{Fairness, Update};
use wildstack_table::SavedTable;
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, match_to, secs, untimed};

fn resumed(world: &mut World) {
    world.crash_host();
    world.resume_host();
    world.run_for(secs(10));
}

#[test]
fn a_host_learns_from_its_guests_that_its_save_was_stale_and_they_go_back_with_it() {
    let mut world = dealt(2, untimed());
    world.disk_is_full = true;
    (0..6).for_each(|_| world.make_a_move());
    let seen = world.truth().steps().len();
    resumed(&mut world);
    assert!(
        matches!(&world.notices[..], [only] if only.to_string().contains(&format!("had seen {seen} moves"))),
        "{:?}",
        world.notices
    );
    assert!(world.clients.iter().all(|client| client.state().game.as_ref().unwrap().timeline.len() == 1));
}

#[test]
fn a_guest_who_returns_after_as_many_other_moves_is_told_the_game_afresh() {
    let mut world = dealt(2, untimed());
    world.disk_is_full = true;
    world.run_for(secs(5));
    world.act(0, wildstack_game::Action::Draw);
    world.run_for(std::time::Duration::from_millis(100));
    world.unplug(1, secs(30));
    resumed(&mut world);
    world.make_a_move();
    world.run_for(secs(25));
    let held = world.clients[1].state().game.as_ref().unwrap().timeline.steps().to_vec();
    let viewer = wildstack_game::Viewer::Seat(1);
    assert_eq!(held, world.truth().steps().iter().map(|step| step.seen_by(viewer)).collect::<Vec<_>>());
}

#[test]
fn a_save_with_any_bit_flipped_is_refused_or_says_what_is_lost() {
    let mut world = dealt(2, match_to("5000"));
    world.finish_the_round();
    world.run_for(secs(10));
    (0..4).for_each(|_| world.make_a_move());
    let (whole, mut opened) = (world.disk.clone(), 0);
    // Byte 4 is the version.
    for index in 5..whole.len() {
        let mut damaged = whole.clone();
        damaged[index] ^= 1 << (index % 8);
        if let Ok(saved) = SavedTable::read(&damaged, 0) {
            assert!(
                saved.loss().unwrap().to_string().contains("is damaged: it goes on from"),
                "byte {index}"
            );
            assert!(
                saved.game().is_none_or(|game| game.round_is_over() || game.shares().is_some()),
                "byte {index}"
            );
            opened += 1;
        }
    }
    assert!(opened > 500);

    *world.disk.last_mut().unwrap() ^= 1;
    resumed(&mut world);
    world.finish_the_round();
    assert!(world.notices[0].to_string().contains("of round 2 of game 1"), "{:?}", world.notices);
    let is_doubt = |update: &Update| matches!(update, Update::Judged(Fairness::Doubted(_)));
    assert!(!world.clients[0].updates.iter().any(is_doubt));
}
