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
    /// The seat that leads the first round. It is 0 unless the replay is cut from a longer match.
    pub lead: usize,
}

impl Header {
    /// An unseeded game of unknown date.
    pub fn new(rules: Rules, names: Vec<String>) -> Self {
        Self { rules, names, began: 0, seeded: false, lead: 0 }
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

impl From<Header> for StoredHeader {
    fn from(header: Header) -> Self {
        let mut options = header.rules.changes();
        options.extend(header.seeded.then(|| (SEEDED.to_owned(), String::new())));
        options.extend((header.lead > 0).then(|| (LEAD.to_owned(), header.lead.to_string())));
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
        for (key, value) in &stored.options {
            header.seeded |= key == SEEDED;
            header.lead = value.parse().ok().filter(|_| key == LEAD).unwrap_or(header.lead);
            // A log holds outcomes, so it plays back under an option that this version lacks.
            header.rules.set(key, value).ok();
        }
        Ok(header)
    }
}
