use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::{Duration, Instant};

use super::{Home, Picture, Program, wait_until};

/// An X server of its own, just large enough for one window. Its desktop asks for reduced motion, so
/// that a window draws few frames unless its settings say otherwise.
pub struct Screen {
    _server: Program,
    pub display: String,
    folder: Home,
    size: String,
}

impl Screen {
    pub fn new([width, height]: [u32; 2]) -> Self {
        let (folder, size) = (Home::new(), format!("{width}x{height}"));
        std::fs::write(folder.path("gsettings"), "#!/bin/sh\necho false\n").unwrap();
        std::fs::set_permissions(folder.path("gsettings"), PermissionsExt::from_mode(0o755)).unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"]);
        let server =
            Program::start(xvfb.args(["-screen", "0", &format!("{size}x24"), "-fbdir"]).arg(folder.path("")));
        let screen = Self { display: format!(":{}", server.line(0)), _server: server, folder, size };
        screen.xdotool("mousemove 1 1");
        screen
    }

    /// The window narrates on stderr.
    pub fn command(&self, home: &Home, arguments: &str) -> Command {
        let mut command = home.command(&format!("{arguments} --size {}", self.size));
        command.env("DISPLAY", &self.display).env("WILDSTACK_LOG", "1");
        command.env("PATH", format!("{}:{}", self.folder.path("").display(), std::env::var("PATH").unwrap()));
        command
    }

    pub fn open(&self, home: &Home, arguments: &str) -> Program {
        Program::start(&mut self.command(home, arguments))
    }

    fn xdotool(&self, arguments: &str) {
        let status =
            Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.unwrap().success(), "xdotool {arguments}");
    }

    pub fn click(&self, point: glam::Vec2) {
        self.xdotool(&format!("mousemove {} {} click 1", point.x as i32, point.y as i32));
    }

    /// No window manager is there to hand out the focus.
    pub fn press(&self, key: &str) {
        self.xdotool(&format!("search --sync --onlyvisible --name Wildstack windowfocus --sync key {key}"));
    }

    /// Waits for the picture to answer each key, since a frame heeds only one Tab.
    pub fn press_one_by_one(&self, keys: &str) {
        for key in keys.split(' ') {
            let before = self.settled_picture();
            self.press(key);
            wait_until(key, || self.picture().0 != before.0);
        }
    }

    fn settled_picture(&self) -> Picture {
        let mut last = (self.picture(), Instant::now());
        wait_until("a picture that stands still", || {
            let picture = self.picture();
            if picture.0 != last.0.0 || picture.0.iter().all(|&value| value == 0) {
                last = (picture, Instant::now());
            }
            // Less than a blink of a text field's cursor.
            last.1.elapsed() > Duration::from_millis(400)
        });
        last.0
    }

    pub fn picture(&self) -> Picture {
        // The frame buffer is an XWD file: a header of big-endian words, a color map, and BGRX rows.
        let dump = std::fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let word = |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap());
        let (start, stride) = (word(0) + 12 * word(19), word(12));
        Picture(image::RgbImage::from_fn(word(4), word(5), |x, y| {
            let pixel = &dump[(start + y * stride + 4 * x) as usize..];
            image::Rgb([pixel[2], pixel[1], pixel[0]])
        }))
    }
}
