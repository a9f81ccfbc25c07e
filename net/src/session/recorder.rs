use wildstack_replay::Replay;

use crate::{LongId, Shelf, StoreError, TableState, Update};

/// Writes each game to a replay file as it goes: a journal entry a step, compacted at a round's end.
pub struct Recorder {
    shelf: Shelf,
    /// Whether the file holds all but the newest step, and whether it has entries to compact.
    up_to_date: bool,
    journaled: bool,
}

/// Sorts by date, and is the same for a player who comes back to the game.
pub fn file_name(replay: &Replay, table: LongId, game: u32, viewpoint: &str) -> String {
    format!("{}-{:.4}-{game}{viewpoint}.wsr", replay.header().began, table.to_string())
}

impl Recorder {
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf, up_to_date: false, journaled: false }
    }

    /// Records `update`, which has led to `state`.
    pub fn follow(&mut self, update: &Update, state: &TableState) -> Result<(), StoreError> {
        match update {
            Update::Game { .. } | Update::Lobby => (self.up_to_date, self.journaled) = (false, false),
            Update::Steps { steps, live: true }
                if self.up_to_date && !steps.iter().any(|step| step.ends_round()) =>
            {
                let (Some(game), Some(name)) = (&state.game, Self::name(state)) else { return Ok(()) };
                let entries: Vec<_> =
                    steps.iter().flat_map(|step| Replay::journal_entry(game.viewer, step)).collect();
                (self.up_to_date, self.journaled) = (false, true);
                self.shelf.append(&name, &entries)?;
                self.up_to_date = true;
            }
            Update::Steps { .. } | Update::Revealed { .. } => self.compact(state)?,
            Update::Ended(_) => self.finish(state)?,
            _ => {}
        }
        Ok(())
    }

    /// Compacts a round that was left unfinished, so that its file isn't taken for a crash's.
    pub fn finish(&mut self, state: &TableState) -> Result<(), StoreError> {
        if self.journaled { self.compact(state) } else { Ok(()) }
    }

    fn compact(&mut self, state: &TableState) -> Result<(), StoreError> {
        let game = state.game.as_ref().filter(|game| !game.timeline.is_empty());
        let (Some(game), Some(name)) = (game, Self::name(state)) else { return Ok(()) };
        (self.up_to_date, self.journaled) = (false, false);
        self.shelf.write(&name, &game.replay.to_bytes())?;
        self.up_to_date = true;
        Ok(())
    }

    fn name(state: &TableState) -> Option<String> {
        let game = state.game.as_ref()?;
        let viewpoint = game.viewer.seat().map_or("-public".to_owned(), |seat| format!("-seat{seat}"));
        Some(file_name(&game.replay, state.table?, game.number, &viewpoint))
    }
}

/// Turns failures to store into warnings, but only the first: play goes on regardless.
#[derive(Default)]
pub struct Complaints {
    made: bool,
}

impl Complaints {
    pub fn about(&mut self, outcome: Result<(), StoreError>) -> Option<Update> {
        let error = outcome.err().filter(|_| !std::mem::replace(&mut self.made, true))?;
        Some(Update::Warning(error.to_string()))
    }
}
