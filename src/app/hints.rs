//! The coach's hint for a solo player's move, worked out in the background.

use std::time::Duration;

use wildstack_game::coach::{Advice, Adviser};
use wildstack_platform::{sleep, spawn_busy};
use wildstack_ui::Message;
use wildstack_ui::state::{Hint, TableModel};

use super::context::Context;
use crate::task::Task;

#[derive(Default)]
pub struct HintDesk(Task<Option<Hint>>);

impl HintDesk {
    pub fn ask(&mut self, table: &TableModel, context: &Context) {
        let Some((game, place)) = table.state.game.as_ref().zip(table.place_for_a_hint()) else { return };
        if self.0.is_pending() {
            return;
        }
        let (view, history) = (game.view().clone(), game.round_so_far().to_vec());
        spawn_busy(self.0.track(&context.waker, async move {
            advise(Adviser::new(&view, &history)).await.map(|advice| Hint { place, advice })
        }));
    }

    /// One that comes after the move is dropped.
    pub fn catch_up(&mut self, table: &mut TableModel, context: &mut Context) {
        let hint = self.0.take_result().flatten().filter(|hint| Some(hint.place) == table.place_for_a_hint());
        if let Some((hint, game)) = hint.zip(table.state.game.as_ref()) {
            context
                .notify(Message::Advice { advice: hint.advice, names: game.replay.header().names.clone() });
            table.hint = Some(hint);
        }
    }
}

async fn advise(mut adviser: Adviser) -> Option<Advice> {
    // A browser's timer takes about as long as this many slices.
    while (0..4).all(|_| adviser.work()) {
        sleep(Duration::ZERO).await;
    }
    adviser.finish()
}
