//! Blobs in IndexedDB.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::join;
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStoreParams, Query, Transaction};
use js_sys::{Array, Function, Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, IdbDatabase, IdbTransaction};

use super::blob::{Blob, forbidden};
use super::patience::with_patience;
use crate::web::listen;

const NAME: &str = "wildstack";
/// The page's `early-state.js` makes the first version, if it is there sooner.
const VERSION: u32 = 1;
/// Both stores have the same keys. The times lie apart, so that a folder is listed without its bytes.
const BYTES: &str = "bytes";
const TIMES: &str = "times";

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

/// What a write has survived by the time it is done.
#[derive(Clone, Copy)]
pub enum Survives {
    Crash,
    /// This waits for the disk.
    PowerCut,
}

/// Keys with what each is to hold, or with nothing if it is to go.
pub type Edits = Vec<(String, Option<Blob>)>;

pub async fn get(key: &str) -> io::Result<Blob> {
    let key = key.to_owned();
    let read = async move |connection: &IdbDatabase| {
        blob_in(&begin(connection, None)?.into(), &key).await.map_err(fault)
    };
    Ok(connected(read).await?.ok_or(io::ErrorKind::NotFound)?)
}

/// The bytes of each key, in one transaction.
pub async fn get_many(keys: Vec<String>) -> io::Result<Vec<Option<Vec<u8>>>> {
    connected(async move |connection: &IdbDatabase| {
        bytes_in(&begin(connection, None)?.into(), &keys).await.map_err(fault)
    })
    .await
}

/// The keys in `folder`, each with the time of its last change.
pub async fn list(folder: &str) -> io::Result<Vec<(String, u64)>> {
    let folder = folder.to_owned();
    connected(async move |connection: &IdbDatabase| {
        times_in(&begin(connection, None)?.into(), &folder).await.map_err(fault)
    })
    .await
}

/// Makes the edits that `decide` wants, given what `key` holds. All of them happen or none, and no
/// other tab comes in between.
pub async fn update(
    key: &str,
    survives: Survives,
    decide: Box<dyn Fn(Option<Blob>) -> io::Result<Edits>>,
) -> io::Result<()> {
    let key = key.to_owned();
    // The inner result is that of `decide`, which is no reason to try again.
    connected(async move |connection: &IdbDatabase| {
        let raw = begin(connection, Some(survives))?;
        let transaction = Transaction::from(raw.clone());
        let edits = match decide(blob_in(&transaction, &key).await.map_err(fault)?) {
            Ok(edits) => edits,
            Err(refusal) => return Ok(Err(refusal)),
        };
        if let Err(error) = edit(&transaction, edits) {
            raw.abort().ok();
            return Err(fault(error));
        }
        end_of(&raw).await.map(Ok)
    })
    .await?
}

/// A browser may drop the connection, as iOS does to a tab in the background, so `work` gets a second try.
async fn connected<T: 'static>(work: impl AsyncFn(&IdbDatabase) -> io::Result<T> + 'static) -> io::Result<T> {
    with_patience(async move {
        if let Some(connection) = CONNECTION.with_borrow(Clone::clone) {
            match work(&connection).await {
                Err(error) if error.kind() != io::ErrorKind::StorageFull => connection.close(),
                outcome => return outcome,
            }
        }
        let connection = connect().await.map_err(fault)?;
        CONNECTION.set(Some(connection.clone()));
        work(&connection).await
    })
    .await
}

async fn connect() -> Result<IdbDatabase, idb::Error> {
    let mut opening = Factory::new()?.open(NAME, Some(VERSION))?;
    opening.on_upgrade_needed(|event| {
        let Ok(database) = event.database() else { return };
        for store in [BYTES, TIMES] {
            database.create_object_store(store, ObjectStoreParams::new()).ok();
        }
    });
    let connection = IdbDatabase::from(opening.await?);
    // A tab with a later version can't change the stores until this one lets go of them.
    let held = connection.clone();
    listen(&connection, "versionchange", move |_: JsValue| held.close()).forget();
    Ok(connection)
}

/// Neither `idb` nor stable `web-sys` takes a transaction's durability.
fn begin(connection: &IdbDatabase, writing: Option<Survives>) -> io::Result<IdbTransaction> {
    let (mode, durability) = match writing {
        None => ("readonly", "default"),
        Some(Survives::Crash) => ("readwrite", "relaxed"),
        Some(Survives::PowerCut) => ("readwrite", "strict"),
    };
    let call = || {
        let (stores, options) = (Array::of2(&BYTES.into(), &TIMES.into()), Object::new());
        Reflect::set(&options, &"durability".into(), &durability.into())?;
        let method: Function = Reflect::get(connection, &"transaction".into())?.dyn_into()?;
        method.call3(connection, &stores, &mode.into(), &options)
    };
    call().map(JsCast::unchecked_into).map_err(|thrown| fault_of(&thrown))
}

async fn blob_in(transaction: &Transaction, key: &str) -> Result<Option<Blob>, idb::Error> {
    let ask = |store| transaction.object_store(store)?.get(JsValue::from(key));
    let (bytes, time) = (ask(BYTES)?, ask(TIMES)?);
    let (bytes, time) = join(bytes.into_future(), time.into_future()).await;
    let changed = time?.as_ref().map_or(0, millis);
    Ok(bytes?.and_then(|bytes| Some(Blob { changed, bytes: bytes.dyn_ref::<Uint8Array>()?.to_vec() })))
}

async fn bytes_in(transaction: &Transaction, keys: &[String]) -> Result<Vec<Option<Vec<u8>>>, idb::Error> {
    let (mut held, store) = (run_in(transaction, keys).await?, transaction.object_store(BYTES)?);
    let mut answers = Vec::new();
    for key in keys.iter().filter(|key| !held.contains_key(*key)) {
        answers.push((key, store.get(JsValue::from(key))?.into_future()));
    }
    // Each is heard out, as one that came after its listener had gone would throw.
    for (key, answer) in answers {
        held.extend(answer.await.ok().flatten().map(|bytes| (key.clone(), bytes)));
    }
    Ok(keys.iter().map(|key| Some(held.get(key)?.dyn_ref::<Uint8Array>()?.to_vec())).collect())
}

/// As many blobs as there are `keys`, from the least of them on. Where the keys are neighbors, two requests
/// take the place of one for each.
async fn run_in(transaction: &Transaction, keys: &[String]) -> Result<BTreeMap<String, JsValue>, idb::Error> {
    let (Some(first), Some(last)) = (keys.iter().min(), keys.iter().max()) else {
        return Ok(BTreeMap::new());
    };
    let range = KeyRange::bound(&JsValue::from(first), &JsValue::from(last), None, None)?;
    let (store, range) = (transaction.object_store(BYTES)?, Some(Query::KeyRange(range)));
    let count = Some(keys.len() as u32);
    let (found, blobs) = (store.get_all_keys(range.clone(), count)?, store.get_all(range, count)?);
    let (found, blobs) = join(found.into_future(), blobs.into_future()).await;
    Ok(found?.iter().zip(blobs?).filter_map(|(key, bytes)| Some((key.as_string()?, bytes))).collect())
}

async fn times_in(transaction: &Transaction, folder: &str) -> Result<Vec<(String, u64)>, idb::Error> {
    // `0` is the character after `/`.
    let range =
        KeyRange::bound(&format!("{folder}/").into(), &format!("{folder}0").into(), None, Some(true))?;
    let (store, range) = (transaction.object_store(TIMES)?, Some(Query::KeyRange(range)));
    let (keys, times) = (store.get_all_keys(range.clone(), None)?, store.get_all(range, None)?);
    let (keys, times) = join(keys.into_future(), times.into_future()).await;
    Ok(keys?.iter().zip(&times?).filter_map(|(key, time)| Some((key.as_string()?, millis(time)))).collect())
}

fn millis(time: &JsValue) -> u64 {
    time.as_f64().unwrap_or_default() as u64
}

/// A request that fails later aborts the transaction, so none is waited for.
fn edit(transaction: &Transaction, edits: Edits) -> Result<(), idb::Error> {
    let (bytes, times) = (transaction.object_store(BYTES)?, transaction.object_store(TIMES)?);
    for (key, blob) in edits {
        let key = JsValue::from(key);
        if let Some(blob) = blob {
            bytes.put(&Uint8Array::from(&blob.bytes[..]), Some(&key))?;
            times.put(&(blob.changed as f64).into(), Some(&key))?;
        } else {
            bytes.delete(key.clone())?;
            times.delete(key)?;
        }
    }
    Ok(())
}

/// `idb`'s own future doesn't say why a transaction was aborted, which is how a full store shows.
async fn end_of(transaction: &IdbTransaction) -> io::Result<()> {
    let (sender, mut ends) = mpsc::unbounded();
    let _listeners = [("complete", true), ("abort", false)].map(|(event, is_done)| {
        let sender = sender.clone();
        listen(transaction, event, move |_: JsValue| _ = sender.unbounded_send(is_done))
    });
    // Otherwise it would wait for a turn of this page's event loop, and so for a frame. Safari 14 lacks it.
    Transaction::from(transaction.clone()).commit().ok();
    match ends.next().await {
        Some(true) => Ok(()),
        _ => Err(fault_of(&transaction.error().into())),
    }
}

fn fault(error: idb::Error) -> io::Error {
    match error {
        idb::Error::IndexedDbNotFound(_) | idb::Error::IndexedDbOpenFailed(_) => forbidden(),
        idb::Error::DomException(exception) => fault_of(&exception),
        idb::Error::UpdateFailed(thrown) => fault_of(&thrown),
        _ => fault_of(&JsValue::NULL),
    }
}

fn fault_of(thrown: &JsValue) -> io::Error {
    match thrown.dyn_ref::<DomException>().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => io::ErrorKind::StorageFull.into(),
        Some("SecurityError") => forbidden(),
        Some(name) => io::Error::other(format!("the browser's database failed ({name})")),
        None => io::Error::other("the browser's database failed"),
    }
}
