//! `verify`: one line for each round of a replay.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use wildstack_game::Shuffle;

use super::export;
use super::output::print;

pub fn verify(file: &Path) -> Result<ExitCode> {
    let opened = export::open(file)?;
    let (replay, names, mut checked) = (&opened.replay, opened.names(), false);
    if let Some((option, value)) = replay.header().unknown_rules().next() {
        let rule = wildstack_net_types::plain_text(&format!("{option}={value}"));
        bail!(
            "it was played with {rule}, which this version lacks; a newer version of Wildstack is needed to check it"
        );
    }
    let mark =
        if replay.header().practice { "; played on from a replay, so it is no real result" } else { "" };
    for round in 0..replay.rounds().len() {
        let audit = replay.audit(round);
        checked |= audit.is_some();
        let finding = match audit {
            None => "not checked: the file holds only one view of it".to_owned(),
            Some(Err(foul)) => bail!("round {} fails: {foul}", round + 1),
            Some(Ok(_)) if replay.header().seeded => "seeded; the moves follow the rules".to_owned(),
            Some(Ok(Shuffle::Shared(shares))) => {
                let list = |seats: Vec<usize>| {
                    seats.iter().map(|&seat| format!(", {}", names[seat])).collect::<String>()
                };
                let used = list((0..names.len()).filter(|&seat| shares.share(seat).is_some()).collect());
                match list(shares.dropped().collect()).strip_prefix(", ") {
                    Some(dropped) => format!(
                        "warning: the share of {dropped} was dropped, which allows some bias; all else agrees"
                    ),
                    None => format!("deal verified, with the shares of the host{used}"),
                }
            }
            Some(Ok(_)) => "the moves follow the rules; the deal has no commitments to check".to_owned(),
        };
        print(format_args!("round {}: {finding}{mark}", round + 1))?;
    }
    ensure!(
        checked || opened.damage.is_some(),
        "nothing can be checked; only a player's file of a finished round has all cards"
    );
    Ok(export::exit_code(file, opened.damage))
}
