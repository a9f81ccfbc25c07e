use serde::{Deserialize, Serialize};
use wildstack_game::Level;
use wildstack_net::{Store, StoreError};

/// What the player has chosen, kept as `settings.json`. A missing field takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    version: u32,
    pub name: String,
    pub bots: usize,
    level: String,
    /// The options that the menu last had, as far as they differ from the `party` preset.
    pub rules: Vec<(String, String)>,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub scale_percent: u16,
    pub sounds: bool,
    pub emotes: bool,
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
    /// What a newer version wrote, so that it isn't lost.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            version: 1,
            name: "Player".to_owned(),
            bots: 3,
            level: Level::default().to_string(),
            rules: Vec::new(),
            reduced_motion: None,
            scale_percent: 100,
            sounds: true,
            emotes: true,
            learned: Vec::new(),
            streaming: false,
            site: None,
            internet: false,
            relay: String::new(),
            server: String::new(),
            stun: String::new(),
            web_client: String::new(),
            unknown: Default::default(),
        }
    }
}

impl Prefs {
    pub fn load(store: &Store) -> Self {
        let json = store.read_settings().unwrap_or_default();
        let prefs: Self =
            serde_json::from_slice(json.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&json)).unwrap_or_default();
        Self { bots: prefs.bots.clamp(1, 9), scale_percent: prefs.scale_percent.clamp(50, 200), ..prefs }
    }

    pub fn save(&self, store: &Store) -> Result<(), StoreError> {
        store.write_settings(&serde_json::to_vec_pretty(self).expect("settings are plain data"))
    }

    pub fn level(&self) -> Level {
        self.level.parse().unwrap_or_default()
    }

    pub fn set_level(&mut self, level: Level) {
        self.level = level.to_string();
    }

    pub fn reduces_motion(&self) -> bool {
        self.reduced_motion.unwrap_or_else(crate::platform::prefers_reduced_motion)
    }
}
