//! The menu's groups: starting one, and the ways back to one.

use wildstack_net_types::LongId;
use wildstack_protocol::{GroupEntry, StoreFault};
use wildstack_session::{Opening, Store, TableKind};
use wildstack_table::SavedTable;
use wildstack_ui::{Fault, GroupIntent};

use super::context::Context;
use super::launch::{Launch, table_setup};
use crate::platform;
use crate::signal::Signal;
use crate::task::Task;

pub struct Groups {
    pub entries: Vec<GroupEntry>,
    reading: Task<Vec<GroupEntry>>,
}

impl Groups {
    pub fn new(entries: Vec<GroupEntry>) -> Self {
        Self { entries, reading: Task::default() }
    }

    pub fn catch_up(&mut self) {
        if let Some(entries) = self.reading.take_result() {
            self.entries = entries;
        }
    }

    /// Reads them again, after renaming or forgetting one if that is asked for.
    pub fn refresh(&mut self, change: Option<(GroupEntry, Option<String>)>, context: &Context) {
        let (store, waker) = (context.store.clone(), context.waker.clone());
        context.storage_queue.run(&mut self.reading, async move {
            let outcome = match change {
                None => Ok(()),
                Some((entry, _)) if platform::is_hosted_elsewhere(entry.table) => Err(StoreFault::InUse),
                Some((entry, Some(name))) => store.rename_group(entry.table, &name).await,
                Some((entry, None)) => store.forget_group(&entry).await,
            };
            outcome.unwrap_or_else(|fault| waker.signal(Signal::Notify(Fault::Store(fault).into())));
            store.groups().await
        });
    }

    pub fn carry_out(&mut self, intent: GroupIntent, context: &mut Context) {
        let entry = |table| self.entries.iter().find(|entry| entry.table == table).cloned();
        let launch = match intent {
            GroupIntent::Rename(table, name) => {
                return self.refresh(entry(table).map(|it| (it, Some(name))), context);
            }
            GroupIntent::Forget(table) => return self.refresh(entry(table).map(|it| (it, None)), context),
            GroupIntent::Found(name) => found(&name, context),
            GroupIntent::Open(table) => Ok(Launch::OpenGroup(table)),
            GroupIntent::Resume(table) => Ok(Launch::Continue(TableKind::Online, table)),
            GroupIntent::Join(table) => {
                let Some((address, name)) = entry(table).and_then(|entry| entry.visit) else { return };
                context.network.complete(address, &context.prefs).map(|address| Launch::VisitGroup {
                    address,
                    name,
                    wait: false,
                })
            }
        };
        context.next = Some(launch.unwrap_or_else(Launch::Problem));
    }
}

fn found(name: &str, context: &Context) -> Result<Launch, Fault> {
    let mut settings = context.settings.clone();
    let server = context.network.open(&mut settings, &context.prefs)?;
    let setup = table_setup(settings, Some(context.prefs.name.clone()), Vec::new());
    Ok(Launch::Host(Box::new((Opening::Resumed(SavedTable::of_new_group(setup, name).into()), server))))
}

/// A group's next evening. Its host has a seat under `own_name`, unless it was on a shared screen.
pub async fn reopen(store: &Store, table: LongId, own_name: String) -> Result<SavedTable, StoreFault> {
    let saved = store.table(TableKind::Online, table).await?;
    let own_name = (!saved.settings().shared_screen).then_some(own_name);
    Ok(store.reopen_group(saved, own_name, None).await)
}

/// What its own link or a reload leads to at a saved table. A group's may be due for its next evening, or
/// be for another to open.
pub async fn as_of_tonight(store: &Store, saved: SavedTable) -> Option<SavedTable> {
    if saved.is_due_to_open() {
        let own_name = saved.own_seat().map(|(name, _)| name);
        return Some(store.reopen_group(saved, own_name, None).await);
    }
    (saved.group().is_none() || saved.is_interrupted()).then_some(saved)
}
