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
    page: Task<LibraryModel>,
    to_watch: Task<Result<OpenedReplay, Fault>>,
    to_save: Task<Result<(String, Vec<u8>), Fault>>,
    export: Task<Export>,
}

impl LibraryController {
    pub fn new(model: LibraryModel) -> Self {
        let (screen, page, to_watch, to_save, export) = Default::default();
        Self { screen, model, page, to_watch, to_save, export }
    }

    pub fn catch_up(&mut self, context: &mut Context) {
        if let Some(model) = self.page.take_result() {
            self.model = model;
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

    pub fn show(&mut self, ui: &Ui) -> Output {
        self.screen.show(ui, &self.model)
    }

    pub fn carry_out(&mut self, intent: LibraryIntent, context: &Context) {
        let (replays, queue, waker) =
            (context.store.replays(), &context.storage_queue, context.waker.clone());
        match intent {
            LibraryIntent::TurnTo(page) => {
                queue.run(&mut self.page, async move { read_page(&replays, page).await })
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
                let page = self.model.page;
                queue.run(&mut self.page, async move {
                    if let Err(fault) = replays.remove(&file).await {
                        waker.signal(Signal::Notify(Fault::Store(fault).into()));
                    }
                    read_page(&replays, page).await
                });
            }
            LibraryIntent::PickFile => platform::pick_replay(waker),
        }
    }
}

/// A page beyond the last gives the last.
pub async fn read_page(replays: &ReplayStore, page: usize) -> LibraryModel {
    let files = replays.list().await;
    let pages = files.len().div_ceil(LibraryModel::PAGE_SIZE).max(1);
    let (page, mut entries) = (page.min(pages - 1), Vec::new());
    for file in files.into_iter().skip(page * LibraryModel::PAGE_SIZE).take(LibraryModel::PAGE_SIZE) {
        let summary = open(replays, &file).await.and_then(|opened| Ok(ReplaySummary::of(&opened)?));
        entries.push(LibraryEntry { file, summary });
    }
    LibraryModel { page, pages, entries, may_be_cleared: platform::MAY_CLEAR_STORAGE }
}

async fn open(replays: &ReplayStore, file: &str) -> Result<OpenedReplay, Fault> {
    Ok(OpenedReplay::from_bytes(&replays.read(file).await?)?)
}
