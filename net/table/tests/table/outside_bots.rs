//! A solo table whose bot is another program, which the test acts out.

use wildstack_game::{Action, Event, Level, Phase, View, Viewer};
use wildstack_net_types::JoinRoute;
use wildstack_protocol::{BotCommand, BotFailure, BotNews, HostCommand, Notice, Refusal, noted_bot};
use wildstack_table::{Host, JoinPurpose, SavedTable, TableSettings, TableSetup};
use wildstack_test_kit::world::World;

use crate::script::{Script, secs, untimed};

/// Ana has drawn and kept a card, so the bot in seat 1 is on turn.
fn on_the_bots_turn() -> World {
    let mut world = World::new(1, untimed(), 0);
    let (settings, secrets) = (TableSettings { seed: Some(1), ..untimed() }, world.secrets());
    let setup =
        TableSetup { settings, own_name: Some("Ana".into()), bots: vec![Level::Easy], secrets, date: 0 };
    let host = Host::resume(SavedTable::with_outside_bots(setup), world.secrets(), world.now);
    let (name, pass) = host.own_seat().unwrap();
    world.host = Some(host);
    world.arrive(JoinPurpose::Play { name, wait: false }, JoinRoute::Own, Some(pass), None);
    world.run_for(secs(1));
    world.command(HostCommand::Start);
    for action in [Action::Draw, Action::Keep] {
        world.run_for(secs(1) / 10);
        world.act(0, action);
    }
    assert!(world.run_until(secs(1), |world| world.truth().public().turn() == 1));
    world
}

fn act(world: &mut World, action: Action) {
    let decision = world.truth().public().decision();
    world.command(HostCommand::ForBot(world.id(1), BotCommand::Act { action, decision }));
}

#[test]
fn it_is_told_its_own_view_and_its_move_waits_for_the_pace_and_for_the_menu() {
    let mut world = on_the_bots_turn();
    let mut view = View::new(world.truth().header().rules, Viewer::Seat(1));
    assert!(
        matches!(&world.bot_news[0], BotNews::Game { header, seat: 1 } if noted_bot(header, 1) == Some("exec"))
    );
    for news in &world.bot_news[1..] {
        let BotNews::Steps(steps) = news else { panic!("{news:?}") };
        steps.iter().for_each(|step| view.apply(step).unwrap());
    }
    assert_eq!(view, world.truth().round().view(Viewer::Seat(1)));

    act(&mut world, Action::Take);
    let why = Refusal::Rules(wildstack_game::Refusal::MustPlayOrDraw);
    assert_eq!(world.bot_news.last(), Some(&BotNews::Refused(Action::Take, why)));
    (0..2).for_each(|_| act(&mut world, Action::Draw));
    world.run_for(secs(1) / 2);
    world.command(HostCommand::SetHeld(true));
    world.run_for(secs(60));
    assert_eq!(world.truth().public().phase(), Phase::Turn);
    world.command(HostCommand::SetHeld(false));
    world.run_for(secs(60));
    assert_eq!(world.truth().public().hand(1).len(), 8);
    assert!(matches!(world.bot_news.last(), Some(BotNews::Steps(_))), "a repeated answer is no mistake");
}

#[test]
fn a_built_in_bot_plays_on_once_the_program_has_failed_or_the_table_is_resumed() {
    let has_moved = |world: &World| {
        let mut events = world.truth().steps().iter().flat_map(|step| step.events());
        events.any(|event| matches!(event, Event::Played { seat: 1, .. } | Event::Drew { seat: 1, .. }))
    };
    let mut world = on_the_bots_turn();
    assert!(!world.run_until(secs(600), has_moved));
    let cause = BotFailure::Exited;
    (0..2).for_each(|_| world.command(HostCommand::ForBot(world.id(1), BotCommand::GiveUp(cause))));
    assert!(world.run_until(secs(5), has_moved));
    assert_eq!(world.notices, [Notice::BotFailed { name: "Pip".into(), cause }]);

    let mut world = on_the_bots_turn();
    world.crash_host();
    world.resume_host();
    assert!(world.run_until(secs(5), has_moved));
}
