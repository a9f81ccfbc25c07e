use wildstack_game::{Action, Event, Level, Viewer};
use wildstack_net_types::JoinRoute;
use wildstack_protocol::limits::MAX_SPECTATORS;
use wildstack_protocol::{AutoStart, Denial, HostCommand, Update};
use wildstack_table::{JoinPurpose, TableSettings};
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, lobby, secs, untimed};

#[test]
fn at_a_rounds_end_players_get_the_full_log_and_spectators_only_the_points() {
    let mut world = dealt(2, untimed());
    let early = world.watch();
    world.finish_the_round();
    let late = world.watch();
    world.run_for(secs(1));
    assert_eq!(world.clients[1].state().game.as_ref().unwrap().replay, world.records[&1]);
    for spectator in [early, late] {
        assert!(matches!(world.events(spectator).last(), Some(Event::Won { points: 1.., .. })));
        let (_, held) =
            world.clients[spectator].state().game.as_ref().unwrap().replay.rounds()[0].seen_by(Viewer::All);
        let (_, public) = world.records[&1].rounds()[0].seen_by(Viewer::Public);
        assert_eq!(held.collect::<Vec<_>>(), public.collect::<Vec<_>>());
        assert!(!world.clients[spectator].updates.iter().any(|it| matches!(it, Update::Revealed { .. })));
    }
}

#[test]
fn a_spectator_cannot_act_get_a_seat_or_learn_the_code() {
    let mut world = dealt(2, untimed());
    let spectator = world.watch();
    world.run_for(secs(4));
    assert_eq!(world.clients[0].state().roster.as_ref().unwrap().watching, 1);
    assert_eq!(world.refusal(spectator, Action::Draw), "spectators can't act");
    let code = world.host().code().to_string();
    assert!(world.clients[spectator].received.concat().windows(4).all(|bytes| bytes != code.as_bytes()));

    for pass in [None, world.clients[0].pass.clone()] {
        let sneak =
            world.arrive(JoinPurpose::Play { name: "Eve".into(), wait: true }, JoinRoute::Watch, pass, None);
        assert_eq!(world.denial(sneak), Some(Denial::WatchOnly));
    }
}

#[test]
fn a_latecomer_watches_and_is_dealt_into_the_next_game() {
    let mut world = dealt(2, untimed());
    let late =
        world.arrive(JoinPurpose::Play { name: "Eve".into(), wait: true }, JoinRoute::Invite, None, None);
    world.finish_the_round();
    assert_eq!(world.clients[late].view().viewer(), Viewer::Public);
    assert!(!world.clients[late].updates.iter().any(|update| matches!(update, Update::Revealed { .. })));
    world.command(HostCommand::Start);
    world.run_for(secs(1));
    assert_eq!(world.clients[late].view().viewer(), Viewer::Seat(2));
}

#[test]
fn the_host_can_delay_spectators_or_send_them_away() {
    let mut world = dealt(2, untimed());
    world.command(HostCommand::SetSpectating(Some(30)));
    let spectator = world.watch();
    world.run_for(secs(40));
    world.act(0, Action::Draw);
    world.run_for(secs(10));
    world.restart(spectator);
    world.run_for(secs(1));
    assert_eq!(world.clients[spectator].view().hand(0).len(), 7, "coming again gets nobody ahead");
    let drawn = world.truth().steps()[1].seen_by(Viewer::Public).events()[0].clone();
    assert_eq!(world.secs_until(spectator, drawn), 19);

    world.command(HostCommand::SetSpectating(None));
    let another = world.watch();
    assert_eq!([world.denial(spectator), world.denial(another)], [Some(Denial::NoSpectators); 2]);
}

#[test]
fn a_delayed_spectator_gets_all_news_exactly_that_much_later_across_pauses_and_games() {
    let (delay, beat) = (secs(30), std::time::Duration::from_millis(100));
    let settings = TableSettings {
        capacity: 2,
        auto_start: AutoStart::EveryGame,
        pace_ms: 200,
        spectator_delay_secs: Some(30),
        ..untimed()
    };
    let mut world = World::new(1, settings, 1);
    let (screen, spectator) = (world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None), world.watch());
    world.run_for(secs(1));
    assert_eq!(world.clients[spectator].state().delay(), Some(delay));
    world.join("Ana", Some(Level::Normal));
    let picture = |world: &World, client: usize| {
        let state = world.clients[client].state();
        let wins: Vec<_> = state.roster.iter().flat_map(|it| &it.players).map(|player| player.wins).collect();
        (state.game.as_ref().map(|game| (game.number, game.timeline.len())), state.halt(), wins)
    };
    let (mut live, mut late) = (Vec::new(), Vec::new());
    for index in 0..3000 {
        if [200, 400].contains(&index) {
            world.command(HostCommand::SetPaused(index == 200));
        }
        world.run_for(beat);
        live.push(picture(&world, screen));
        late.push(picture(&world, spectator));
    }
    assert!(late.last().unwrap().0.unwrap().0 > 2, "several games have gone by");
    assert_eq!(late[300..], live[..2700]);
    assert!(late[..300].iter().all(|(game, ..)| game.is_none()));
}

#[test]
fn past_the_limit_a_spectator_is_told_that_the_table_is_full() {
    let mut world = lobby(1, untimed());
    for _ in 0..MAX_SPECTATORS / 40 {
        for _ in 0..40 {
            world.watch();
        }
        world.run_for(secs(1));
    }
    assert!(world.clients.iter().all(|client| client.ending().is_none()));
    let (one_more, player) = (world.watch(), world.join("Ben", None));
    assert_eq!([world.denial(one_more), world.denial(player)], [Some(Denial::TooManySpectators), None]);
}
