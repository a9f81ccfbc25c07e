use std::time::Duration;

use egui::Ui;
use futures::channel::mpsc;
use wildstack_platform::{now, spawn_busy};
use wildstack_record::Record;
use wildstack_ui::Output;
use wildstack_ui::screens::RecordScreen;
use wildstack_ui::state::RecordModel;

use super::context::Context;
use crate::signal::Signal;
use crate::task::Task;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

pub struct RecordController {
    screen: RecordScreen,
    model: RecordModel,
    progress: mpsc::UnboundedReceiver<RecordModel>,
    adding_up: Task<Record>,
}

impl RecordController {
    /// The page is up at once, and fills in.
    pub fn new(context: &Context) -> Self {
        let (store, name, waker) = (context.store.clone(), context.prefs.name.clone(), context.waker.clone());
        let ((sender, progress), mut told_at, mut adding_up) = (mpsc::unbounded(), now(), Task::default());
        let tell = move |read, of| {
            if now() > told_at + PROGRESS_INTERVAL {
                told_at = now();
                sender.unbounded_send(RecordModel::Reading { read, of }).ok();
                waker.signal(Signal::Wake);
            }
        };
        // Not in the storage queue, where the next screen would wait for it.
        spawn_busy(adding_up.track(&context.waker, async move { store.record(&name, tell).await }));
        Self { screen: RecordScreen::default(), model: RecordModel::Opening, progress, adding_up }
    }

    pub fn catch_up(&mut self) {
        while let Ok(reading) = self.progress.try_recv() {
            self.model = reading;
        }
        if let Some(record) = self.adding_up.take_result() {
            self.model = RecordModel::Ready(record);
        }
    }

    pub fn show(&mut self, ui: &Ui) -> Output {
        self.screen.show(ui, &self.model)
    }
}
