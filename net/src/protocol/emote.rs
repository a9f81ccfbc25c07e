use std::fmt;

use serde::{Deserialize, Serialize};

/// All that players can say without a microphone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emote {
    Hello,
    Nice,
    Ouch,
    Hmm,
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
