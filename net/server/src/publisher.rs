//! A relay turns a spectator's updates back into messages, and
//! serves them in segments.

use std::collections::VecDeque;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Router, routing::get};
use bytes::Bytes;
use wildstack_net_types::LongId;
use wildstack_protocol::{
    Capabilities, Denial, GameLog, RelayHead, Roster, TableState, ToGuest, Update, VERSION,
};
use wildstack_replay::{StoredStep, codec};

/// A newcomer fetches at most this many segments after the one that tells everything.
const SEGMENTS_PER_START: u64 = 16;
/// A viewer who falls further behind than this starts afresh.
const SEGMENTS_KEPT: usize = 1024;
const IMMUTABLE: &str = "public, max-age=31536000, immutable";
const BRIEF: &str = "public, max-age=1";

#[derive(Default)]
pub struct Publisher {
    state: TableState,
    unpublished: Vec<ToGuest>,
    /// Whether the first game has been caught up on, so that there is something whole to tell.
    ready: bool,
    published: Arc<RwLock<Published>>,
}

#[derive(Default)]
struct Published {
    head: Option<(LongId, RelayHead)>,
    files: VecDeque<(String, Bytes)>,
}

impl Publisher {
    /// How often to [`publish`](Self::publish). Segment numbers count these since 1970, so a relay
    /// that is restarted never reuses a name that a cache may hold.
    pub const INTERVAL: Duration = Duration::from_millis(250);

    /// The id in the relay's links, once there is something to serve. It is the table's id, which
    /// unlike its watch id doesn't lead to the host.
    pub fn table(&self) -> Option<LongId> {
        self.published.read().unwrap_or_else(PoisonError::into_inner).head.map(|(table, _)| table)
    }

    pub fn follow(&mut self, update: &Update, now: Duration) {
        let mut tick = self.state.game.as_ref().map_or(0, GameLog::last_tick);
        let seats_before = self.state.game.as_ref().map_or(0, |game| game.replay.header().names.len());
        if self.state.apply(update, now).is_err() {
            return;
        }
        match update {
            Update::Roster(roster) => {
                self.ready = true;
                self.unpublished.push(ToGuest::Roster(roster.clone()));
            }
            Update::Lobby | Update::Game { .. } => self.unpublished.extend(self.stage()),
            Update::Amended(header) => {
                let Some(game) = &self.state.game else { return };
                // An older viewer can't do without a new seat, and follows only a game that is told afresh.
                self.unpublished.extend(match header.names.len() > seats_before {
                    true => [self.stage(), ToGuest::catch_up(&game.timeline.steps().to_vec(), 0)].concat(),
                    false => {
                        vec![ToGuest::Amended { number: game.number, header: header.clone(), seat: None }]
                    }
                });
            }
            Update::Steps { steps, live: true } => {
                let stored =
                    steps.iter().map(|step| StoredStep::new(step, std::mem::replace(&mut tick, step.tick())));
                self.unpublished.extend(stored.map(ToGuest::Step));
            }
            Update::Steps { steps, live: false } => self.unpublished.extend(ToGuest::catch_up(steps, tick)),
            Update::Ended(_) => self.unpublished.push(ToGuest::Denied(Denial::Closed)),
            _ => {}
        }
    }

    fn stage(&self) -> Vec<ToGuest> {
        let announce = |game: &GameLog| ToGuest::Game {
            number: game.number,
            header: game.replay.header().clone(),
            seat: None,
        };
        let game = self.state.game.as_ref();
        let warning = game.and_then(|game| Denial::unless_it_knows(game.replay.header().rules));
        let warning = warning.map(ToGuest::Denied);
        warning.into_iter().chain([game.map_or(ToGuest::Lobby, announce)]).collect()
    }

    fn everything(&self, table: LongId) -> Vec<ToGuest> {
        let mut messages = vec![ToGuest::Welcome {
            table,
            watch: table,
            seated: false,
            last_action: 0,
            term: 0,
            capabilities: Capabilities::NONE,
        }];
        messages.extend(self.stage());
        messages.extend(
            self.state.game.iter().flat_map(|game| ToGuest::catch_up(&game.timeline.steps().to_vec(), 0)),
        );
        messages.extend(
            self.state
                .roster
                .clone()
                .map(|roster| ToGuest::Roster(Roster { turn_ticks_left: None, ..roster })),
        );
        messages.extend(self.unpublished.last().filter(|last| matches!(last, ToGuest::Denied(_))).cloned());
        messages
    }

    /// Makes a segment of what has come since the last. `date` is the time since 1970.
    pub fn publish(&mut self, date: Duration) {
        let Some(table) = self.state.table.filter(|_| self.ready && !self.unpublished.is_empty()) else {
            return;
        };
        let pack = |messages: &[ToGuest]| {
            Bytes::from(codec::encode(&messages.iter().map(ToGuest::encode).collect::<Vec<_>>()))
        };
        let mut published = self.published.write().unwrap_or_else(PoisonError::into_inner);
        let first = (date.as_millis() / Self::INTERVAL.as_millis()) as u64;
        let latest = published.head.map_or(first, |(_, head)| head.latest + 1);
        let start =
            published.head.map(|(_, head)| head.start).filter(|start| latest - start < SEGMENTS_PER_START);
        published.files.push_back((format!("{latest}.seg"), pack(&self.unpublished)));
        if start.is_none() {
            published.files.push_back((format!("{latest}.all"), pack(&self.everything(table))));
        }
        let excess = published.files.len().saturating_sub(SEGMENTS_KEPT);
        published.files.drain(..excess);
        published.head =
            Some((table, RelayHead { version: VERSION, start: start.unwrap_or(latest), latest }));
        self.unpublished.clear();
    }

    /// All that it serves, but for the head.
    pub fn files(&self) -> Vec<(String, Bytes)> {
        self.published.read().unwrap_or_else(PoisonError::into_inner).files.iter().cloned().collect()
    }

    pub(crate) fn routes(&self) -> Router {
        Router::new().route("/relay/{table}/{file}", get(answer)).with_state(self.published.clone())
    }
}

async fn answer(
    State(published): State<Arc<RwLock<Published>>>,
    Path((table, file)): Path<(String, String)>,
) -> Response {
    let published = published.read().unwrap_or_else(PoisonError::into_inner);
    let headers = |caching| [(header::CACHE_CONTROL, caching), (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")];
    let head = published.head.filter(|&(ours, _)| LongId::parse(&table) == Some(ours));
    match (head, published.files.iter().rfind(|(name, _)| *name == file)) {
        (Some((_, head)), _) if file == "head.json" => (headers(BRIEF), axum::Json(head)).into_response(),
        (Some(_), Some((_, bytes))) => (headers(IMMUTABLE), bytes.clone()).into_response(),
        _ => (StatusCode::NOT_FOUND, headers(BRIEF)).into_response(),
    }
}
