//! A fault's words. Its advice is kept apart, since a screen sets that under a heading.

use std::error::Error;
use std::fmt::{self, Display};

use wildstack_net_types::{BadAddress, BadCode, ConnectError};
use wildstack_protocol::{BadSave, Denial, Ending, StoreFault, VERSION};
use wildstack_replay::Unreadable;

use crate::fault::{ArchiveFault, Fault, ListenFault, PrefsFault, PrefsReadFault, ReplayFault};

pub struct Explanation {
    pub what: String,
    pub advice: Option<String>,
}

impl Explanation {
    fn after(self, context: impl Display) -> Self {
        Self { what: format!("{context}: {}", self.what), ..self }
    }
}

fn plain(what: impl Display) -> Explanation {
    Explanation { what: what.to_string(), advice: None }
}

fn advised(what: impl Display, advice: impl Display) -> Explanation {
    Explanation { what: what.to_string(), advice: Some(advice.to_string()) }
}

pub fn explanation(fault: &Fault) -> Explanation {
    let in_settings = |name| format!("the {name} in the settings is wrong");
    match fault {
        Fault::Ended(ending) => of_ending(ending),
        Fault::Store(StoreFault::BadSave { cause: BadSave::Newer, place }) => advised(
            "the saved table is from a newer version of Wildstack",
            format!("please update ({place})"),
        ),
        Fault::Store(fault) => plain(fault),
        Fault::Io(fault) => plain(fault),
        Fault::Listen { address, cause } => of_listening(cause).after(format!("can't listen on {address}")),
        Fault::Address(fault) => of_address(fault),
        Fault::BadRelay(cause) => plain(cause).after(in_settings("relay")),
        Fault::BadStun(cause) => plain(cause).after(in_settings("STUN server")),
        Fault::BadServer(cause) => of_address(cause).after(in_settings("signalling server")),
        Fault::BadWebClient(cause) => of_address(cause).after(in_settings("web client")),
        Fault::BadNumber { parameter, text } => {
            plain(format!("{parameter}={text} in the address is not a fitting number"))
        }
        Fault::BadBotCount => plain("solo= takes 1 to 9 bots"),
        Fault::BadPreset(cause) => plain(cause),
        Fault::BadLevel(cause) => plain(cause),
        Fault::BadQuality(text) => {
            plain(format!("{text:?} is no quality; the choices are auto, low, medium and high"))
        }
        Fault::Replay(cause) => of_replay(cause),
        Fault::ReplayAt { place, cause } => of_replay(cause).after(format!("can't open {place}")),
        Fault::ReplayInAddress(cause) => of_replay(cause).after("can't open the replay in that link"),
        Fault::UnplayableReplay => plain("this replay's cards don't fit its deck, so it can't be played on"),
        Fault::Unwritten { path, cause } => plain(cause).after(format!("can't write {path}")),
        Fault::DownloadRefused => plain("the browser won't download the file"),
        Fault::WindowRefused => plain("the browser won't open another window"),
    }
}

fn of_ending(ending: &Ending) -> Explanation {
    match ending {
        Ending::Denied(Denial::OldInvite) => {
            advised("this invite has been replaced", "ask the host for the new one")
        }
        Ending::Denied(Denial::TooManySpectators) => advised(
            "the table is full: it has room for no more spectators",
            "ask the host for the link of a relay, which `wildstack relay` opens",
        ),
        &Ending::OtherVersion(version) if version > VERSION => {
            advised(ending, "in a browser, reload the page")
        }
        Ending::Denied(Denial::Newer) => advised(
            "the host has a reason to turn you away that this version lacks",
            "please update Wildstack",
        ),
        Ending::DamagedSeat { denial, place } => advised(
            format!("{denial}, and your seat there can't be taken back, as {place} is damaged"),
            "ask the host to remove that seat",
        ),
        Ending::Unreachable(error) => of_connecting(error),
        ending => plain(ending),
    }
}

fn of_connecting(error: &ConnectError) -> Explanation {
    match error {
        ConnectError::Server { server, cause } => advised(
            format!("can't reach the server at {server} ({cause})"),
            "check the link, and that the host is still running",
        ),
        ConnectError::NoSuchRoom => {
            advised("there is no table with that code", "check the code with the host")
        }
        ConnectError::NoSuchWatch => {
            advised("the table of that watch link is not open", "ask the host for a new link")
        }
        ConnectError::NotOnThisNetwork => advised(
            "no table with that code answers on this network",
            "use the host's whole link, or choose internet play",
        ),
        ConnectError::NoRoute => advised(
            "found the table, but no route to its host",
            "try the same Wi-Fi as the host or mobile data, or ask the host to set a TURN relay",
        ),
        ConnectError::NoFallback => advised(
            "found the table, but no route to its host, and its server has no fallback",
            "try the same Wi-Fi as the host or mobile data, or ask the host to set a TURN relay or to meet through `wildstack serve`",
        ),
        ConnectError::NoTunnel => advised(
            "WebRTC is off or missing here, and the server has no fallback",
            "turn WebRTC on or use another browser, or ask the host to meet through `wildstack serve`",
        ),
        ConnectError::FallbackFull => advised(
            "the game would have to go through the server, which has no room for more",
            "try the same Wi-Fi as the host or mobile data, or try again later",
        ),
        ConnectError::HostAsleep => advised(
            "the table is there, but its host does not answer",
            "if they host on a phone, ask them to return to the game's tab",
        ),
        ConnectError::NoAnswer | ConnectError::OtherTable => plain(error),
    }
}

fn of_listening(fault: &ListenFault) -> Explanation {
    match fault {
        ListenFault::PortInUse => {
            advised("the port is in use", "stop what uses it, or pick another with --listen")
        }
        ListenFault::NoSuchAddress => plain("this machine has no such address"),
        ListenFault::Io(fault) => plain(fault),
    }
}

fn of_address(fault: &BadAddress) -> Explanation {
    match fault {
        BadAddress::WatchId => advised("that watch link is incomplete", "copy all of it"),
        BadAddress::Code(BadCode::Lookalike(letter)) => advised(
            format!("a room code never has I, O, 0 or 1, and this one has {letter}"),
            "check it with the host",
        ),
        fault => plain(fault),
    }
}

pub(super) fn of_replay(fault: &ReplayFault) -> Explanation {
    match fault {
        ReplayFault::Unreadable(Unreadable::Newer(format)) => {
            advised(format!("it is from a newer version of Wildstack (format {format})"), "please update")
        }
        ReplayFault::Unreadable(cause) => plain(cause),
        ReplayFault::Inconsistent(cause) => plain(cause),
        ReplayFault::IncompleteLink => advised("the link is incomplete", "copy all of it"),
        ReplayFault::Missing => plain("there is no such file"),
        ReplayFault::Io(cause) => plain(cause),
        ReplayFault::Fetch(cause) => plain(cause),
        ReplayFault::BrowserRefused => plain("the browser can't read it"),
        ReplayFault::Archive(cause) => of_archive(*cause),
    }
}

fn of_archive(fault: ArchiveFault) -> Explanation {
    match fault {
        ArchiveFault::NotZip => advised("it is not a zip archive", "put the .wsr files in one"),
        ArchiveFault::Damaged => advised("the archive is damaged or cut off", "copy it again"),
        ArchiveFault::TooLarge => {
            advised("the archive is too large: the limit is 64 MiB, packed or unpacked", "split it up")
        }
        ArchiveFault::Encrypted => advised("the archive has a password", "zip the replays without one"),
        ArchiveFault::NoReplays => plain("the archive holds no Wildstack replays (.wsr files)"),
        ArchiveFault::DamagedEntry => plain("the archive is damaged there"),
        ArchiveFault::UnknownCompression => {
            advised("its kind of compression is unknown", "zip it again with Deflate, the usual kind")
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match explanation(self) {
            Explanation { what, advice: Some(advice) } => write!(f, "{what}; {advice}"),
            Explanation { what, advice: None } => f.write_str(&what),
        }
    }
}

impl Error for Fault {}

impl Display for PrefsFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unread(cause) => {
                write!(f, "{cause}; it is kept as it is, and the defaults stand in until it is mended")
            }
            Self::Unsaved(cause) => write!(f, "this change is not saved: {cause}"),
            Self::Unwritten(cause) => cause.fmt(f),
            Self::IgnoredField { place, field, cause } => {
                write!(f, "in {place}, \"{field}\" is ignored: {cause}")
            }
            Self::OutOfRange { place, field, range } => {
                write!(f, "in {place}, \"{field}\" must be from {} to {}", range.start(), range.end())
            }
            Self::UnknownLevel { place } => {
                write!(f, "in {place}, \"level\" must be random, easy, normal or hard")
            }
        }
    }
}

impl Display for PrefsReadFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Store(cause) => cause.fmt(f),
            Self::Syntax { place, cause } => write!(f, "can't read {place}: {cause}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use wildstack_net_types::NetFault;

    use super::*;

    #[test]
    fn the_window_gives_the_advice_that_commands_print() {
        let unreachable = [
            ConnectError::Server { server: "a.test".into(), cause: NetFault::Silent },
            ConnectError::NoSuchRoom,
            ConnectError::NoSuchWatch,
            ConnectError::NotOnThisNetwork,
            ConnectError::NoRoute,
            ConnectError::NoFallback,
            ConnectError::NoTunnel,
            ConnectError::FallbackFull,
            ConnectError::HostAsleep,
        ];
        let endings = (unreachable.map(Ending::Unreachable).into_iter())
            .chain([Denial::OldInvite, Denial::TooManySpectators, Denial::Newer].map(Ending::Denied))
            .chain([Ending::DamagedSeat { denial: Denial::Full, place: "a.json".into() }]);
        let addresses = [BadAddress::WatchId, BadCode::Lookalike('O').into()];
        let (save, replay) =
            (StoreFault::BadSave { cause: BadSave::Newer, place: "a.wst".into() }, Unreadable::Newer(9));
        let cases = (endings.map(|it| (it.to_string(), Fault::Ended(it))))
            .chain(addresses.map(|it| (it.to_string(), it.into())))
            .chain([
                (save.to_string(), save.into()),
                (replay.to_string(), ReplayFault::Unreadable(replay).into()),
            ]);
        for (printed, fault) in cases {
            assert!(explanation(&fault).advice.is_some(), "{printed}");
            assert_eq!(fault.to_string(), printed);
        }
    }
}
