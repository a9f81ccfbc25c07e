//! Which table or seat this tab has, and which the other tabs have.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use js_sys::Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};
use wildstack_net_types::{LongId, RoomCode};
use wildstack_session::{KeptSeat, Store};

use super::dom::{ask_the_page, listen, window};

/// Tabs share their storage, so two of them are two players exactly when their names differ.
pub const ANY_NAME_TAKES_A_FREE_SEAT: bool = false;

const MARK_KEY: &str = "wildstack";
/// The page's `early-state.js` says this.
const ROLL_CALL: &str = "who is there?";

/// What a tab hosts or which seat it plays. It survives a reload.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum TabMark {
    Table(LongId),
    Seat { code: RoomCode, name: String, is_waiting: bool },
}

thread_local! {
    static CHANNEL: OnceCell<BroadcastChannel> = const { OnceCell::new() };
    static OWN_ID: u32 = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    /// What this tab has right now. The stored mark is only what it would go back to.
    static HELD: RefCell<Option<TabMark>> = const { RefCell::new(None) };
    static OTHER_TABS: RefCell<BTreeMap<u32, Option<TabMark>>> = const { RefCell::new(BTreeMap::new()) };
}

fn stored_mark() -> Option<TabMark> {
    serde_json::from_str(&window().session_storage().ok()??.get_item(MARK_KEY).ok()??).ok()
}

/// A tab that was duplicated has a copy of a mark that isn't its own.
pub fn mark() -> Option<TabMark> {
    stored_mark().filter(|own| !any_other_tab(|mark| mark == own))
}

pub fn set_mark(mark: Option<TabMark>) {
    let json = serde_json::to_string(&mark).expect("a mark is plain data");
    window().session_storage().ok().flatten().and_then(|storage| storage.set_item(MARK_KEY, &json).ok());
    HELD.set(mark.clone());
    tell_the_others(mark);
}

/// Leaves the table or the seat to other tabs, though a reload still asks for it.
pub fn let_go() {
    HELD.set(None);
    tell_the_others(None);
}

fn post(text: &str) {
    CHANNEL.with(|channel| channel.get().and_then(|channel| channel.post_message(&text.into()).ok()));
}

fn tell_the_others(mark: Option<TabMark>) {
    post(&serde_json::to_string(&(OWN_ID.with(|&id| id), mark)).expect("a mark is plain data"));
}

fn any_other_tab(has: impl Fn(&TabMark) -> bool) -> bool {
    OTHER_TABS.with_borrow(|marks| marks.values().flatten().any(has))
}

pub fn is_hosted_elsewhere(table: LongId) -> bool {
    any_other_tab(|mark| *mark == TabMark::Table(table))
}

pub async fn is_played_elsewhere(_store: &Store, room: &RoomCode, seat: &KeptSeat) -> bool {
    any_other_tab(
        |mark| matches!(mark, TabMark::Seat { code, name, .. } if code == room && seat.goes_by(name)),
    )
}

fn hear(message: JsValue) {
    match &*message.as_string().unwrap_or_default() {
        ROLL_CALL => tell_the_others(HELD.with_borrow(Clone::clone)),
        news => OTHER_TABS.with_borrow_mut(|marks| marks.extend(serde_json::from_str::<(u32, _)>(news).ok())),
    }
}

/// Takes the marks that the page has asked the other tabs for, and from now on keeps up with them, and
/// they with this one.
pub async fn take_roll() {
    let Some(roll) = ask_the_page("takeEarlyRoll").await.map(JsCast::unchecked_into::<Array>) else { return };
    let (channel, heard): (BroadcastChannel, Array) =
        (roll.get(0).unchecked_into(), roll.get(1).unchecked_into());
    heard.iter().for_each(hear);
    listen(&channel, "message", |event: MessageEvent| hear(event.data()));
    listen(&window(), "pagehide", |_: JsValue| tell_the_others(None));
    CHANNEL.with(|own| own.set(channel).ok());
}
