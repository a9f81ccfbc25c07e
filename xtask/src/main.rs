//! Set-up, build and test tasks: `cargo xtask TASK`.

mod checks;
mod cross;
mod dist;
#[path = "../../render/ui/language_folders.rs"]
mod language_folders;
mod packages;
mod process;
mod python;
mod released;
mod site;
mod soak;
mod toolchain;
mod trim;

use std::process::ExitCode;

use anyhow::Result;

use crate::packages::Need;
use crate::process::{cargo, run, target_dir};
use crate::site::Profile;

const USAGE: &str = "\
cargo xtask play [ARGS]   build the game and its web client, and run it with ARGS
cargo xtask test [ARGS]   run every check; with ARGS, only `cargo test ARGS`
cargo xtask web           write the optimised static site to target/web/
cargo xtask dist [SITE]   make an archive in target/dist/, with the web client inside the program
cargo xtask bench [NAME]  print the project's figures
cargo xtask soak [A..B]   run the fault simulation over many seeds
cargo xtask cross [NAME]  check windows, macos, linux or workflows; with no NAME, all four
cargo xtask setup         only install what the other tasks need";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("play", rest)) => play(rest),
        Some(("test", rest)) => checks::test(rest).map(|()| ExitCode::SUCCESS),
        Some(("bench", rest)) => checks::bench(rest).map(|()| ExitCode::SUCCESS),
        Some(("soak", seeds @ ([] | [_]))) => soak::run(seeds.first()).map(|()| ExitCode::SUCCESS),
        Some(("cross", name @ ([] | [_]))) => cross::check(name.first()).map(|()| ExitCode::SUCCESS),
        Some(("web", [])) => site::build(Profile::Optimised).map(|_| ExitCode::SUCCESS),
        Some(("dist", site @ ([] | [_]))) => dist::build(site.first()).map(|()| ExitCode::SUCCESS),
        Some(("setup", [])) => checks::set_up().map(|()| ExitCode::SUCCESS),
        Some(("help" | "--help" | "-h", _)) => {
            println!("{USAGE}");
            Ok(ExitCode::SUCCESS)
        }
        _ => {
            eprintln!("{USAGE}");
            Ok(ExitCode::from(2))
        }
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("xtask: {error:#}");
        ExitCode::FAILURE
    })
}

fn play(arguments: &[String]) -> Result<ExitCode> {
    packages::install(&[Need::Game])?;
    let command = arguments
        .iter()
        .find_map(|argument| ["host", "serve", "relay"].into_iter().find(|it| it == argument));
    let opens_menu = arguments.first().is_none_or(|first| first.starts_with("--") && first != "--help");
    if command.is_some() {
        build_site_or_explain();
    }
    let site = Profile::Optimised.folder();
    run(cargo().args(["build", "--release"]).env("WILDSTACK_WEB_DIR", &site))?;

    let mut game = std::process::Command::new(target_dir().join("release").join("wildstack"));
    game.args(arguments);
    if command.is_none() && opens_menu {
        // A solo game shouldn't wait for the web client, so the menu opens first. A table that is
        // hosted from it serves the client as soon as that is built.
        game.env("WILDSTACK_WEB", &site);
        std::thread::spawn(build_site_or_explain);
    }
    Ok(ExitCode::from(game.status()?.code().map_or(1, |code| code as u8)))
}

fn build_site_or_explain() {
    if let Err(error) = site::build(Profile::Optimised) {
        eprintln!("xtask: the web client can't be built: {error:#}");
        eprintln!("xtask: the native game works without it, but browsers can't join its tables");
    }
}
