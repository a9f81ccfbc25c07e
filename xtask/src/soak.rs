//! The fault simulation, over far more seeds than the tests take.

use anyhow::Result;

use crate::packages::{self, Need};
use crate::process::{cargo, run_with_stdout, target_dir};

/// Each seed is run once with crashes and once with changes of host.
const SEEDS: &str = "0..50000";
/// Where the time goes. Optimising the others too would take longer than it saves.
const OPTIMISED: [&str; 13] = [
    "wildstack-game",
    "wildstack-replay",
    "wildstack-net-types",
    "wildstack-protocol",
    "wildstack-table",
    "wildstack-transport",
    "wildstack-session",
    "wildstack-platform",
    "wildstack-test-kit",
    "sha2",
    "serde_json",
    "minicbor",
    "crc32fast",
];

pub fn run(seeds: Option<&String>) -> Result<()> {
    packages::install(&[Need::Game])?;
    let mut tests = cargo();
    tests.args(["test", "--locked", "--package", "wildstack-session", "--test", "faults", "--target-dir"]);
    tests.arg(target_dir().join("soak")).env("CARGO_INCREMENTAL", "0");
    tests.args(OPTIMISED.map(|package| format!("--config=profile.dev.package.{package}.opt-level=3")));
    tests.env("WILDSTACK_SEEDS", seeds.map_or(SEEDS, String::as_str));
    run_with_stdout(tests.args(["--", "soak", "--nocapture"]))
}
