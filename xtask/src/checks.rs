//! Every check, and the benchmarks.

use std::process::Command;

use anyhow::Result;

use crate::packages::{self, Need};
use crate::process::{cargo, command, output, root, run, run_with_stdout};
use crate::site::{self, Profile};
use crate::toolchain::{self, WasmToolchain, under_clippy};
use crate::{python, released};

pub fn set_up() -> Result<()> {
    packages::install(&[Need::Game, Need::Web, Need::Tests])?;
    toolchain::install_linters()?;
    let modified = |file| root().join(file).metadata().and_then(|it| it.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        run(npm()?.args(["ci", "--no-audit", "--no-fund"]))?;
    }
    python::install_tools()?;
    WasmToolchain::find_or_install().map(drop)
}

fn npm() -> Result<Command> {
    Ok(command(which::which("npm")?))
}

pub fn test(arguments: &[String]) -> Result<()> {
    set_up()?;
    if arguments.is_empty() {
        run(cargo().args(["fmt", "--all", "--check"]))?;
        run(npm()?.args(["run", "--silent", "check"]))?;
        python::check()?;
    }
    // Each build has stretches that use one core only, which the other fills.
    let site = std::thread::scope(|scope| {
        let web = scope.spawn(|| site::build(Profile::Quick));
        lint_and_build_natively().and(web.join().expect("building doesn't panic"))
    })?;
    let mut tests = isolated_cargo();
    under_clippy(&mut tests, "clippy-driver");
    tests.args(["test", "--offline", "--workspace", "--no-fail-fast"]).args(arguments);
    // Most of these tests wait, for a program or for their turn to draw.
    tests.env("RUST_TEST_THREADS", std::env::var_os("RUST_TEST_THREADS").unwrap_or_else(|| "4".into()));
    run_with_stdout(tests.env("WILDSTACK_TEST_SITE", site))
}

fn lint_and_build_natively() -> Result<()> {
    run(under_clippy(&mut cargo(), "clippy-driver").args([
        "build",
        "--locked",
        "--workspace",
        "--all-targets",
    ]))
}

pub fn bench(arguments: &[String]) -> Result<()> {
    packages::install(&[Need::Game, Need::Tests, Need::Benchmarks])?;
    let site = site::build(Profile::Optimised)?;
    run(cargo().args(["bench", "--locked", "--bench", "figures", "--no-run"]))?;
    let mut benchmarks = isolated_cargo();
    if arguments.is_empty() || arguments.iter().any(|name| name == "speed") {
        benchmarks.env("WILDSTACK_RELEASED", released::build()?);
    }
    benchmarks.args(["bench", "--offline", "--bench", "figures", "--"]).args(arguments);
    run_with_stdout(benchmarks.env("WILDSTACK_TEST_SITE", site))
}

/// Cargo in a network namespace of its own, where the machine allows one. No packet of a test or of
/// its browser can then leave the machine.
pub fn isolated_cargo() -> Command {
    // Chromium gathers no candidate without a default route, so there is one that leads nowhere.
    const SET_UP: &str = "ip link set lo up && ip link add lan up type veth peer name dead-end \
        && ip link set dead-end up && ip address add 10.9.0.2/24 dev lan && ip route add default dev lan \
        && exec \"$@\"";
    let unshare = |flags: &[&str]| {
        let mut unshare = command("unshare");
        unshare.args(flags).args(["sh", "-c", SET_UP, "sh"]);
        unshare
    };
    let ways: [&[&str]; 2] = [&["--net"], &["--net", "--map-root-user"]];
    let Some(flags) = ways.into_iter().find(|flags| output(unshare(flags).arg("true")).is_some()) else {
        eprintln!("xtask: this machine makes no network namespaces, so the tests run on its own loopback");
        return cargo();
    };
    let mut isolated = unshare(flags);
    isolated.arg(cargo().get_program());
    isolated
}
