//! How a daily deal has gone.

use egui::Ui;

use crate::intent::Intent;
use crate::output::Output;
use crate::state::DailyRecord;
use crate::theme::GOLD;
use crate::tr;
use crate::widgets::{Icon, button, finding};
use crate::wording::{daily, dotted};

pub fn show_result(ui: &mut Ui, record: &DailyRecord, out: &mut Output) {
    finding(ui, GOLD, &daily::result(record));
    let longest =
        (record.longest_streak > record.streak).then(|| tr!("daily-best", count = record.longest_streak));
    finding(ui, GOLD, &dotted([daily::streak(record.streak)].into_iter().chain(longest)));
    if button("share daily", &tr!("daily-share")).with_icon(Icon::Link).wide(ui) {
        out.push(Intent::ShareDaily);
    }
}
