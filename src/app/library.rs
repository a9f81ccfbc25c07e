use std::collections::HashSet;

use egui::Ui;
use wildstack_platform::spawn_busy;
use wildstack_session::ReplayStore;
use wildstack_ui::screens::LibraryScreen;
use wildstack_ui::state::{LibraryEntry, LibraryModel, OpenedReplay, ReplaySummary};
use wildstack_ui::{Fault, LibraryIntent, Message, Output};

use super::archive::{Export, export};
use super::context::Context;
use super::launch::Launch;
use crate::platform;
use crate::signal::Signal;
use crate::task::Task;

pub struct LibraryController {
    screen: LibraryScreen,
    model: LibraryModel,
    /// The files to read next. They wait here, so that fast scrolling piles up no work.
    wanted: Vec<String>,
    reading: Task<Vec<LibraryEntry>>,
    /// The files that are left after a deletion.
    left: Task<HashSet<String>>,
    to_watch: Task<Result<OpenedReplay, Fault>>,
    to_save: Task<Result<(String, Vec<u8>), Fault>>,
    export: Task<Export>,
}

impl LibraryController {
    pub fn new(model: LibraryModel) -> Self {
        let (screen, wanted, reading, left, to_watch, to_save, export) = Default::default();
        Self { screen, model, wanted, reading, left, to_watch, to_save, export }
    }

    pub fn catch_up(&mut self, context: &mut Context) {
        if let Some(read) = self.reading.take_result() {
            self.wanted.retain(|file| read.iter().all(|entry| entry.file != *file));
            self.model.fill_in(read);
            self.read_on(context);
        }
        if let Some(left) = self.left.take_result() {
            self.model.entries.retain(|entry| left.contains(&entry.file));
        }
        match self.to_watch.take_result() {
            Some(Ok(opened)) => context.next = Some(Launch::Replay(Box::new(opened))),
            Some(Err(fault)) => context.notify(fault),
            None => {}
        }
        match self.to_save.take_result() {
            Some(Ok((file, bytes))) => platform::save_replay(&file, bytes, context.waker.clone()),
            Some(Err(fault)) => context.notify(fault),
            None => {}
        }
        if let Some(Export { archives, left_out }) = self.export.take_result() {
            for (name, bytes) in archives {
                platform::save_replay(&name, bytes, context.waker.clone());
            }
            if let Some(cause) = left_out.first().cloned() {
                context.notify(Message::LeftOut { count: left_out.len(), cause });
            }
        }
    }

    fn read_on(&mut self, context: &Context) {
        if !self.reading.is_pending() && !self.wanted.is_empty() {
            let (replays, files) = (context.store.replays(), std::mem::take(&mut self.wanted));
            context.storage_queue.run(&mut self.reading, async move { read(&replays, files).await });
        }
    }

    pub fn show(&mut self, ui: &Ui) -> Output {
        self.screen.show(ui, &self.model)
    }

    pub fn carry_out(&mut self, intent: LibraryIntent, context: &Context) {
        let (replays, queue, waker) =
            (context.store.replays(), &context.storage_queue, context.waker.clone());
        match intent {
            LibraryIntent::Read(files) => {
                self.wanted = files;
                self.read_on(context);
            }
            LibraryIntent::Watch(file) => {
                queue.run(&mut self.to_watch, async move { open(&replays, &file).await })
            }
            LibraryIntent::Save(file) => queue.run(&mut self.to_save, async move {
                let bytes = replays.read(&file).await?;
                Ok((file, bytes))
            }),
            LibraryIntent::SaveAll if self.export.is_pending() => {}
            // Not in the queue, where the next screen would wait for it.
            LibraryIntent::SaveAll => spawn_busy(self.export.track(&waker, export(replays))),
            LibraryIntent::Delete(file) => {
                queue.run(&mut self.left, async move {
                    if let Err(fault) = replays.remove(&file).await {
                        waker.signal(Signal::Notify(Fault::Store(fault).into()));
                    }
                    replays.list().await.into_iter().collect()
                });
            }
            LibraryIntent::PickFile => platform::pick_replay(waker),
        }
    }
}

/// Only the newest are read, so that a large library opens as fast as a small one.
pub async fn read_library(replays: &ReplayStore) -> LibraryModel {
    let files = replays.list().await;
    let newest = read(replays, files.iter().take(LibraryModel::BATCH).cloned().collect()).await;
    let mut model = LibraryModel::new(files, platform::MAY_CLEAR_STORAGE);
    model.fill_in(newest);
    model
}

async fn read(replays: &ReplayStore, files: Vec<String>) -> Vec<LibraryEntry> {
    let mut entries = Vec::new();
    for file in files {
        let summary = open(replays, &file).await.and_then(|opened| Ok(ReplaySummary::of(&opened)?));
        entries.push(LibraryEntry { file, summary: Some(summary) });
    }
    entries
}

async fn open(replays: &ReplayStore, file: &str) -> Result<OpenedReplay, Fault> {
    Ok(OpenedReplay::from_bytes(&replays.read(file).await?)?)
}
