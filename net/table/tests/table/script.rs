//! What most tests start from, and do.

use std::time::Duration;

use wildstack_game::{Action, Event, Glimpse};
use wildstack_protocol::{Denial, Ending, HostCommand, PlayerId, Update};
use wildstack_table::{Host, RunningMatch, TableSettings};
use wildstack_test_kit::world::World;

pub const fn secs(secs: u64) -> Duration {
    Duration::from_secs(secs)
}

/// A game that has just been dealt to people whom the test plays. Client `n` has seat `n`.
pub fn dealt(people: usize, settings: TableSettings) -> World {
    let mut world = lobby(people, settings);
    world.command(HostCommand::Start);
    world.run_for(Duration::from_millis(100));
    world
}

pub fn lobby(people: usize, settings: TableSettings) -> World {
    let mut world = World::new(1, settings, 0);
    for name in ["Ana", "Ben", "Cleo", "Dev"].into_iter().take(people) {
        world.join(name, None);
        world.run_for(secs(1));
    }
    world
}

pub fn untimed() -> TableSettings {
    TableSettings { turn_timer_secs: None, ..TableSettings::default() }
}

pub fn match_to(points: &str) -> TableSettings {
    let mut settings = TableSettings::default();
    settings.rules.set("points_to_win", points).unwrap();
    settings
}

pub trait Script {
    /// The seat on turn makes its first legal move, unless the host is about to.
    fn make_a_move(&mut self);
    fn finish_the_round(&mut self);
    /// That of whoever is at this place in the roster.
    fn id(&self, index: usize) -> PlayerId;
    fn truth(&self) -> &RunningMatch;
    fn events(&self, client: usize) -> impl Iterator<Item = Event<Glimpse>>;
    /// Runs until `client` has seen `event`, and gives how many whole seconds that took.
    fn secs_until(&mut self, client: usize, event: Event<Glimpse>) -> u64;
    fn denial(&mut self, client: usize) -> Option<Denial>;
    /// Why the host turns `action` down.
    fn refusal(&mut self, client: usize, action: Action) -> String;
    fn last_refusal(&mut self, client: usize) -> String;
}

impl Script for World {
    fn make_a_move(&mut self) {
        let seat = self.truth().round().turn();
        let view = self.clients[seat].view();
        if let Some(&action) = view.legal().first().filter(|_| view.forced().is_none()) {
            self.act(seat, action);
        }
        self.run_for(secs(1));
    }

    fn finish_the_round(&mut self) {
        while !self.truth().round_is_over() {
            self.make_a_move();
        }
    }

    fn id(&self, index: usize) -> PlayerId {
        self.host.as_ref().unwrap().roster().players[index].id
    }

    fn truth(&self) -> &RunningMatch {
        self.host.as_ref().and_then(Host::game).expect("a game is on the table")
    }

    fn events(&self, client: usize) -> impl Iterator<Item = Event<Glimpse>> {
        self.clients[client]
            .state()
            .game
            .iter()
            .flat_map(|game| game.timeline.steps().iter())
            .flat_map(|step| step.events().to_vec())
    }

    fn secs_until(&mut self, client: usize, event: Event<Glimpse>) -> u64 {
        let (start, before) = (self.now, self.events(client).count());
        let came = self.run_until(secs(900), |world| world.events(client).skip(before).any(|it| it == event));
        assert!(came, "{event:?} never came");
        (self.now - start).as_secs_f32().round() as u64
    }

    fn denial(&mut self, client: usize) -> Option<Denial> {
        self.run_for(secs(1));
        if let Ending::Denied(denial) = self.clients[client].ending()? { Some(*denial) } else { None }
    }

    fn refusal(&mut self, client: usize, action: Action) -> String {
        self.act(client, action);
        self.last_refusal(client)
    }

    fn last_refusal(&mut self, client: usize) -> String {
        self.run_for(Duration::from_millis(100));
        match self.clients[client].updates.last() {
            Some(Update::Refused(why)) => why.to_string(),
            other => panic!("no refusal, but {other:?}"),
        }
    }
}
