//! Builds the program with MinGW, lays it out as its archive does, and has the tests run it under Wine.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::checks::isolated_cargo;
use crate::dist;
use crate::packages::{self, Need};
use crate::process::{cargo, command, root, run, run_with_stdout, target_dir};
use crate::toolchain::{self, under_clippy};

const TARGET: &str = "x86_64-pc-windows-gnu";
/// With the whole workspace, features are as in `cargo xtask test`, whose build this then shares.
const TESTS: [&str; 4] = ["test", "--workspace", "--test", "program"];

pub fn check() -> Result<()> {
    packages::install(&[Need::Game, Need::Tests, Need::Windows])?;
    toolchain::install_linters()?;
    toolchain::install_target(TARGET)?;
    let build = ["build", "--locked", "--package", "wildstack", "--target", TARGET];
    run(under_clippy(&mut cargo(), "clippy-driver").args(build))?;

    let folder = target_dir().join("tmp/windows");
    fs::create_dir_all(&folder)?;
    dist::windows::lay_out(&target_dir().join(TARGET).join("debug/wildstack.exe"), &folder)?;
    add_what_wine_lacks(&folder)?;

    run(under_clippy(&mut cargo(), "clippy-driver").args(TESTS).args(["--locked", "--no-run"]))?;
    let mut tests = isolated_cargo();
    under_clippy(&mut tests, "clippy-driver").args(TESTS).args(["--offline", "--", "--ignored", "wine::"]);
    run_with_stdout(tests.env("WILDSTACK_TEST_WINDOWS", folder))
}

fn add_what_wine_lacks(folder: &Path) -> Result<()> {
    run(command("x86_64-w64-mingw32-gcc")
        .arg(root().join("xtask/src/cross/bcryptprimitives.c"))
        .args(["-shared", "-ladvapi32", "-o"])
        .arg(folder.join("bcryptprimitives.dll")))?;
    run(command("cc")
        .arg(root().join("xtask/src/cross/getsockopt.c"))
        .args(["-shared", "-fPIC", "-o"])
        .arg(folder.join("getsockopt.so")))
}
