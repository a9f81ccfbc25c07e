//! All of a table but its game, as it is saved: one JSON object, which unlike bincode can gain fields.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use wildstack_game::{Rules, Seed};
use wildstack_net_types::{LongId, RoomCode};
use wildstack_protocol::{BadSave, ChatLine, ScoreSheet, Token};

use crate::parts::{DealRecord, FailoverKeyring, GroupRecord, Members, OwedEnding, Term};
use crate::pass::{SeatHistory, SeatPass, ShuffleReceipt};
use crate::settings::{TableSettings, TableSetup};

/// What a table is called, and what its host has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableInfo {
    pub id: LongId,
    pub watch: LongId,
    pub code: RoomCode,
    /// The code before the invite was replaced, by which only players come back.
    #[serde(default)]
    pub former_code: Option<RoomCode>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<GroupRecord>,
    pub settings: TableSettings,
    /// Whether the host closed it on purpose.
    pub closed: bool,
    #[serde(default)]
    pub paused: bool,
    /// The host's own seat has no stored pass, so these two parts of one are kept here.
    #[serde(default, rename = "own_pledge")]
    pub own_receipt: Option<ShuffleReceipt>,
    #[serde(default)]
    pub own_history: SeatHistory,
    #[serde(default)]
    pub score_sheet: ScoreSheet,
    /// The number of a blitz game, and the tick that its clock has reached while nobody moved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blitz_clock: Option<(u32, u32)>,
    /// The last lines, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chat: Vec<ChatLine>,
}

impl TableInfo {
    pub fn keep_own_pass(&mut self, pass: SeatPass) {
        (self.own_receipt, self.own_history) = (pass.receipt, pass.history);
    }
}

#[derive(Clone, Debug)]
pub struct TableRecord {
    pub info: TableInfo,
    pub members: Members,
    pub term: Term,
    pub deals: DealRecord,
    pub endings: Vec<OwedEnding>,
}

/// The same, where it lies in the parts of a running host.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct RecordRef<'a> {
    #[serde(flatten)]
    pub info: &'a TableInfo,
    #[serde(flatten)]
    pub members: &'a Members,
    #[serde(flatten)]
    pub term: Term,
    #[serde(flatten)]
    pub deals: &'a DealRecord,
    pub endings: &'a [OwedEnding],
}

impl RecordRef<'_> {
    pub fn to_record(self) -> TableRecord {
        let (info, members, deals) = (self.info.clone(), self.members.clone(), self.deals.clone());
        TableRecord { info, members, term: self.term, deals, endings: self.endings.to_vec() }
    }

    /// The name and pass of the host's own seat, if it has one.
    pub fn own_seat(self) -> Option<(String, SeatPass)> {
        let (host, term) = (self.members.host()?, self.term.number);
        let (receipt, history) = (self.info.own_receipt.clone(), self.info.own_history.clone());
        let failover_keys = FailoverKeyring::keys_of_host(self.members);
        let pass =
            SeatPass { receipt, history, failover_keys, term, ..SeatPass::new(self.info.id, host.token()?) };
        Some((host.name().to_owned(), pass))
    }
}

impl TableRecord {
    pub fn new(setup: TableSetup) -> Self {
        let TableSetup { settings, own_name, bots, mut secrets, .. } = setup;
        let mut members = Members::default();
        if let Some(name) = own_name {
            members.add_person(&name, Token::random(&mut secrets), true, 0);
        }
        bots.into_iter().for_each(|level| members.add_bot(level, settings.capacity, 0));
        let deals = settings.seed.map_or_else(|| secrets.bytes(), |seed| Seed::from_number(seed).to_bytes());
        let info = TableInfo {
            id: LongId::random(&mut secrets),
            watch: LongId::random(&mut secrets),
            code: RoomCode::random(&mut secrets),
            former_code: None,
            group: None,
            settings,
            closed: false,
            paused: false,
            own_receipt: None,
            own_history: SeatHistory::default(),
            score_sheet: ScoreSheet::default(),
            blitz_clock: None,
            chat: Vec::new(),
        };
        let deals = DealRecord { deals, ..DealRecord::default() };
        Self { info, members, term: Term::default(), deals, endings: Vec::new() }
    }

    pub fn as_ref(&self) -> RecordRef<'_> {
        RecordRef {
            info: &self.info,
            members: &self.members,
            term: self.term,
            deals: &self.deals,
            endings: &self.endings,
        }
    }

    pub fn parse(json: &str) -> Result<Self, BadSave> {
        let json: Value = json.parse().map_err(|_| BadSave::Damaged)?;
        let options = Vec::<(String, String)>::deserialize(&json["settings"]["rules"]).unwrap_or_default();
        if !options.iter().all(|(option, value)| Rules::knows(option, value)) {
            return Err(BadSave::Newer);
        }
        let read = || {
            serde_json::Result::Ok(Self {
                info: TableInfo::deserialize(&json)?,
                members: Members::deserialize(&json)?,
                term: Term::deserialize(&json)?,
                deals: DealRecord::deserialize(&json)?,
                endings: Option::deserialize(&json["endings"])?.unwrap_or_default(),
            })
        };
        let mut record = read().map_err(|_| BadSave::Damaged)?;
        record.members.identify(record.term.number);
        Ok(record)
    }
}
