//! Real Firefox, through WebDriver BiDi, which it speaks with no driver.

use std::net::TcpStream;
use std::process::Command;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::stream::MaybeTlsStream;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::browser::page_functions;
use super::{Home, Program, Screen, SoundCard, free_port, wait_for};

/// It takes no proxy for loopback, so a dead one keeps it from every other server.
const PREFERENCES: &str = r#"
user_pref("network.proxy.type", 1);
user_pref("network.proxy.socks", "127.0.0.1");
user_pref("network.proxy.socks_port", 9);
user_pref("network.proxy.socks_remote_dns", true);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("media.navigator.permission.disabled", true);
user_pref("media.autoplay.default", 0);
user_pref("ui.prefersReducedMotion", 1);
user_pref("webgl.force-enabled", true);
"#;

pub struct Firefox {
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    context: Value,
    _browser: Program,
    _screen: Screen,
    _profile: Home,
}

impl Firefox {
    pub fn open(url: &str, card: &SoundCard) -> Self {
        let (profile, screen, port) = (Home::new(), Screen::new([860, 640]), free_port());
        std::fs::write(profile.path("user.js"), PREFERENCES).unwrap();
        let mut command = Command::new("firefox-esr");
        command
            .args(["--no-remote", "--remote-debugging-port", &port.to_string(), "--profile"])
            .arg(profile.path(""));
        command
            .env("DISPLAY", &screen.display)
            .env("HOME", profile.path(""))
            .env("PULSE_SERVER", card.server());
        let browser = Program::start(command.env_remove("WAYLAND_DISPLAY"));
        let (socket, _) =
            wait_for("Firefox", || tungstenite::connect(format!("ws://127.0.0.1:{port}/session")).ok());
        let mut firefox =
            Self { socket, context: Value::Null, _browser: browser, _screen: screen, _profile: profile };
        firefox.ask("session.new", json!({ "capabilities": {} }));
        firefox.context = firefox.ask("browsingContext.getTree", json!({}))["contexts"][0]["context"].take();
        firefox.ask(
            "browsingContext.navigate",
            json!({ "context": firefox.context, "url": url, "wait": "interactive" }),
        );
        firefox
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.socket
            .send(Message::text(json!({ "id": 1, "method": method, "params": params }).to_string()))
            .unwrap();
        let mut reply: Value = self.socket.read().unwrap().to_text().unwrap().parse().unwrap();
        assert_eq!(reply["type"], "success", "{reply}");
        reply["result"].take()
    }

    /// Calls a function of `page.js`.
    pub fn call(&mut self, function: &str, argument: impl Into<Value>) -> Value {
        let expression = format!(
            "(() => {{ {}\nreturn JSON.stringify({function}({})); }})()",
            page_functions(),
            argument.into()
        );
        let params =
            json!({ "expression": expression, "target": { "context": self.context }, "awaitPromise": false });
        self.ask("script.evaluate", params)["result"]["value"].as_str().unwrap().parse().unwrap()
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("--- the page\n{}", self.call("lines", ()));
        }
    }
}
