//! The released program, against which the engine's speed is measured.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::process::{cargo, command, run, target_dir};

const COMMIT: &str = "e295294";

/// Builds it from this repository's history, with its own lock file and profile.
pub fn build() -> Result<PathBuf> {
    let folder = target_dir().join("released");
    let (archive, source, target) = (folder.join("source.tar"), folder.join("source"), folder.join("target"));
    fs::create_dir_all(&source)?;
    run(command("git").args(["archive", COMMIT, "--output"]).arg(&archive))
        .with_context(|| format!("this needs a clone whose history has commit {COMMIT}"))?;
    run(command("tar").arg("-xf").arg(&archive).arg("-C").arg(&source))?;
    let build = ["build", "--release", "--locked", "--bin", "wildstack", "--target-dir"];
    run(cargo().current_dir(&source).args(build).arg(&target))?;
    Ok(target.join("release/wildstack"))
}
