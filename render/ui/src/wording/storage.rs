//! What came of reading and writing tables, replays and the settings.

use std::fmt::{self, Display};

use wildstack_protocol::{BadSave, StoreAction, StoreFault};

use super::catalog::{for_terminal, within};
use super::cause::{io, place};
use super::fault::{replay_advice, replay_fault};
use super::text::followed;
use crate::fault::{PrefsFault, PrefsReadFault};
use crate::storage_news::{ImportReport, NotSaved, Unsaved};
use crate::tr;

pub fn store_fault(fault: &StoreFault) -> String {
    match fault {
        StoreFault::Io { doing, place: at, cause } => {
            let (place, cause) = (place(at), within(|| io(cause)));
            match doing {
                StoreAction::Read => tr!("store-read", place = place, cause = cause),
                StoreAction::Write => tr!("store-write", place = place, cause = cause),
                StoreAction::Delete => tr!("store-delete", place = place, cause = cause),
                StoreAction::WriteReplays => tr!("store-write-replays", place = place, cause = cause),
                StoreAction::SaveTable => tr!("store-save-table", place = place, cause = cause),
            }
        }
        StoreFault::BadSave { cause: BadSave::Newer, .. } => tr!("store-newer"),
        StoreFault::BadSave { cause: BadSave::Damaged, place: at } => tr!("store-damaged", place = place(at)),
        StoreFault::NoTable(at) => tr!("store-no-table", place = place(at)),
        StoreFault::InUse => tr!("store-in-use"),
    }
}

pub fn store_advice(fault: &StoreFault) -> Option<String> {
    let StoreFault::BadSave { cause: BadSave::Newer, place: at } = fault else { return None };
    Some(tr!("advice-update-for", place = place(at)))
}

/// As the cause of something else.
pub fn store_cause(fault: &StoreFault) -> String {
    within(|| followed(store_fault(fault), || store_advice(fault)))
}

pub fn imported(report: &ImportReport) -> String {
    let mut words = tr!("import-added", count = report.added);
    words = followed(words, || (report.known > 0).then(|| tr!("import-known", count = report.known)));
    if let Some((name, cause)) = &report.first_unreadable {
        words = followed(words, || {
            Some(match report.unreadable {
                1 => tr!("file-unopened", place = name, cause = replay_fault(cause)),
                count => tr!("import-unreadable", count = count, name = name, cause = replay_fault(cause)),
            })
        });
        words = followed(words, || replay_advice(cause));
    }
    followed(words, || Some(tr!("import-stopped", cause = store_cause(report.stopped_by.as_ref()?))))
}

pub fn not_saved(NotSaved { what, place: at, cause }: &NotSaved) -> String {
    let Unsaved { game, seat, replay } = *what;
    let things = [(game, "game"), (seat, "seat"), (replay, "replay")];
    let things: Vec<_> = things.into_iter().filter_map(|(has_failed, it)| has_failed.then_some(it)).collect();
    let words =
        tr!("store-not-saved", what = things.join("-"), place = place(at), cause = within(|| io(cause)));
    followed(words, || Some(if game || seat { tr!("store-keep-open") } else { tr!("store-play-goes-on") }))
}

pub fn prefs_faults(faults: &[PrefsFault]) -> Option<String> {
    let (first, others) = faults.split_first()?;
    let add =
        |words: String, next| tr!("one-and-another", first = words, second = within(|| prefs_fault(next)));
    Some(others.iter().fold(prefs_fault(first), add))
}

fn prefs_fault(fault: &PrefsFault) -> String {
    match fault {
        PrefsFault::Unread(cause) => followed(unread_prefs(cause), || Some(tr!("prefs-kept"))),
        PrefsFault::Unsaved(cause) => tr!("prefs-unsaved", cause = within(|| unread_prefs(cause))),
        PrefsFault::Unwritten(cause) => store_fault(cause),
        PrefsFault::IgnoredField { place: at, field, cause } => {
            tr!("prefs-ignored", place = place(at), field = field, cause = cause)
        }
        PrefsFault::OutOfRange { place: at, field, range } => {
            tr!("prefs-range", place = place(at), field = *field, least = range.start(), most = range.end())
        }
        PrefsFault::UnknownLevel { place: at } => tr!("prefs-unknown-level", place = place(at)),
    }
}

fn unread_prefs(fault: &PrefsReadFault) -> String {
    match fault {
        PrefsReadFault::Store(cause) => store_fault(cause),
        PrefsReadFault::Syntax { place: at, cause } => tr!("store-read", place = place(at), cause = cause),
    }
}

impl Display for PrefsFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&for_terminal(|| prefs_fault(self)))
    }
}
