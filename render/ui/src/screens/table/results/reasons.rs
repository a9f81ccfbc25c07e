//! Why a blitz round has ended, and why a player is knocked out.

use egui::Ui;
use wildstack_game::{Event, Step};
use wildstack_protocol::GameLog;

use crate::theme::{ALARM, GOLD};
use crate::widgets::finding;
use crate::{tr, wording};

pub fn show(ui: &mut Ui, game: &GameLog) {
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
