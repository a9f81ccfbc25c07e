//! Whatever arrives, nothing panics and no game is harmed. `fuzz/` goes on where these stop.

use std::sync::LazyLock;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use wildstack_net_types::Secrets;
use wildstack_protocol::TableState;
use wildstack_table::{Guest, GuestOutput, JoinPurpose};

use crate::script::{Script, dealt, secs, untimed};

/// What one guest sent and received in a whole round, with a restart in it.
static TRAFFIC: LazyLock<[Vec<Vec<u8>>; 2]> = LazyLock::new(|| {
    let mut world = dealt(2, untimed());
    world.restart(0);
    world.run_for(secs(1));
    world.finish_the_round();
    [world.clients[0].sent.clone(), world.clients[0].received.clone()]
});

/// Real messages, some of them with a byte changed, cut short, or replaced by noise.
fn mangled(real: &'static [Vec<u8>]) -> impl Strategy<Value = Vec<Vec<u8>>> {
    let harm = (any::<Index>(), any::<Index>(), 0..3, prop::collection::vec(any::<u8>(), 1..40));
    prop::collection::vec(harm, 1..6).prop_map(|harms| {
        let mut messages = real.to_vec();
        for (message, place, kind, noise) in harms {
            let message = message.get_mut(&mut messages);
            match kind {
                0 if !message.is_empty() => *place.get_mut(message) = noise[0],
                1 => message.truncate(place.index(message.len() + 1)),
                _ => *message = noise,
            }
        }
        messages
    })
}

proptest! {
    #[test]
    fn a_game_finishes_whatever_one_guest_sends(messages in mangled(&TRAFFIC[0][..12])) {
        let mut world = dealt(3, untimed());
        messages.into_iter().for_each(|message| world.inject(2, message));
        world.run_for(secs(1));
        world.restart(2);
        world.run_for(secs(1));
        world.finish_the_round();
        prop_assert!(world.clients[0].view().winner().is_some());
    }

    #[test]
    fn what_a_guest_passes_on_can_be_shown_and_played_whatever_the_host_sends(messages in mangled(&TRAFFIC[1])) {
        let mut guest = Guest::new(JoinPurpose::Watch, None, Secrets::new([1; 32]), Duration::ZERO);
        guest.handle_open(Duration::ZERO, Duration::ZERO);
        messages.iter().for_each(|message| guest.handle_message(message, Duration::ZERO));
        let mut screen = TableState::default();
        while let Some(output) = guest.poll_output() {
            if let GuestOutput::Update(update) = output {
                screen.apply(&update, Duration::ZERO).unwrap();
                let mut players = screen.roster.iter().flat_map(|roster| &roster.players);
                prop_assert!(players.all(|player| !player.name.contains(char::is_control)));
                let Some(game) = screen.game.as_ref().filter(|game| !game.timeline.is_empty()) else { continue };
                // Screens index by these.
                let (view, names) = (game.view(), &game.replay.header().names);
                prop_assert!(view.seats() == names.len() && view.turn() < names.len() && game.viewer.seat() < Some(names.len()), "{view:?} for {names:?}");
                for action in view.legal() {
                    prop_assert!(view.check(action).is_ok(), "{action:?} is {:?} in {view:?}", view.check(action));
                }
            }
        }
    }
}
