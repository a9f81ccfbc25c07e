//! A real browser, which is Chromium unless it is asked to be WebKit, driven as a screen reader or a pointer would.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Command;

use glam::{Vec2, vec2};
use serde_json::{Value, json};
use thirtyfour::prelude::*;
use wildstack_platform::runtime;
use wildstack_scene::Area;

use super::{Home, Machine, Picture, Program, Screen, SoundCard, free_port, wait_for, wait_until};

#[derive(Clone, Copy, PartialEq)]
pub enum Backend {
    WebGpu,
    WebGl2,
}

const QUIET: &str = "--headless --remote-debugging-pipe --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-quic --disable-dev-shm-usage --no-proxy-server \
    --enable-unsafe-swiftshader --use-angle=swiftshader";
const WEBGPU: &str = "--enable-unsafe-webgpu --use-webgpu-adapter=swiftshader --enable-features=Vulkan --use-vulkan=swiftshader";
/// No name leads anywhere, but for one that stands for a machine that isn't localhost.
const NAMES: &str =
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP *.com ~NOTFOUND, MAP *.org ~NOTFOUND";

/// A quarter of the pixels, as in a browser that is zoomed out. Each one is drawn in software.
const COARSE: &str = "--force-device-scale-factor=0.5";

pub fn page_functions() -> String {
    concat!(include_str!("page.js"), include_str!("storage.js"), include_str!("devices.js"))
        .replace("export ", "")
}

pub struct Browser {
    driver: Option<WebDriver>,
    _server: Program,
    _screen: Option<Screen>,
    /// Downloads go to its folder `downloads`.
    pub home: Home,
}

impl Browser {
    /// The flag for a test or a benchmark that needs every pixel.
    pub const SHARP: &str = "--force-device-scale-factor=1";

    /// Small, and with motion reduced, so that it draws few frames.
    pub fn new(backend: Backend) -> Self {
        Self::with(backend, [860, 560], None, &["--force-prefers-reduced-motion"])
    }

    pub fn with(backend: Backend, size: [u32; 2], machine: Option<&Machine>, flags: &[&str]) -> Self {
        Self::launch(backend, size, &machine.map(Machine::prefix).unwrap_or_default(), flags)
    }

    /// It may use the microphone of `card`, and plays voices and effects on its speakers.
    pub fn with_sound(card: &SoundCard) -> Self {
        let browser = Self::with_music(card);
        browser.prepare_pages("startWithoutMusic");
        browser
    }

    pub fn with_music(card: &SoundCard) -> Self {
        let flags = ["--force-prefers-reduced-motion", "--use-fake-ui-for-media-stream"];
        Self::launch(Backend::WebGl2, [860, 560], &format!("env PULSE_SERVER={}", card.server()), &flags)
    }

    /// `prefix` is the words to run Chromium with.
    fn launch(backend: Backend, size: [u32; 2], prefix: &str, flags: &[&str]) -> Self {
        let (home, port) = (Home::new(), free_port());
        let launcher = home.path("chromium");
        std::fs::write(&launcher, format!("#!/bin/sh\nexec {prefix} chromium \"$@\"\n")).unwrap();
        std::fs::set_permissions(&launcher, PermissionsExt::from_mode(0o755)).unwrap();
        let is_root = launcher.metadata().unwrap().uid() == 0;

        let mut chromedriver = Command::new("chromedriver");
        let server = Program::start(chromedriver.arg(format!("--port={port}")).env("TMPDIR", home.path("")));
        wait_until("chromedriver", || server.lines().concat().contains("started successfully"));
        let mut options = DesiredCapabilities::chrome();
        let optional = [(backend == Backend::WebGpu, WEBGPU), (is_root, "--no-sandbox"), (true, QUIET)];
        let chosen = optional.into_iter().filter(|it| it.0).flat_map(|it| it.1.split_whitespace());
        chosen
            .chain([NAMES])
            .chain((!flags.contains(&Self::SHARP)).then_some(COARSE))
            .chain(flags.iter().copied())
            .for_each(|flag| options.add_arg(flag).unwrap());
        options.set_binary(launcher.to_str().unwrap()).unwrap();
        options
            .add_experimental_option("prefs", json!({ "download.default_directory": home.path("downloads") }))
            .unwrap();
        let browser = Self::connect(server, port, options.into(), home, None);
        browser.resize(size);
        browser
    }

    /// Has the WebDriver `server` start its browser.
    pub(super) fn connect(
        server: Program,
        port: u16,
        options: Capabilities,
        home: Home,
        screen: Option<Screen>,
    ) -> Self {
        let driver = runtime().block_on(WebDriver::new(format!("http://127.0.0.1:{port}"), options)).unwrap();
        Self { driver: Some(driver), _server: server, _screen: screen, home }
    }

    pub fn drive<T>(&self, work: impl AsyncFnOnce(&WebDriver) -> WebDriverResult<T>) -> T {
        runtime().block_on(work(self.driver.as_ref().unwrap())).unwrap()
    }

    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.drive(async |driver| driver.cdp().send_raw(command, parameters).await)
    }

    pub fn resize(&self, [width, height]: [u32; 2]) {
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": 0, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// Calls a function of `page.js`.
    pub fn call(&self, function: &str, argument: impl Into<Value>) -> Value {
        let script = format!("{}\nreturn {function}(arguments[0]);", page_functions());
        self.drive(async |driver| Ok(driver.execute(script, vec![argument.into()]).await?.json().clone()))
    }

    /// Gives the backend that drew the first frame.
    pub fn open(&self, url: &str) -> String {
        self.drive(async |driver| driver.goto(url).await);
        self.wait_for_first_frame()
    }

    pub fn reload(&self) {
        self.drive(async |driver| driver.refresh().await);
        self.wait_for_first_frame();
    }

    pub fn back(&self) {
        self.call("goBack", ());
    }

    /// Goes to a new tab, and gives the one before.
    pub fn open_tab(&self, url: &str) -> WindowHandle {
        let before = self.drive(async |driver| driver.window().await);
        self.drive(async |driver| driver.switch_to_window(driver.new_tab().await?).await);
        self.drive(async |driver| driver.goto(url).await);
        before
    }

    pub fn close_tab_for(&self, other: WindowHandle) {
        self.drive(async |driver| driver.close_window().await);
        self.drive(async |driver| driver.switch_to_window(other).await);
    }

    /// Frames are blank until storage has answered.
    fn wait_for_first_frame(&self) -> String {
        let backend = wait_for("the first frame", || self.call("backend", ()).as_str().map(str::to_owned));
        wait_until("the first screen", || self.call("count", "main > *") != 0);
        backend
    }

    pub fn address(&self) -> String {
        self.drive(async |driver| driver.current_url().await).to_string()
    }

    /// What a screen reader gets: the screen's lines, then the narration.
    pub fn lines(&self) -> Vec<String> {
        serde_json::from_value(self.call("lines", ())).unwrap()
    }

    pub fn says(&self, text: &str) -> bool {
        self.lines().iter().any(|line| line.contains(text))
    }

    /// The first line that has `text` in it, once there is one.
    #[track_caller]
    pub fn read(&self, text: &str) -> String {
        wait_for(text, || self.lines().into_iter().find(|line| line.contains(text)))
    }

    /// Where the button or the line that starts with `text` is, once it is there.
    #[track_caller]
    pub fn find(&self, text: &str) -> Area {
        let [left, top, right, bottom]: [f32; 4] =
            wait_for(text, || serde_json::from_value(self.call("place", text)).ok());
        Area { min: vec2(left, top), max: vec2(right, bottom) }
    }

    /// The same, once it has stopped moving.
    pub fn settled(&self, text: &str) -> Area {
        wait_for(text, || {
            let before = self.find(text);
            (0..3).for_each(|_| self.wait_for_a_frame());
            Some(before).filter(|before| before.center() == self.find(text).center())
        })
    }

    /// Where the top discard lies.
    pub fn discards(&self) -> Area {
        self.find("The top card is")
    }

    /// Presses a button as a screen reader does, once it is on offer.
    #[track_caller]
    pub fn press(&self, name: &str) {
        wait_until(name, || self.call("press", name) == true);
        // Of two presses within one frame, the screen may heed only one.
        if self.call("visibility", ()) == "visible" {
            self.wait_for_a_frame();
        }
    }

    pub fn type_into(&self, field: &str, text: &str) {
        self.find(field);
        let selector = format!("input[aria-label='{field}']");
        let select_all = Key::Control + "a";
        self.drive(async |driver| {
            let input = driver.find(By::Css(selector)).await?;
            input.send_keys(select_all).await?;
            input.send_keys(text).await
        });
    }

    /// A real mouse button goes down at `from` and up at `to`.
    pub fn drag(&self, from: Vec2, to: Vec2) {
        self.drive(async |driver| {
            let pressed = driver.action_chain().move_to(from.x as i64, from.y as i64).click_and_hold();
            pressed.move_to(to.x as i64, to.y as i64).release().perform().await
        });
    }

    pub fn click(&self, point: Vec2) {
        self.drive(async |driver| {
            driver.action_chain().move_to(point.x as i64, point.y as i64).click().perform().await
        });
    }

    /// The page has time to change between the clicks, as it has on a busy device.
    pub fn double_click(&self, Vec2 { x, y }: Vec2) {
        self.devtools("Input.dispatchMouseEvent", json!({ "type": "mouseMoved", "x": x, "y": y }));
        for count in [1, 2] {
            for (kind, held) in [("mousePressed", 1), ("mouseReleased", 0)] {
                let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "buttons": held, "clickCount": count });
                self.devtools("Input.dispatchMouseEvent", event);
            }
            (0..3).for_each(|_| self.wait_for_a_frame());
        }
    }

    pub fn type_keys(&self, keys: impl Into<TypingData>) {
        self.drive(async |driver| driver.action_chain().send_keys(keys).perform().await);
    }

    pub fn tab_to(&self, name: &str) {
        self.find(name);
        wait_until(name, || {
            self.type_keys(Key::Tab);
            self.call("focused", ()) == name
        });
    }

    /// A real finger goes down at the first point, and comes up at the last.
    pub fn touch(&self, path: &[Vec2]) {
        for (point, index) in path.iter().zip(0..) {
            let kind = if index == 0 { "touchStart" } else { "touchMove" };
            self.devtools(
                "Input.dispatchTouchEvent",
                json!({ "type": kind, "touchPoints": [{ "x": point.x, "y": point.y }] }),
            );
            self.wait_for_a_frame();
        }
        self.devtools("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
        self.wait_for_a_frame();
    }

    fn wait_for_a_frame(&self) {
        self.call("nextFrame", ());
    }

    /// Has a function of `page.js` run in every page before the page's own scripts.
    pub fn prepare_pages(&self, function: &str) {
        let source = format!("{{ {}\n{function}(); }}", page_functions());
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    /// Presses a button that makes a move, if one is on offer.
    pub fn make_a_move(&self) -> bool {
        self.call("makeAMove", ()) == true
    }

    /// Plays until the round is won, and gives the line that says by whom.
    #[track_caller]
    pub fn play_to_the_end(&self) -> String {
        wait_for("the end of the round", || {
            self.make_a_move();
            self.lines().into_iter().find(|line| line.contains(" wins with "))
        })
    }

    /// In the page's own pixels, however many the browser draws.
    pub fn picture(&self) -> Picture {
        let size = self.drive(async |driver| {
            driver.execute("return [innerWidth, innerHeight]", Vec::new()).await?.convert()
        });
        Picture::from_png(&self.drive(async |driver| driver.screenshot_as_png().await)).stretched_to(size)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let driver = self.driver.take().unwrap();
        runtime().block_on(async {
            if std::thread::panicking() {
                let text = driver.execute("return document.body.innerText", Vec::new()).await;
                eprintln!(
                    "--- the page\n{:?}\n{:?}",
                    text.map(|it| it.json().clone()),
                    driver.browser_log().await
                );
                let picture = driver.screenshot_as_png().await;
                picture.iter().for_each(|png| {
                    Picture::from_png(png).keep(std::thread::current().name().unwrap_or("failure"))
                });
            }
            driver.quit().await.ok();
        });
    }
}
