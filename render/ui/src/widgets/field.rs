//! A one-line text field.

use egui::accesskit::{Action, ActionData};
use egui::{Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

use super::focus::{self, Kind};
use super::layout::RADIUS;
use super::secrets::are_hidden;
use super::touch::reach;
use crate::theme::{EDGE, GOLD, WELL};

#[derive(Clone, Copy)]
struct TypesOnThePage;

/// A canvas brings up no phone keyboard, so in a browser text is typed into elements of the page.
pub fn type_on_the_page(context: &egui::Context) {
    context.data_mut(|data| data.insert_temp(Id::NULL, TypesOnThePage));
}

pub fn types_on_the_page(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp::<TypesOnThePage>(Id::NULL)).is_some()
}

pub fn field_id(id: &str) -> Id {
    Id::unique(("field", id))
}

pub struct Field<'a> {
    id: Id,
    name: &'a str,
    hint: &'a str,
    is_public: bool,
}

/// What has come of showing a [`Field`].
pub struct Typed {
    /// The text, if it has changed.
    pub changed: Option<String>,
    pub is_entered: bool,
}

/// What it holds is hidden for streamers, unless it is [`public`](Field::public).
pub fn field<'a>(id: &str, name: &'a str, hint: &'a str) -> Field<'a> {
    Field { id: field_id(id), name, hint, is_public: false }
}

impl Field<'_> {
    pub fn public(self) -> Self {
        Self { is_public: true, ..self }
    }

    pub fn at(self, ui: &mut Ui, rect: Rect, text: &str) -> Typed {
        let mut edited = text.to_owned();
        let is_entered = self.edit(ui, rect, &mut edited);
        Typed { changed: (edited != text).then_some(edited), is_entered }
    }

    /// Says whether Enter was pressed.
    fn edit(self, ui: &mut Ui, rect: Rect, text: &mut String) -> bool {
        let Self { id, name, hint, is_public } = self;
        let is_secret = are_hidden(ui) && !is_public;
        ui.painter().rect(
            rect,
            RADIUS,
            WELL.gamma_multiply(0.94),
            if ui.memory(|it| it.has_focus(id)) { Stroke::new(2.5, GOLD) } else { Stroke::new(1.0, EDGE) },
            StrokeKind::Inside,
        );
        ui.input(|input| {
            for request in input.accesskit_action_requests(id, Action::SetValue) {
                if let Some(ActionData::Value(value)) = &request.data {
                    *text = value.to_string();
                }
            }
        });
        let (response, entered) = cfg_select! {
            target_arch = "wasm32" => stand_for_an_input(ui, rect, id),
            _ => match types_on_the_page(ui) {
                true => stand_for_an_input(ui, rect, id),
                false => super::editor::edit(ui, rect, id, text, hint, is_secret),
            },
        };
        response.widget_info(|| WidgetInfo {
            label: Some(name.to_owned()),
            ..WidgetInfo::text_edit(true, &*text, &*text, hint)
        });
        focus::add_stop(ui, &response, if text.is_empty() { Kind::Button } else { Kind::Sideways });
        if is_secret {
            ui.ctx().accesskit_node_builder(id, |node| node.set_role(Role::PasswordInput));
        }
        entered
    }
}

/// Says whether Enter was pressed in the page's input.
fn stand_for_an_input(ui: &Ui, rect: Rect, id: Id) -> (Response, bool) {
    let response = ui.interact(reach(ui, rect), id, Sense::click());
    // The page's own input would show beyond the edge of a scrolled panel.
    if !ui.clip_rect().contains_rect(rect.shrink(8.0)) {
        ui.ctx().accesskit_node_builder(id, |node| node.set_class_name("scrolled-away"));
    }
    // Enter comes as a click. A real one gets past the input only while that is scrolled away.
    let is_tapped = response.clicked_by(egui::PointerButton::Primary);
    if is_tapped {
        response.scroll_to_me(None);
    }
    (response.clone(), response.clicked() && !is_tapped)
}
