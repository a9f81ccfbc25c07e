use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::paths::kept_folder;
use super::{Home, Program, Screen};

/// A Windows with the archive's programs on its PATH, and nothing stored yet.
pub struct Wine {
    pub screen: Screen,
    /// Where its programs run.
    pub folder: Home,
    _only_one: MutexGuard<'static, ()>,
}

impl Wine {
    /// Making a C: drive is slow, so there is one, and tests take turns at it.
    pub fn new(screen: Screen) -> Self {
        static DRIVE: Mutex<()> = Mutex::new(());
        let _only_one = DRIVE.lock().unwrap_or_else(PoisonError::into_inner);
        let wine = Self { screen, folder: Home::new(), _only_one };
        std::fs::create_dir_all(kept_folder("wine")).unwrap();
        // Started by a test's program, Wine's services would keep that program's pipes open.
        assert!(wine.run_quietly("wineserver", &["--persistent"]) && wine.run_quietly("wineboot", &[]));
        std::fs::remove_dir_all(wine.app_data().join("Wildstack")).ok();
        wine
    }

    /// A file of the folder that xtask has laid out.
    pub fn built(name: &str) -> PathBuf {
        let folder =
            std::env::var("WILDSTACK_TEST_WINDOWS").expect("run these with `cargo xtask cross windows`");
        Path::new(&folder).join(name)
    }

    /// `%APPDATA%`.
    pub fn app_data(&self) -> PathBuf {
        let users = std::fs::read_dir(kept_folder("wine").join("drive_c/users")).unwrap().flatten();
        users.map(|user| user.path().join("AppData/Roaming")).find(|folder| folder.is_dir()).unwrap()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path(""))
            .env_remove("WILDSTACK_DATA_DIR")
            .env_remove("WAYLAND_DISPLAY");
        command.env("WINEPREFIX", kept_folder("wine")).env("WINEPATH", Self::built(""));
        command.env("LD_PRELOAD", Self::built("getsockopt.so")).env("DISPLAY", &self.screen.display);
        // No offer to download .NET or a browser, and no entries in the user's own menu.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=d");
        command.env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
        command
    }

    fn run_quietly(&self, program: &str, arguments: &[&str]) -> bool {
        let mut command = self.command(program);
        command.args(arguments).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.status().is_ok_and(|status| status.success())
    }

    /// `wildstack.exe ARGUMENTS`, on pipes.
    pub fn start(&self, arguments: &str) -> Program {
        Program::start(
            self.command("wine").arg(Self::built("wildstack.exe")).args(shlex::split(arguments).unwrap()),
        )
    }

    /// Has cmd run a line in a terminal, and gives what that shows.
    #[track_caller]
    pub fn in_terminal(&self, line: &str) -> String {
        let line = format!("wine cmd /c {}", shlex::try_quote(line).unwrap());
        let mut terminal =
            Program::start(self.command("script").args(["--quiet", "--command", &line, "/dev/null"]));
        assert_eq!(terminal.exit_code(), 0);
        terminal.lines().concat()
    }
}

/// Ends all that runs on this drive.
impl Drop for Wine {
    fn drop(&mut self) {
        self.run_quietly("wineserver", &["--kill"]);
        self.run_quietly("wineserver", &["--wait"]);
    }
}
