//! Why a round has ended with no empty hand, and why a player is out.

use egui::Ui;
use wildstack_game::{Event, OUT_POINTS, Step};
use wildstack_protocol::GameLog;

use crate::theme::{ALARM, GOLD};
use crate::widgets::finding;
use crate::{tr, wording};

pub fn show(ui: &mut Ui, game: &GameLog) {
    let view = game.view();
    if let Some((limit, winner)) = view.rules().mercy().zip(view.winner())
        && (0..view.seats()).any(|seat| view.is_out(seat))
    {
        let is_an_opponent = |seat| seat != winner && view.partner(winner) != Some(seat);
        if !(0..view.seats()).any(|seat| is_an_opponent(seat) && view.is_in_round(seat)) {
            finding(ui, GOLD, &tr!("results-last-in"));
        }
        finding(ui, ALARM, &tr!("results-mercy", limit = limit, points = OUT_POINTS));
    }
    for event in game.round_so_far().last().into_iter().flat_map(Step::events) {
        let (dot, words) = match *event {
            Event::KnockedOut { seat, points } if game.viewer.seat() == Some(seat) => {
                (ALARM, Some(tr!("evening-you-are-knocked-out", points = points)))
            }
            Event::KnockedOut { .. } => (ALARM, wording::event(event, &game.replay.header().names)),
            Event::TimeUp => (GOLD, wording::event(event, &[])),
            _ => continue,
        };
        words.into_iter().for_each(|words| finding(ui, dot, &words));
    }
}
