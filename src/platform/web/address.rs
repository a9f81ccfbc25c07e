//! The address bar and this tab's own storage: what the page is asked to do, and what a reload
//! should return to.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use wasm_bindgen::JsValue;
use web_sys::{BroadcastChannel, MessageEvent, UrlSearchParams};
use wildstack_game::{Level, Rules};
use wildstack_net::platform::{fetch, sleep};
use wildstack_net::{Address, LongId, RoomCode, Settings, Store, TableKind, Target};
use wildstack_replay::MAX_FILE_BYTES;

use super::{Network, listen, window};
use crate::app::{Launch, Opened, Prefs, Whereabouts};

const MARK_KEY: &str = "wildstack";
const LINK_KEY: &str = "wildstack link";
const ROLL_CALL: &str = "who is there?";
const ROLL_CALL_TIME: Duration = Duration::from_millis(150);
/// The parameters that outlast a change of screen.
const KEPT_PARAMETERS: [&str; 3] = ["pace", "seed", "rules"];

thread_local! {
    /// The marks of the other tabs that were open when this one loaded.
    static OTHER_TABS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Says what this tab hosts or which seat it plays. It survives a reload.
fn mark() -> Option<String> {
    window().session_storage().ok()??.get_item(MARK_KEY).ok()?
}

fn table_mark(table: LongId) -> String {
    format!("table {table}")
}

fn seat_mark(code: &RoomCode, name: &str) -> String {
    format!("seat {code} {name}")
}

fn is_held_elsewhere(mark: &String) -> bool {
    OTHER_TABS.with_borrow(|marks| marks.contains(mark))
}

pub fn is_hosted_elsewhere(table: LongId) -> bool {
    is_held_elsewhere(&table_mark(table))
}

/// Asks the other tabs for their marks, and from now on answers them.
async fn call_roll() {
    let Ok(channel) = BroadcastChannel::new(MARK_KEY) else { return };
    let answering = channel.clone();
    listen(&channel, "message", move |event: MessageEvent| match event.data().as_string() {
        Some(text) if text == ROLL_CALL => drop(mark().map(|mark| answering.post_message(&mark.into()))),
        other => OTHER_TABS.with_borrow_mut(|marks| marks.extend(other)),
    });
    channel.post_message(&ROLL_CALL.into()).ok();
    sleep(ROLL_CALL_TIME).await;
}

fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

fn number<T: std::str::FromStr>(name: &str) -> Result<Option<T>> {
    parameter(name)
        .map(|text| text.parse().map_err(|_| anyhow!("{name}={text} in the address is not a fitting number")))
        .transpose()
}

/// What to open, the settings of tables that are opened here, and the name that the address gives.
pub async fn read(store: &Store) -> (Launch, Settings, Option<String>) {
    call_roll().await;
    let mut settings = Settings::default();
    let mut read_settings = || {
        settings.rules = parameter("rules").map_or(Ok(settings.rules), |name| Rules::preset(&name))?;
        settings.pace_ms = number("pace")?.unwrap_or(settings.pace_ms).min(600_000);
        settings.seed = number("seed")?;
        anyhow::Ok(())
    };
    let launch = match read_settings() {
        Ok(()) => launch(store).await,
        Err(error) => Err(error),
    };
    (launch.unwrap_or_else(|error| Launch::Problem(format!("{error:#}"))), settings, parameter("name"))
}

async fn launch(store: &Store) -> Result<Launch> {
    let href = window().location().href().unwrap_or_default();
    if let Some(opened) = Opened::from_link(&href) {
        return Ok(Launch::Replay(Box::new(opened.context("can't open the replay in that link")?)));
    }
    if let Some(url) = parameter("replay") {
        let bytes = fetch(url.clone(), MAX_FILE_BYTES)
            .await
            .map_err(anyhow::Error::msg)
            .and_then(|it| it.context("there is no such file"));
        let opened = bytes
            .and_then(|bytes| Opened::from_bytes(&bytes))
            .with_context(|| format!("can't open {url}"))?;
        return Ok(Launch::Replay(Box::new(opened.at_moment_of(&href))));
    }
    if parameter("solo").is_some() {
        let bots = number("solo")
            .ok()
            .flatten()
            .filter(|bots| (1..=9).contains(bots))
            .context("solo= takes 1 to 9 bots")?;
        return Ok(Launch::Solo(vec![
            parameter("level")
                .map_or(Ok(Level::default()), |level| level.parse())?;
            bots
        ]));
    }
    let address = (parameter("room").is_some() || parameter("watch").is_some())
        .then(|| href.parse::<Address>())
        .transpose()?;
    let address =
        address.or_else(|| window().session_storage().ok()??.get_item(LINK_KEY).ok()??.parse().ok());
    let mark = mark().filter(|mark| !is_held_elsewhere(mark)).unwrap_or_default();
    let hosted = mark.strip_prefix("table ").and_then(LongId::parse);
    let saved = [TableKind::Online, TableKind::Solo]
        .into_iter()
        .find_map(|kind| store.table(kind, Some(hosted?)).ok());
    let is_meant = |code: &RoomCode| {
        address.as_ref().is_none_or(|address| address.target == Target::Room(code.clone()) && !address.watch)
    };
    if let Some(saved) = saved.filter(|saved| is_meant(saved.code())) {
        return Ok(Launch::Resume(Box::new(saved)));
    }
    let Some(address) = address else { return Ok(Launch::Menu) };
    let address = Network.complete(address, &Prefs::load(store))?;
    let Target::Room(code) = &address.target else {
        return Ok(Launch::Join { address, name: None, wait: false });
    };
    let own = mark.strip_prefix(&seat_mark(code, "")).map(str::to_owned);
    let unattended = || {
        store
            .seats(code)
            .into_iter()
            .map(|seat| seat.name)
            .find(|name| !is_held_elsewhere(&seat_mark(code, name)))
    };
    Ok(match parameter("name").or(own).or_else(unattended) {
        None if !address.watch => Launch::AskName(address),
        name => Launch::Join { address, name, wait: false },
    })
}

/// Makes the address and the tab's mark lead back to where the player is. With `hide`, the address
/// bar shows no link, and the tab keeps it instead.
pub fn remember(whereabouts: &Whereabouts, hide: bool) {
    let (link, mark) = match whereabouts {
        Whereabouts::Nowhere => (None, None),
        Whereabouts::Hosting { table, link } => (link.as_ref(), Some(table_mark(*table))),
        Whereabouts::Visiting { link, seat } => {
            (Some(link), seat.as_ref().map(|(code, name)| seat_mark(code, name)))
        }
    };
    let update = || {
        // A table of another site can't go in this site's address.
        let own_link = link.filter(|link| {
            link.starts_with(&Network.home()) || matches!(whereabouts, Whereabouts::Hosting { .. })
        });
        let storage = window().session_storage()?.ok_or(JsValue::NULL)?;
        link.filter(|_| hide || own_link.is_none())
            .map_or_else(|| storage.remove_item(LINK_KEY), |link| storage.set_item(LINK_KEY, link))?;
        let query = UrlSearchParams::new_with_str(
            own_link.filter(|_| !hide).and_then(|link| link.split_once('?')).map_or("", |(_, query)| query),
        )?;
        KEPT_PARAMETERS
            .into_iter()
            .filter_map(|name| Some((name, parameter(name)?)))
            .for_each(|(name, value)| query.set(name, &value));
        let query = String::from(query.to_string());
        let address =
            format!("{}{}{query}", window().location().pathname()?, if query.is_empty() { "" } else { "?" });
        window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&address))?;
        mark.as_ref().map_or_else(|| storage.remove_item(MARK_KEY), |mark| storage.set_item(MARK_KEY, mark))
    };
    update().ok();
}
