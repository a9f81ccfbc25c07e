//! Whatever one guest or a stranger sends, the other guest stays in its game.

#![no_main]

mod table;

use std::time::Duration;

use wildstack_net_types::JoinRoute;
use wildstack_protocol::{Hello, VERSION};

const STRANGER: u64 = 99;

libfuzzer_sys::fuzz_target!(|messages: Vec<(u8, Vec<u8>)>| {
    let mut world = table::dealt();
    let now = world.now;
    world.host().handle_open(STRANGER, JoinRoute::Invite, Duration::ZERO, now);
    for (way, message) in messages {
        let now = world.now;
        match way % 4 {
            0 => world.host().handle_message(STRANGER, &[Hello::of_version(VERSION), message].concat(), now),
            1 => world.host().handle_message(STRANGER, &message, now),
            _ => world.inject(0, message),
        }
        world.flush();
        world.run_for(Duration::from_millis(u64::from(way) * 8));
    }
    assert_eq!(world.clients[1].ending(), None);
});
