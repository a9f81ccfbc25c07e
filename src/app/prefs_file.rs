//! Reading and writing `settings.json`.

use std::ops::RangeInclusive;

use futures::StreamExt;
use futures::channel::{mpsc, oneshot};
use serde_json::json;
use wildstack_game::Level;
use wildstack_platform::json::{IgnoredField, JsonObject, from_fitting_fields, parse_object};
use wildstack_protocol::{DEFAULT_NAME, clean_title};
use wildstack_session::Store;
use wildstack_ui::state::{DailyRecord, Prefs};
use wildstack_ui::{Message, PrefsFault, PrefsReadFault};

use crate::signal::{Signal, Waker};

const VERSION: u32 = 1;

async fn read_fields(store: &Store) -> Result<JsonObject, PrefsReadFault> {
    let json = store.read_settings().await.map_err(PrefsReadFault::Store)?;
    parse_object(&json)
        .map_err(|error| PrefsReadFault::Syntax { place: store.settings_place(), cause: error.to_string() })
}

/// Also gives what is wrong with the file.
pub async fn load_prefs(store: &Store) -> (Prefs, Vec<PrefsFault>) {
    let (mut prefs, ignored): (Prefs, _) = match read_fields(store).await {
        Ok(fields) => from_fitting_fields(fields),
        Err(fault) => return (Prefs::default(), vec![PrefsFault::Unread(fault)]),
    };
    let place = || store.settings_place();
    let ignored = ignored.into_iter().map(|IgnoredField { name, cause }| PrefsFault::IgnoredField {
        place: place(),
        field: name,
        cause,
    });
    let mut faults: Vec<_> = ignored.collect();
    let mut within = |field, value: u16, range: RangeInclusive<u16>| {
        let fitting = value.clamp(*range.start(), *range.end());
        faults.extend((fitting != value).then(|| PrefsFault::OutOfRange { place: place(), field, range }));
        fitting
    };
    prefs.bots = within("bots", prefs.bots.try_into().unwrap_or(u16::MAX), 1..=9).into();
    prefs.scale_percent = within("scale_percent", prefs.scale_percent, 50..=200);
    prefs.speed_percent = within("speed_percent", prefs.speed_percent, 50..=200);
    for (field, volume) in [
        ("music_volume", &mut prefs.music_volume),
        ("effects_volume", &mut prefs.effects_volume),
        ("voice_volume", &mut prefs.voice_volume),
    ] {
        *volume = within(field, (*volume).into(), 0..=100) as u8;
    }
    faults.extend(prefs.level.parse::<Level>().is_err().then(|| PrefsFault::UnknownLevel { place: place() }));
    prefs.saved_rules.iter_mut().for_each(|saved| saved.name = clean_title(&saved.name));
    if prefs.name == DEFAULT_NAME {
        prefs.name.clear();
    }
    (prefs, faults)
}

/// Writes only the fields that change, one change after another. So the file keeps what a flag has
/// overridden, what another window has changed, and what only a newer version can read.
pub struct PrefsWriter {
    /// As they were after the last change.
    last: Prefs,
    changes: mpsc::UnboundedSender<JsonObject>,
    daily_as_stored: mpsc::UnboundedReceiver<DailyRecord>,
    done: oneshot::Receiver<()>,
}

impl PrefsWriter {
    pub fn start(store: Store, prefs: Prefs, waker: Waker) -> Self {
        let ((changes, mut waiting), (is_done, done)) = (mpsc::unbounded::<JsonObject>(), oneshot::channel());
        let (corrections, daily_as_stored) = mpsc::unbounded();
        wildstack_platform::spawn(async move {
            while let Some(mut changed) = waiting.next().await {
                // Typing makes changes faster than a slow disk takes them.
                changed.extend(std::iter::from_fn(|| waiting.try_recv().ok()).flatten());
                if let Some(daily) = merge_daily(&store, &mut changed).await {
                    corrections.unbounded_send(daily).ok();
                    waker.signal(Signal::Wake);
                }
                if let Err(fault) = write_fields(&store, changed).await {
                    waker.signal(Signal::Notify(Message::Prefs(vec![fault])));
                }
            }
            is_done.send(()).ok();
        });
        Self { last: prefs, changes, daily_as_stored, done }
    }

    /// Takes in what other windows' daily deals have made of this one's.
    pub fn catch_up(&mut self, prefs: &mut Prefs) {
        while let Ok(daily) = self.daily_as_stored.try_recv() {
            (prefs.daily, self.last.daily) = (daily, daily);
        }
    }

    /// Says whether anything has changed.
    pub fn save(&mut self, prefs: &Prefs) -> bool {
        if *prefs == self.last {
            return false;
        }
        let (before, now) = (json!(std::mem::replace(&mut self.last, prefs.clone())), json!(prefs));
        let changed = now.as_object().into_iter().flatten().filter(|&(name, value)| before[name] != *value);
        self.changes
            .unbounded_send(changed.map(|(name, value)| (name.clone(), value.clone())).collect())
            .ok();
        true
    }

    /// Waits until every change is written.
    pub async fn finish(self) {
        drop(self.changes);
        self.done.await.ok();
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub async fn write_saved_rules(store: &Store, prefs: &Prefs) -> Result<(), PrefsFault> {
    write_fields(store, JsonObject::from_iter([("saved_rules".to_owned(), json!(prefs.saved_rules))])).await
}

/// Gives the record that is to be written in place of the `changed` one, if that is another.
async fn merge_daily(store: &Store, changed: &mut JsonObject) -> Option<DailyRecord> {
    let read = |fields: &JsonObject| serde_json::from_value::<DailyRecord>(fields.get("daily")?.clone()).ok();
    let own = read(changed)?;
    let merged = own.on_top_of(read(&read_fields(store).await.ok()?)?, super::daily::today());
    changed.insert("daily".to_owned(), json!(merged));
    (merged != own).then_some(merged)
}

async fn write_fields(store: &Store, changed: JsonObject) -> Result<(), PrefsFault> {
    let mut fields = read_fields(store).await.map_err(PrefsFault::Unsaved)?;
    fields.entry("version").or_insert(VERSION.into());
    fields.extend(changed);
    let json = serde_json::to_vec_pretty(&fields).expect("a JSON object always encodes");
    store.write_settings(&json).await.map_err(PrefsFault::Unwritten)
}
