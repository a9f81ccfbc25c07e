//! What the page is asked to do: by its address, or after a reload by where the player was.

use std::str::FromStr;

use wildstack_game::{Level, Rules};
use wildstack_net_types::{Address, LongId, PastedLink, RoomCode, Target};
use wildstack_replay::MAX_FILE_BYTES;
use wildstack_scene::QualityLevel;
use wildstack_session::{Store, TableKind};
use wildstack_table::{SavedTable, TableSettings};
use wildstack_transport::fetch;
use wildstack_ui::state::{OpenedReplay, PrefChange, Prefs};
use wildstack_ui::tutorial::Course;
use wildstack_ui::wording::Language;
use wildstack_ui::{Fault, ReplayFault};

use crate::app::{Launch, as_of_tonight, own_name_at, own_screen};
use crate::platform::dom::{href, parameter};
use crate::platform::tabs::{self, TabMark};
use crate::platform::{Network, history};
use crate::{replay_link, rules_link};

fn number<T: FromStr>(name: &'static str) -> Result<Option<T>, Fault> {
    parameter(name)
        .map(|text| text.parse().map_err(|_| Fault::BadNumber { parameter: name, text }))
        .transpose()
}

/// Those of the tables that are opened here.
pub fn read_settings(settings: &mut TableSettings) -> Result<(), Fault> {
    if let Some(link) = PastedLink::find(&href()) {
        settings.rules = Rules::with_changes(&rules_link::read(&link)?.options);
    }
    settings.pace_ms = number("pace")?.unwrap_or(settings.pace_ms).min(600_000);
    settings.seed = number("seed")?;
    Network.transport().map(drop)
}

pub fn read_quality(prefs: &mut Prefs) -> Result<(), Fault> {
    let Some(text) = parameter("quality") else { return Ok(()) };
    let level = QualityLevel::ALL.into_iter().find(|level| level.key() == text);
    if level.is_none() && text != "auto" {
        return Err(Fault::BadQuality(text));
    }
    prefs.apply(PrefChange::Quality(level));
    Ok(())
}

pub fn read_language() -> Result<Option<&'static Language>, Fault> {
    let tag = parameter("lang").filter(|tag| !tag.is_empty());
    tag.map(|tag| Language::named(&tag).ok_or(Fault::BadLanguage(tag))).transpose()
}

pub async fn launch(store: &Store, prefs: &Prefs) -> Result<Launch, Fault> {
    if history::was_in_library() {
        return Ok(Launch::Library);
    }
    if history::was_at_the_record() {
        return Ok(Launch::Record);
    }
    if let Some(opened) = history::replay().map(Ok).or_else(|| replay_link::open(&href())) {
        return Ok(Launch::Replay(Box::new(opened.map_err(Fault::ReplayInAddress)?)));
    }
    if let Some(url) = parameter("replay") {
        let opened = download(url.clone()).await.map_err(|cause| Fault::ReplayAt { place: url, cause })?;
        return Ok(Launch::Replay(Box::new(OpenedReplay {
            moment: replay_link::moment_of(&href()),
            ..opened
        })));
    }
    if let Some(deck) = parameter("tutorial") {
        let course = if deck.is_empty() { Some(Course::Basics) } else { Course::named(&deck) };
        return course.map(Launch::Tutorial).ok_or(Fault::BadCourse(deck));
    }
    if parameter("daily").is_some() {
        return Ok(Launch::Daily);
    }
    if parameter("solo").is_some() {
        let bots =
            number("solo").ok().flatten().filter(|bots| (1..=9).contains(bots)).ok_or(Fault::BadBotCount)?;
        let level = parameter("level")
            .map_or(Ok(Level::default()), |level| level.parse().map_err(|_| Fault::BadLevel(level)))?;
        return Ok(Launch::Solo(vec![level; bots]));
    }
    if let Some(rules) = parameter("named").and_then(|_| rules_link::open(&href())) {
        return rules.map(Launch::SharedRules);
    }
    table(store, prefs).await
}

async fn download(url: String) -> Result<OpenedReplay, ReplayFault> {
    let bytes = fetch(url, MAX_FILE_BYTES).await.map_err(ReplayFault::Fetch)?;
    OpenedReplay::from_bytes(&bytes.ok_or(ReplayFault::Missing)?)
}

/// The table that the address or the tab's mark leads to, or else the menu.
async fn table(store: &Store, prefs: &Prefs) -> Result<Launch, Fault> {
    let is_named = parameter("room").is_some() || parameter("watch").is_some();
    let address = is_named.then(|| href().parse::<Address>()).transpose()?;
    let (address, mark) = (address.or_else(history::hidden_address), tabs::mark());
    let is_meant = |code: &RoomCode| {
        address.as_ref().is_none_or(|address| address.target == Target::Room(code.clone()) && !address.watch)
    };
    if let Some(TabMark::Table(id)) = mark
        && let Some(saved) = saved_table(store, id).await
        && is_meant(saved.code())
        && let Some(saved) = as_of_tonight(store, saved).await
    {
        return Ok(Launch::Resume(Box::new(saved)));
    }

    let Some(address) = address else { return Ok(Launch::Menu) };
    let address = Network.complete(address, prefs)?;
    let (Target::Room(code), false) = (&address.target, address.watch) else {
        return Ok(Launch::Join { address, name: None, wait: false });
    };
    if parameter("name").is_none()
        && let Some(screen) = own_screen(store, code).await
    {
        return Ok(Launch::Resume(screen));
    }
    let (marked_name, wait) = match mark {
        Some(TabMark::Seat { code: room, name, is_waiting }) if room == *code => (Some(name), is_waiting),
        _ => (None, false),
    };
    Ok(match parameter("name").or(marked_name).or(own_name_at(store, code, &prefs.name).await) {
        None => Launch::AskName(address),
        name => Launch::Join { address, name, wait },
    })
}

async fn saved_table(store: &Store, id: LongId) -> Option<SavedTable> {
    match store.table(TableKind::Online, id).await {
        Ok(table) => Some(table),
        Err(_) => store.table(TableKind::Solo, id).await.ok(),
    }
}
