//! How a table is connected, and what keeps others from it.

use wildstack_net_types::IceCheck;
use wildstack_protocol::TableState;

pub const MISSING_WEB_CLIENT: &str = "browsers can't join, as this build has no web client; build one with `cargo xtask web` and add `--web target/web`";

/// The connection details under their headings, as the game shows them and `doctor` prints them.
pub fn connection_report(state: &TableState) -> [(&'static str, Vec<String>); 4] {
    let (details, mut times) = (&state.details, Vec::new());
    if let Some(measured) = &state.round_trips {
        let players = measured.players_ms.iter();
        times.extend(players.filter_map(|&(id, ms)| Some(format!("{}: {ms} ms", state.player(id)?.name))));
        if !state.seated && state.route.is_some() {
            times.push(format!("This program: {} ms", measured.own.as_millis()));
        }
    }
    let whose = |name: &Option<String>| name.clone().unwrap_or_else(|| "The host".to_owned());
    let pairs = details.pairs.iter().map(|(name, pair)| format!("{}: {pair}", whose(name)));
    let tunnels = (details.tunnels.iter())
        .map(|name| format!("{}: through the server, encrypted; this route carries no voice", whose(name)));
    [
        ("In use", pairs.chain(tunnels).collect()),
        ("Round trips to the host", times),
        ("Candidates gathered", details.gathered.iter().map(ToString::to_string).collect()),
        ("ICE log", details.log.clone()),
    ]
}

pub fn connection_text(state: &TableState) -> String {
    let sections = connection_report(state).into_iter().filter(|(_, lines)| !lines.is_empty());
    sections.map(|(heading, lines)| format!("{heading}\n  {}\n", lines.join("\n  "))).collect()
}

/// What is wrong with the relays and their sources.
pub fn ice_complaints(check: &IceCheck) -> Vec<String> {
    check
        .faults
        .iter()
        .map(ToString::to_string)
        .chain(check.failed_relays().map(ToString::to_string))
        .collect()
}

/// All that a check has found, each with whether it is good news.
pub fn relay_findings(check: &IceCheck) -> impl Iterator<Item = (bool, String)> {
    let faults = check.faults.iter().map(|fault| (false, fault.to_string()));
    faults.chain(check.trials.iter().map(|trial| (trial.works(), trial.to_string())))
}
