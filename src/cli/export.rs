//! `export`, and opening a replay that the command line names.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use wildstack_game::{Side, Viewer};
use wildstack_ui::Fault;
use wildstack_ui::state::OpenedReplay;

use super::json::stream_json;
use super::output::{note, print};
use crate::platform::read_replay;
use crate::replay_link;

const DAMAGED: u8 = 3;

pub fn open(file: &Path) -> Result<OpenedReplay> {
    match file.to_str().and_then(replay_link::open) {
        Some(opened) => opened.map_err(Fault::Replay).context("can't open that link"),
        None => Ok(read_replay(file)?),
    }
}

pub fn export(file: &Path, wanted: Option<Viewer>) -> Result<ExitCode> {
    let OpenedReplay { replay, damage, .. } = open(file)?;
    let seats = replay.header().names.len();
    let holders: Vec<_> = replay.rounds().iter().map(|round| round.viewer()).collect();
    match wanted {
        Some(Viewer::Seat(seat)) if seat >= seats => {
            bail!("there is no seat {seat}: this game has seats 0 to {}", seats - 1)
        }
        Some(Viewer::Seat(seat))
            if !holders.iter().any(|&holder| holder == Viewer::All || holder == Viewer::Seat(seat)) =>
        {
            bail!(
                "this replay doesn't hold the cards of seat {seat}; leave out --as to get all that it holds"
            );
        }
        Some(Viewer::All) if !holders.contains(&Viewer::All) => {
            bail!("this replay doesn't hold all hands; leave out --as to get all that it holds");
        }
        _ => {}
    }
    let mut side = Side::Light;
    for (index, round) in replay.rounds().iter().enumerate() {
        let (viewer, steps) = round.seen_by(wanted.unwrap_or(Viewer::All));
        if wanted.is_some_and(|wanted| wanted != viewer) {
            note(format_args!(
                "round {} holds less than that view, and is printed as far as it does",
                index + 1
            ));
        }
        steps.flat_map(|step| stream_json(&step, viewer, &mut side, replay.header())).try_for_each(print)?;
    }
    Ok(exit_code(file, damage))
}

pub fn exit_code(file: &Path, damage: Option<wildstack_replay::Damage>) -> ExitCode {
    damage.map_or(ExitCode::SUCCESS, |damage| {
        note(format_args!("{} is damaged, and only its intact start was read: {damage}", file.display()));
        ExitCode::from(DAMAGED)
    })
}
