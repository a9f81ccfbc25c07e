//! The player of a wild draw card that can be challenged.

use crate::face_set::FaceSet;
use crate::table::Table;
use crate::{Color, Event, Game, Glimpse, Seat, Step, View};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Suspect {
    pub seat: Seat,
    /// The color on which the card was played.
    pub color: Color,
    /// How many cards that play left. A catch may have added more since.
    pub kept: usize,
}

impl Suspect {
    /// `history` is the round so far, as the view's seat saw it.
    pub fn find(view: &View, history: &[Step<Glimpse>]) -> Option<Self> {
        view.table.accused()?;
        let (mut table, mut last) = (Table::new(*view.rules()), None);
        for event in history.iter().flat_map(Step::events) {
            let color = table.open.color;
            table.follow_as(view.viewer, event).ok()?;
            if let Event::Played { seat, .. } = *event {
                last = color.map(|color| Self { seat, color, kept: table.places[seat].hand.len() });
            }
        }
        last
    }

    /// Whether the hand that it has in `game` makes the play a bluff.
    pub fn has_bluffed_in(self, game: &Game) -> bool {
        let kept = game.table.faces(self.seat).take(self.kept).collect::<FaceSet>();
        !(kept & FaceSet::of_color(Some(self.color))).is_empty()
    }
}
