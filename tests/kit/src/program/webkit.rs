//! Real WebKit, which is Safari's engine, as WebKitGTK builds it.

use std::net::TcpStream;
use std::process::Command;

use super::{Browser, Home, Program, Screen, free_port, wait_until};

impl Browser {
    /// It has no DevTools protocol, so nothing can be emulated or resized in it.
    pub fn webkit() -> Self {
        let (home, screen, port) = (Home::new(), Screen::new([1024, 768]), free_port());
        // This is how GTK prefers reduced motion.
        std::fs::create_dir(home.path("gtk-3.0")).unwrap();
        std::fs::write(home.path("gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=0\n").unwrap();
        let mut command = Command::new("WebKitWebDriver");
        command.arg(format!("--port={port}")).env_clear().env("DISPLAY", &screen.display);
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home.path(""))));
        let server = Program::start(command.envs(std::env::var("PATH").map(|path| ("PATH", path))));
        wait_until("WebKitWebDriver", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        Self::connect(server, port, thirtyfour::Capabilities::new(), home, Some(screen))
    }
}
