use wildstack_game::Event;
use wildstack_protocol::{HostCommand, daily_of};
use wildstack_table::TableSetup;
use wildstack_test_kit::world::World;

use crate::script::{Script, secs};

/// Players of different releases compare their results, so the deal of a day is pinned.
#[test]
fn a_day_has_its_deal_and_only_the_tables_first_game_is_that() {
    let setup = TableSetup::daily(20261231, 0, "Ana".into(), wildstack_net_types::Secrets::new([0; 32]), 0);
    let mut world = World::new(1, setup.settings, setup.bots.len() + 1);
    world.command(HostCommand::Start);
    assert!(world.run_until(secs(900), |world| world.truth().round_is_over()));
    let Event::Dealt { cards, .. } = &world.truth().steps()[0].events()[1] else { panic!("no deal") };
    let hand: Vec<_> = cards.iter().map(|card| card.front().to_string()).collect();
    assert_eq!(hand.join(" "), "blue+2 yellow-2 blue-9 blue-4 green-9 blue-7 green-reverse");
    assert_eq!(daily_of(world.truth().header()), Some(20261231));
    world.command(HostCommand::Start);
    assert!(world.run_until(secs(900), |world| world.truth().number() == 2));
    assert_eq!(daily_of(world.truth().header()), None);
}
