mod browser;
mod network;
mod nginx;
mod picture;
mod program;
mod screen;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use self::browser::{Backend, Browser};
pub use self::network::Machine;
pub use self::nginx::Nginx;
pub use self::picture::Picture;
pub use self::program::{Home, Program, free_port, wait_for, wait_until};
pub use self::screen::Screen;

/// Software rendering takes every core, so tests that draw take turns.
pub fn take_the_gpu() -> MutexGuard<'static, ()> {
    static GPU: Mutex<()> = Mutex::new(());
    GPU.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The `--web` flag for the site that xtask has built.
pub fn web() -> String {
    let site = std::env::var("WILDSTACK_TEST_SITE").expect("run browser tests with `cargo xtask test NAME`");
    format!("--web '{site}'")
}

pub fn in_repository(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}
