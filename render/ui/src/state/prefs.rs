use serde::{Deserialize, Serialize};
use wildstack_assets::Costume;
use wildstack_game::{Level, Rules};
use wildstack_protocol::{Look, clean_name};
use wildstack_scene::{QualityLevel, Room};

use super::daily::DailyRecord;
use super::saved_rules::SavedRules;
use crate::wording::Language;

/// What internet play uses, unless the player names others.
pub const PUBLIC_SERVER: &str = "wss://0.peerjs.com/peerjs";
pub const PUBLIC_STUN: &str = "stun:stun.l.google.com:19302";

const AUTOMATIC: &str = "auto";

/// What the player has chosen, kept as `settings.json`. A missing field takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    /// Empty until the player types one.
    pub name: String,
    /// A tag. Empty, or one that this version lacks, follows the system.
    pub language: String,
    pub bots: usize,
    /// As the file has it, which may be a level that this version lacks.
    pub level: String,
    /// The options that the menu last had, as far as they differ from the `party` preset.
    pub rules: Vec<(String, String)>,
    /// The newest first.
    pub saved_rules: Vec<SavedRules>,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub scale_percent: u16,
    /// The character's shape, color and hat. Until the player picks, the table does.
    pub look: Option<[u8; 3]>,
    /// Like `level`, these two may name what this version lacks.
    pub room: String,
    pub quality: String,
    /// How fast cards fly, and how fast the bots of this program's tables play.
    pub speed_percent: u16,
    pub full_screen: bool,
    /// Off, it silences effects and music, whatever their volumes.
    pub sounds: bool,
    /// In percent.
    pub music_volume: u8,
    pub effects_volume: u8,
    pub voice_volume: u8,
    /// The ids of two devices. Empty means the system's choice.
    pub microphone: String,
    pub speakers: String,
    pub vibration: bool,
    pub emotes: bool,
    pub hints: bool,
    /// The hints that have been seen or dismissed.
    pub learned: Vec<String>,
    /// Whether the tutorial has been begun or declined.
    pub tutorial_offered: bool,
    pub daily: DailyRecord,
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
            language: String::new(),
            bots: 3,
            level: Level::default().to_string(),
            rules: Vec::new(),
            saved_rules: Vec::new(),
            reduced_motion: None,
            scale_percent: 100,
            look: None,
            room: Room::default().key().to_owned(),
            quality: AUTOMATIC.to_owned(),
            speed_percent: 100,
            full_screen: false,
            sounds: true,
            music_volume: 50,
            effects_volume: 100,
            voice_volume: 100,
            microphone: String::new(),
            speakers: String::new(),
            vibration: true,
            emotes: true,
            hints: true,
            learned: Vec::new(),
            tutorial_offered: false,
            daily: DailyRecord::default(),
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
    /// `None` follows the system.
    Language(Option<&'static Language>),
    Bots(usize),
    Level(Level),
    /// In the place of any of that name.
    SaveRules(SavedRules),
    DeleteRules(String),
    ReducedMotion(Option<bool>),
    ScalePercent(u16),
    Look(Costume),
    Room(Room),
    /// `None` goes by the measured frame times.
    Quality(Option<QualityLevel>),
    SpeedPercent(u16),
    FullScreen(bool),
    Sounds(bool),
    MusicVolume(u8),
    EffectsVolume(u8),
    VoiceVolume(u8),
    Microphone(String),
    Speakers(String),
    Vibration(bool),
    Emotes(bool),
    Hints(bool),
    /// The hint with this key is not shown again.
    Learned(&'static str),
    TutorialOffered,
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

    /// What the player has picked, or else what a table would give that name.
    pub fn costume(&self) -> Costume {
        Costume::from_numbers(self.look.unwrap_or_else(|| Look::of_name(&clean_name(&self.name)).0))
    }

    /// The name under which just these rules are saved.
    pub fn name_of(&self, rules: Rules) -> Option<&str> {
        let options = rules.changes();
        self.saved_rules.iter().find(|saved| saved.options == options).map(|saved| saved.name.as_str())
    }

    pub fn room(&self) -> Room {
        Room::ALL.into_iter().find(|room| room.key() == self.room).unwrap_or_default()
    }

    pub fn quality(&self) -> Option<QualityLevel> {
        QualityLevel::ALL.into_iter().find(|level| level.key() == self.quality)
    }

    pub fn apply(&mut self, change: PrefChange) {
        match change {
            PrefChange::Name(name) => self.name = name,
            PrefChange::Language(language) => self.language = language.map_or("", |it| it.tag).to_owned(),
            PrefChange::Bots(bots) => self.bots = bots,
            PrefChange::Level(level) => self.level = level.to_string(),
            PrefChange::SaveRules(new) => {
                self.saved_rules.retain(|saved| !saved.goes_by(&new.name));
                self.saved_rules.insert(0, new);
            }
            PrefChange::DeleteRules(name) => self.saved_rules.retain(|saved| saved.name != name),
            PrefChange::ReducedMotion(is_reduced) => self.reduced_motion = is_reduced,
            PrefChange::ScalePercent(percent) => self.scale_percent = percent,
            PrefChange::Look(costume) => self.look = Some(costume.numbers()),
            PrefChange::Room(room) => self.room = room.key().to_owned(),
            PrefChange::Quality(level) => {
                self.quality = level.map_or(AUTOMATIC, QualityLevel::key).to_owned()
            }
            PrefChange::SpeedPercent(percent) => self.speed_percent = percent,
            PrefChange::FullScreen(is_full) => self.full_screen = is_full,
            PrefChange::Sounds(are_on) => self.sounds = are_on,
            PrefChange::MusicVolume(percent) => self.music_volume = percent,
            PrefChange::EffectsVolume(percent) => self.effects_volume = percent,
            PrefChange::VoiceVolume(percent) => self.voice_volume = percent,
            PrefChange::Microphone(id) => self.microphone = id,
            PrefChange::Speakers(id) => self.speakers = id,
            PrefChange::Vibration(is_on) => self.vibration = is_on,
            PrefChange::Emotes(are_on) => self.emotes = are_on,
            // Turned on again, they start from the first.
            PrefChange::Hints(are_on) => (self.hints, self.learned) = (are_on, Vec::new()),
            PrefChange::Learned(hint) => self.learned.push(hint.to_owned()),
            PrefChange::TutorialOffered => self.tutorial_offered = true,
            PrefChange::Streaming(is_streaming) => self.streaming = is_streaming,
            PrefChange::Internet(is_chosen) => self.internet = is_chosen,
            PrefChange::Relay(url) => self.relay = url,
            PrefChange::Server(url) => self.server = url,
            PrefChange::Stun(url) => self.stun = url,
            PrefChange::WebClient(url) => self.web_client = url,
        }
    }
}
