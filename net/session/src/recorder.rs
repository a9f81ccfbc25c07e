use wildstack_replay::Replay;

use crate::{GameLog, LongId, ReplayStore, Status, StoreError, TableState, Update};

/// Writes each game to a replay file as it goes: a journal entry a step, compacted at a round's end.
/// Spectators keep no journal, since several may watch one game from one data folder.
pub struct Recorder {
    shelf: ReplayStore,
    /// The file that holds all but the newest step.
    file: Option<String>,
    /// Whether anything has come since the game was last compacted.
    is_loose: bool,
    /// Whether the player has been told that the host lacks some of this game's record.
    has_told_of_loss: bool,
    complaints: WarnOnce,
}

/// Sorts by date, and is the same for a player who comes back to the game.
fn file_stem(replay: &Replay, table: LongId, game: u32, viewpoint: &str) -> String {
    format!("{}-{:.4}-{game}{viewpoint}", replay.header().began, table.to_string())
}

impl Recorder {
    pub fn new(shelf: ReplayStore) -> Self {
        Self {
            shelf,
            file: None,
            is_loose: false,
            has_told_of_loss: false,
            complaints: WarnOnce::default(),
        }
    }

    /// Records `update`, which has led to `state`, and gives what the player should know of that.
    pub fn follow(&mut self, update: &Update, state: &TableState) -> Option<Update> {
        if matches!(update, Update::Game { .. } | Update::Lobby) {
            (self.file, self.is_loose, self.has_told_of_loss) = (None, false, false);
        }
        let game = state.game.as_ref()?;
        let is_seated = game.viewer.seat().is_some();
        match (update, &self.file) {
            (Update::Steps { steps, .. }, _) if steps.is_empty() => None,
            (Update::Steps { steps, live: true }, Some(file)) if is_seated => {
                let entries: Vec<_> =
                    steps.iter().flat_map(|step| Replay::journal_entry(game.viewer, step)).collect();
                let appended = self.shelf.append(file, &entries);
                self.is_loose = true;
                self.file.take_if(|_| appended.is_err());
                self.complaints.about(appended).map(Update::Unrecorded)
            }
            (Update::Steps { .. } | Update::Revealed { .. }, _) => {
                (self.file, self.is_loose) = (None, true);
                // Writing after each round of a catching up would cost the square of a match's length.
                let is_due =
                    game.is_complete() || !state.is_catching_up && (is_seated || game.view().is_over());
                is_due.then(|| self.finish(state)).flatten()
            }
            (Update::Roster(_), None) | (Update::Status(Status::Reconnecting(_)) | Update::Ended(_), _) => {
                self.finish(state)
            }
            _ => None,
        }
    }

    /// Writes all that there is of the game, compacted.
    pub fn finish(&mut self, state: &TableState) -> Option<Update> {
        let game = state.game.as_ref().filter(|_| std::mem::take(&mut self.is_loose))?;
        // Half a catching up would look like a host's loss.
        let is_whole = game.is_complete() || !state.is_catching_up;
        let stem = Self::stem(game, state.table.filter(|_| is_whole)?);
        let kept = self.shelf.keep(&stem, &game.replay);
        let (file, longer) =
            kept.as_ref().map(|kept| (kept.name.clone(), kept.longer.clone())).unwrap_or_default();
        self.file = file;
        let longer = longer
            .filter(|_| game.viewer.seat().is_some() && !std::mem::replace(&mut self.has_told_of_loss, true));
        let loss = longer.map(|name| {
            Update::Notice(format!(
                "the host has lost moves of this game, and gone back; your replay {name} keeps them"
            ))
        });
        self.complaints.about(kept.map(drop)).map(Update::Unrecorded).or(loss)
    }

    /// For a host without a seat, which has every card.
    pub fn keep_in_full(&mut self, replay: &Replay, table: LongId, game: u32) -> Option<Update> {
        let kept = self.shelf.keep(&file_stem(replay, table, game, ""), replay);
        self.complaints.about(kept.map(drop)).map(Update::Unrecorded)
    }

    fn stem(game: &GameLog, table: LongId) -> String {
        let viewpoint = game.viewer.seat().map_or("-public".to_owned(), |seat| format!("-seat{seat}"));
        file_stem(&game.replay, table, game.number, &viewpoint)
    }
}

/// Tells of a failure to store, but only of the first in a row: play goes on regardless.
#[derive(Default)]
pub struct WarnOnce {
    is_failing: bool,
}

impl WarnOnce {
    pub fn about(&mut self, outcome: Result<(), StoreError>) -> Option<String> {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        outcome.err().filter(|_| !was_failing).map(|error| error.to_string())
    }
}
