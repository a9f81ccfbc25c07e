//! Wildstack: a card game of colors and stacks for 2 to 10 friends. docs/architecture.md is the map.

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod endpoints;
mod explain;
mod platform;
mod replay_link;
mod signal;
mod task;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
use cli as entry;
#[cfg(target_arch = "wasm32")]
use web as entry;

fn main() -> std::process::ExitCode {
    entry::main()
}
