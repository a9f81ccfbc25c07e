//! Wildstack: a card game of colors and stacks for 2 to 10 friends. docs/architecture.md is the map.

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg_attr(not(target_arch = "wasm32"), path = "platform/native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "platform/web/mod.rs")]
mod platform;
mod ui;
mod window;

fn main() -> std::process::ExitCode {
    platform::main()
}
