use std::time::Duration;

use wildstack_net_types::LongId;
use wildstack_platform::Claim;
use wildstack_protocol::{Denial, Notice, TableState, Update, VoiceState};

use super::recorder::Recorder;
use super::seat_keeper::SeatKeeper;
use super::warn_once::WarnOnce;
use crate::job::{Job, StoreReply};
use crate::store::{ReplayStore, Store, TableKind};

/// Does a driver's [`Job`]s, one after another.
pub struct StoreWriter {
    /// A visit that keeps nothing has none.
    store: Option<Store>,
    state: TableState,
    recorder: Option<Recorder>,
    /// It stays marked as in use also while the program hosts.
    seat: Option<SeatKeeper>,
    table: Option<HostedTable>,
    seat_warning: WarnOnce,
}

struct HostedTable {
    kind: TableKind,
    id: LongId,
    is_seated: bool,
    warning: WarnOnce,
    _claim: Option<Claim>,
}

impl StoreWriter {
    pub fn new(store: Option<Store>) -> Self {
        let (state, recorder, seat, table, seat_warning) = Default::default();
        Self { store, state, recorder, seat, table, seat_warning }
    }

    /// What the updates so far have led to, if there is a store to record them in.
    pub fn state(&self) -> &TableState {
        &self.state
    }

    /// Adds what the program is to be told to `updates`.
    pub async fn run(&mut self, job: Job, updates: &mut Vec<Update>) -> Option<StoreReply> {
        let Some(store) = self.store.clone() else {
            match job {
                Job::Publish(update) => updates.push(update),
                Job::KeepSeat(_) => return Some(StoreReply::SeatKept(true)),
                _ => {}
            }
            return None;
        };
        match job {
            Job::Publish(update) => {
                updates.extend(self.follow(&update).await);
                updates.push(update);
            }
            Job::BeginHosting { kind, table: id, replays, is_seated, has_loss } => {
                if has_loss {
                    store.set_aside(kind, id).await;
                }
                let _claim = store.claim_table(kind, id).await;
                self.table = Some(HostedTable { kind, id, is_seated, warning: WarnOnce::default(), _claim });
                self.record_to(replays).await;
            }
            Job::BeginJoining => {
                (self.table, self.seat) = (None, None);
                self.record_to(store.replays()).await;
            }
            Job::SaveTable(write) => {
                let table = self.table.as_mut()?;
                let saved = store.save_table(table.kind, table.id, write).await;
                let reply = StoreReply::TableSaved(saved.is_ok());
                updates.extend(table.warning.about(saved).map(|fault| Update::Warning(fault.into())));
                return Some(reply);
            }
            Job::Record(game, replay) => {
                let table = self.table.as_ref().filter(|table| !table.is_seated)?;
                updates.extend(self.recorder.as_mut()?.keep_in_full(&replay, table.id, game).await);
            }
            Job::OpenSeat { code, name, pass } => {
                self.seat = Some(SeatKeeper::new(store, code, name, pass).await)
            }
            Job::LeaveSite(site) => self.seat.as_mut()?.leave_site(site),
            Job::KeepSeat(change) => {
                let kept = self.seat.as_mut()?.keep(*change).await;
                let reply = StoreReply::SeatKept(kept.is_ok());
                updates.extend(self.seat_warning.about(kept).map(|fault| Update::Warning(fault.into())));
                return Some(reply);
            }
            Job::LoadMutes(table) => {
                let mutes = store.mutes(table).await;
                // The driver's own word of them would come after the chat's history.
                let voice = VoiceState { muted: mutes.players.clone(), ..VoiceState::default() };
                updates.extend((!voice.muted.is_empty()).then_some(Update::Voice(voice)));
                return Some(StoreReply::Mutes(mutes));
            }
            Job::KeepMutes(table, mutes) => updates
                .extend(store.keep_mutes(table, mutes).await.err().map(Notice::Store).map(Update::Notice)),
            Job::FinishRecording => _ = self.recorder.as_mut()?.finish(&self.state).await,
        }
        None
    }

    async fn record_to(&mut self, replays: ReplayStore) {
        if let Some(mut earlier) = self.recorder.replace(Recorder::new(replays)) {
            earlier.finish(&self.state).await;
        }
    }

    async fn follow(&mut self, update: &Update) -> Option<Update> {
        self.state.apply(update, Duration::ZERO).ok()?;
        if let (Some(seat), None) = (&mut self.seat, &self.table) {
            match update {
                Update::Ended(ending) if *ending != Denial::Replaced.into() => seat.release_token().await,
                _ if self.state.seated => seat.claim().await,
                _ => {}
            }
        }
        let recorder =
            self.recorder.as_mut().filter(|_| self.table.as_ref().is_none_or(|table| table.is_seated))?;
        recorder.follow(update, &self.state).await
    }
}
