use wildstack_game::Viewer;
use wildstack_protocol::{GameLog, note_daily};
use wildstack_ui::Intent;
use wildstack_ui::state::{DailyRecord, Day, Origin, TableModel};
use wildstack_ui::wording::daily::line_to_share;

use crate::menu::{TODAY, menu};
use crate::results::finished;
use crate::rig::Rig;
use crate::samples::{hosted_lobby, show};

fn finished_on(day: Day) -> TableModel {
    of_day(TableModel { origin: Origin::Solo, ..finished(hosted_lobby(), "0", Viewer::Seat(0)) }, day)
}

pub fn of_day(mut table: TableModel, Day(day): Day) -> TableModel {
    let replay = &mut table.state.game.as_mut().unwrap().replay;
    let mut header = replay.header().clone();
    note_daily(&mut header, Some(day));
    replay.amend(header);
    table
}

fn game(table: &TableModel) -> &GameLog {
    table.state.game.as_ref().unwrap()
}

pub fn menu_after_todays_deal() -> Rig {
    let mut rig = menu(Vec::new(), Vec::new());
    rig.change(|program| program.prefs.daily.count(game(&finished_on(TODAY)), TODAY));
    rig
}

#[test]
fn only_a_days_first_finished_deal_counts() {
    let (yesterday, mut record) = (Day(TODAY.0 - 1), DailyRecord::default());
    record.count(game(&finished(hosted_lobby(), "0", Viewer::Seat(0))), TODAY);
    assert_eq!(record, DailyRecord::default());
    for day in [yesterday, TODAY, TODAY, yesterday] {
        record.count(game(&finished_on(day)), TODAY);
    }
    assert_eq!((record.day, record.streak), (TODAY, 2));
    assert!(record.turns > 0);
    let lost = DailyRecord { cards_left: 1, ..record };
    assert_eq!(line_to_share(&lost), "Wildstack daily deal 2026-03-14: 1 card left · 2 days in a row");
}

#[test]
fn the_result_is_shared_from_the_results_and_later_from_the_menu() {
    let table = finished_on(TODAY);
    let mut results = show(table.clone());
    results.change(|program| program.prefs.daily.count(game(&table), TODAY));
    assert_eq!(results.activate("Share your result"), [Intent::ShareDaily]);
    results.open("Menu");
    assert!(results.shows("Back to the game") && !results.shows("Restart") && !results.shows_part("Remove "));

    let mut menu = menu_after_todays_deal();
    menu.open("Daily deal: 1 day in a row");
    assert_eq!(menu.click("Share your result"), [Intent::ShareDaily]);
}
