//! Picking partners in the lobby, and what must not part them.

use std::collections::{BTreeSet, HashSet};

use wildstack_game::Level;
use wildstack_net_types::JoinRoute;
use wildstack_protocol::{
    Hindrance, HostCommand, PeopleCommand, PlayerId, Refusal, Roster, ToGuest, ToHost, Update,
};
use wildstack_table::{Host, JoinPurpose, SavedTable, TableSettings};
use wildstack_test_kit::world::World;

use crate::script::{Script, lobby, secs, untimed};

type Pairs = BTreeSet<BTreeSet<String>>;

fn pairs_of(roster: &Roster) -> Pairs {
    roster.pairs().into_iter().map(|pair| pair.into_iter().map(|it| it.name.clone()).collect()).collect()
}

/// As a guest has them.
fn pairs(world: &mut World) -> Pairs {
    world.run_for(secs(1));
    pairs_of(world.clients[0].state().roster.as_ref().unwrap())
}

fn picked() -> Pairs {
    [["Ana", "Ben"], ["Cleo", "Dev"]].map(|pair| pair.map(String::from).into()).into()
}

/// Left to itself, the table would pair Ana with Cleo.
fn with_ana_and_ben_paired(shuffles_seats: bool) -> World {
    let mut settings = TableSettings { shuffles_seats, endpoint: Some(Default::default()), ..untimed() };
    settings.rules.set("teams", "pairs").unwrap();
    let mut world = lobby(4, settings);
    assert_ne!(pairs(&mut world), picked());
    let pair = PeopleCommand::Pair(world.id(0), world.id(1));
    // A double tap undoes nothing.
    (0..2).for_each(|_| world.command(pair.into()));
    assert_eq!(pairs(&mut world), picked());
    world
}

fn order(world: &World) -> [PlayerId; 4] {
    [0, 1, 2, 3].map(|place| world.id(place))
}

#[test]
fn picked_partners_are_dealt_in_opposite_each_other_however_the_seats_are_shuffled() {
    let mut world = with_ana_and_ben_paired(true);
    let orders = (0..12).map(|_| {
        world.command(PeopleCommand::ShuffleSeats.into());
        assert_eq!(pairs(&mut world), picked());
        order(&world)
    });
    assert!(orders.collect::<HashSet<_>>().len() > 3);
    let seatings = (0..6).map(|_| {
        world.command(HostCommand::Start);
        world.run_for(secs(1));
        let names = world.truth().header().names.clone();
        let opposite: Pairs =
            (0..2).map(|seat| [names[seat].clone(), names[seat + 2].clone()].into()).collect();
        assert_eq!(opposite, picked());
        world.command(PeopleCommand::EndMatch.into());
        world.run_for(secs(1));
        names
    });
    assert!(seatings.collect::<HashSet<_>>().len() > 1);
}

#[test]
fn new_teams_are_drawn_at_an_order() {
    let mut world = with_ana_and_ben_paired(false);
    let drawn = (0..20).map(|_| {
        world.command(PeopleCommand::DrawTeams.into());
        pairs(&mut world)
    });
    assert_eq!(drawn.collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn pairs_outlast_a_rejoin_a_resume_and_those_who_come_and_go() {
    let mut world = with_ana_and_ben_paired(false);
    world.restart(1);
    world.crash_host();
    world.resume_host();
    world.run_for(secs(40));
    assert_eq!(pairs(&mut world), picked());

    (0..2).for_each(|_| world.command(HostCommand::AddBot(Level::Easy)));
    let of_six = pairs(&mut world);
    assert!(of_six.len() == 3 && of_six.is_superset(&picked()), "{of_six:?}");
    let roster = world.host().roster();
    for bot in roster.players.iter().filter(|it| !picked().iter().any(|pair| pair.contains(&it.name))) {
        world.command(HostCommand::Remove(bot.id));
    }
    assert_eq!(pairs(&mut world), picked());
}

#[test]
fn the_next_host_is_handed_the_pairs() {
    let mut world = with_ana_and_ben_paired(false);
    let ana = world.clients[0].state().me().unwrap().id;
    world.command(HostCommand::HandOver { to: ana, bot_stays: true });
    world.run_for(secs(1));
    world.inject(0, ToHost::Accept { able: true, site: None }.encode());
    world.run_for(secs(1));
    let snapshot = world.clients[0].received.iter().find_map(|bytes| match ToGuest::decode(bytes) {
        Ok(Some(ToGuest::TableSnapshot(snapshot))) => Some(snapshot),
        _ => None,
    });
    let saved = SavedTable::read(&snapshot.unwrap(), 0).unwrap();
    let mut next = Host::resume(saved, world.secrets(), world.now);
    assert_eq!(pairs_of(&next.roster()), picked());
    (0..2).for_each(|_| next.handle_command(HostCommand::AddBot(Level::Easy), world.now));
    let of_six = pairs_of(&next.roster());
    assert!(of_six.len() == 3 && of_six.is_superset(&picked()), "{of_six:?}");
}

#[test]
fn nobody_is_paired_with_themselves_or_a_stranger_or_during_a_game() {
    let mut world = with_ana_and_ben_paired(false);
    let screen = world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None);
    world.run_for(secs(1));
    let before @ [first, second, ..] = order(&world);
    let hindrance = |world: &mut World, other| {
        world.command(PeopleCommand::Pair(first, other).into());
        world.run_for(secs(1));
        assert_eq!(order(world), before);
        world.clients[screen].updates.drain(..).find_map(|update| match update {
            Update::Refused(Refusal::Hindered(why)) => Some(why),
            _ => None,
        })
    };
    assert_eq!([first, Default::default()].map(|it| hindrance(&mut world, it)), [Some(Hindrance::NotNow); 2]);
    world.command(HostCommand::Start);
    assert_eq!(hindrance(&mut world, second), Some(Hindrance::GameRunning));
}
