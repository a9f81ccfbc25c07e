//! The daily deal.

use wildstack_platform::date;
use wildstack_protocol::daily_of;
use wildstack_session::{Opening, Store, TableKind, fresh_secrets};
use wildstack_table::{SavedTable, TableSetup};
use wildstack_ui::state::Day;
use wildstack_ui::wording;

use super::context::Context;
use crate::{platform, rules_link};

pub fn today() -> Day {
    Day::at(date().as_secs())
}

/// Today's game if it has been begun, so that leaving doesn't deal it again.
pub async fn open(store: &Store, pace_ms: u32, own_name: String) -> Opening {
    let Day(day) = today();
    let is_todays = |table: &SavedTable| {
        let is_free = table.is_unfinished() && !platform::is_hosted_elsewhere(table.id());
        is_free && table.game().is_some_and(|game| daily_of(game.header()) == Some(day))
    };
    match store.tables(TableKind::Solo).await.into_iter().flatten().find(is_todays) {
        Some(begun) => Opening::Resumed(Box::new(begun)),
        None => {
            Opening::New(TableSetup::daily(day, pace_ms, own_name, fresh_secrets(), date().as_secs()).into())
        }
    }
}

pub fn line_to_share(context: &Context) -> String {
    let (line, site) = (
        wording::daily::line_to_share(&context.prefs.daily),
        rules_link::site(&context.prefs, &context.network),
    );
    // A friend can't follow a link to this machine.
    if site.starts_with("https://") { format!("{line}\n{site}?daily") } else { line }
}
