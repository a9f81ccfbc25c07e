//! The hand as a screen reader and the page's mirror get it.

use egui::{Color32, Id, Role, Sense, Ui, WidgetInfo};
use wildstack_game::{Face, View};
use wildstack_scene::{HandCard, Target};

use super::draft::Draft;
use crate::theme::{self, RAISED};
use crate::tr;
use crate::widgets::{describe_as, is_plain, plain_class, plain_fill, plain_for_the_eye, rect_of};
use crate::wording::{self, Form, list, spoken};

/// The hand in words, and a button for each playable face, or for each card that can join or leave those
/// `gathered`. The table itself is laid over these, so a pointer goes by the cards' true shapes.
pub fn show(
    ui: &Ui,
    view: &View,
    cards: &[HandCard],
    playable: &[Face],
    gathered: Option<&Draft>,
) -> Option<Target> {
    let whole = cards.iter().map(|card| rect_of(card.strip)).reduce(egui::Rect::union)?;
    // The words come from the game, like the narration, since the cards may be a few steps behind.
    let held = sorted_faces(view, view.viewer().seat()?);
    describe_as(ui, "hand", whole, "hand", &tr!("your-hand", cards = list(held.iter().copied().map(spoken))));
    if is_plain(ui.ctx()) {
        for (index, &face) in held.iter().enumerate() {
            let card = describe_as(ui, "card", whole, ("held", index), &spoken(face));
            plain_fill(ui, card, fill_of(face));
            plain_for_the_eye(ui, card);
        }
    }
    let alike = |a: &HandCard, b: &HandCard| a.face == b.face && gathered.is_none();
    let distinct = cards.chunk_by(alike).filter_map(<[HandCard]>::last);
    let clicked = distinct.filter(|card| playable.contains(&card.face)).filter(|card| {
        let id =
            if gathered.is_some() { Id::unique(("pick", card.id)) } else { Id::unique(("play", card.face)) };
        let response = ui.interact(rect_of(card.strip), id, Sense::CLICK);
        let name = |object: String| match gathered.map(|draft| draft.has(card.id)) {
            None => tr!("action-play", card = object),
            Some(false) => tr!("action-add", card = object),
            Some(true) => tr!("action-put-back", card = object),
        };
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, name(wording::card(card.face, Form::Object)))
        });
        plain_class(ui, response.id, "play");
        plain_fill(ui, response.id, fill_of(card.face));
        response.clicked()
    });
    clicked.map(|card| Target::Card(card.id)).reduce(|first, _| first)
}

/// Those that can be seen of a seat's hand, in the order in which a hand is spread out.
pub fn sorted_faces(view: &View, seat: usize) -> Vec<Face> {
    let mut faces: Vec<_> = view.hand(seat).iter().filter_map(|card| card.front()).collect();
    faces.sort_unstable();
    faces
}

fn fill_of(face: Face) -> Color32 {
    face.color().map_or(RAISED, theme::of_card)
}
