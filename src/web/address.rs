//! What the page is asked to do: by its address, or after a reload by where the player was.

use anyhow::{Context, Result, anyhow};
use web_sys::UrlSearchParams;
use wildstack_game::{Level, Rules};
use wildstack_net::platform::fetch;
use wildstack_net::{Address, RoomCode, Settings, Store, TableKind, Target};
use wildstack_replay::MAX_FILE_BYTES;

use super::tabs::{self, Mark};
use super::{Network, history, window};
use crate::app::{Launch, Opened, Prefs, explain, own_name_at, own_screen};

pub(super) fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

fn number<T: std::str::FromStr>(name: &str) -> Result<Option<T>> {
    parameter(name)
        .map(|text| text.parse().map_err(|_| anyhow!("{name}={text} in the address is not a fitting number")))
        .transpose()
}

/// What to open, the settings of tables that are opened here, and the name that the address gives.
pub async fn read(store: &Store) -> (Launch, Settings, Option<String>) {
    tabs::call_roll().await;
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
    (launch.unwrap_or_else(|error| Launch::Problem(explain(&error))), settings, parameter("name"))
}

async fn launch(store: &Store) -> Result<Launch> {
    if let Some(launch) = history::screen() {
        return Ok(launch);
    }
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
    let (address, mark) = (address.or_else(history::hidden_address), tabs::mark());
    let hosted = if let Some(Mark::Table(table)) = mark { Some(table) } else { None };
    let saved =
        [TableKind::Online, TableKind::Solo].into_iter().find_map(|kind| store.table(kind, hosted?).ok());
    let is_meant = |code: &RoomCode| {
        address.as_ref().is_none_or(|address| address.target == Target::Room(code.clone()) && !address.watch)
    };
    if let Some(saved) = saved.filter(|saved| is_meant(saved.code())) {
        return Ok(Launch::Resume(Box::new(saved)));
    }
    let Some(address) = address else { return Ok(Launch::Menu) };
    let (prefs, _) = Prefs::load(store);
    let address = Network.complete(address, &prefs)?;
    let (Target::Room(code), false) = (&address.target, address.watch) else {
        return Ok(Launch::Join { address, name: None, wait: false });
    };
    if let Some(screen) = own_screen(store, code).filter(|_| parameter("name").is_none()) {
        return Ok(Launch::Resume(screen));
    }
    let (own, wait) = match mark {
        Some(Mark::Seat { code: room, name, is_waiting }) if room == *code => (Some(name), is_waiting),
        _ => (None, false),
    };
    Ok(match parameter("name").or(own).or_else(|| own_name_at(store, code, &prefs.name)) {
        None => Launch::AskName(address),
        name => Launch::Join { address, name, wait },
    })
}
