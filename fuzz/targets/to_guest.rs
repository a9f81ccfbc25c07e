//! Whatever a host sends, a guest passes on only updates that fit, and its view can be used.

#![no_main]

mod table;

use wildstack_protocol::TableState;

libfuzzer_sys::fuzz_target!(|messages: Vec<Vec<u8>>| {
    let mut world = table::dealt();
    for message in messages {
        world.clients[0].guest.handle_message(&message, world.now);
    }
    world.flush();
    let mut screen = TableState::default();
    for update in &world.clients[0].updates {
        screen.apply(update, world.now).unwrap();
        for view in screen.game.iter().map(|game| game.view()) {
            assert!(view.legal().into_iter().all(|action| view.check(action).is_ok()));
        }
    }
});
