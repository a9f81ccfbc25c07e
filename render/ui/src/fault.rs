//! What can go wrong in front of a player. `wording/fault.rs` has the words.

use std::net::SocketAddr;
use std::ops::RangeInclusive;

use wildstack_game::Inconsistent;
use wildstack_net_types::{BadAddress, BadIceUrl, IoFault, NetFault};
use wildstack_protocol::{Ending, StoreFault};
use wildstack_replay::Unreadable;

use crate::wording::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Ended(Ending),
    Store(StoreFault),
    Io(IoFault),
    Listen {
        address: SocketAddr,
        cause: ListenFault,
    },
    /// A typed code or a link.
    Address(BadAddress),

    // The settings for internet play.
    BadRelay(BadIceUrl),
    BadStun(BadIceUrl),
    BadServer(BadAddress),
    BadWebClient(BadAddress),

    // The parameters of the page's address.
    BadNumber {
        parameter: &'static str,
        text: String,
    },
    BadBotCount,
    BadPreset(String),
    BadLevel(String),
    BadCourse(String),
    BadQuality(String),
    /// Saved ones, or those of a link.
    Rules(RulesFault),
    BadLanguage(String),
    /// A solo game's rules don't fit its count of seats.
    Undealable(wildstack_game::BadMix),

    /// Its words didn't come from the site.
    LanguageNotLoaded(&'static Language),

    Replay(ReplayFault),
    /// `place` is a path, a file's name or a URL.
    ReplayAt {
        place: String,
        cause: ReplayFault,
    },
    ReplayInAddress(ReplayFault),
    /// Its cards can't be dealt from its deck.
    UnplayableReplay,
    Unwritten {
        path: String,
        cause: IoFault,
    },
    DownloadRefused,
    WindowRefused,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RulesFault {
    IncompleteLink,
    UnknownOption(String),
    UnknownValue { option: &'static str, value: String },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListenFault {
    PortInUse,
    NoSuchAddress,
    Io(IoFault),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayFault {
    Unreadable(Unreadable),
    Inconsistent(Inconsistent),
    IncompleteLink,
    Missing,
    Io(IoFault),
    Fetch(NetFault),
    BrowserRefused,
    Archive(ArchiveFault),
}

/// What is wrong with an archive of replays, or with a file in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArchiveFault {
    NotZip,
    Damaged,
    TooLarge,
    Encrypted,
    NoReplays,
    DamagedEntry,
    UnknownCompression,
}

/// What is wrong with the settings' file at `place`.
#[derive(Clone, Debug, PartialEq)]
pub enum PrefsFault {
    Unread(PrefsReadFault),
    /// A file that can't be read is never written over.
    Unsaved(PrefsReadFault),
    Unwritten(StoreFault),
    /// `cause` is in the parser's own words.
    IgnoredField {
        place: String,
        field: String,
        cause: String,
    },
    OutOfRange {
        place: String,
        field: &'static str,
        range: RangeInclusive<u16>,
    },
    UnknownLevel {
        place: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum PrefsReadFault {
    Store(StoreFault),
    /// `cause` is in the parser's own words.
    Syntax {
        place: String,
        cause: String,
    },
}

impl From<StoreFault> for Fault {
    fn from(fault: StoreFault) -> Self {
        Self::Store(fault)
    }
}

impl From<BadAddress> for Fault {
    fn from(fault: BadAddress) -> Self {
        Self::Address(fault)
    }
}

impl From<ReplayFault> for Fault {
    fn from(fault: ReplayFault) -> Self {
        Self::Replay(fault)
    }
}
