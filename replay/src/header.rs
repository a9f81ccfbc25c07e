use serde::{Deserialize, Serialize};
use wildstack_game::{MAX_SEATS, MIN_SEATS, Rules};

/// Who played a game, when, and by which rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredHeader", try_from = "StoredHeader")]
#[non_exhaustive]
pub struct Header {
    /// The table's options.
    pub rules: Rules,
    /// Each seat's name.
    pub names: Vec<String>,
    /// When the game began, in seconds since 1970; 0 if unknown.
    pub began: u64,
    /// Whether it was dealt from a seed that the host chose.
    pub seeded: bool,
    /// The seat that leads the first round.
    pub lead: usize,
    /// Whether it was played on from a replay, with the cards known, and so is no real result.
    pub practice: bool,
    /// How many of the last seats were added between rounds. The rounds before have them as seats that have left.
    pub late_seats: usize,
    /// Notes, and what a newer version has written, which is kept for it.
    foreign: Vec<(String, String)>,
}

impl Header {
    /// An unseeded game of unknown date.
    pub fn new(rules: Rules, names: Vec<String>) -> Self {
        Self {
            rules,
            names,
            began: 0,
            seeded: false,
            lead: 0,
            practice: false,
            late_seats: 0,
            foreign: Vec::new(),
        }
    }

    /// A fact that was noted of the game, and has no bearing on its rules.
    pub fn note(&self, key: &str) -> Option<&str> {
        self.foreign
            .iter()
            .find(|(noted, _)| noted.strip_prefix(NOTE) == Some(key))
            .map(|(_, value)| &**value)
    }

    /// Replaces or removes a [`note`](Self::note).
    pub fn set_note(&mut self, key: &str, value: Option<String>) {
        self.foreign.retain(|(noted, _)| noted.strip_prefix(NOTE) != Some(key));
        self.foreign.extend(value.map(|value| (format!("{NOTE}{key}"), value)));
    }

    /// The options that this version lacks. A log holds outcomes, so it plays back all the same, but
    /// it can't be checked or played on.
    pub fn unknown_rules(&self) -> impl Iterator<Item = &(String, String)> {
        self.foreign.iter().filter(|(key, _)| !key.starts_with(NOTE))
    }
}

#[derive(Serialize, Deserialize)]
struct StoredHeader {
    began: u64,
    names: Vec<String>,
    /// The options that differ from the `party` preset, and facts such as `seeded`.
    options: Vec<(String, String)>,
}

const SEEDED: &str = "seeded";
const LEAD: &str = "lead";
/// It is no note, so that an older version doesn't find fault with the deals that it can't check.
const LATE_SEATS: &str = "late_seats";
/// Starts the key of a fact that has no bearing on the rules.
const NOTE: &str = "note.";
const PRACTICE: &str = "note.practice";

impl From<Header> for StoredHeader {
    fn from(header: Header) -> Self {
        let mut options = header.rules.changes();
        options.extend(header.seeded.then(|| (SEEDED.to_owned(), String::new())));
        options.extend((header.lead > 0).then(|| (LEAD.to_owned(), header.lead.to_string())));
        options.extend(header.practice.then(|| (PRACTICE.to_owned(), String::new())));
        options
            .extend((header.late_seats > 0).then(|| (LATE_SEATS.to_owned(), header.late_seats.to_string())));
        options.extend(header.foreign);
        Self { began: header.began, names: header.names, options }
    }
}

impl TryFrom<StoredHeader> for Header {
    type Error = &'static str;

    fn try_from(stored: StoredHeader) -> Result<Self, Self::Error> {
        if !(MIN_SEATS..=MAX_SEATS).contains(&stored.names.len()) {
            return Err("too few or too many seats");
        }
        let mut header = Self { began: stored.began, ..Self::new(Rules::default(), stored.names) };
        for (key, value) in stored.options {
            match &*key {
                SEEDED => header.seeded = true,
                PRACTICE => header.practice = true,
                LATE_SEATS => header.late_seats = value.parse().unwrap_or_default(),
                LEAD => header.lead = value.parse().unwrap_or_default(),
                _ if header.rules.set(&key, &value).is_ok() => {}
                _ => header.foreign.push((key, value)),
            }
        }
        Ok(header)
    }
}
