use wildstack_net_types::LongId;
use wildstack_protocol::{Notice, Status, TableState, Update};
use wildstack_replay::Replay;

use super::warn_once::WarnOnce;
use crate::store::ReplayStore;

/// Writes each game to a replay file as it goes: a journal entry a step, compacted at a round's end.
/// Spectators keep no journal, since several may watch one game from one data folder.
pub(super) struct Recorder {
    replays: ReplayStore,
    /// The file that holds all but the newest step.
    file: Option<String>,
    /// Whether anything has come since the game was last compacted.
    is_loose: bool,
    /// Whether the player has been told that the host lacks some of this game's record.
    has_told_of_loss: bool,
    warning: WarnOnce,
}

/// Sorts by date, and is the same for a player who comes back to the game, whoever hosts it by then.
fn file_stem(replay: &Replay, table: LongId, game: u32, viewpoint: &str) -> String {
    format!("{}-{:.4}-{game}{viewpoint}", replay.header().began, table.to_string())
}

impl Recorder {
    pub fn new(replays: ReplayStore) -> Self {
        Self { replays, file: None, is_loose: false, has_told_of_loss: false, warning: WarnOnce::default() }
    }

    /// Records `update`, which has led to `state`, and gives what the player should know of that.
    pub async fn follow(&mut self, update: &Update, state: &TableState) -> Option<Update> {
        if matches!(update, Update::Game { .. } | Update::Lobby) {
            (self.file, self.is_loose, self.has_told_of_loss) = (None, false, false);
        }
        let game = state.game.as_ref()?;
        let is_seated = game.viewer.seat().is_some();
        let is_due = match (update, &self.file) {
            (Update::Steps { steps, .. }, _) if steps.is_empty() => false,
            (Update::Steps { steps, live: true }, Some(file)) if is_seated => {
                let entries =
                    steps.iter().flat_map(|step| Replay::journal_entry(game.viewer, step)).collect();
                let appended = self.replays.append(file, entries).await;
                self.is_loose = true;
                self.file.take_if(|_| appended.is_err());
                return self.warning.about(appended).map(Update::Unrecorded);
            }
            (Update::Steps { .. } | Update::Revealed { .. } | Update::Amended(_), _) => {
                (self.file, self.is_loose) = (None, true);
                // Writing after each round of a catching up would cost the square of a match's length.
                game.is_complete() || !state.is_catching_up && (is_seated || game.view().is_over())
            }
            (Update::Roster(_), None) | (Update::Status(Status::Reconnecting(_)) | Update::Ended(_), _) => {
                true
            }
            _ => false,
        };
        if is_due { self.finish(state).await } else { None }
    }

    /// Writes all that there is of the game, compacted.
    pub async fn finish(&mut self, state: &TableState) -> Option<Update> {
        let game = state.game.as_ref().filter(|_| std::mem::take(&mut self.is_loose))?;
        // Half a catching up would look like a host's loss.
        let table = state.table.filter(|_| game.is_complete() || !state.is_catching_up)?;
        let viewpoint = game.viewer.seat().map_or("-public".to_owned(), |seat| format!("-seat{seat}"));
        let kept =
            self.replays.keep(&file_stem(&game.replay, table, game.number, &viewpoint), &game.replay).await;
        let (file, longer) =
            kept.as_ref().map(|kept| (kept.name.clone(), kept.longer.clone())).unwrap_or_default();
        self.file = file;
        let longer = longer
            .filter(|_| game.viewer.seat().is_some() && !std::mem::replace(&mut self.has_told_of_loss, true));
        let loss = longer.map(|replay| Update::Notice(Notice::HostLostMoves { replay }));
        self.warning.about(kept.map(drop)).map(Update::Unrecorded).or(loss)
    }

    /// For a host without a seat, which has every card.
    pub async fn keep_in_full(&mut self, replay: &Replay, table: LongId, game: u32) -> Option<Update> {
        let kept = self.replays.keep(&file_stem(replay, table, game, ""), replay).await;
        self.warning.about(kept.map(drop)).map(Update::Unrecorded)
    }
}
