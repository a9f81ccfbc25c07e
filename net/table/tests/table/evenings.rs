//! Slow players, pauses, and hosts who stream.

use wildstack_game::{Action, Card, Event, Game, Position, Presence, Rules, Seed, Side};
use wildstack_net_types::JoinRoute;
use wildstack_protocol::{Denial, Emote, Halt, HostCommand, Status, ToHost, Update};
use wildstack_table::{JoinPurpose, TableSettings};

use crate::script::{Script, dealt, lobby, secs, untimed};

#[test]
fn a_relaxed_table_times_out_skips_and_removes_nobody() {
    let mut world = dealt(3, TableSettings::default());
    world.unplug(1, secs(5000));
    world.secs_until(0, Event::WentAway { seat: 1 });
    world.command(HostCommand::SetRelaxed(true));
    world.run_for(secs(3600));
    assert_eq!(world.events(0).last(), Some(Event::CameBack { seat: 1 }));
    assert_eq!(world.clients[0].state().turn_time_left(world.now), None);

    world.command(HostCommand::SetRelaxed(false));
    assert_eq!(world.secs_until(0, Event::WentAway { seat: 1 }), 8);
}

#[test]
fn a_pause_stops_every_timer_and_survives_a_restart() {
    let mut world = dealt(3, TableSettings::default());
    world.unplug(2, secs(5000));
    world.run_for(secs(20));
    world.command(HostCommand::SetPaused(true));
    let steps = world.truth().steps().len();
    world.run_for(secs(1000));
    assert_eq!(world.refusal(0, Action::Draw), "the host has paused the table");
    let watcher = world.clients[1].state();
    assert_eq!(
        (
            watcher.turn_time_left(world.now),
            watcher.removal_time_left(world.id(2), world.now).unwrap().as_secs()
        ),
        (None, 168)
    );
    assert_eq!(world.truth().steps().len(), steps);

    world.command(HostCommand::SetPaused(false));
    assert_eq!(world.secs_until(1, Event::TimedOut { seat: 0 }), 40);
    world.command(HostCommand::SetPaused(true));
    world.crash_host();
    world.resume_host();
    world.run_for(secs(10));
    assert_eq!(world.clients[1].state().halt(), Some(Halt::Paused));
}

#[test]
fn a_bot_plays_for_a_seat_that_is_back_soon_even_with_its_phone_locked() {
    let mut world = dealt(2, untimed());
    world.clients[0].guest.step_away();
    world.flush();
    world.run_for(secs(6));
    assert_eq!(world.clients[1].view().turn(), 1, "the bot has moved");
    world.unplug(0, secs(170));
    world.run_for(secs(400));
    assert_eq!(world.clients[1].view().presence(0), Presence::Here);
    world.clients[0].guest.wake();
    world.flush();
    world.run_for(secs(1));
    assert!(!world.clients[1].state().player_in(0).unwrap().stand_in);
}

#[test]
fn automatic_uno_is_shown_to_all_and_comes_before_the_play() {
    let cards = |names: &str| {
        names.split(' ').map(|name| Card::parse(name, Side::Light).unwrap()).collect::<Vec<_>>()
    };
    let (mut position, seed) = (Position::default(), Seed::from_number(1));
    (position.hands, position.discards) =
        (vec![cards("red-1 blue-2"), cards("blue-3 blue-4")], cards("red-5"));
    let mut world = lobby(2, untimed());
    let now = world.now;
    world.host().rig(Game::from_position(Rules::default(), &position, seed).unwrap(), seed, None, now);
    world.command(HostCommand::SetAutoUno(world.id(0), true));
    world.run_for(secs(1));
    assert!(world.clients[1].state().player_in(0).unwrap().auto_uno);
    world.make_a_move();
    assert!(world.clients[1].view().has_called(0));
    assert_eq!(world.refusal(1, Action::Catch), "there is nobody to catch");
}

#[test]
fn seats_are_reordered_in_the_lobby_only() {
    let mut world = lobby(3, untimed());
    for command in [
        HostCommand::MoveUp(world.id(2)),
        HostCommand::MoveUp(world.id(0)),
        HostCommand::MoveUp(Default::default()),
        HostCommand::Start,
        HostCommand::MoveUp(world.id(1)),
    ] {
        world.command(command);
    }
    world.run_for(secs(1));
    assert_eq!(world.truth().header().names, ["Ana", "Cleo", "Ben"]);
}

#[test]
fn a_command_for_a_player_who_has_gone_hits_nobody_else() {
    let mut world = lobby(3, untimed());
    let ben = world.id(1);
    (0..2).for_each(|_| world.command(HostCommand::Remove(ben)));
    world.command(HostCommand::SetAutoUno(ben, true));
    let players = world.host().roster().players;
    let left: Vec<_> = players.iter().map(|it| (it.name.as_str(), it.auto_uno)).collect();
    assert_eq!(left, [("Ana", false), ("Cleo", false)]);
}

#[test]
fn an_emote_reaches_the_shared_screen() {
    let mut world = dealt(2, untimed());
    let screen = world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None);
    world.run_for(secs(1));
    world.inject(1, ToHost::Emote(Emote::Nice).encode());
    world.run_for(secs(1));
    assert!(world.clients[screen].updates.contains(&Update::Emote(world.id(1), Emote::Nice)));
}

#[test]
fn a_new_player_is_told_nothing_until_the_host_approves() {
    let mut world = lobby(1, TableSettings { asks_approval: false, ..untimed() });
    world.command(HostCommand::SetAsksApproval(true));
    let (screen, ben, eve) = (
        world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None),
        world.join("Ben", None),
        world.join("Eve", None),
    );
    world.restart(0);
    world.run_for(secs(60));
    assert!(
        world.clients[ben].state().status == Status::AwaitingApproval
            && world.clients[ben].received.len() == 1
    );
    assert_eq!(world.clients[0].state().roster.as_ref().unwrap().join_requests, []);

    for (link, name) in world.clients[screen].state().roster.clone().unwrap().join_requests {
        world.command(HostCommand::AnswerJoinRequest(link, name == "Ben"));
    }
    assert_eq!(world.denial(eve), Some(Denial::TurnedAway));
    assert!(world.clients[ben].state().seated);
}

#[test]
fn a_replaced_invite_takes_players_back_and_nobody_else() {
    let mut world = lobby(2, untimed());
    world.command(HostCommand::ReplaceInvite);
    let code = world.host().code().clone();
    assert!(world.host().former_code().is_some_and(|former| *former != code));
    let (ana, pass) = (JoinPurpose::Play { name: "Ana".into(), wait: true }, world.clients[0].pass.clone());
    let [back, stranger] =
        [pass, None].map(|pass| world.arrive(ana.clone(), JoinRoute::FormerInvite, pass, None));
    assert_eq!(world.denial(stranger), Some(Denial::OldInvite));
    assert_eq!(
        [back, 1].map(|client| world.clients[client].state().roster.clone().unwrap().code),
        [Some(code.clone()), Some(code)]
    );
}
