use minicbor::{Decode, Encode};
use wildstack_game::Rules;

/// The optional parts of the protocol that a program has. A guest says them in its hello and a host in
/// its welcome, and neither is sent a message that needs another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Capabilities(#[n(0)] u64);

impl Capabilities {
    pub const NONE: Self = Self(0);
    pub const EMOTES: Self = Self(1 << 0);
    pub const VOICE: Self = Self(1 << 1);
    pub const LOOKS: Self = Self(1 << 2);
    /// A host waits for [`Ready`](crate::ToHost::Ready). A guest names it only if it has a person to ask.
    pub const READY: Self = Self(1 << 3);
    pub const CHAT: Self = Self(1 << 4);
    /// It follows a game whose header changes, and one that gains a seat.
    pub const AMENDMENTS: Self = Self(1 << 5);
    /// Changes of name, requests for a pause, seats that move to another device, and the news of all that.
    pub const PEOPLE: Self = Self(1 << 6);
    pub const BLITZ_AND_KNOCKOUT: Self = Self(1 << 7);
    /// It can read a group's code, and keep a group's table.
    pub const GROUPS: Self = Self(1 << 9);
    /// The mercy and modern decks, teams, and the other rules of the third [edition](Rules::edition).
    pub const MORE_RULES: Self = Self(1 << 10);
    /// It passes farewells on, and shows its revocations before it greets.
    pub const SUCCESSION: Self = Self(1 << 11);
    /// All that this version has.
    pub const OURS: Self = Self(
        Self::EMOTES.0
            | Self::VOICE.0
            | Self::LOOKS.0
            | Self::READY.0
            | Self::CHAT.0
            | Self::AMENDMENTS.0
            | Self::PEOPLE.0
            | Self::BLITZ_AND_KNOCKOUT.0
            | Self::GROUPS.0
            | Self::SUCCESSION.0
            | Self::MORE_RULES.0,
    );

    /// What it takes to read the steps of a game by these rules.
    pub fn needed_for(rules: Rules) -> Self {
        match rules.edition() {
            1 => Self::NONE,
            2 => Self::BLITZ_AND_KNOCKOUT,
            _ => Self::MORE_RULES,
        }
    }

    pub fn without(self, lacking: Self) -> Self {
        Self(self.0 & !lacking.0)
    }

    pub fn contains(self, needed: Self) -> bool {
        self.0 & needed.0 == needed.0
    }
}
