//! Putting a table's rules before a guest who doesn't know them yet.

use std::time::Duration;

use egui::Ui;
use wildstack_game::Rules;

use super::page::{Navigation, Page};
use crate::state::TableModel;
use crate::theme::PAPER;
use crate::tr;
use crate::widgets::{Icon, button};
use crate::wording::guide::differences;

/// A table that deals as soon as it is full has done so by then, and the page would only flash by.
const PAUSE: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Briefing {
    /// What the player has last read or played by. Everyone knows the usual game.
    known: Rules,
    last_game: Option<u32>,
    /// The page opens only once between two games, however long the host tinkers.
    has_opened: bool,
    is_open: bool,
    opens_at: Option<Duration>,
}

impl Briefing {
    pub fn is_due(&self, table: &TableModel) -> bool {
        let told = |rules| differences(&rules).into_iter().map(|(_, passage)| passage);
        let rules = table.next_rules();
        !table.is_host() && rules != self.known && told(rules).ne(told(self.known))
    }

    /// Opens the rules in the lobby, unless the player `is_busy`, and closes them for the deal.
    pub fn follow(
        &mut self,
        ui: &Ui,
        now: Duration,
        table: &TableModel,
        page: &mut Option<Page>,
        is_busy: bool,
    ) {
        self.is_open &= *page == Some(Page::Rules);
        if let Some(game) = &table.state.game {
            if self.last_game.replace(game.number) != Some(game.number) {
                (self.known, self.has_opened) = (game.replay.header().rules, false);
            }
            page.take_if(|_| self.is_open);
        }
        let is_in_lobby = table.state.game.is_none() && table.state.seated && !table.is_lost();
        let can_open = is_in_lobby && page.is_none() && !is_busy && !self.has_opened && self.is_due(table);
        self.opens_at = can_open.then(|| self.opens_at.unwrap_or(now + PAUSE));
        match self.opens_at {
            Some(time) if now < time => ui.ctx().request_repaint_after(time - now),
            Some(_) => (*page, self.has_opened, self.is_open) = (Some(Page::Rules), true, true),
            None => {}
        }
        if *page == Some(Page::Rules) {
            self.known = table.rules_to_explain();
        }
    }
}

/// A guest's way to the rules, which stands out while they are new.
pub fn offer(ui: &mut Ui, are_new: bool) -> Option<Navigation> {
    let words = if are_new { tr!("guide-open-changed") } else { tr!("guide-open") };
    let offer = button("see the rules", &words).with_icon(Icon::Book);
    if are_new { offer.fill(PAPER) } else { offer.glass() }.wide(ui).then_some(Navigation::Open(Page::Rules))
}
