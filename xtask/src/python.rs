//! The checks of the Python example, with tools from PyPI in an environment of their own.

use std::path::PathBuf;

use anyhow::Result;

use crate::process::{command, run, target_dir};

const TOOLS: [&str; 2] = ["mypy==2.5.0", "ruff==0.17.8"];
const SOURCES: &str = "examples";

fn environment() -> PathBuf {
    target_dir().join("tools").join("python")
}

fn tool(name: &str) -> std::process::Command {
    command(environment().join(if cfg!(windows) { "Scripts" } else { "bin" }).join(name))
}

pub fn install_tools() -> Result<()> {
    let (stamp, wanted) = (environment().join("installed"), TOOLS.join(" "));
    if std::fs::read_to_string(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    run(command("python3").args(["-m", "venv", "--clear"]).arg(environment()))?;
    run(tool("python").args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]).args(TOOLS))?;
    Ok(std::fs::write(stamp, wanted)?)
}

pub fn check() -> Result<()> {
    let ruff = ["--no-cache", "--line-length", "100", SOURCES];
    run(tool("ruff").args(["format", "--check"]).args(ruff))?;
    run(tool("ruff").arg("check").args(ruff))?;
    run(tool("mypy").args(["--strict", SOURCES, "--cache-dir"]).arg(environment().join("cache")))
}
