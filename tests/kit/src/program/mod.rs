//! Real processes, screens, browsers, sound cards and networks, for tests of the whole program.
#![expect(clippy::new_without_default, reason = "these make folders and start programs")]

mod browser;
mod coturn;
mod firefox;
mod network;
mod nginx;
mod paths;
mod picture;
mod process;
mod screen;
mod sound_card;
mod webkit;
mod wine;

use tokio::sync::{Semaphore, SemaphorePermit};

pub use self::browser::{Backend, Browser};
pub use self::coturn::Coturn;
pub use self::firefox::Firefox;
pub use self::network::Machine;
pub use self::nginx::Nginx;
pub use self::paths::{built_program, in_repository};
pub use self::picture::Picture;
pub use self::process::{Home, Program, free_port, wait_for, wait_until};
pub use self::screen::Screen;
pub use self::sound_card::{Recording, SoundCard};
pub use self::wine::Wine;

/// Software rendering takes every core, so only this many tests draw at a time.
const DRAWING_AT_ONCE: u32 = 2;
static GPU: Semaphore = Semaphore::const_new(DRAWING_AT_ONCE as usize);

pub fn take_the_gpu() -> SemaphorePermit<'static> {
    pollster::block_on(GPU.acquire()).unwrap()
}

/// For a test whose sound must keep up with the clock.
pub fn take_the_whole_gpu() -> SemaphorePermit<'static> {
    pollster::block_on(GPU.acquire_many(DRAWING_AT_ONCE)).unwrap()
}

/// The `--web` flag for the site that xtask has built.
pub fn web() -> String {
    format!("--web '{}'", site())
}

fn site() -> String {
    std::env::var("WILDSTACK_TEST_SITE").expect("run browser tests with `cargo xtask test NAME`")
}

/// Puts that site in a new folder, without its `config.json`, which names the public servers.
pub fn copy_site_to(folder: &std::path::Path) {
    std::fs::create_dir_all(folder).unwrap();
    for file in std::fs::read_dir(site()).unwrap().flatten().filter(|file| file.file_name() != "config.json")
    {
        std::os::unix::fs::symlink(file.path(), folder.join(file.file_name())).unwrap();
    }
}

/// A program that Debian keeps off a user's PATH.
fn admin_command(program: &str) -> std::process::Command {
    let mut command = std::process::Command::new(program);
    command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
    command
}
