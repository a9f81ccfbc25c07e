//! Whatever arrives, nothing panics and no game is harmed. `fuzz/` goes on where these stop.

use std::sync::LazyLock;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use wildstack_game::Seed;

use super::{dealt, secs, untimed};
use crate::protocol::{Greeting, Hello, ToGuest, ToHost};
use crate::signal::FromServer;
use crate::{Guest, JoinPurpose, Update};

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

#[test]
fn every_real_message_decodes_to_what_encodes_to_it() {
    for message in &TRAFFIC[0] {
        let again = match Hello::of(message) {
            Hello::Ours(rest) => Greeting::decode(rest).unwrap().unwrap().encode(),
            _ => ToHost::decode(message).unwrap().unwrap().encode(),
        };
        assert_eq!(again, *message);
    }
    assert!(TRAFFIC[1].iter().all(|message| ToGuest::decode(message).unwrap().unwrap().encode() == *message));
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
    fn a_guest_passes_on_only_updates_that_fit_whatever_the_host_sends(messages in mangled(&TRAFFIC[1])) {
        let mut guest = Guest::new(JoinPurpose::Watch, None, Seed::from_number(1), Duration::ZERO);
        guest.handle_open(Duration::ZERO, Duration::ZERO);
        messages.iter().for_each(|message| guest.handle_message(message, Duration::ZERO));
        let mut screen = crate::TableState::default();
        while let Some(output) = guest.poll_output() {
            if let crate::GuestOutput::Update(update) = output {
                prop_assert!(screen.apply(&update, Duration::ZERO).is_ok());
                prop_assert!(!matches!(update, Update::Refused(why) if why.contains(char::is_control)));
            }
        }
    }

    #[test]
    fn no_peer_can_speak_as_the_signalling_server(
        kind in "OPEN|ID-TAKEN|ERROR|OFFER|[A-Z]{0,6}",
        payload in r#"\{"msg":"x"\}|\{"sdp":\{"sdp":"v=0"\},"connectionId":"c"\}|[0-9]|null|\[\]|.{0,9}"#,
    ) {
        let parsed = FromServer::parse(&format!(r#"{{"type":"{kind}","src":"peer","payload":{payload}}}"#));
        let is_harmless = matches!(parsed, None | Some(FromServer::Relayed { .. } | FromServer::Expired));
        prop_assert!(is_harmless);
    }
}
