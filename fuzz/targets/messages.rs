//! What a decoder accepts is the same after another trip. With no table to set up, this tries far
//! more inputs than `to_host` and `to_guest`.

#![no_main]

use wildstack_game::Glimpse;
use wildstack_protocol::{Greeting, Hello, ToGuest, ToHost};
use wildstack_replay::StoredStep;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((capabilities, Some(greeting))) = Greeting::decode(bytes) {
        let again = greeting.encode(capabilities);
        let Hello::Ours(after_hello) = Hello::of(&again) else { panic!("a greeting starts with a hello") };
        assert_eq!(Greeting::decode(after_hello), Ok((capabilities, Some(greeting))));
    }
    if let Ok(Some(message)) = ToHost::decode(bytes) {
        assert_eq!(ToHost::decode(&message.encode()), Ok(Some(message)));
    }
    if let Ok(Some(message)) = ToGuest::decode(bytes) {
        if let ToGuest::Step(stored) = &message
            && let Ok(step) = stored.load::<Glimpse>(0)
        {
            assert_eq!(StoredStep::new(&step, 0).load(0), Ok(step));
        }
        assert_eq!(ToGuest::decode(&message.encode()), Ok(Some(message)));
    }
});
