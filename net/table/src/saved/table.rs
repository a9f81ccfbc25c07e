use std::net::SocketAddr;

use wildstack_net_types::{Endpoint, LongId, RoomCode, Secrets};
use wildstack_protocol::{AutoStart, BadSave, LossCause, Notice, ResumePoint};

use super::file;
use super::record::TableRecord;
use crate::parts::{Player, RunningMatch, Term};
use crate::pass::SeatPass;
use crate::settings::TableSettings;

/// A table for [`Host::resume`](crate::Host::resume) to go on with.
#[derive(Clone, Debug)]
pub struct SavedTable {
    pub(crate) record: TableRecord,
    pub(crate) game: Option<RunningMatch>,
    /// The time of day, in seconds since 1970.
    pub(crate) date: u64,
    /// Why it lacks whatever came after what it holds.
    loss: Option<LossCause>,
}

impl SavedTable {
    pub(crate) fn new(record: TableRecord, game: Option<RunningMatch>, date: u64) -> Self {
        Self { record, game, date, loss: None }
    }

    /// Reads a table up to its last whole step. `date` is the time of day, in seconds since 1970.
    pub fn read(bytes: &[u8], date: u64) -> Result<Self, BadSave> {
        let file::Contents { record, game, is_damaged } = file::read(bytes)?;
        Ok(Self { record, game, date, loss: is_damaged.then_some(LossCause::Damaged) })
    }

    pub fn note_loss(&mut self, cause: LossCause) {
        self.loss = Some(cause);
    }

    /// What its host must be told, if it is known to lack moves.
    pub fn loss(&self) -> Option<Notice> {
        let point = self.game.as_ref().map_or(ResumePoint::Lobby, |game| ResumePoint::Game {
            game: game.number(),
            round: game.round_count(),
            moves: game.round_steps(game.round_count() - 1).len(),
        });
        Some(Notice::SaveIncomplete { cause: self.loss?, point })
    }

    /// Makes the deals to come new to everyone, unless the table is seeded.
    pub fn reseed(&mut self, secrets: &mut Secrets) {
        if self.settings().seed.is_none() {
            self.record.deals.deals = secrets.bytes();
        }
    }

    /// Makes a table that was handed over this program's own, if its host's seat is that of `pass`.
    /// The old host can't work out the deals to come.
    pub(crate) fn inherit(mut self, pass: &SeatPass, secrets: &mut Secrets) -> Option<Self> {
        self.record.members.host().filter(|host| host.token() == Some(pass.token))?;
        self.reseed(secrets);
        self.record.info.keep_own_pass(pass.clone());
        self.record.term = Term { number: self.record.term.number, ..Term::default() };
        Some(self)
    }

    /// For a successor with no window, where nobody can be counted on to lift a pause or to deal.
    pub fn run_unattended(&mut self) {
        self.record.info.paused = false;
        if self.settings().auto_start != AutoStart::EveryGame {
            self.settings_mut().auto_start = AutoStart::WithWhoeverStays;
        }
    }

    /// Says where its guests find it, and where its own server listens if it has one.
    pub fn place(&mut self, endpoint: Endpoint, listen: Option<SocketAddr>) {
        let settings = self.settings_mut();
        (settings.endpoint, settings.listen) = (Some(endpoint), listen);
    }

    /// The name and pass of the host's own seat, if it has one.
    pub fn own_seat(&self) -> Option<(String, SeatPass)> {
        self.record.as_ref().own_seat()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.record.members.staying().map(Player::name)
    }

    /// The game on the table, finished or not.
    pub fn game(&self) -> Option<&RunningMatch> {
        self.game.as_ref()
    }

    /// Whether `code` leads its players to it.
    pub fn answers_to(&self, code: &RoomCode) -> bool {
        self.code() == code || self.record.info.former_code.as_ref() == Some(code)
    }

    pub fn id(&self) -> LongId {
        self.record.info.id
    }

    pub fn code(&self) -> &RoomCode {
        &self.record.info.code
    }

    pub fn settings(&self) -> &TableSettings {
        &self.record.info.settings
    }

    pub fn settings_mut(&mut self) -> &mut TableSettings {
        &mut self.record.info.settings
    }

    pub fn games_finished(&self) -> u32 {
        self.record.deals.games_dealt.saturating_sub(self.is_undecided().into())
    }

    fn is_undecided(&self) -> bool {
        self.game().is_some_and(|game| !game.standings().is_over())
    }

    /// Whether another program has become its host.
    pub fn is_retired(&self) -> bool {
        self.record.term.is_over
    }

    /// Whether it was handed over, and can be taken back by an election if the successor has lost it.
    pub fn is_reclaimable(&self) -> bool {
        self.record.term.successor.is_some()
    }

    /// Whether anything is left to go on with: an undecided game, or guests who may be waiting.
    pub fn is_unfinished(&self) -> bool {
        !self.is_retired()
            && (self.is_undecided() || self.settings().endpoint.is_some() && !self.record.info.closed)
    }
}
