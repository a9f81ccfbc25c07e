//! A group's table between its evenings.

use wildstack_game::Level;
use wildstack_net_types::{RoomCode, Secrets};
use wildstack_protocol::limits::EVENING_BREAK;
use wildstack_protocol::{AutoStart, Group, clean_title, term_of_evening};

use super::file;
use super::record::TableRecord;
use super::table::SavedTable;
use crate::parts::{GroupRecord, Player};
use crate::settings::{TableSettings, TableSetup};

impl SavedTable {
    /// The first evening of a new group.
    pub fn of_new_group(mut setup: TableSetup, name: &str) -> Self {
        let (mut secrets, date) = (setup.secrets.fork(), setup.date);
        let mut record = TableRecord::new(setup);
        record.info.code = RoomCode::for_a_group(&mut secrets);
        record.info.group = Some(GroupRecord::new(name, date));
        Self::new(record, None, date)
    }

    /// An empty lobby at the same link, with the same settings and, unless `bots` names others, the same
    /// bots. A game that was left unfinished counts for nobody. Any table but a group's stays as it is.
    pub fn next_evening(self, own_name: Option<String>, bots: Option<Vec<Level>>, secrets: Secrets) -> Self {
        let Some(mut kept) = self.record.info.group.clone() else { return self };
        let TableRecord { info, members, term, .. } = self.record;
        let mut settings = TableSettings {
            seed: None,
            auto_start: AutoStart::Never,
            game_limit: None,
            locked: false,
            shared_screen: info.settings.shared_screen && own_name.is_none(),
            ..info.settings
        };
        if let Some((endpoint, listen)) = kept.home.take() {
            (settings.endpoint, settings.listen) = (Some(endpoint), listen);
        }
        let last_bots = || members.staying().filter(|it| it.is_bot()).filter_map(Player::played_by).collect();
        let bots = bots.unwrap_or_else(last_bots);
        (kept.is_shared, kept.is_own) = (kept.is_shared || term.is_over || !info.closed, true);
        kept.group =
            Group { evening: self.date.max(kept.group.evening.saturating_add(1)), ..kept.group.closed() };

        let mut record = TableRecord::new(TableSetup { settings, own_name, bots, secrets, date: self.date });
        (record.info.id, record.info.watch, record.info.code) = (info.id, info.watch, info.code);
        (record.info.group, record.info.own_history.membership) = (Some(kept), info.own_history.membership);
        record.term.number = term_of_evening(term.number, self.date);
        record.members.keep_out_the_removed_of(members);
        Self::new(record, None, self.date)
    }

    pub fn group(&self) -> Option<&Group> {
        Some(&self.record.info.group.as_ref()?.group)
    }

    /// The invite as it was last given out.
    pub fn group_link(&self) -> Option<&str> {
        self.record.info.group.as_ref()?.link.as_deref()
    }

    /// When a group's table last ran, to the hour, in seconds since 1970.
    pub fn last_active(&self) -> u64 {
        self.record.info.group.as_ref().map_or(0, |record| record.active)
    }

    fn is_of_tonight(&self) -> bool {
        self.date < self.last_active().saturating_add(EVENING_BREAK.as_secs())
    }

    /// Whether it is a group's, and has stopped in the middle of this evening.
    pub fn is_interrupted(&self) -> bool {
        self.is_of_tonight() && self.is_unfinished()
    }

    /// Whether its group looks to this program for the next evening.
    pub fn is_due_to_open(&self) -> bool {
        let is_own = self.record.info.group.as_ref().is_some_and(|record| record.is_own);
        is_own && !self.is_interrupted() && !(self.is_of_tonight() && self.is_retired())
    }

    /// Takes in what this program has seen of its group as another's guest.
    pub fn catch_up(&mut self, known: Group) {
        self.record.info.group.as_mut().map(|record| record.catch_up(known));
    }

    /// Its file, with another name for its group.
    pub fn renamed(mut self, name: &str) -> Vec<u8> {
        self.record.info.group.iter_mut().for_each(|record| record.group.name = clean_title(name));
        file::write(self.record.as_ref(), self.game.as_ref())
    }
}
