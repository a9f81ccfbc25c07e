use std::collections::VecDeque;

use super::file;
use super::record::{RecordRef, TableRecord};
use crate::parts::{HostOutput, RunningMatch, TableWrite};

/// The gate that all of a host's outputs pass. It lets none out before storage has answered the write
/// of the state that they came from.
#[derive(Debug, Default)]
pub struct Saver {
    /// What the last write was of: the record, how many rounds and amendments, and how many steps.
    written: Option<(TableRecord, (usize, u32), usize)>,
    /// Whether that write failed, so that storage holds nothing to add to.
    has_failed: bool,
    /// What waits for the one write that is under way, if one is.
    in_flight: Option<Vec<HostOutput>>,
    /// What has come since, and waits for the next.
    waiting: Vec<HostOutput>,
    released: VecDeque<HostOutput>,
}

impl Saver {
    pub fn hold(&mut self, outputs: impl IntoIterator<Item = HostOutput>) {
        self.waiting.extend(outputs);
    }

    /// For a host that is to leave nothing behind.
    pub fn release_unsaved(&mut self) {
        self.released.extend(self.waiting.drain(..));
    }

    /// Starts a write if anything has changed. With `retry`, one that has failed is reason enough.
    pub fn save(&mut self, record: RecordRef, game: Option<&RunningMatch>, retry: bool) {
        if self.is_saving() {
            return;
        }
        let rounds = game.map_or((0, 0), |game| (game.round_count(), game.header().amendments()));
        let steps = game.map_or(&[][..], RunningMatch::steps);
        let base = self
            .written
            .as_mut()
            .filter(|(old, old_rounds, _)| old.as_ref() == record && *old_rounds == rounds);
        let write = match base {
            Some((.., held)) if *held == steps.len() && !(self.has_failed && retry) => {
                return self.release_unsaved();
            }
            Some((.., held)) if !self.has_failed => {
                TableWrite::Append(file::addition(&steps[std::mem::replace(held, steps.len())..]))
            }
            _ => {
                self.written = Some((record.to_record(), rounds, steps.len()));
                TableWrite::Replace(file::write(record, game))
            }
        };
        self.released.push_back(HostOutput::Save(write));
        self.in_flight = Some(std::mem::take(&mut self.waiting));
    }

    pub fn is_saving(&self) -> bool {
        self.in_flight.is_some()
    }

    /// Play goes on also after a failure.
    pub fn handle_saved(&mut self, has_worked: bool) {
        self.has_failed = !has_worked;
        self.released.extend(self.in_flight.take().into_iter().flatten());
    }

    pub fn poll_output(&mut self) -> Option<HostOutput> {
        self.released.pop_front()
    }
}
