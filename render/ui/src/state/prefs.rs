use serde::{Deserialize, Serialize};
use wildstack_game::Level;

/// What internet play uses, unless the player names others.
pub const PUBLIC_SERVER: &str = "wss://0.peerjs.com/peerjs";
pub const PUBLIC_STUN: &str = "stun:stun.l.google.com:19302";

/// What the player has chosen, kept as `settings.json`. A missing field takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    /// Empty until the player types one.
    pub name: String,
    pub bots: usize,
    /// As the file has it, which may be a level that this version lacks.
    pub level: String,
    /// The options that the menu last had, as far as they differ from the `party` preset.
    pub rules: Vec<(String, String)>,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub scale_percent: u16,
    pub sounds: bool,
    pub emotes: bool,
    pub hints: bool,
    /// The hints that have been seen or dismissed.
    pub learned: Vec<String>,
    /// Whether codes, links and addresses are kept off the screen.
    pub streaming: bool,
    /// The web client of the last table, for links to replays.
    pub site: Option<String>,
    /// Whether tables are for the internet, rather than this network.
    pub internet: bool,
    /// These four are for internet play, as they were typed. Empty means the default.
    pub relay: String,
    pub server: String,
    pub stun: String,
    pub web_client: String,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            name: String::new(),
            bots: 3,
            level: Level::default().to_string(),
            rules: Vec::new(),
            reduced_motion: None,
            scale_percent: 100,
            sounds: true,
            emotes: true,
            hints: true,
            learned: Vec::new(),
            streaming: false,
            site: None,
            internet: false,
            relay: String::new(),
            server: String::new(),
            stun: String::new(),
            web_client: String::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PrefChange {
    Name(String),
    Bots(usize),
    Level(Level),
    ReducedMotion(Option<bool>),
    ScalePercent(u16),
    Sounds(bool),
    Emotes(bool),
    Hints(bool),
    /// The hint with this key is not shown again.
    Learned(&'static str),
    Streaming(bool),
    Internet(bool),
    Relay(String),
    Server(String),
    Stun(String),
    WebClient(String),
}

impl Prefs {
    pub fn level(&self) -> Level {
        self.level.parse().unwrap_or_default()
    }

    pub fn apply(&mut self, change: PrefChange) {
        match change {
            PrefChange::Name(name) => self.name = name,
            PrefChange::Bots(bots) => self.bots = bots,
            PrefChange::Level(level) => self.level = level.to_string(),
            PrefChange::ReducedMotion(is_reduced) => self.reduced_motion = is_reduced,
            PrefChange::ScalePercent(percent) => self.scale_percent = percent,
            PrefChange::Sounds(are_on) => self.sounds = are_on,
            PrefChange::Emotes(are_on) => self.emotes = are_on,
            // Turned on again, they start from the first.
            PrefChange::Hints(are_on) => (self.hints, self.learned) = (are_on, Vec::new()),
            PrefChange::Learned(hint) => self.learned.push(hint.to_owned()),
            PrefChange::Streaming(is_streaming) => self.streaming = is_streaming,
            PrefChange::Internet(is_chosen) => self.internet = is_chosen,
            PrefChange::Relay(url) => self.relay = url,
            PrefChange::Server(url) => self.server = url,
            PrefChange::Stun(url) => self.stun = url,
            PrefChange::WebClient(url) => self.web_client = url,
        }
    }
}
