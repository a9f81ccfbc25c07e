//! What someone can do who has only the public half of a group's code, or an older program.

use std::time::Duration;

use wildstack_net_types::{ConnectError, Endpoint, RoomCode, Secrets};
use wildstack_protocol::{
    Capabilities, Denial, Greeting, Group, HostCommand, Regular, Score, Status, ToGuest, ToHost, Token,
};
use wildstack_table::{Guest, JoinPurpose, TableSettings};
use wildstack_test_kit::world::World;

fn run(world: &mut World) {
    world.run_for(Duration::from_secs(5));
}

fn online() -> World {
    World::new(1, TableSettings { endpoint: Some(Endpoint::default()), ..TableSettings::default() }, 0)
}

fn of_a_group() -> (World, RoomCode) {
    let mut world = online();
    world.command(HostCommand::NameGroup("Friday".into()));
    let code = world.host().code().clone();
    (world, code)
}

fn with_a_guessed_secret(code: &RoomCode) -> RoomCode {
    format!("{}{}", code.public_part(), "A".repeat(16)).parse().unwrap()
}

fn come_by(world: &mut World, code: &RoomCode) -> usize {
    let (client, purpose) = (world.join("Ana", None), JoinPurpose::Play { name: "Ana".into(), wait: false });
    let mut guest = Guest::new(purpose, None, world.secrets(), world.now).coming_by(Some(code));
    // The call is under way already.
    guest.poll_output();
    world.clients[client].guest = guest;
    client
}

#[test]
fn a_stranger_who_answers_for_a_group_hears_only_knocks_and_ends_nobodys_wait() {
    let (mut world, code) = of_a_group();
    let now = world.now;
    world.host().handle_new_code(with_a_guessed_secret(&code), now);
    let ana = come_by(&mut world, &code);
    assert!(world.run_until(Duration::from_secs(5), |world| world.clients[ana].link.is_some()));
    world.tell(ana, ToGuest::Denied(Denial::Removed).encode());
    world.run_for(Duration::from_secs(600));
    let is_a_knock =
        |sent: &Vec<u8>| matches!(ToHost::decode(sent), Ok(Some(ToHost::Knock { proof: None, .. })));
    assert!(world.clients[ana].sent.len() > 10 && world.clients[ana].sent.iter().all(is_a_knock));
    assert_eq!(world.clients[ana].state().status, Status::Early(ConnectError::OtherTable));

    let now = world.now;
    world.host().handle_new_code(code, now);
    assert!(world.run_until(Duration::from_secs(6), |world| world.clients[ana].state().seated));
}

#[test]
fn a_stranger_who_calls_gets_no_seat_by_a_greeting_or_by_anothers_proof() {
    let (mut world, code) = of_a_group();
    let ana = come_by(&mut world, &code);
    run(&mut world);
    let overheard = world.clients[ana].sent[..3].to_vec();
    let (rude, copycat) = (world.join("Eve", None), come_by(&mut world, &with_a_guessed_secret(&code)));
    assert!(world.run_until(Duration::from_secs(5), |world| world.clients[copycat].link.is_some()));
    overheard.into_iter().for_each(|message| world.inject(copycat, message));
    run(&mut world);
    assert_eq!(world.clients[rude].ending(), Some(&Denial::TurnedAway.into()));
    assert!(world.clients[ana].state().seated && world.clients[ana].ending().is_none());
    assert_eq!(world.host().roster().players.len(), 1);
}

#[test]
fn a_guest_cannot_write_the_standings_of_a_group_that_has_had_one_host() {
    let (mut world, code) = of_a_group();
    let ana = come_by(&mut world, &code);
    run(&mut world);
    let (true_one, mut secrets) = (world.clients[ana].state().group.clone().unwrap(), Secrets::new([1; 32]));
    let regulars =
        vec![Regular { before: Score { games: 9, wins: 9, points: 9 }, ..true_one.regulars[0].clone() }];
    let known = Group { evening: true_one.evening - 1, regulars, ..true_one.clone() };
    world.inject(ana, ToHost::Regular { key: Token::random(&mut secrets), known: Some(known) }.encode());
    run(&mut world);
    assert_eq!(world.clients[ana].state().group, Some(true_one));
}

#[test]
fn an_older_program_stays_at_a_table_that_becomes_a_groups_and_is_not_handed_it() {
    let mut world = online();
    let old = world.join("Old", None);
    run(&mut world);
    world.inject(old, Greeting::Watch(None).encode(Capabilities::OURS.without(Capabilities::GROUPS)));
    run(&mut world);
    world.command(HostCommand::NameGroup("Friday".into()));
    run(&mut world);
    let state = world.clients[old].state();
    assert!(state.seated && state.group.is_none() && state.roster.as_ref().unwrap().code.is_none());
    world.command(HostCommand::HandOver { to: state.me().unwrap().id, bot_stays: false });
    assert!(world.host().is_live());
}
