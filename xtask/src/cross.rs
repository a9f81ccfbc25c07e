//! Slow checks of what is meant for other systems, made on Linux.

mod macos;
mod windows;

use anyhow::{Result, bail, ensure};

use crate::dist::linux;
use crate::packages::{self, Need};
use crate::process::{command, run, target_dir};

type Check = fn() -> Result<()>;

const CHECKS: [(&str, Check); 4] = [
    ("workflows", lint_workflows),
    ("linux", validate_desktop_entries),
    ("macos", macos::check),
    ("windows", windows::check),
];

/// Makes the check with that name, or all of them.
pub fn check(wanted: Option<&String>) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "these checks run on Linux");
    let names = CHECKS.map(|(name, _)| name);
    if let Some(unknown) = wanted.filter(|wanted| !names.contains(&wanted.as_str())) {
        bail!("there is no check `{unknown}`; there are {}", names.join(", "));
    }
    for (name, check) in CHECKS.into_iter().filter(|(name, _)| wanted.is_none_or(|wanted| wanted == name)) {
        check()?;
        eprintln!("xtask: {name} passed");
    }
    Ok(())
}

fn lint_workflows() -> Result<()> {
    let prefix = target_dir().join("tools").join("actionlint");
    let actionlint = which::which("actionlint").unwrap_or_else(|_| prefix.join("bin/actionlint"));
    if !actionlint.is_file() {
        ensure!(
            which::which("micromamba").is_ok(),
            "install actionlint, or micromamba to get it from conda-forge"
        );
        run(command("micromamba")
            .args(["create", "--yes", "--quiet", "-c", "conda-forge", "--prefix"])
            .arg(&prefix)
            .arg("actionlint"))?;
    }
    run(&mut command(actionlint))
}

fn validate_desktop_entries() -> Result<()> {
    packages::install(&[Need::DesktopEntries])?;
    run(command("desktop-file-validate").args(linux::DESKTOP_ENTRIES.map(linux::source)))
}
