//! An archive for this platform, whose one program has the web client inside.

pub mod linux;
mod macos;
pub mod windows;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::packages::{self, Need};
use crate::process::{cargo, command, root, run, target_dir};
use crate::site::{self, Profile};

/// `site` is one that was built elsewhere, so that this machine needs no wasm toolchain.
pub fn build(site: Option<&String>) -> Result<()> {
    packages::install(&[Need::Game])?;
    let site = site.map_or_else(
        || site::build(Profile::Optimised),
        |folder| Ok(std::path::absolute(PathBuf::from(folder))?),
    )?;
    ensure!(site.join("index.html").is_file(), "{} holds no web client", site.display());
    run(cargo()
        .args(["build", "--locked", "--release"])
        .env("WILDSTACK_WEB_DIR", site)
        .env("MACOSX_DEPLOYMENT_TARGET", macos::OLDEST_SYSTEM))?;

    let (dist, name) =
        (target_dir().join("dist"), format!("wildstack-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION")));
    let (folder, program) = (dist.join(&name), target_dir().join(format!("release/wildstack{EXE_SUFFIX}")));
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder)?;
    match OS {
        "windows" => windows::lay_out(&program, &folder)?,
        "macos" => macos::sign(&macos::lay_out(&program, &folder)?)?,
        _ => linux::lay_out(&program, &folder)?,
    }
    for file in ["README.md", "docs/evening.md", "docs/installing.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(root().join(file), folder.join(file.trim_start_matches("docs/")))?;
    }
    // Every system has a tar, and it goes by the archive's name.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    run(command("tar").args(["-a", "-c", "-f", &archive, &name]).current_dir(&dist))?;
    fs::remove_dir_all(folder)?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
