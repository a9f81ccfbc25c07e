use egui::Ui;
use wildstack_record::Record;
use wildstack_ui::Output;
use wildstack_ui::screens::RecordScreen;
use wildstack_ui::state::RecordModel;

use super::context::Context;

pub struct RecordController {
    screen: RecordScreen,
    model: RecordModel,
    /// The reading of the library that the model was made from.
    reading: u32,
}

impl RecordController {
    /// The page is up at once with what is known, and then takes in what has changed since.
    pub fn new(context: &mut Context) -> Self {
        context.record_keeper.refresh(&context.store, &context.waker);
        let mut page = Self { screen: RecordScreen::default(), model: RecordModel::Opening, reading: 0 };
        page.catch_up(context);
        page
    }

    pub fn catch_up(&mut self, context: &Context) {
        let (reading, entries) = context.record_keeper.entries();
        if let Some((read, of)) = context.record_keeper.progress() {
            (self.model, self.reading) = (RecordModel::Reading { read, of }, 0);
        } else if std::mem::replace(&mut self.reading, reading) != reading {
            self.model = RecordModel::Ready(Record::of(entries, &context.prefs.name));
        }
    }

    pub fn show(&mut self, ui: &Ui) -> Output {
        self.screen.show(ui, &self.model)
    }
}
