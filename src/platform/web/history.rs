//! The address bar and the tab's history, which lead a reload back to where the player was.
//!
//! The game takes two entries: the menu, and over it one for whatever is on show. So Back always
//! comes to the game first, which decides what it means.

use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;
use wildstack_net_types::Address;
use wildstack_ui::Fault;
use wildstack_ui::state::{Moment, OpenedReplay};

use super::dom::{home, href, listen, parameter, window};
use super::tabs::{self, TabMark};
use crate::opened_file::OpenedFile;
use crate::platform::resume_target::ResumeTarget;
use crate::replay_link::{self, moment_fragment, moment_of, replay_field};
use crate::signal::{Signal, Waker};

const LINK_KEY: &str = "wildstack link";
const MOMENT_KEY: &str = "wildstack moment";
/// The state of the upper entry: one of these, or a replay as a link's fragment.
const LIBRARY: &str = "library";
const RECORD: &str = "record";
const AS_ADDRESSED: &str = "address";
/// The parameters that outlast a change of screen.
const KEPT_PARAMETERS: [&str; 7] = ["lang", "pace", "seed", "set", "rules", "backend", "transport"];

/// There is none in the lower entry, nor in one that a link has just made.
fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn recall(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

fn keep(key: &str, value: Option<&str>) {
    let Ok(Some(storage)) = window().session_storage() else { return };
    value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value)).ok();
}

/// Before a reload, as no address can name that screen.
pub fn was_in_library() -> bool {
    state().is_some_and(|state| state == LIBRARY)
}

pub fn was_at_the_record() -> bool {
    state().is_some_and(|state| state == RECORD)
}

/// The replay that was on show before a reload.
pub fn replay() -> Option<OpenedReplay> {
    Some(OpenedReplay { moment: moment(), ..replay_link::open(&state()?)?.ok()? })
}

/// The table that the player was at before a reload, if the address bar didn't show it.
pub fn hidden_address() -> Option<Address> {
    recall(LINK_KEY)?.parse().ok()
}

/// Where a replay stood before a reload.
pub fn moment() -> Option<Moment> {
    state().and_then(|_| moment_of(&recall(MOMENT_KEY)?))
}

pub fn remember_moment(moment: Option<Moment>) {
    keep(MOMENT_KEY, moment.map(moment_fragment).as_deref());
}

/// This page's address with the query of `link`.
fn address_for(link: Option<&String>) -> Result<String, JsValue> {
    let query =
        UrlSearchParams::new_with_str(link.and_then(|link| link.split_once('?')).unwrap_or_default().1)?;
    let kept = KEPT_PARAMETERS.into_iter().filter_map(|name| Some((name, parameter(name)?)));
    kept.for_each(|(name, value)| query.set(name, &value));
    let query = String::from(query.to_string());
    Ok(format!("{}{}{query}", window().location().pathname()?, if query.is_empty() { "" } else { "?" }))
}

/// Makes the address and the tab's mark lead back to where the player is. With `hide`, the address
/// bar shows no link, and the tab keeps it instead.
pub fn remember(target: &ResumeTarget, hide: bool) {
    let (link, mark) = match target.clone() {
        ResumeTarget::Menu | ResumeTarget::Library | ResumeTarget::Record | ResumeTarget::Replay(_) => {
            (None, None)
        }
        ResumeTarget::Tutorial(deck) => (Some(format!("{}?tutorial={deck}", home())), None),
        ResumeTarget::Hosting { table, link } => (link, Some(TabMark::Table(table))),
        ResumeTarget::Visiting { link, seat, is_waiting } => {
            (Some(link), seat.map(|(code, name)| TabMark::Seat { code, name, is_waiting }))
        }
    };
    // A table of another site can't go in this site's address.
    let is_own = |link: &&String| link.starts_with(&home()) || matches!(target, ResumeTarget::Hosting { .. });
    let shown = link.as_ref().filter(is_own).filter(|_| !hide);
    keep(LINK_KEY, link.as_deref().filter(|_| shown.is_none()));
    tabs::set_mark(mark);
    let new_state = match target {
        ResumeTarget::Library => LIBRARY.to_owned(),
        ResumeTarget::Record => RECORD.to_owned(),
        ResumeTarget::Replay(replay) => format!("#{}", replay_field(replay)),
        _ => AS_ADDRESSED.to_owned(),
    };
    let update = || {
        let old_state = state();
        // A replay that an address has led to stays under that address.
        let stays = matches!(target, ResumeTarget::Replay(_))
            && old_state.as_ref().is_none_or(|old| *old == new_state);
        let address = if stays { window().location().href()? } else { address_for(shown)? };
        match (target, old_state) {
            (_, Some(_)) => window().history()?.replace_state_with_url(&new_state.into(), "", Some(&address)),
            (ResumeTarget::Menu, None) => {
                window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&address))
            }
            (_, None) => push_upper_entry(&new_state, &address),
        }
    };
    update().ok();
}

fn push_upper_entry(state: &str, address: &str) -> Result<(), JsValue> {
    let history = window().history()?;
    history.replace_state_with_url(&JsValue::NULL, "", Some(&address_for(None)?))?;
    history.push_state_with_url(&state.into(), "", Some(address))
}

/// Has the next Back come to the game, on a screen that has no address of its own.
pub fn expect_back() {
    if state().is_none() {
        window().location().href().and_then(|address| push_upper_entry(AS_ADDRESSED, &address)).ok();
    }
}

/// Tells the game of Back, and of a replay's link that is opened in this tab, which loads no new page.
pub fn listen_for_steps(waker: &Waker) {
    let waker = waker.clone();
    listen(&window(), "popstate", move |_: JsValue| match (state(), replay_link::open(&href())) {
        (Some(_), _) => drop(window().location().reload()),
        (None, Some(opened)) => {
            waker.signal(Signal::Replay(Box::new(opened.map(OpenedFile::Replay).map_err(Fault::Replay))))
        }
        (None, None) => waker.signal(Signal::Back),
    });
}

/// Passes on a Back that the game has no use for.
pub fn leave_unless(stays: bool) {
    if !stays {
        window().history().and_then(|history| history.back()).ok();
    }
}
