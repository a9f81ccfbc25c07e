use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use wildstack_game::Level;
use wildstack_net::lenient::{JsonObject, from_fitting_fields, parse_object};
use wildstack_net::{DEFAULT_NAME, Store};

use super::explain;

const VERSION: u32 = 1;

/// What the player has chosen, kept as `settings.json`. A missing field takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    /// Empty until the player types one.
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

fn read_fields(store: &Store) -> Result<JsonObject> {
    parse_object(&store.read_settings()?).with_context(|| format!("can't read {}", store.settings_place()))
}

impl Prefs {
    /// Also gives what is wrong with the file.
    pub fn load(store: &Store) -> (Self, Vec<String>) {
        let (mut prefs, mut faults): (Self, _) = match read_fields(store) {
            Ok(fields) => from_fitting_fields(fields),
            Err(error) => {
                let advice = "it is kept as it is, and the defaults stand in until it is mended";
                return (Self::default(), vec![format!("{}; {advice}", explain(&error))]);
            }
        };
        let mut require = |name: &str, holds: bool, wanted: &str| {
            faults.extend((!holds).then(|| format!("\"{name}\" must be {wanted}")))
        };
        require("bots", (1..=9).contains(&prefs.bots), "from 1 to 9");
        require("scale_percent", (50..=200).contains(&prefs.scale_percent), "from 50 to 200");
        require("level", prefs.level.parse::<Level>().is_ok(), "random, easy, normal or hard");
        (prefs.bots, prefs.scale_percent) = (prefs.bots.clamp(1, 9), prefs.scale_percent.clamp(50, 200));
        if prefs.name == DEFAULT_NAME {
            prefs.name.clear();
        }
        (prefs, faults.iter().map(|fault| format!("in {}, {fault}", store.settings_place())).collect())
    }

    /// Writes only the fields that differ from `before`. So the file keeps what a flag has overridden,
    /// what another window has changed, and what only a newer version can read.
    pub fn save_changes(&self, before: &Self, store: &Store) -> Result<()> {
        let mut fields = read_fields(store).context("this change is not saved")?;
        let (before, now) = (serde_json::to_value(before)?, serde_json::to_value(self)?);
        let changed = now.as_object().into_iter().flatten().filter(|&(name, value)| before[name] != *value);
        fields.entry("version").or_insert(VERSION.into());
        fields.extend(changed.map(|(name, value)| (name.clone(), value.clone())));
        Ok(store.write_settings(&serde_json::to_vec_pretty(&fields)?)?)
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
