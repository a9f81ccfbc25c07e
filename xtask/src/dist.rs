//! An archive for this platform, whose one program has the web client inside.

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
    run(cargo().args(["build", "--locked", "--release"]).env("WILDSTACK_WEB_DIR", site))?;

    let (dist, name) =
        (target_dir().join("dist"), format!("wildstack-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION")));
    let (folder, program) = (dist.join(&name), format!("wildstack{EXE_SUFFIX}"));
    fs::create_dir_all(&folder)?;
    fs::copy(target_dir().join("release").join(&program), folder.join(program))?;
    for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(root().join(file), folder.join(file))?;
    }
    // Every system has a tar, and it goes by the archive's name.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    run(command("tar").args(["-a", "-c", "-f", &archive, &name]).current_dir(&dist))?;
    fs::remove_dir_all(folder)?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
