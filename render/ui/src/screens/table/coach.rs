//! The button that asks for a hint, and the card that the hint names.

use egui::{Key, Ui};
use wildstack_game::Action;
use wildstack_scene::Target;

use crate::intent::TableIntent;
use crate::output::Output;
use crate::state::{AppState, TableModel};
use crate::tr;
use crate::widgets::{Icon, button, pressed, rect_of};

/// It comes after the hand, whose own lifted card goes first.
pub fn show(ui: &Ui, app: AppState, table: &TableModel, out: &mut Output) {
    if !table.offers_hints() {
        return;
    }
    // A solo game has no emotes, so this has their button's place, and their key, which a gamepad has too.
    let (scene, place, name) = (&app.presenter.scene, table.place_for_a_hint(), tr!("coach-ask"));
    let ask = button("ask the coach", &name).icon(Icon::Bulb).hint(&name).plain_class("aside");
    let is_asked = ask.enabled(place.is_some()).at(ui, rect_of(scene.layout().emotes)).clicked();
    if (is_asked | pressed(ui, Key::H) | pressed(ui, Key::E)) && place.is_some() {
        out.push(TableIntent::AskForHint);
    }
    let advised =
        table.hint.filter(|hint| Some(hint.place) == place).and_then(|hint| match hint.advice.action {
            Action::Play(play) => {
                scene.hand().iter().rfind(|it| it.face == play.face()).map(|it| Target::Card(it.id))
            }
            Action::Draw => Some(Target::DrawPile),
            _ => None,
        });
    out.offer.lifted = out.offer.lifted.or(advised);
}
