//! A fault's words. Its advice is kept apart, since a screen sets that under a heading.

use std::error::Error;
use std::fmt::{self, Display};

use wildstack_game::Rules;
use wildstack_net_types::{BadAddress, BadCode};
use wildstack_replay::{Damage, Unreadable};

use super::catalog::{for_terminal, within};
use super::cause::{io, net};
use super::language::Language;
use super::text::followed;
use super::{ending, storage};
use crate::fault::{ArchiveFault, Fault, ListenFault, ReplayFault, RulesFault};
use crate::tr;

/// With its advice.
pub fn fault(fault: &Fault) -> String {
    followed(what_failed(fault), || advice(fault))
}

pub fn what_failed(fault: &Fault) -> String {
    let ice_url = || within(|| tr!("address-ice"));
    match fault {
        Fault::Ended(it) => ending::ending(it),
        Fault::Store(fault) => storage::store_fault(fault),
        Fault::Io(fault) => io(fault),
        Fault::Listen { address, cause } => {
            tr!("listen-failed", address = address.to_string(), cause = within(|| listening(cause)))
        }
        Fault::Address(fault) => address(fault),
        Fault::BadRelay(_) => tr!("wrong-relay", cause = ice_url()),
        Fault::BadStun(_) => tr!("wrong-stun", cause = ice_url()),
        Fault::BadServer(cause) => tr!("wrong-server", cause = within(|| address(cause))),
        Fault::BadWebClient(cause) => tr!("wrong-web-client", cause = within(|| address(cause))),
        Fault::BadNumber { parameter, text } => tr!("address-number", parameter = *parameter, text = text),
        Fault::BadBotCount => tr!("address-bots"),
        Fault::BadPreset(text) => {
            let presets: Vec<_> = Rules::PRESETS.iter().map(|&(name, _)| name).collect();
            tr!("address-preset", presets = presets.join(", "), text = quoted(text))
        }
        Fault::Rules(RulesFault::IncompleteLink) => tr!("saved-rules-incomplete"),
        Fault::Rules(RulesFault::UnknownOption(option)) => tr!("saved-rules-unknown-option", option = option),
        Fault::Rules(RulesFault::UnknownValue { option, value }) => {
            tr!("saved-rules-unknown-value", option = *option, value = quoted(value))
        }
        Fault::BadCourse(text) => tr!("address-tutorial", text = quoted(text)),
        Fault::BadLevel(text) => tr!("address-unknown-level", text = quoted(text)),
        Fault::BadQuality(text) => tr!("address-quality", text = quoted(text)),
        Fault::BadLanguage(text) => tr!("address-language", text = quoted(text), tags = Language::tags()),
        Fault::LanguageNotLoaded(language) => tr!("language-not-loaded", language = language.name),
        Fault::Replay(cause) => replay_fault(cause),
        Fault::ReplayAt { place, cause } => {
            tr!("file-unopened", place = super::cause::place(place), cause = within(|| replay_fault(cause)))
        }
        Fault::ReplayInAddress(cause) => tr!("file-unopened-link", cause = within(|| replay_fault(cause))),
        Fault::Undealable(why) => super::rules::bad_mix(*why),
        Fault::UnplayableReplay => tr!("file-unplayable"),
        Fault::Unwritten { path, cause } => tr!("store-write", place = path, cause = within(|| io(cause))),
        Fault::DownloadRefused => tr!("browser-no-download"),
        Fault::WindowRefused => tr!("browser-no-window"),
    }
}

pub fn advice(fault: &Fault) -> Option<String> {
    match fault {
        Fault::Ended(it) => ending::advice(it),
        Fault::Store(fault) => storage::store_advice(fault),
        Fault::Rules(RulesFault::IncompleteLink) => Some(tr!("advice-copy-all")),
        Fault::Rules(_) => Some(tr!("saved-rules-update")),
        Fault::Listen { cause: ListenFault::PortInUse, .. } => Some(tr!("advice-free-port")),
        Fault::Address(cause) | Fault::BadServer(cause) | Fault::BadWebClient(cause) => match cause {
            BadAddress::WatchId | BadAddress::Code(BadCode::PartOfAGroups) => Some(tr!("advice-copy-all")),
            BadAddress::Code(BadCode::Lookalike(_)) => Some(tr!("advice-check-it")),
            _ => None,
        },
        Fault::Replay(cause) | Fault::ReplayAt { cause, .. } | Fault::ReplayInAddress(cause) => {
            replay_advice(cause)
        }
        _ => None,
    }
}

/// What was typed, with anything invisible spelled out.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}

fn listening(fault: &ListenFault) -> String {
    match fault {
        ListenFault::PortInUse => tr!("listen-port-in-use"),
        ListenFault::NoSuchAddress => tr!("listen-no-address"),
        ListenFault::Io(fault) => io(fault),
    }
}

fn address(fault: &BadAddress) -> String {
    match fault {
        BadAddress::Code(BadCode::Lookalike(letter)) => tr!("code-lookalike", letter = letter.to_string()),
        BadAddress::Code(BadCode::Foreign(letter)) => tr!("code-foreign", letter = format!("{letter:?}")),
        BadAddress::Code(BadCode::Length(count)) => tr!("code-length", count = count),
        BadAddress::Code(BadCode::PartOfAGroups) => tr!("group-link-incomplete"),
        BadAddress::NoTable => tr!("address-no-table"),
        BadAddress::WatchId => tr!("address-watch-id"),
        BadAddress::Server(text) => tr!("address-server", text = quoted(text)),
        BadAddress::Site(text) => tr!("address-site", text = quoted(text)),
        BadAddress::Transport(typed) => tr!("address-transport", text = quoted(&typed.0)),
    }
}

pub(super) fn damage(damage: Damage) -> String {
    match damage {
        Damage::CutOff => tr!("file-cut-off"),
        _ => tr!("file-corrupt"),
    }
}

pub(super) fn replay_fault(fault: &ReplayFault) -> String {
    match fault {
        ReplayFault::Unreadable(Unreadable::Newer(format)) => tr!("file-newer", format = format),
        ReplayFault::Unreadable(Unreadable::TooLarge) => tr!("file-too-large"),
        ReplayFault::Unreadable(Unreadable::Damaged(it)) => {
            tr!("file-damaged", cause = within(|| damage(*it)))
        }
        ReplayFault::Unreadable(_) => tr!("file-wrong-kind"),
        ReplayFault::Inconsistent(cause) => {
            tr!("file-inconsistent", detail = cause.to_string().split_once(": ").unwrap_or_default().1)
        }
        ReplayFault::IncompleteLink => tr!("file-incomplete-link"),
        ReplayFault::Missing => tr!("file-missing"),
        ReplayFault::Io(cause) => io(cause),
        ReplayFault::Fetch(cause) => net(cause),
        ReplayFault::BrowserRefused => tr!("file-browser-refuses"),
        ReplayFault::Archive(ArchiveFault::NotZip) => tr!("archive-not-zip"),
        ReplayFault::Archive(ArchiveFault::Damaged) => tr!("archive-damaged"),
        ReplayFault::Archive(ArchiveFault::TooLarge) => tr!("archive-too-large"),
        ReplayFault::Archive(ArchiveFault::Encrypted) => tr!("archive-encrypted"),
        ReplayFault::Archive(ArchiveFault::NoReplays) => tr!("archive-no-replays"),
        ReplayFault::Archive(ArchiveFault::DamagedEntry) => tr!("archive-damaged-entry"),
        ReplayFault::Archive(ArchiveFault::UnknownCompression) => tr!("archive-compression"),
    }
}

pub(super) fn replay_advice(fault: &ReplayFault) -> Option<String> {
    Some(match fault {
        ReplayFault::Unreadable(Unreadable::Newer(_)) => tr!("advice-update"),
        ReplayFault::IncompleteLink => tr!("advice-copy-all"),
        ReplayFault::Archive(ArchiveFault::NotZip) => tr!("advice-zip"),
        ReplayFault::Archive(ArchiveFault::Damaged) => tr!("advice-copy-again"),
        ReplayFault::Archive(ArchiveFault::TooLarge) => tr!("advice-split"),
        ReplayFault::Archive(ArchiveFault::Encrypted) => tr!("advice-no-password"),
        ReplayFault::Archive(ArchiveFault::UnknownCompression) => tr!("advice-deflate"),
        _ => return None,
    })
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&for_terminal(|| fault(self)))
    }
}

impl Error for Fault {}
