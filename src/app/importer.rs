use wildstack_platform::spawn_busy;
use wildstack_ui::{Fault, ImportReport, Message};

use super::archive::import;
use super::context::Context;
use crate::task::Task;

/// The archives that are being added to the library, which goes on whatever the screen.
#[derive(Default)]
pub struct Importer(Vec<Task<Result<ImportReport, Fault>>>);

impl Importer {
    /// Not in the storage queue, where the next screen would wait for it.
    pub fn start(&mut self, place: String, bytes: Vec<u8>, context: &mut Context) {
        let mut task = Task::default();
        spawn_busy(task.track(&context.waker, import(context.store.replays(), place, bytes)));
        self.0.push(task);
        context.notify(Message::Importing);
    }

    /// Tells the player of those that have ended, and says whether the library has grown.
    pub fn catch_up(&mut self, context: &mut Context) -> bool {
        let mut has_grown = false;
        for outcome in self.0.iter_mut().filter_map(Task::take_result) {
            has_grown |= outcome.as_ref().is_ok_and(|report| report.added > 0);
            context.notify(outcome.map_or_else(Message::Fault, |report| Message::Imported(Box::new(report))));
        }
        self.0.retain(Task::is_pending);
        has_grown
    }
}
