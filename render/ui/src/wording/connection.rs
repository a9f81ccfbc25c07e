//! How a table is connected, and what keeps others from it.

use wildstack_net_types::{CandidatePair, CredentialsFault, IceCheck, IceFault, IceTrial, IceVerdict};
use wildstack_protocol::TableState;

use super::catalog::{in_english, within};
use crate::tr;

/// As commands print it.
pub const MISSING_WEB_CLIENT: &str = "browsers can't join, as this build has no web client; build one with `cargo xtask web` and add `--web target/web`";

/// The connection details under their headings, as the game shows them and `doctor` prints them.
pub fn connection_report(state: &TableState) -> [(String, Vec<String>); 4] {
    let (details, mut times) = (&state.details, Vec::new());
    if let Some(measured) = &state.round_trips {
        times.extend(measured.players_ms.iter().filter_map(|&(id, ms)| {
            Some(tr!("connection-round-trip", name = &state.player(id)?.name, milliseconds = ms))
        }));
        if !state.seated && state.route.is_some() {
            times.push(tr!("connection-own-round-trip", milliseconds = measured.own.as_millis()));
        }
    }
    let whose = |name: &Option<String>| name.clone().unwrap_or_else(|| tr!("connection-host"));
    let pairs = details.pairs.iter().map(|(name, it)| pair(whose(name), it));
    let tunnels = details.tunnels.iter().map(|name| tr!("connection-tunnel", name = whose(name)));
    [
        (tr!("connection-in-use"), pairs.chain(tunnels).collect()),
        (tr!("connection-round-trips"), times),
        (tr!("connection-candidates"), details.gathered.iter().map(ToString::to_string).collect()),
        (tr!("connection-log"), details.log.clone()),
    ]
}

fn pair(name: String, pair: &CandidatePair) -> String {
    let (local, remote) = (pair.local.to_string(), pair.remote.to_string());
    match pair.is_relayed() {
        true => tr!("connection-relayed", name = name, local = local, remote = remote),
        false => tr!("connection-direct", name = name, local = local, remote = remote),
    }
}

/// For a bug report or a terminal, and so in English.
pub fn connection_text(state: &TableState) -> String {
    let sections = in_english(|| connection_report(state)).into_iter().filter(|(_, lines)| !lines.is_empty());
    sections.map(|(heading, lines)| format!("{heading}\n  {}\n", lines.join("\n  "))).collect()
}

/// What is wrong with the relays and their sources.
pub fn ice_complaints(check: &IceCheck) -> Vec<String> {
    check.faults.iter().map(ice_fault).chain(check.failed_relays().map(trial)).collect()
}

/// All that a check has found, each with whether it is good news.
pub fn relay_findings(check: &IceCheck) -> impl Iterator<Item = (bool, String)> {
    let faults = check.faults.iter().map(|fault| (false, ice_fault(fault)));
    faults.chain(check.trials.iter().map(|it| (it.works(), trial(it))))
}

fn ice_fault(fault: &IceFault) -> String {
    match fault {
        IceFault::BadServer => tr!("ice-bad-server", advice = within(|| tr!("address-ice"))),
        IceFault::Credentials { host, cause } => {
            let host = host.clone().unwrap_or_else(|| tr!("ice-this-site"));
            match cause {
                CredentialsFault::NoServers => tr!("ice-no-servers", host = host),
                CredentialsFault::Refused => tr!("ice-refused", host = host),
                CredentialsFault::Silent => tr!("ice-credentials-silent", host = host),
            }
        }
        IceFault::ConfigField { name, cause } => tr!("ice-config-field", field = name, cause = cause),
    }
}

fn trial(trial: &IceTrial) -> String {
    let url = &trial.url;
    match &trial.verdict {
        IceVerdict::Works(candidate) => tr!("ice-works", url = url, address = &candidate.address),
        IceVerdict::Silent if trial.is_relay() => tr!("ice-relay-silent", url = url),
        IceVerdict::Silent => tr!("ice-silent", url = url),
        IceVerdict::NotNative => tr!("ice-not-native", url = url),
    }
}
