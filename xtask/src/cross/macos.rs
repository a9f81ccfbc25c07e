//! Clippy over the program as macOS sees it. Linking would take Apple's SDK.

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{cargo, output, run};
use crate::toolchain::{self, under_clippy};

const TARGET: &str = "aarch64-apple-darwin";
/// Their build scripts compile C against the SDK's headers. A check links nothing, so it skips them.
const C_LIBRARIES: [&str; 2] = ["ring", "zstd-sys"];

pub fn check() -> Result<()> {
    toolchain::install_linters()?;
    toolchain::install_target(TARGET)?;
    let mut check = cargo();
    check.args(["check", "--locked", "--package", "wildstack", "--target", TARGET]);
    for library in native_names()? {
        // Cargo takes such a table in the place of the script.
        check.args(["--config", &format!("target.{TARGET}.{library}.rustc-link-lib=[]")]);
    }
    run(under_clippy(&mut check, "clippy-driver"))
}

/// The `links` of each of the [`C_LIBRARIES`]. Ring's changes with its version.
fn native_names() -> Result<Vec<String>> {
    let metadata =
        output(cargo().args(["metadata", "--locked", "--format-version=1", "--filter-platform", TARGET]));
    let metadata: Value = serde_json::from_str(&metadata.context("`cargo metadata` failed")?)?;
    let packages = metadata["packages"].as_array().into_iter().flatten();
    Ok(packages
        .filter(|package| C_LIBRARIES.iter().any(|name| package["name"] == *name))
        .filter_map(|package| package["links"].as_str().map(str::to_owned))
        .collect())
}
