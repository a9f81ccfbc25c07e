//! People who come once a game has begun, and seats that move to another device.

use wildstack_game::{Action, Level, Presence, Seed, Shuffle, Stream, Viewer};
use wildstack_net_types::JoinRoute;
use wildstack_protocol::{
    Capabilities, Denial, Fairness, GameLog, Greeting, Hello, Hindrance, HostCommand, Latecomer, NewsKind,
    PeopleCommand, Refusal, Status, ToGuest, Update,
};
use wildstack_replay::Replay;
use wildstack_table::{JoinPurpose, Person, TableSettings};
use wildstack_test_kit::playout::any_rules_for;
use wildstack_test_kit::world::World;

use crate::script::{Script, lobby, match_to, secs, untimed};

pub const ANA: usize = 0;
pub const BEN: usize = 1;
pub const SCREEN: usize = 2;

/// The bots have the first seats, and Ana and Ben play by themselves. The host's own screen watches.
pub fn under_way(seed: u64, settings: TableSettings, bots: usize) -> World {
    let mut world = World::new(seed, settings, bots);
    for name in ["Ana", "Ben"] {
        world.join(name, Some(Level::Normal));
        world.run_for(secs(1));
    }
    world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None);
    world.command(HostCommand::Start);
    world.run_for(secs(8));
    world
}

pub fn wait(world: &mut World, name: &str) -> (usize, Latecomer) {
    let purpose = JoinPurpose::Play { name: name.to_owned(), wait: true };
    let client = world.arrive(purpose, JoinRoute::Invite, None, Some(Level::Normal));
    world.run_for(secs(1));
    (client, world.clients[SCREEN].state().latecomers.last().expect("the host sees them").clone())
}

/// Gives why it was refused, if it was.
pub fn order(world: &mut World, command: PeopleCommand) -> Option<Hindrance> {
    let before = world.clients[SCREEN].updates.len();
    world.command(command.into());
    world.run_for(secs(1) / 10);
    world.clients[SCREEN].updates[before..].iter().find_map(|update| match update {
        &Update::Refused(Refusal::Hindered(why)) => Some(why),
        _ => None,
    })
}

pub fn log(world: &World, client: usize) -> &GameLog {
    world.clients[client].state().game.as_ref().unwrap()
}

pub fn news(world: &World, client: usize) -> Vec<NewsKind> {
    let updates = world.clients[client].updates.iter();
    updates.filter_map(|it| if let Update::News(news) = it { Some(news.kind) } else { None }).collect()
}

pub fn end_of_round(world: &mut World, round: usize) {
    assert!(world.run_until(secs(6000), |it| it.truth().finished_rounds() >= round));
    world.run_for(secs(1));
}

fn assert_verifies(replay: &Replay) {
    let (read, damage) = Replay::read(&replay.to_bytes()).unwrap();
    assert_eq!((&read, damage), (replay, None));
    for round in 0..read.rounds().len() {
        assert!(matches!(read.audit(round), Some(Ok(Shuffle::Shared(_)))), "round {round}");
    }
}

/// Has the programs that connect from now on be ones that know nothing of all this.
fn age(world: &mut World) {
    world.tamper = |message| {
        let Hello::Ours(rest) = Hello::of(&message) else { return message };
        Greeting::decode(rest).unwrap().1.unwrap().encode(Capabilities::EMOTES)
    };
}

#[test]
fn a_latecomer_plays_on_with_a_bots_hand_and_the_replay_has_both_names() {
    let mut world = under_way(1, untimed(), 1);
    let (spectator, bot) = (world.watch(), world.id(0));
    world.unplug(BEN, secs(3));
    let (zoe, latecomer) = wait(&mut world, "Zoe");
    assert_eq!((&*latecomer.name, latecomer.no_next_round), ("Zoe", Some(Hindrance::NoNextRound)));
    assert_eq!(
        (world.clients[zoe].view().viewer(), news(&world, zoe)),
        (Viewer::Public, vec![NewsKind::Waiting])
    );
    assert!(world.clients[ANA].state().latecomers.is_empty(), "only the host is told");

    let (give, steps) = (PeopleCommand::GiveSeat(latecomer.link, bot), world.truth().steps().len());
    assert_eq!([give, give].map(|it| order(&mut world, it)), [None, Some(Hindrance::NotWaiting)]);
    assert_eq!(world.clients[zoe].view().viewer(), Viewer::Seat(0));
    world.crash_host();
    world.resume_host();
    end_of_round(&mut world, 1);
    world.run_for(secs(30));

    let truth = world.truth().replay();
    assert_verifies(&truth);
    assert_eq!(truth.header().names, ["Zoe", "Ana", "Ben"]);
    assert_eq!(wildstack_protocol::noted_bot(truth.header(), 0).unwrap_or_default(), "");
    assert_eq!([steps, steps + 1].map(|at| truth.header().names_at((0, at)).remove(0)), ["Pip", "Zoe"]);
    for client in [ANA, BEN, zoe] {
        assert_eq!(log(&world, client).replay, truth, "client {client}");
    }
    assert_eq!(log(&world, spectator).replay.header(), truth.header());
    let verdicts = [ANA, zoe].map(|client| log(&world, client).fairness.clone().unwrap());
    assert_eq!((verdicts, world.notices.len()), ([Fairness::Verified, Fairness::Unchecked], 0));
    let told = world.clients[ANA].updates.iter().filter(|it| matches!(it, Update::Game { .. }));
    assert_eq!(told.count(), 1, "nobody else hears the game again");
}

#[test]
fn a_match_gains_a_seat_and_every_round_of_it_still_verifies() {
    for seed in 0..8 {
        let mut rules = any_rules_for(3, &mut Seed::from_number(seed).dice(Stream::Shuffle));
        rules.set("points_to_win", "5000").unwrap();
        let settings = TableSettings { rules, capacity: 2, spectator_delay_secs: Some(5), ..untimed() };
        let mut world = under_way(seed, settings, 0);
        let spectator = world.watch();
        let (zoe, latecomer) = wait(&mut world, "Zoe");
        assert_eq!(order(&mut world, PeopleCommand::DealIn(latecomer.link)), None);
        end_of_round(&mut world, 1);
        assert_eq!(log(&world, zoe).viewer, Viewer::Public, "she sees no card of the round that she came in");
        if seed % 2 == 0 {
            world.unplug(BEN, secs(10));
        }
        assert!(world.run_until(secs(60), |it| it.truth().round_count() == 2));
        if seed % 4 < 2 {
            world.crash_host();
            world.resume_host();
        }
        end_of_round(&mut world, 2);
        assert_eq!(log(&world, zoe).fairness, Some(Fairness::Verified), "seed {seed}");
        end_of_round(&mut world, 3);
        world.run_for(secs(5));

        let truth = world.truth().replay();
        assert_verifies(&truth);
        let seats = |round| world.truth().round_steps(round)[0].seats().unwrap()[2];
        assert_eq!([0, 1].map(seats), [Presence::Left, Presence::Here]);
        assert!([ANA, BEN, zoe].iter().all(|&client| log(&world, client).replay == truth), "seed {seed}");
        assert_eq!(log(&world, spectator).standings.scores(), world.truth().standings().scores());
        let mut updates = world.clients.iter().flat_map(|client| &client.updates);
        assert!(!updates.any(|it| matches!(it, Update::Judged(Fairness::Doubted(_)))), "seed {seed}");
        assert_eq!(world.notices, []);
    }
}

#[test]
fn an_older_spectator_is_told_the_wider_match_afresh_and_an_older_player_keeps_it_as_it_is() {
    let mut world = under_way(1, match_to("5000"), 0);
    let (_, latecomer) = wait(&mut world, "Zoe");
    age(&mut world);
    let spectator = world.watch();
    order(&mut world, PeopleCommand::DealIn(latecomer.link));
    end_of_round(&mut world, 2);
    assert_eq!(*world.clients[spectator].view(), *world.truth().public());
    let is_new = |it: &Vec<u8>| ToGuest::decode(it).unwrap().unwrap().needs() != Capabilities::NONE;
    assert!(!world.clients[spectator].received.iter().any(is_new));

    let mut world = under_way(1, match_to("5000"), 0);
    let (_, latecomer) = wait(&mut world, "Zoe");
    age(&mut world);
    world.cut(BEN, false);
    world.run_for(secs(3));
    assert_eq!(order(&mut world, PeopleCommand::DealIn(latecomer.link)), Some(Hindrance::OlderPlayer));
}

#[test]
fn nobody_who_has_held_a_hand_of_this_round_gets_a_second() {
    let mut world = under_way(1, TableSettings { pace_ms: 5000, ..match_to("5000") }, 2);
    let (bot, ana) = (world.id(0), world.id(2));
    world.clients[BEN].guest.rename("Benno");
    world.flush();
    world.run_for(secs(1));
    world.act(BEN, Action::Leave);
    world.unplug(ANA, secs(20));
    for name in ["Ben", "BENNO"] {
        let (_, latecomer) = wait(&mut world, name);
        for seat in [bot, ana] {
            let give = PeopleCommand::GiveSeat(latecomer.link, seat);
            assert_eq!(order(&mut world, give), Some(Hindrance::KnowsAHand), "{name}");
        }
    }
    let (_, second_ana) = wait(&mut world, "Ana");
    assert_eq!((&second_ana.seats, second_ana.namesake), (&vec![ana], Some(ana)));

    end_of_round(&mut world, 1);
    let link = world.host().latecomers()[0].link;
    assert_eq!(order(&mut world, PeopleCommand::GiveSeat(link, ana)), Some(Hindrance::SeatInUse));
    assert_eq!(order(&mut world, PeopleCommand::GiveSeat(link, bot)), None);
}

#[test]
fn a_seat_moves_to_a_new_device_and_the_old_token_is_dead_also_after_a_restart() {
    let mut world = under_way(1, TableSettings { endpoint: Some(Default::default()), ..untimed() }, 1);
    let keys =
        |world: &World| world.clients[ANA].pass.clone().unwrap().failover_keys.unwrap().others[0].clone();
    let (ben, old_key, old_pass) = (world.id(2), keys(&world), world.clients[BEN].pass.clone());
    let (new, latecomer) = wait(&mut world, "ben");
    assert_eq!(order(&mut world, PeopleCommand::GiveSeat(latecomer.link, latecomer.namesake.unwrap())), None);
    assert_eq!(world.denial(BEN), Some(Denial::Moved));
    assert_eq!(*world.clients[new].view(), world.truth().round().view(Viewer::Seat(2)));
    assert_eq!(world.clients[new].state().me().map(|me| (me.id, &*me.name)), Some((ben, "Ben")));
    assert!(keys(&world).key != old_key.key && keys(&world).fingerprint != old_key.fingerprint);

    world.crash_host();
    world.resume_host();
    let purpose = JoinPurpose::Play { name: "Ben".into(), wait: false };
    let old = world.arrive(purpose, JoinRoute::Invite, old_pass, None);
    assert_eq!((world.denial(old), world.clients[old].received.len()), (Some(Denial::Moved), 1));
    end_of_round(&mut world, 1);
    assert_eq!(log(&world, new).replay, world.truth().replay());
}

#[test]
fn a_locked_table_with_no_spectators_still_hears_of_a_player_on_a_new_device() {
    let mut world = under_way(1, TableSettings { spectator_delay_secs: None, ..untimed() }, 1);
    let (zoe, stranger) = wait(&mut world, "Zoe");
    assert_eq!(world.clients[zoe].state().status, Status::AwaitingApproval);
    assert!(world.clients[zoe].state().game.is_none());
    world.command(HostCommand::AnswerJoinRequest(stranger.link, false));
    assert_eq!(world.denial(zoe), Some(Denial::TurnedAway));

    world.command(HostCommand::SetLocked(true));
    world.unplug(BEN, secs(600));
    let (new, latecomer) = wait(&mut world, "Ben");
    order(&mut world, PeopleCommand::GiveSeat(latecomer.link, latecomer.namesake.unwrap()));
    assert_eq!(log(&world, new).viewer, Viewer::Seat(2));
}

#[test]
fn one_who_waits_keeps_their_place_as_spectators_are_turned_away_and_let_in_again() {
    let mut world = under_way(1, untimed(), 1);
    let (zoe, latecomer) = wait(&mut world, "Zoe");
    for (delay, status) in [(None, Status::AwaitingApproval), (Some(0), Status::Connected)] {
        world.command(HostCommand::SetSpectating(delay));
        world.run_for(secs(5));
        assert_eq!(world.clients[zoe].state().status, status);
        assert_eq!(Vec::from_iter(world.host().latecomers().iter().map(|it| it.link)), [latecomer.link]);
    }
    world.command(HostCommand::SetPaused(true));
    world.run_for(secs(1));
    assert_eq!(*world.clients[zoe].view(), *world.truth().public());
}

#[test]
fn an_older_program_that_has_asked_to_come_in_is_told_to_update_once_a_blitz_begins() {
    let mut world = lobby(2, untimed());
    world.command(HostCommand::SetAsksApproval(true));
    age(&mut world);
    let zoe = world.join("Zoe", None);
    world.run_for(secs(1));
    assert_eq!(world.clients[zoe].state().status, Status::AwaitingApproval);
    world.command(HostCommand::SetRule("blitz".into(), "90".into()));
    world.command(HostCommand::Start);
    assert_eq!(world.denial(zoe), Some(Denial::Newer));
}

#[test]
fn a_match_that_has_ended_early_is_not_handed_to_an_older_program() {
    let mut world = under_way(1, match_to("5000"), 0);
    age(&mut world);
    world.cut(BEN, false);
    world.run_for(secs(3));
    order(&mut world, PeopleCommand::EndMatch);
    world.command(HostCommand::HandOver { to: world.id(1), bot_stays: true });
    world.run_for(secs(1));
    assert!(world.clients[SCREEN].updates.contains(&Update::Refused(Refusal::SuccessorTooOld)));
}

#[test]
fn in_the_lobby_of_a_shared_screen_the_host_is_asked_about_a_namesake_of_one_who_is_offline() {
    let mut world = World::new(1, TableSettings { shared_screen: true, ..untimed() }, 0);
    world.person = Some(Person::default());
    let old = world.join("Ben", None);
    world.run_for(secs(1));
    world.unplug(old, secs(600));
    let (new, ben) = (world.join("Ben", None), world.id(0));
    world.run_for(secs(1));
    let link = world.host().latecomers()[0].link;
    world.command(PeopleCommand::GiveSeat(link, ben).into());
    world.run_for(secs(1));
    assert_eq!(world.clients[new].state().me().map(|me| me.id), Some(ben));
}
