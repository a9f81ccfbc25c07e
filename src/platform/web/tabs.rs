//! Which table or seat this tab has, and which the other tabs have.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web_sys::{BroadcastChannel, MessageEvent};
use wildstack_net::platform::sleep;
use wildstack_net::{KeptSeat, LongId, RoomCode, Store};

use super::{listen, window};

const MARK_KEY: &str = "wildstack";
const ROLL_CALL: &str = "who is there?";
const ROLL_CALL_TIME: Duration = Duration::from_millis(150);

/// What a tab hosts or which seat it plays. It survives a reload.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Table(LongId),
    Seat { code: RoomCode, name: String, is_waiting: bool },
}

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new(MARK_KEY).ok();
    static OWN_ID: u32 = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    /// What this tab has right now. The stored mark is only what it would go back to.
    static HELD: RefCell<Option<Mark>> = const { RefCell::new(None) };
    static OTHER_TABS: RefCell<BTreeMap<u32, Option<Mark>>> = const { RefCell::new(BTreeMap::new()) };
}

fn stored_mark() -> Option<Mark> {
    serde_json::from_str(&window().session_storage().ok()??.get_item(MARK_KEY).ok()??).ok()
}

/// A tab that was duplicated has a copy of a mark that isn't its own.
pub fn mark() -> Option<Mark> {
    stored_mark().filter(|own| !any_other_tab(|mark| mark == own))
}

pub fn set_mark(mark: Option<Mark>) {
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
    CHANNEL.with(|channel| channel.as_ref().and_then(|channel| channel.post_message(&text.into()).ok()));
}

fn tell_the_others(mark: Option<Mark>) {
    post(&serde_json::to_string(&(OWN_ID.with(|&id| id), mark)).expect("a mark is plain data"));
}

fn any_other_tab(has: impl Fn(&Mark) -> bool) -> bool {
    OTHER_TABS.with_borrow(|marks| marks.values().flatten().any(has))
}

pub fn is_hosted_elsewhere(table: LongId) -> bool {
    any_other_tab(|mark| *mark == Mark::Table(table))
}

pub fn is_played_elsewhere(_store: &Store, room: &RoomCode, seat: &KeptSeat) -> bool {
    any_other_tab(|mark| matches!(mark, Mark::Seat { code, name, .. } if code == room && seat.goes_by(name)))
}

/// Asks the other tabs for their marks, and from now on keeps up with them, and they with this one.
pub async fn call_roll() {
    let Some(channel) = CHANNEL.with(Clone::clone) else { return };
    listen(&channel, "message", |event: MessageEvent| match &*event.data().as_string().unwrap_or_default() {
        ROLL_CALL => tell_the_others(HELD.with_borrow(Clone::clone)),
        news => OTHER_TABS.with_borrow_mut(|marks| marks.extend(serde_json::from_str::<(u32, _)>(news).ok())),
    });
    listen(&window(), "pagehide", |_: JsValue| tell_the_others(None));
    post(ROLL_CALL);
    sleep(ROLL_CALL_TIME).await;
}
