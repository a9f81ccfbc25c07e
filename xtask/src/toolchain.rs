//! Finding a Rust that can build for the web or for another system, and its linters.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::process::{cargo, command, output, run, target_dir};

pub const WASM: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

/// The user's own Rust, or one from conda-forge in this folder.
pub struct WasmToolchain(Option<PathBuf>);

impl WasmToolchain {
    pub fn find_or_install() -> Result<Self> {
        let conda = target_dir().join("tools").join("wasm-rust");
        if has_library(Path::new("rustc"), WASM) {
            return Ok(Self(None));
        }
        if has_library(&conda.join("bin/rustc"), WASM) {
            return Ok(Self(Some(conda)));
        }
        eprintln!("xtask: installing Rust's {WASM} library");
        if output(command("rustup").args(["target", "add", WASM])).is_some()
            && has_library(Path::new("rustc"), WASM)
        {
            return Ok(Self(None));
        }
        if which::which("micromamba").is_err() {
            bail!(
                "`rustup target add {WASM}` failed, and there is no micromamba to get that library from conda-forge"
            );
        }
        eprintln!(
            "xtask: rustup can't; installing Rust {CONDA_RUST} from conda-forge in {}",
            conda.display()
        );
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")];
        run(command("micromamba")
            .args(["create", "--yes", "--quiet", "-c", "conda-forge", "--prefix"])
            .arg(&conda)
            .args(packages))?;
        Ok(Self(Some(conda)))
    }

    /// Its own folder, so that two compilers don't undo each other's work.
    pub fn build_dir() -> PathBuf {
        target_dir().join("wasm")
    }

    pub fn clippy_driver(&self) -> PathBuf {
        self.0.as_ref().map(|prefix| prefix.join("bin")).unwrap_or_default().join("clippy-driver")
    }

    /// `cargo build` for the web.
    pub fn build(&self) -> Result<Command> {
        let mut cargo = match &self.0 {
            None => cargo(),
            Some(prefix) => {
                let mut cargo = command(prefix.join("bin/cargo"));
                let rest = std::env::var_os("PATH").unwrap_or_default();
                let path = std::env::join_paths(
                    std::iter::once(prefix.join("bin")).chain(std::env::split_paths(&rest)),
                )?;
                cargo
                    .env("PATH", path)
                    .env("RUSTC", prefix.join("bin/rustc"))
                    .env("CARGO", prefix.join("bin/cargo"));
                cargo.env_remove("LD_LIBRARY_PATH");
                cargo
            }
        };
        cargo
            .args(["build", "--locked", "--package", "wildstack", "--target", WASM])
            .env("CARGO_TARGET_DIR", Self::build_dir());
        cargo.env_remove("WILDSTACK_WEB_DIR");
        Ok(cargo)
    }
}

pub fn install_target(target: &str) -> Result<()> {
    if !has_library(Path::new("rustc"), target) {
        run(command("rustup").args(["target", "add", target]))?;
    }
    Ok(())
}

fn has_library(rustc: &Path, target: &str) -> bool {
    let folder = output(command(rustc).args(["--print", "target-libdir", "--target", target]));
    folder.is_some_and(|folder| Path::new(&folder).is_dir())
}

/// Has clippy compile the workspace's own crates, with warnings denied. These are the variables that
/// `cargo clippy -- --deny=warnings` sets, and that command would go through every dependency again.
pub fn under_clippy(cargo: &mut Command, driver: impl AsRef<OsStr>) -> &mut Command {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", driver).env("CLIPPY_ARGS", "--deny=warnings")
}

/// Has rustup add rustfmt and clippy, which its minimal profile leaves out.
pub fn install_linters() -> Result<()> {
    if ["fmt", "clippy"].into_iter().any(|verb| output(cargo().args([verb, "--version"])).is_none()) {
        run(command("rustup").args(["component", "add", "rustfmt", "clippy"]))?;
    }
    Ok(())
}
