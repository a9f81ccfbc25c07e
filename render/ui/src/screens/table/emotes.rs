use egui::{Align2, Id, Key, LayerId, Order, Ui, vec2};
use wildstack_protocol::{Command, Emote};

use crate::output::Output;
use crate::state::{AppState, TableModel};
use crate::tr;
use crate::widgets::{Icon, button, card_frame, gap, pressed, rect_of};
use crate::wording;

fn list_id() -> Id {
    Id::unique("emotes")
}

/// Whether the list is open where hints are written, as it is on a phone.
pub fn cover_the_note(ui: &Ui, app: AppState) -> bool {
    let (layer, note) = (LayerId::new(Order::Foreground, list_id()), app.presenter.scene.layout().note);
    let list = ui.memory(|it| it.area_rect(list_id()).filter(|_| it.areas().visible_last_frame(&layer)));
    list.is_some_and(|list| list.intersects(rect_of(note)))
}

/// The button, and the list of things to say while `is_open`.
pub fn show(ui: &Ui, app: AppState, table: &TableModel, is_open: &mut bool, out: &mut Output) {
    if table.is_solo() || !app.prefs.emotes {
        return;
    }
    let place = rect_of(app.presenter.scene.layout().emotes);
    *is_open ^= button("open emotes", &tr!("emotes"))
        .icon(Icon::Smile)
        .plain_class("aside")
        .pressed(*is_open)
        .at(ui, place)
        .clicked()
        | pressed(ui, Key::E);
    if !*is_open {
        return;
    }
    let area =
        egui::Area::new(list_id()).order(Order::Foreground).fade_in(false).pivot(Align2::CENTER_BOTTOM);
    let content = |ui: &mut Ui| {
        ui.set_width(150.0);
        ui.spacing_mut().item_spacing.y = gap(ui, 4.0);
        let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
        let chosen = Emote::ALL.into_iter().zip(keys).filter(|&(emote, key)| {
            let words = wording::emote(emote);
            button(("emote", emote as u8), &tr!("emote-say", emote = &words))
                .caption(&words)
                .plain_class("aside")
                .wide(ui)
                | pressed(ui, key)
        });
        chosen.last().map(|(emote, _)| out.push(Command::Emote(emote))).is_some()
    };
    let has_spoken = area
        .fixed_pos(place.center_top() - vec2(0.0, 6.0))
        .show(ui.ctx(), |ui| card_frame(8).show(ui, content).inner)
        .inner;
    *is_open = !has_spoken && !pressed(ui, Key::Escape);
}
