use std::fmt;

use minicbor::{Decode, Encode};

/// All that players can say without a microphone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Emote {
    #[n(0)]
    Hello,
    #[n(1)]
    Nice,
    #[n(2)]
    Ouch,
    #[n(3)]
    Hmm,
    #[n(4)]
    GoodGame,
}

impl Emote {
    pub const ALL: [Self; 5] = [Self::Hello, Self::Nice, Self::Ouch, Self::Hmm, Self::GoodGame];
}

impl fmt::Display for Emote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Hello!", "Nice!", "Ouch!", "Hmm…", "Good game"][*self as usize])
    }
}
