//! Wildstack: a card game of colors and stacks for 2 to 10 friends. docs/architecture.md is the map.
// A double click opens no console.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod clip;
mod endpoints;
mod explain;
mod opened_file;
mod platform;
mod replay_link;
mod rules_link;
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
    #[cfg(windows)]
    platform::attach_to_terminal();
    entry::main()
}
